// Tests how a bot's command is split into words on each platform.
import { expect, test } from "vitest";
import { splitCommand } from "./bot-process.ts";

test.each(["linux", "darwin", "win32"])("on %s both kinds of quote keep a word together", (platform) => {
  expect(splitCommand(`python3  'my bots/a.py' "Ann's bot" ''`, platform)).toEqual([
    "python3",
    "my bots/a.py",
    "Ann's bot",
    "",
  ]);
  expect(() => splitCommand("python3 'bot.py", platform)).toThrow("a quote that is not closed");
  expect(() => splitCommand(" ", platform)).toThrow("empty");
});

test.each(["linux", "darwin"])("on %s a backslash escapes the next character", (platform) => {
  expect(splitCommand("python3 my\\ bot.py", platform)).toEqual(["python3", "my bot.py"]);
});

test.each([
  ["python bots\\bot.py", ["python", "bots\\bot.py"]],
  ['"C:\\Program Files\\node.exe" .\\bot.js', ["C:\\Program Files\\node.exe", ".\\bot.js"]],
  ["\\\\server\\bots\\bot.exe --out logs\\ -v", ["\\\\server\\bots\\bot.exe", "--out", "logs\\", "-v"]],
  [`bot "C:\\my logs\\" 'a b\\c'`, ["bot", "C:\\my logs\\", "a b\\c"]],
])("on Windows the backslashes of %s are kept", (command, words) => {
  expect(splitCommand(command, "win32")).toEqual(words);
});
