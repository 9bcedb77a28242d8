// A minimal WebAssembly assembler for loops over 128-bit SIMD vectors, which JavaScript cannot express. The networks
// and their trainer use it for matrix arithmetic. Code is a nested list of bytes, and each instruction is a function
// that takes the code of its operands.
import { range } from "../../../core/lists.ts";

declare const WebAssembly: {
  validate(bytes: Uint8Array): boolean;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: { memory: { buffer: ArrayBuffer } } & Record<number, Routine> };
};

export type Code = number | readonly Code[];

/** It takes up to three whole numbers, which its code reads as `ARGUMENTS`. */
export type Routine = (first?: number, second?: number, third?: number) => void;

export const VECTOR_BYTES = 16;
/** With this many running totals, all stay in the processor's registers. */
const TOTALS = 8;
const PAGE_BYTES = 2 ** 16;
const [WHOLE, VECTOR, END] = [0x7f, 0x7b, 0x0b];

const bytesOf = (code: Code): number[] => (typeof code === "number" ? [code] : code.flatMap(bytesOf));
/** Seven bits to a byte. The last leaves its sign bit clear, so this serves for signed numbers from 0 up too. */
const number = (value: number): Code => (value < 64 ? value : [0x80 | (value & 0x7f), number(value >> 7)]);
const list = (items: readonly Code[]): Code => [number(items.length), items];
const sized = (code: Code): Code => list(bytesOf(code));
const name = (text: string): Code => list([...new TextEncoder().encode(text)]);

const local = (index: number) => ({ get: [0x20, index], set: (value: Code): Code => [value, 0x21, index] });
const binary =
  (...opcode: Code[]) =>
  (left: Code, right: Code): Code => [left, right, opcode];
const vectorwise = (opcode: number) => binary(0xfd, number(opcode));

export const ARGUMENTS = range(3).map((index) => local(index).get);
const cursor = local(3);
/** Free for a loop's body to use. */
export const [address, factor] = [local(4), local(5)];
const totals = range(TOTALS).map((index) => local(6 + index));
const LOCALS = list([
  [2, WHOLE],
  [1 + TOTALS, VECTOR],
]);

export const whole = (value: number): Code => [0x41, number(value)];
const plus = binary(0x6a);
export const times = binary(0x6c);
export const loadWhole = (at: Code, offset: number): Code => [at, 0x28, 2, number(offset)];
export const load = (at: Code, offset: number): Code => [at, 0xfd, 0, 4, number(offset)];
/** Four bytes, four times over. */
export const loadRepeated = (at: Code, offset: number): Code => [at, 0xfd, 9, 2, number(offset)];
export const store = (at: Code, offset: number, value: Code): Code => [at, value, 0xfd, 11, 4, number(offset)];
export const ZEROS: Code = [0xfd, 12, range(VECTOR_BYTES).fill(0)];

export const int16 = { add: vectorwise(0x8e), max: vectorwise(0x98), dotPairs: vectorwise(0xba) };
export const int32 = { add: vectorwise(0xae), max: vectorwise(0xb8) };
export const float32 = { add: vectorwise(0xe4), multiply: vectorwise(0xe6) };
export const toFloat32 = (wholes: Code): Code => [wholes, 0xfd, number(0xfa)];

/** Runs a body with `at` = 0, 4, 8 and so on below `end`, and at least once. */
export function forEachWord(end: Code, body: (at: Code) => Code): Code {
  const goesOn = binary(0x49)(cursor.get, end);
  const advance = cursor.set(plus(cursor.get, whole(4)));
  return [cursor.set(whole(0)), 0x03, 0x40, body(cursor.get), advance, goesOn, 0x0d, 0, END];
}

interface Sum {
  /** The length of a row. */
  readonly bytes: number;
  /** Four times the number of rows. */
  readonly end: Code;
  /** Sets `address` and `factor` for one row. */
  prepare(at: Code): Code;
  /** Adds the vector at an offset in that row. */
  add(total: Code, offset: number): Code;
  finish(total: Code, offset: number): Code;
}

/** Adds up rows of vectors, a few columns at a time. */
export function sumOfRows({ bytes, end, prepare, add, finish }: Sum): Code {
  const vectors = bytes / VECTOR_BYTES;
  return range(Math.ceil(vectors / TOTALS)).map((pass) => {
    const columns = totals
      .slice(0, vectors - pass * TOTALS)
      .map((total, index) => ({ total, offset: (pass * TOTALS + index) * VECTOR_BYTES }));
    return [
      columns.map(({ total }) => total.set(ZEROS)),
      forEachWord(end, (at) => [prepare(at), columns.map(({ total, offset }) => total.set(add(total.get, offset)))]),
      columns.map(({ total, offset }) => finish(total.get, offset)),
    ];
  });
}

function moduleOf(routines: readonly Code[], memoryBytes: number): Uint8Array {
  const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
  const bodies = routines.map((code) => sized([LOCALS, code, END]));
  return Uint8Array.from(
    bytesOf([
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, [[0x60, list(ARGUMENTS.map(() => WHOLE)), list([])]]),
      section(3, range(routines.length).fill(0)),
      section(5, [[0, number(Math.ceil(memoryBytes / PAGE_BYTES))]]),
      section(7, [[name("memory"), 2, 0], ...routines.map((_, index) => [name(String(index)), 0, index])]),
      section(10, bodies),
    ]),
  );
}

/** False in browsers from before 2023, and in those that are told to run no WebAssembly. */
export const hasVectors = (): boolean => typeof WebAssembly === "object" && WebAssembly.validate(moduleOf([[]], 0));

/** Gives out parts of a memory, and then makes it with the routines that work in it. */
export class Workspace {
  #bytes = 0;

  reserve(bytes: number): number {
    const start = this.#bytes;
    this.#bytes += 64 * Math.ceil(bytes / 64);
    return start;
  }

  assemble(routines: readonly Code[]): { memory: ArrayBuffer; routines: Routine[] } {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(moduleOf(routines, this.#bytes)));
    return { memory: exports.memory.buffer, routines: routines.map((_, index) => exports[index]) };
  }
}
