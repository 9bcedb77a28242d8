// Makes random ids for saves, drafts, writers and collections. The front ends also use them as seeds.

/**
 * Returns 10 random digits of base 32. It does not use `randomUUID`, which browsers lack on plain HTTP. That is how a
 * phone reaches `serve --host`.
 */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join("");
