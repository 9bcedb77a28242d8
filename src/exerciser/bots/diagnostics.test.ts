// Tests the advice for a bot's command that does not start, and the choice of log lines to show.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { diagnoseCommand, logTail } from "./diagnostics.ts";

const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
const script = join(folder, "my bot.py");
writeFileSync(script, "");
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  [["python3", ...script.split(" "), "-v"], true, `python3 '${script}' -v`],
  [[script], false, "put its interpreter before a script"],
  [["cd", "there", "&&", "bot"], false, "no shell runs"],
  [["DEPTH=3", "bot"], false, "no shell runs"],
  [["bot", "2>log"], true, "no shell runs"],
  [[script], true, undefined],
  [["python3", "missing.py", "--depth=3"], true, undefined],
])("the advice for the command %j", (words, hasRun, advice) => {
  expect(diagnoseCommand(words, hasRun)).toEqual(advice && expect.stringContaining(advice));
});

test.each([
  ["linux", `node '${script}'`, "sh -c 'COMMAND'"],
  ["darwin", `node '${script}'`, "sh -c 'COMMAND'"],
  ["win32", `node "${script}"`, "cmd /c 'COMMAND'"],
])("the advice on %s uses that system's quotes and shell", (platform, quoted, shell) => {
  expect(diagnoseCommand(["node", ...script.split(" ")], true, platform)).toContain(quoted);
  expect(diagnoseCommand(["bot", "2>log"], true, platform)).toContain(shell);
});

test("a long stack does not hide its error", () => {
  expect(logTail(`Error: lost\r\n${"    at deep (bot.js:1:1)\n".repeat(30)}\nNode.js\n`)).toEqual([
    "Error: lost",
    "Node.js",
  ]);
});
