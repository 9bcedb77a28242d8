// Tests that credits are merged without loss, and that typed text is stored whatever has happened to its level.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CREDIT_KEYS, mergeBaseOf, mergeCredits, withTypedCredit } from "./credits.ts";
import { noEdits, withLevelAmended, withoutLevel } from "./edits.ts";

const OLD = { title: "Old", author: "A maker", notes: "First line" };

describe("a merge of credits", () => {
  test("takes each field from the side that has changed it, even to nothing", () => {
    expect(mergeCredits(OLD, { ...OLD, author: undefined }, { ...OLD, title: "New", notes: undefined })).toEqual({
      credits: { title: "New" },
      conflicts: [],
    });
  });

  test("keeps both texts of a field that both sides have changed", () => {
    const mine = { title: "Mine", notes: "First line\nMy line" };
    const stored = { title: "Theirs", author: "Another maker", notes: "First line\nTheir line" };
    expect(mergeCredits(OLD, mine, stored)).toEqual({
      credits: {
        title: "Mine",
        author: "Another maker",
        notes: "First line\nMy line\nTheir line\nOther title: Theirs",
      },
      conflicts: ["title", "notes"],
    });
  });

  test("leaves the stored title in place if the base is unknown, as in a draft of 0.3.1", () => {
    expect(mergeCredits({}, OLD, { title: "New", notes: "First line" }).credits).toEqual({
      title: "New",
      author: "A maker",
      notes: "First line\nOther title: Old",
    });
  });

  test("never loses a text that either side has typed", () => {
    const word = fc.constantFrom(undefined, "one", "two", "three");
    const credits = fc.record({ title: word, author: word, notes: word });
    fc.assert(
      fc.property(credits, credits, credits, (base, mine, stored) => {
        const merged = mergeCredits(mergeBaseOf(base), mine, stored).credits;
        for (const key of CREDIT_KEYS) {
          const typed = [mine[key], stored[key]].filter((text) => text && text !== base[key]);
          for (const text of typed.filter((one) => one !== merged[key]))
            expect(merged.notes.split("\n")).toContain(key === "notes" ? text : `Other ${key}: ${text}`);
        }
      }),
    );
  });
});

describe("typed text", () => {
  const game = { ...OLD, level: { rows: ["#@$.#"] }, solutions: [{ moves: ["R"] }] };
  const file = noEdits({ id: "set", size: 2 });
  const typed = { collection: "set", key: "title", text: "Older", earlier: ["Old", "Olde"], shown: { title: "Set" } };
  const inLevel = { ...typed, level: { slot: 0, game, inFile: game } };

  test.each(["Old", "Olde", "Older"])("is stored alike if the last write before a reload left %s", (title) => {
    expect(withTypedCredit(withLevelAmended(file, 0, { ...game, title }), inLevel).additions).toEqual({
      0: { ...game, title: "Older" },
    });
  });

  test("keeps what another tab has typed into that field", () => {
    const { additions } = withTypedCredit(withLevelAmended(file, 0, { ...game, title: "Theirs" }), inLevel);
    expect(additions[0]).toMatchObject({ title: "Older", notes: "First line\nOther title: Theirs" });
  });

  test("brings back a level that another tab has deleted, as the page showed it", () => {
    const level = { ...inLevel.level, game: { ...game, author: "Me" } };
    const { arrangement, additions } = withTypedCredit(withoutLevel(file, 0), { ...typed, level });
    expect([arrangement.order, additions[0]]).toEqual([[1, 0], { ...game, title: "Older", author: "Me" }]);
  });

  test("that is deleted again leaves the file unchanged", () => {
    expect(withTypedCredit(withTypedCredit(file, inLevel), { ...inLevel, text: "Old", earlier: ["Older"] })).toEqual(
      file,
    );
  });

  test("of the collection leaves its other credits as they show", () => {
    const edits = withTypedCredit(file, { ...typed, key: "notes", text: "Hard", earlier: [OLD.notes], shown: OLD });
    expect(edits.arrangement).toMatchObject({ title: "Old", author: "A maker", notes: "Hard" });
  });
});
