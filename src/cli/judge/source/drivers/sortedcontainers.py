"""As much of the sortedcontainers package as a queue takes, for a Python that lacks it."""

from bisect import bisect_left, bisect_right

__all__ = ["SortedList", "SortedSet"]


class SortedList:
    def __init__(self, iterable=None, key=None):
        self._key = key or (lambda value: value)
        self._keys, self._values = [], []
        self.update(iterable or ())

    def __len__(self):
        return len(self._values)

    def __getitem__(self, index):
        return self._values[index]

    def __delitem__(self, index):
        del self._keys[index], self._values[index]

    def __contains__(self, value):
        return value in self[self.bisect_left(value) : self.bisect_right(value)]

    def bisect_left(self, value):
        return bisect_left(self._keys, self._key(value))

    def bisect_right(self, value):
        return bisect_right(self._keys, self._key(value))

    def index(self, value):
        return self._values.index(value, self.bisect_left(value), self.bisect_right(value))

    def add(self, value):
        index = self.bisect_right(value)
        self._keys.insert(index, self._key(value))
        self._values.insert(index, value)

    def update(self, iterable):
        for value in iterable:
            self.add(value)

    def pop(self, index=-1):
        del self._keys[index]
        return self._values.pop(index)

    def remove(self, value):
        del self[self.index(value)]

    def discard(self, value):
        if value in self:
            self.remove(value)

    def __getattr__(self, name):
        raise AttributeError(f"for `{name}`, run `pip install sortedcontainers`")


class SortedSet(SortedList):
    def add(self, value):
        if value not in self:
            super().add(value)
