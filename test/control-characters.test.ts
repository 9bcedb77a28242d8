// Tests that users' control characters never reach a terminal, while files and pipes get the true text.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { expect, test } from "vitest";
import { COMMAND, folder, json, options, run } from "./command.ts";

/** An escape sequence, a bell, the one-character form of "escape [", a delete, and a right-to-left override. */
const TITLE = "one\u001b[2J\u0007\u009b\u007f\u202etwo";
const LEVEL = `${TITLE}\n\n#####\n#@$.#\n#####\n`;
const SHOWN = "one\ufffd[2J\ufffd\ufffd\ufffd\ufffdtwo";
writeFileSync(join(folder, "titled.sok"), LEVEL);

/** All that the command writes to a real pseudo-terminal. */
function onTerminal(words) {
  const script = '"$@"; echo end; read line';
  const terminal = spawn("sh", ["-c", script, "sh", process.execPath, COMMAND, ...words], options);
  let text = "";
  terminal.onData((data) => {
    text += data;
    if (text.endsWith("end\r\n")) terminal.write("\r");
  });
  return new Promise((resolve) => terminal.onExit(() => resolve(text)));
}

test.each([
  [["convert", "titled.sok", "--to", "sok"], SHOWN],
  [["convert", "titled.sok", "--to", "sok", "--out", "/dev/stdout"], SHOWN],
  [["convert", "titled.sok", "--to", "sok", "--out", "/dev/tty"], SHOWN],
  [["convert", "titled.sok", "--to", "fivefold"], "\ufffd\ufffd\ufffdtwo"],
  [["solve", "titled.sok"], SHOWN],
  [["show", "titled.sok", "--json"], "\\u009b\\u007f\\u202etwo"],
  [["show", TITLE], SHOWN],
  [["show", "titled.sok", "--level", TITLE], SHOWN],
  [[TITLE], SHOWN],
])("%j sends no control character of the user's to a terminal", async (words, shown) => {
  const text = await onTerminal(words);
  expect(text).toContain(shown);
  // A warning begins by clearing the line.
  expect(text.replaceAll("\r\u001b[K", "").replaceAll("\r\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("a pipe, a file and JSON get the true text", () => {
  expect(run(["convert", "titled.sok", "--to", "sok"]).stdout).toBe(LEVEL);
  run(["convert", "titled.sok", "--to", "sok", "--out", "copy.sok"]);
  expect(readFileSync(join(folder, "copy.sok"), "utf8")).toBe(LEVEL);
  expect(json("show", "titled.sok")[0].title).toBe(TITLE);
});
