// A minimal WebAssembly assembler for loops over 128-bit SIMD vectors, which JavaScript cannot express. The networks
// and their trainer use it for matrix arithmetic. Code is a nested list of bytes, and each instruction is a function
// that takes the code of its operands.
import { range } from "../../../core/lists.ts";
import KERNEL_BASE64 from "./kernel.generated.ts";

// The first part of this file loads a network into the compiled `kernel.wat`.

type WasmFunctions = Record<string, (...values: number[]) => void>;

// The engine is compiled without the DOM's types, which are where TypeScript declares WebAssembly.
declare const WebAssembly: {
  validate(bytes: Uint8Array): boolean;
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: WasmFunctions };
};

const KERNEL = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
const PAGE_BYTES = 2 ** 16;
/** The kernel reads and writes whole blocks of this size, so every array is padded to a multiple of it. */
const BLOCK_BYTES = 64;

/** The kernel is compiled when the first network needs it, and all networks share it. */
let kernelModule: object | undefined;

/** Returns false in browsers from before 2023, and in those that are told to run no WebAssembly. */
export const hasVectors = (): boolean => typeof WebAssembly === "object" && WebAssembly.validate(KERNEL);

/**
 * Makes an instance of a module, with a new memory that holds one array for each entry of `arrayBytes`. The module
 * imports the memory, the `sizes` and the arrays' addresses by their names, from "workspace".
 */
export function instantiate<Name extends string>(
  module: object,
  sizes: Record<string, number>,
  arrayBytes: Record<Name, number>,
): { buffer: ArrayBuffer; addresses: Record<Name, number>; functions: WasmFunctions } {
  const addresses = { ...arrayBytes };
  let end = 0;
  for (const name in arrayBytes) {
    addresses[name] = end;
    end += BLOCK_BYTES * Math.ceil(arrayBytes[name] / BLOCK_BYTES);
  }
  const memory = new WebAssembly.Memory({ initial: Math.ceil(end / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(module, { workspace: { memory, ...sizes, ...addresses } });
  return { buffer: memory.buffer, addresses, functions: exports };
}

/** The numbers that define a network. Each matrix of weights has a row for each input, and is stored row after row. */
export interface KernelLayers {
  /** The number of features that the network knows. */
  readonly featureCount: number;
  /** The number of features that any one state has. */
  readonly activeFeatures: number;
  readonly firstWeights: Int8Array;
  readonly secondWeights: Int8Array;
  readonly secondBiases: readonly number[];
  readonly outputWeights: readonly number[];
  readonly outputBiases: readonly number[];
}

/** A network that is ready to run. Write a state's features, call `evaluate`, and read the outputs. */
export interface NetworkKernel {
  readonly features: Int32Array;
  readonly outputs: Float32Array;
  readonly evaluate: () => void;
}

/** Copies a network into a new instance of the kernel. Its first layer must have an even number of units. */
export function loadKernel(layers: KernelLayers): NetworkKernel {
  const { featureCount, activeFeatures, firstWeights, secondWeights, secondBiases, outputWeights, outputBiases } =
    layers;
  const firstUnits = firstWeights.length / featureCount;
  const secondUnits = secondBiases.length;
  const outputUnits = outputBiases.length;
  kernelModule ??= new WebAssembly.Module(KERNEL);
  const { buffer, addresses, functions } = instantiate(
    kernelModule,
    { activeFeatures, firstUnits, secondUnits, outputUnits },
    {
      features: 4 * activeFeatures,
      firstWeights: 2 * firstWeights.length,
      firstValues: 2 * firstUnits,
      secondWeights: 2 * secondWeights.length,
      secondBiases: 4 * secondUnits,
      secondValues: 4 * secondUnits,
      outputWeights: 4 * outputWeights.length,
      outputBiases: 4 * outputUnits,
      outputs: 4 * outputUnits,
    },
  );
  new Int16Array(buffer, addresses.firstWeights).set(firstWeights);
  // The second layer takes two inputs at a time, so each pair of rows is interleaved.
  const interleaved = new Int16Array(buffer, addresses.secondWeights);
  for (const [index, weight] of secondWeights.entries()) {
    const [row, column] = [Math.floor(index / secondUnits), index % secondUnits];
    interleaved[(row & ~1) * secondUnits + 2 * column + (row & 1)] = weight;
  }
  new Int32Array(buffer, addresses.secondBiases).set(secondBiases);
  new Float32Array(buffer, addresses.outputWeights).set(outputWeights);
  new Float32Array(buffer, addresses.outputBiases).set(outputBiases);
  return {
    features: new Int32Array(buffer, addresses.features, activeFeatures),
    outputs: new Float32Array(buffer, addresses.outputs, outputUnits),
    evaluate: functions.evaluate,
  };
}

// The rest of this file is the assembler.

export type Code = number | readonly Code[];

/** It takes up to three whole numbers, which its code reads as `ARGUMENTS`. */
export type Routine = (...values: number[]) => void;

export const VECTOR_BYTES = 16;
/** With this many running totals, all stay in the processor's registers. */
const TOTALS = 8;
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

/** Gives out parts of a memory, and then makes it with the routines that work in it. */
export class Workspace {
  #bytes = 0;

  reserve(bytes: number): number {
    const start = this.#bytes;
    this.#bytes += 64 * Math.ceil(bytes / 64);
    return start;
  }

  assemble(routines: readonly Code[]): { memory: ArrayBuffer; routines: Routine[] } {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(moduleOf(routines, this.#bytes)), {});
    const { memory } = exports as unknown as { memory: { buffer: ArrayBuffer } };
    return { memory: memory.buffer, routines: routines.map((_, index) => exports[index]) };
  }
}
