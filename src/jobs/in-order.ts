// Works on many items at once and yields their results in the order of the items.

/** This many items are started ahead, so that one slow item at the front does not leave the threads without work. */
const ITEMS_AHEAD = 1000;

/** Calls `start` for each item some time before its result is needed, and yields each item with its result. */
export async function* inOrder<Item, Value>(
  items: readonly Item[],
  start: (item: Item) => Value | Promise<Value>,
): AsyncGenerator<[Item, Value]> {
  const started: Promise<Value>[] = [];
  for (const [index, item] of items.entries()) {
    for (const next of items.slice(index + started.length, index + ITEMS_AHEAD)) {
      const work = Promise.resolve(start(next));
      // A failure is thrown when its turn comes, and must not count as unhandled before that.
      work.catch(() => undefined);
      started.push(work);
    }
    yield [item, await started.splice(0, 1)[0]];
  }
}
