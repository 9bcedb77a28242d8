// A queue that runs asynchronous tasks one at a time, in the order in which they were added.

/** Returns a function that adds a task to a new queue. A task that fails does not stop the later ones. */
export function createSerialQueue(): <Value>(work: () => Promise<Value>) => Promise<Value> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}
