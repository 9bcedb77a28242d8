// Compiles WebAssembly text with wabt, and makes the source of the module that holds the solver's compiled kernel.
import { readFileSync } from "node:fs";
import loadWabt from "wabt";

const wabt = await loadWabt();

const SOLVER = new URL("../../src/puzzles/masterball/solver/", import.meta.url);
export const GENERATED_KERNEL = new URL("kernel.generated.ts", SOLVER);

/** Returns the binary form of a `.wat` file. A syntax or type error is thrown with its line. */
export function compileWat(file: URL): Uint8Array {
  const module = wabt.parseWat(file.pathname, readFileSync(file, "utf8"));
  module.validate();
  return module.toBinary({}).buffer;
}

/** Returns the text that `kernel.generated.ts` must have. */
export function generateKernel(): string {
  const base64 = Buffer.from(compileWat(new URL("kernel.wat", SOLVER))).toString("base64");
  return `// This file is generated, so do not edit it. It holds the compiled kernel.wat in base 64.
// To make it again, run: npx tsx scripts/compile-kernel.ts
export default "${base64}";
`;
}
