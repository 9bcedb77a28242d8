// Runs a neural network in the WebAssembly kernel, `kernel.wat`, whose 128-bit vector instructions (SIMD) JavaScript
// cannot express. This file gives each network its own memory, and arranges the weights in it for the kernel.
import KERNEL_BASE64 from "./kernel.generated.ts";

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
interface KernelLayers {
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
interface NetworkKernel {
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
