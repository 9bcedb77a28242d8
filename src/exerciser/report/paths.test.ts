// Tests which text `hideFolders` treats as a path on the user's machine.
import { expect, test } from "vitest";
import { hideFolders } from "./paths.ts";

test.each([
  ['  File "/home/user/my bots/bot.py", line 3', '  File "…/bot.py", line 3'],
  ["    at play (/srv/my bots/bot.js:4:9)", "    at play (…/bot.js:4:9)"],
  ["    at file:///srv/my%20bots/bot.js:4:9", "    at …/bot.js:4:9"],
  [String.raw`  File "C:\Users\A User\bot.py"`, '  File "…/bot.py"'],
  ["/opt/bot/run: cannot read /opt/data/weights", "…/run: cannot read …/weights"],
  [`loaded ${process.cwd()}/bots/bot.py`, "loaded …/bot.py"],
])("%s loses its folders", (text, shown) => {
  expect(hideFolders(text)).toBe(shown);
});

test.each([
  "won 3/4/5",
  "bots/first/bot.py",
  "https://example.org/a/b",
  String.raw` /\/\ / 1 / 2`,
  String.raw`{"text":"\n12\n34\n"}`,
])("%s stays as it is", (text) => {
  expect(hideFolders(text)).toBe(text);
});
