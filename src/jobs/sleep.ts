// Waiting, in a browser and in Node alike. Code that waits takes a `Sleep`, so that a test can decide when waits end.
export type Sleep = (ms: number) => Promise<void>;

export const sleep: Sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
