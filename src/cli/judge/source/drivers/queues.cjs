// The queues of datastructures-js, which LeetCode supplies. Solutions are written for versions 4
// to 6 of its priority queues, and how one is made or filled tells which is meant.

class Deque {
  #items = new Map();
  #first = 0;

  constructor(items) { for (const item of items ?? []) this.pushBack(item); }
  static fromArray(items) { return new this(items); }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#items.get(this.#first) ?? null; }
  back() { return this.#items.get(this.#first + this.size() - 1) ?? null; }
  pushFront(item) { this.#items.set(--this.#first, item); return this; }
  pushBack(item) { this.#items.set(this.#first + this.size(), item); return this; }
  popFront() { return this.#take(this.#first++); }
  popBack() { return this.#take(this.#first + this.size() - 1); }
  toArray() { return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index)); }
  clone() { return new this.constructor(this.toArray()); }
  clear() { this.#items.clear(); }

  #take(place) {
    const item = this.#items.get(place) ?? null;
    this.#items.delete(place);
    return item;
  }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
  contains(sought) { return this.toArray().some(typeof sought === 'function' ? sought : (item) => item === sought); }
}

class PriorityQueue {
  #heap = [];
  #compare;

  constructor(compare, items) {
    this.#compare = compare?.compare ?? compare;
    if (typeof this.#compare !== 'function') throw new TypeError('PriorityQueue needs a compare function');
    for (const item of items ?? []) this.#add(item);
  }

  static fromArray(items, order) { return new this(order, items); }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#heap[0] ?? null; }
  back() { return this.toArray().pop() ?? null; }
  enqueue(item) { this.#add(item); return this; }
  push(...item) { return this.enqueue(...item); }
  pop() { return this.dequeue(); }
  contains(test) { return this.#heap.some(test); }
  clear() { this.#heap = []; }
  fix() { this.remove(() => false); return this; }
  toArray() { return [...this.#heap].sort((a, b) => (this.#compare(a, b) > 0) - (this.#compare(b, a) > 0)); }
  *[Symbol.iterator]() { while (!this.isEmpty()) yield this.dequeue(); }

  remove(test) {
    const removed = [];
    for (const item of this.#heap.splice(0)) test(item) ? removed.push(item) : this.#add(item);
    return removed;
  }

  dequeue() {
    const [heap, first] = [this.#heap, this.front()];
    const last = heap.pop();
    if (heap.length > 0) heap[0] = last;
    for (let at = 0, child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!this.#lift(child)) break;
    }
    return first;
  }

  #add(item) {
    let at = this.#heap.push(item) - 1;
    while (at > 0 && this.#lift(at)) at = (at - 1) >> 1;
  }

  // Swaps an item with its parent if they are out of order, and says whether it did.
  #lift(at) {
    const [heap, parent] = [this.#heap, (at - 1) >> 1];
    if (!(this.#compare(heap[parent], heap[at]) > 0)) return false;
    [heap[parent], heap[at]] = [heap[at], heap[parent]];
    return true;
  }
}

// What version 4 hands back in place of the item.
class Ranked {
  constructor(element, priority) { Object.assign(this, { priority, element }); }
}

const orderedBy = (isAfter) => class extends PriorityQueue {
  #order;

  constructor(order, items) {
    const given = typeof order === 'function' ? order : (item) => item;
    const key = (item) => (item instanceof Ranked ? item.priority : given(item));
    super(order?.compare ?? ((a, b) => (isAfter(key(a), key(b)) ? 1 : -1)), items);
    this.#order = order;
  }

  enqueue(item, priority = this.#order?.priority?.(item)) {
    const isRanked = priority !== undefined && typeof this.#order !== 'function' && !this.#order?.compare;
    return super.enqueue(isRanked ? new Ranked(item, priority) : item);
  }
};

module.exports = {
  Queue,
  Deque,
  PriorityQueue,
  MinPriorityQueue: orderedBy((a, b) => a > b),
  MaxPriorityQueue: orderedBy((a, b) => a < b),
};
