// Compiles Masterball's kernel.wat to kernel.generated.ts, which Node and the bundlers can all import without a plugin.
//
// Usage: npx tsx scripts/compile-kernel.ts
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GENERATED_KERNEL, generateKernel } from "./masterball/wat.ts";

writeFileSync(GENERATED_KERNEL, generateKernel());
console.log(`Wrote ${fileURLToPath(GENERATED_KERNEL)}`);
