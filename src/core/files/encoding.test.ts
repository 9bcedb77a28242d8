// Tests of text encodings: what is detected, what the caller can choose, and that plain text needs no detector.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { opened, puzzles } from "../../../test/helpers.ts";
import { openFile } from "./open.ts";

const BOARD = "#####\n#@$.#\n#####\n";
const withTitle = (hex, boards = 0) =>
  Buffer.concat([Buffer.from(`${`${BOARD}Title: x\n\n`.repeat(boards)}${BOARD}Title: `), Buffer.from(hex, "hex")]);

const RUSSIAN = "c4e2e020fff9e8eae0";

test.each([
  ["Größe", "4772f6df65", "windows-1252"],
  ["Два ящика", RUSSIAN, "windows-1251"],
  ["清晨的仓库", "c7e5b3bfb5c4b2d6bfe2", "gb18030"],
  ["まわり道", "82dc82ed82e893b9", "shift_jis"],
])("the title %s is read, even after many boards, with one notice", (title, hex, encoding) => {
  for (const boards of [0, 3000]) {
    const { entries, guessedEncoding, warnings } = opened(withTitle(hex, boards));
    expect([entries.at(-1).value.title, guessedEncoding, warnings.length]).toEqual([title, encoding, 1]);
  }
});

test("UTF-8 and UTF-16 get no notice, with or without a byte order mark", () => {
  const forms = [`Tiny\n${BOARD}`, `\ufeffTiny\n${BOARD}`].flatMap((text) => [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
  ]);
  for (const bytes of forms)
    expect(opened(bytes)).toMatchObject({ entries: [{ value: { title: "Tiny" } }], warnings: [] });
});

test("no-break spaces in Windows-1252 are floor", () => {
  const bytes = Buffer.from("\xa0\xa0####\n###\xa0\xa0#\n#@$\xa0.#\n######\n", "latin1");
  expect(opened(bytes).entries[0].value.level.rows).toEqual(["  ####", "###  #", "#@$ .#", "######"]);
});

test("a chosen encoding overrules the detector, and an unknown one is refused", () => {
  const open = (encoding) => openFile(puzzles, withTitle(RUSSIAN), "file", { encoding });
  expect(open("latin1").value).toMatchObject({ entries: [{ value: { title: "Äâà ÿùèêà" } }], warnings: [] });
  expect(open("klingon").problem.cause).toMatch(/^there is no encoding "klingon"/);
});

test("the detector is loaded only for bytes that are not Unicode", () => {
  const script = `
    import { createRequire } from "node:module";
    import { decodeText } from "./src/core/files/encoding.ts";
    const isLoaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("jschardet"));
    for (const bytes of [Buffer.from("Café"), Buffer.from("\\ufeffCafé", "utf16le"), Buffer.from("Café", "latin1")])
      console.log(decodeText(bytes).text, isLoaded());`;
  const printed = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    encoding: "utf8",
  });
  expect(printed).toBe("Café false\nCafé false\nCafé true\n");
}, 60_000);
