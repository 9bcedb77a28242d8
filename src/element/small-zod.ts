// The few functions of `zod/mini` that check levels and records. The page's script is built with these in its place,
// which saves 6 kB of its 50. They accept and return the same data as Zod, but cannot say what is wrong with the rest.
// That is never needed, because an input that they refuse goes to the full reader, which has the real Zod.

const INVALID = Symbol();

class Schema {
  /** Returns the data without unknown fields, or `INVALID`. */
  readonly parse: (data: unknown) => unknown;

  constructor(parse: (data: unknown) => unknown) {
    this.parse = parse;
  }

  check(test: (data: unknown) => boolean): Schema {
    return new Schema((data) => (test(data) ? this.parse(data) : INVALID));
  }

  safeParse(given: unknown) {
    const data = this.parse(given);
    return data === INVALID ? { success: false, error: { issues: [{ path: [] }] } } : { success: true, data };
  }
}

export const unknown = () => new Schema((data) => data);
export const string = () => unknown().check((data) => typeof data === "string");
export const boolean = () => unknown().check((data) => typeof data === "boolean");
export const number = () => unknown().check(Number.isFinite);
export const int = () => unknown().check(Number.isSafeInteger);
export const gte = (least: number) => (data: unknown) => typeof data === "number" && data >= least;
export const literal = (values: unknown) => unknown().check((data) => [values].flat().includes(data));
export const optional = (schema: Schema) => new Schema((data) => (data === undefined ? data : schema.parse(data)));

export { literal as enum };

const unlessInvalid = (items: unknown[]) => (items.includes(INVALID) ? INVALID : items);

export const array = (item: Schema) =>
  new Schema((data) => (Array.isArray(data) ? unlessInvalid(Array.from(data, (one) => item.parse(one))) : INVALID));

export const tuple = (items: readonly Schema[]) =>
  new Schema((data) =>
    Array.isArray(data) && data.length === items.length
      ? unlessInvalid(items.map((item, index) => item.parse(data[index])))
      : INVALID,
  );

export const object = (shape: Readonly<Record<string, Schema>>) =>
  new Schema((data) => {
    if (typeof data !== "object" || data === null || Array.isArray(data)) return INVALID;
    const fields = Object.entries(shape).map(([key, schema]) => [key, schema.parse(Reflect.get(data, key))] as const);
    if (fields.some(([, value]) => value === INVALID)) return INVALID;
    return Object.fromEntries(fields.filter(([key]) => key in data));
  });
