"""Runs Solution.py on the cases. Its argument is the folder that the file came from."""

import importlib
import json
import os
import sys
import threading
import traceback
import types

FILE = "Solution.py"
NO_FUNCTION = 3
# Deeper than a search that meets each of 2,500 bays with each of 100 healths.
DEPTH = 300_000
STACK_BYTES = 512 << 20

# A later module wins a name, so `pow` is the built-in one and `Counter` is no type alias.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()


def usual_names():
    if (3, 12) <= sys.version_info < (3, 14):
        # These versions cap calls through C at a few hundred deep, so take `cache` in Python.
        sys.modules["_functools"] = None
        importlib.reload(importlib.import_module("functools"))
    names = {"xrange": range}
    for module in MODULES + ["sortedcontainers"]:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(MODULES + ["sortedcontainers"]), names)
    return names


def load():
    """Gives a function of a grid and a health, or None."""
    sys.path.append(sys.argv.pop())
    # Last, so that the real package wins where it is installed.
    sys.path.append(os.path.abspath("spare"))
    # Not named __main__, so that the file's own trials do not run.
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(usual_names())
    with open(FILE, encoding="utf-8") as file:
        exec(compile(file.read(), FILE, "exec"), vars(module))
    for name in "findSafeWalk", "find_safe_walk":
        if hasattr(getattr(module, "Solution", None), name):
            return lambda *case: getattr(module.Solution(), name)(*case)
    return getattr(module, "find_safe_walk", getattr(module, "findSafeWalk", None))


def answer_all():
    # Both are taken before the solution can read, close or replace them.
    lines, answers = iter(sys.stdin.readlines()), os.dup(1)
    solve = load()
    if solve is None:
        return NO_FUNCTION
    for grid, health in zip(lines, lines):
        answer = solve(json.loads(grid), int(health))
        shown = repr(bool(answer) if answer in (True, False) else answer)
        os.write(answers, f"\nsafewalk-answer: {shown}\n".encode())
    return 0


def report(error):
    frames = traceback.extract_tb(error.__traceback__, limit=-30)
    own = [frame for frame in frames if frame.filename != __file__]
    lines = traceback.format_list(own) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))


def main():
    status = 1
    try:
        status = answer_all()
    except BaseException as error:
        report(error)
    try:
        sys.stdout.flush()
    finally:
        # At once, whatever threads and exit hooks the solution has left.
        os._exit(status)


sys.setrecursionlimit(DEPTH)
threading.stack_size(STACK_BYTES)
thread = threading.Thread(target=main)
thread.start()
thread.join()
