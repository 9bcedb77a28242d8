// The fuzzer's entry point. A target takes valid input, damages it as a seed decides, and gives it to the product. The
// target throws unless the product gives a usable result or an error that names the cause. It returns whether the input
// was accepted.
import { seededRandom } from "../../src/core/util/random.ts";
import * as files from "./files.ts";
import * as protocols from "./protocols.ts";
import * as runs from "./runs.ts";
import { backups, drafts, scoreFiles, terminalFolders } from "./stored.ts";
import * as typed from "./typed.ts";

export { cleanUp } from "./workspace.ts";

const TARGETS = { ...files, backups, drafts, scoreFiles, terminalFolders, ...typed, ...runs, ...protocols };

export const TARGET_NAMES = Object.keys(TARGETS);

export async function fuzz(target, seed) {
  try {
    return await TARGETS[target](seededRandom(`${target}/${seed}`));
  } catch (cause) {
    throw new Error(`${target}, seed ${seed}: ${cause.message}`, { cause });
  }
}
