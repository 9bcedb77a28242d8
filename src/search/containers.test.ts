// Tests the priority queues and the state table against sorting and `Map`, on random input.
import fc from "fast-check";
import { expect, test } from "vitest";
import { BucketQueue } from "./bucket-queue.ts";
import { Heap } from "./heap.ts";
import { ABSENT, StateTable } from "./state-table.ts";

test("a heap returns its items in the order of their keys", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -50, max: 50 }), { size: "large" }), (keys) => {
      const heap = new Heap();
      for (const [item, key] of keys.entries()) heap.push(item, key);
      expect(heap.minKey).toBe(Math.min(...keys));
      expect(keys.map(() => keys[heap.pop()])).toEqual(keys.toSorted((a, b) => a - b));
    }),
  );
});

test("a bucket queue returns the newest of the items with the smallest key", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(150), fc.boolean()), { size: "large" }), (steps) => {
      const queue = new BucketQueue();
      const waiting = [];
      for (const [item, [key, pops]] of steps.entries()) {
        queue.push(item, key);
        waiting.push({ item, key });
        waiting.sort((a, b) => a.key - b.key || b.item - a.item);
        if (pops) expect(queue.pop()).toBe(waiting.shift().item);
        expect(queue.size).toBe(waiting.length);
      }
    }),
  );
});

test("a state table agrees with a Map as it grows", () => {
  const half = fc.constantFrom(0, 1, 2, 3, 4, 5, 1 << 20, 2 ** 31, 2 ** 32 - 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(half, half, fc.nat(99), fc.boolean()), { size: "large" }), (entries) => {
      const [table, map] = [new StateTable(1), new Map()];
      for (const [high, low, value, replaces] of entries) {
        const key = `${high} ${low}`;
        if (replaces) table.set(high, low, value);
        else expect(table.setIfAbsent(high, low, value)).toBe(map.get(key) ?? ABSENT);
        if (replaces || !map.has(key)) map.set(key, value);
        expect(table.get(high, low)).toBe(map.get(key));
      }
      expect(table.size).toBe(map.size);
    }),
  );
});
