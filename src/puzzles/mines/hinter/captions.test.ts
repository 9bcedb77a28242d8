// Tests the hints as the app shows them: the technique that each names, and that its words and its marks agree.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { HINT_STEPS } from "../../../core/teaching/explanation.ts";
import { cellAt } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { rules } from "../rules.ts";
import { guide } from "../techniques/index.ts";
import { TECHNIQUE_ORDER } from "../techniques/names.ts";
import { viewOf } from "../testing.ts";
import { hinter } from "./index.ts";

const explain = (view) => hinter(view, new Budget()).explanation;
const mirrored = (rows) => rows.map((row) => [...row].reverse().join(""));
const transposed = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
const orientationsOf = (rows) =>
  [rows, transposed(rows)].flatMap((one) => [one, mirrored(one)]).flatMap((one) => [one, one.toReversed()]);

test("the Learn page lists the techniques in the order that ranks them", () => {
  expect(guide.techniques.map(({ id }) => id)).toEqual(TECHNIQUE_ORDER.map(({ id }) => id));
});

test.each(guide.techniques)("the examples of $id are named alike in every orientation", ({ id, demonstrations }) => {
  for (const { game, steps } of demonstrations) {
    const { mines, view } = game.level;
    for (const rows of orientationsOf(view)) expect(explain(viewOf(mines, ...rows)).technique.id).toBe(id);
    const moves = steps.flatMap((step) => step.moves ?? []);
    expect(rules.status(unwrap(rules.play(rules.start(game.level), moves)))).not.toBe("lost");
  }
});

test("a reduced pattern is named, and each reduced number shows what it still needs", () => {
  const looks = guide.techniques.find(({ id }) => id === "reduction").demonstrations.map(({ steps }) => steps[0]);
  expect(looks.map(({ text }) => /read ([\d-]+)/.exec(text)[1])).toEqual(["1-1", "1-2", "1-2-1", "1-2-2-1"]);
  expect(looks[3].overlay.map(({ value }) => value)).toEqual([1, undefined, undefined, 1]);
});

test("a flag that is not proved does not reduce a number, and the hint says so", () => {
  const { technique, look } = explain(viewOf(2, "11==", "F==="));
  expect(technique.name).toBe("1-1");
  expect(look.text).toContain("Flags that are not proved count as hidden cells.");
});

test("a supposition shows the number at which it fails", () => {
  const { why } = explain(viewOf(4, "======", "======", "==223=", "==1.1="));
  expect(why.text).toBe(
    "Suppose that the dashed cell is a mine. Then meeting the ringed numbers puts too many mines around the boxed 2.",
  );
});

test("a position that no layout fits is explained without coordinates", () => {
  expect(explain(viewOf(1, "=3=")).why.text).toBe("No layout fits this position: the framed number cannot be met.");
});

/** The words that name a mark, with the kind of that mark. */
const MARK_WORDS = {
  ringed: "clue",
  boxed: "boxed",
  dashed: "shared",
  ticked: "safe",
  "marked mine": "mine",
  "red frame": "wrong",
  "question mark": "guess",
  "small mines": "supposedMine",
  Ticks: "supposedSafe",
};

function expectWordsToMatchMarks(view, { text, overlay }) {
  expect(text).not.toMatch(/\d,\d|undefined/);
  const numbersMarked = (kind) =>
    overlay.filter((mark) => mark.kind === kind).map((mark) => view.cells[cellAt(view, mark)]);
  for (const [words, kind] of Object.entries(MARK_WORDS))
    if (text.includes(words)) expect(numbersMarked(kind), text).not.toEqual([]);
  for (const [, word, number] of text.matchAll(/the (ringed|boxed) (\d)/gi))
    expect(numbersMarked(MARK_WORDS[word]), text).toEqual([Number(number)]);
}

test("in random games with random flags, the words name only what is marked, and the first step hides the move", () => {
  const used = new Set();
  for (const seed of range(150)) {
    const random = seededRandom(`${seed}`);
    let state = rules.start({ width: 9, height: 9, mines: 16, pending: { seed: `${seed}`, firstClick: "opening" } });
    while (rules.status(state) === "playing") {
      if (random.below(8) === 0) state = unwrap(rules.play(state, [`flag ${random.below(9)},${random.below(9)}`]));
      const view = rules.observe(state);
      const { explanation, moves } = hinter(view, new Budget());
      const { technique, look } = explanation;
      expect(Boolean(technique)).toBe(!view.firstClick);
      if (technique) used.add(technique.id);
      for (const step of HINT_STEPS) expectWordsToMatchMarks(view, explanation[step]);
      expect(look.overlay.filter(({ kind }) => ["safe", "wrong", "guess"].includes(kind))).toEqual([]);
      state = unwrap(rules.play(state, moves));
    }
  }
  expect([...used].sort()).toEqual(TECHNIQUE_ORDER.map(({ id }) => id).sort());
});
