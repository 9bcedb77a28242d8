// The entries of a file. The first ones are parsed when the file is opened, and each later one when it is first used,
// so that a file of a million levels costs little more than its text.
import { LIMITS } from "../util/limits.ts";
import type { Entry, EntryReader } from "./format.ts";

type Parse = (index: number) => Entry;

/** An entry that parses its level when one of its fields is first read. */
class LazyEntry {
  /** The getters are put on each entry, not on the class, so that spreading, cloning and JSON see every field. */
  static readonly #fields = ["ok", "value", "problem", "line", "title", "unread", "answer", "warnings"].map((key) => {
    function get(this: LazyEntry): unknown {
      this.#parsed ??= this.#parse(this.#index);
      return Reflect.get(this.#parsed, key);
    }
    return [key, { get, enumerable: true }] as const;
  });

  readonly #parse: Parse;
  readonly #index: number;
  #parsed?: Entry;

  constructor(parse: Parse, index: number) {
    this.#parse = parse;
    this.#index = index;
    for (const [key, getter] of LazyEntry.#fields) Object.defineProperty(this, key, getter);
  }
}

/** Lists a reader's entries. `complete` is applied to each one as it is parsed. */
export function listEntries<Level>(
  reader: EntryReader<Level>,
  complete: (entry: Entry<Level>, index: number) => Entry<Level>,
): Entry<Level>[] {
  const parse = (index: number) => complete(reader.at(index) as Entry<Level>, index);
  return Array.from({ length: reader.length }, (_, index) =>
    index < LIMITS.checkedLevels ? parse(index) : (new LazyEntry(parse, index) as unknown as Entry<Level>),
  );
}

/** Returns the first levels of a list: those that can be read without parsing any more of the file. */
export const checkedPart = <Item>(levels: readonly Item[]): Item[] => levels.slice(0, LIMITS.checkedLevels);
