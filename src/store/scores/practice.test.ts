// Tests the counts of practice positions, and how a backup merges them.
import { expect, test } from "vitest";
import { puzzles } from "../../../test/helpers.ts";
import { memoryBackend } from "../backends/memory.ts";
import { readBackupOrScoreFile, writeBackup } from "../backup/backup.ts";
import { restoreBackup } from "../backup/restore.ts";
import { addPractice, readPractice } from "./practice.ts";

test("a restore keeps the larger of each count, and a second one adds nothing", async () => {
  const [here, there] = [memoryBackend(), memoryBackend()];
  for (const isUnaided of [false, false, true]) await addPractice(here, "sokoban", "turn-round", isUnaided);
  for (const isUnaided of [true, true]) await addPractice(there, "sokoban", "turn-round", isUnaided);
  const backup = readBackupOrScoreFile(puzzles, Buffer.from(await writeBackup(there)), "file").value;
  expect((await restoreBackup(here, puzzles, backup)).practice.added).toBe(1);
  expect((await restoreBackup(here, puzzles, backup)).practice).toMatchObject({ added: 0, present: 1 });
  expect((await readPractice(here, "sokoban")).get("turn-round")).toMatchObject({ finished: 3, unaided: 2 });
  expect((await readPractice(here, "flow")).size).toBe(0);
});
