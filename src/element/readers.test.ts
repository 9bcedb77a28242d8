// Tests the parts that keep the element small against the full ones that they stand in for.
import { readdirSync, readFileSync, statSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as zod from "zod/mini";
import { formatsOf } from "../core/files/record-format.ts";
import { toRecord } from "../core/game/record.ts";
import { loadPuzzles, PUZZLES, toLink, unwrap, writeFile } from "../index.ts";
import { PLAYABLE } from "../puzzles/playable.ts";
import { readInAnyFormat } from "./full-reader.ts";
import { withoutIndentation } from "./load-game.ts";
import { readByShortcut } from "./shortcut-reader.ts";
import * as smallZod from "./small-zod.ts";

/** Returns whether the shortcut took the input. If it did, its game must be the full reader's. */
async function compareReaders(content) {
  const request = { content, level: 1 };
  const found = await readByShortcut(request);
  if (found) expect(found).toEqual(unwrap(await readInAnyFormat(request)));
  return found !== undefined;
}

test("every puzzle can be embedded, under its own name", () => {
  expect(Object.entries(PLAYABLE).map(([id, { name }]) => [id, name])).toEqual(
    PUZZLES.map(({ id, name }) => [id, name]),
  );
});

test("a shortcut reads a fixture as the full reader does, or not at all", async () => {
  const paths = readdirSync("fixtures", { recursive: true }).map((name) => `fixtures/${name}`);
  let taken = 0;
  for (const path of paths.filter((one) => statSync(one).isFile())) taken += await compareReaders(readFileSync(path));
  expect(taken).toBeGreaterThan(40);
});

test("the usual formats and links have a shortcut", async () => {
  const taken = [];
  for (const puzzle of await loadPuzzles()) {
    const game = puzzle.sample();
    expect(await compareReaders(toLink(toRecord(puzzle, game), "https://example.org/"))).toBe(true);
    for (const { id } of formatsOf(puzzle)) {
      const written = writeFile(puzzle, id, { games: [game] });
      if (written.ok && (await compareReaders(written.value.content))) taken.push(id);
    }
  }
  const usual = ["fivefold", "spec", "grid", "puzzlink", "xhexagons", "xmball", "bum", "min", "tatham", "sok", "xsb"];
  expect(taken).toEqual(expect.arrayContaining(usual));
});

test("the small Zod accepts and returns what Zod does", () => {
  const schemaOf = (z) =>
    z.object({
      a: z.optional(z.array(z.tuple([z.int(), z.number().check(z.gte(0))]))),
      b: z.optional(z.object({ c: z.enum(["x", "y"]), d: z.optional(z.literal(true)) })),
      c: z.optional(z.string()),
      d: z.optional(z.boolean()),
      e: z.optional(z.unknown()),
    });
  const [small, real] = [smallZod, zod].map(schemaOf);
  const atom = fc.constantFrom(undefined, null, true, false, 0, 1, -1, 1.5, 2 ** 60, Number.NaN, "x", "z", [], {});
  const rarely = (usual) => fc.oneof({ arbitrary: usual, weight: 4 }, atom);
  const inner = fc.record({ c: rarely(fc.constant("y")), d: atom, other: atom }, { requiredKeys: [] });
  const pair = fc.array(rarely(fc.nat(3)), { minLength: 1, maxLength: 3 });
  const fields = { a: rarely(fc.array(pair, { maxLength: 2 })), b: rarely(inner), c: atom, d: atom, e: atom, f: atom };
  const results = fc.sample(rarely(fc.record(fields, { requiredKeys: [] })), { numRuns: 3000, seed: 1 }).map((data) => {
    const expected = real.safeParse(data);
    expect(small.safeParse(data).data).toEqual(expected.data);
    return expected.success;
  });
  expect(new Set(results).size).toBe(2);
});

test("the indentation of the HTML is removed, but not that of a board or a table", () => {
  expect(withoutIndentation("\n     ###\n    ##@#\n  ")).toBe(" ###\n##@#\n");
  expect(withoutIndentation("\n\t\t###\n\t\t#@#\n\t")).toBe("###\n#@#\n");
  expect(withoutIndentation("\n  \tA\tA\n  \tB\tB")).toBe("\tA\tA\n\tB\tB");
});
