/** `randomUUID` is missing on plain HTTP, which is how a phone reaches `serve --host`. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join("");
