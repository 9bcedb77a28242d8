// The contract suite for level editors. It edits drafts with seeded random keys and gestures, for each puzzle that
// has an editor.
import { describe, expect, test } from "vitest";
import { formatsOf } from "../src/core/files/record-format.ts";
import { THEMES } from "../src/core/scene/theme.ts";
import { checkDraft } from "../src/core/tasks/tasks.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { attempt } from "../src/core/util/result.ts";
import { Budget, Game, unwrap, writeFile } from "../src/index.ts";
import { EditorSession } from "../src/play/editing/editor-session.ts";
import { startHistory } from "../src/play/editing/history.ts";
import { TEST_GAME_KEYS } from "../src/play/editing/keys.ts";
import { COMMON_SHORTCUTS, handleEditingKey, puzzleShortcuts } from "../src/play/editing/shortcuts.ts";
import { resolveKey } from "../src/play/resolve-key.ts";
import { gameIn, puzzles } from "./helpers.ts";
import { VIEWPORT } from "./random-play.ts";

const SEEDS = Number(process.env.RUNS ?? 8);
const CHARACTERS = [..."0123456789#$.*@+=f_,"];

const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Makes one random click or drag, on the board or just outside it. */
function randomGesture(session, random, onStep) {
  const { width, height } = session.editor.board.size(session.shownDraft, VIEWPORT);
  const anywhere = () => ({
    x: (random.below(110) / 100 - 0.05) * width,
    y: (random.below(110) / 100 - 0.05) * height,
  });
  const [from, drags] = [anywhere(), random.below(3) === 0];
  const button = random.pick(["left", "left", "left", "left", "left", "middle", "right"]);
  for (const type of drags ? ["down", "move", "move", "up"] : ["down", "up"]) {
    const pixels = drags && type !== "down" ? 50 : 0;
    const press = { at: from, button, touch: false, control: false, shift: false, double: false, ms: 0, pixels };
    session.handlePointer({ type, at: pixels ? anywhere() : from, viewport: VIEWPORT, press });
    // A key may come in the middle of a drag.
    if (random.below(20) === 0)
      handleEditingKey(session, random.pick([...COMMON_SHORTCUTS, ...puzzleShortcuts(session)]).keys[0]);
    onStep(session);
  }
}

/** Returns an editor session after `turns` random inputs. Every fourth seed starts from the blank draft. */
function designRandomly(puzzle, editor, seed, turns, onStep = () => {}) {
  const random = seededRandom(String(seed));
  const first = seed % 4 === 0 ? editor.blank : editor.draftOf(puzzle.sample());
  const session = new EditorSession(editor, startHistory(first), () => String(random.below(1000)));
  const inputs = [
    () => randomGesture(session, random, onStep),
    () => randomGesture(session, random, onStep),
    () => randomGesture(session, random, onStep),
    () => session.selectTool(random.pick(editor.tools(session.drafts.draft))),
    () => handleEditingKey(session, random.pick(COMMON_SHORTCUTS).keys[0]),
    () => handleEditingKey(session, random.pick(COMMON_SHORTCUTS).keys[0]),
    () => handleEditingKey(session, random.pick(CHARACTERS)),
    () => random.below(2) || random.pick(puzzleShortcuts(session)).run(session),
    () => session.handleWheel(session.ui.cursor, random.pick([-1, 1]), random.below(2) === 0),
    () => {
      const { key, kind } = random.pick(editor.settings);
      if (random.below(3) === 0)
        session.reshape({ [key]: kind === "toggle" ? random.below(2) === 0 : random.below(8) });
    },
  ];
  for (let turn = 0; turn < turns; turn++) {
    random.pick(inputs)();
    onStep(session);
  }
  session.commitGesture();
  return session;
}

describe.each(
  await Promise.all(
    puzzles.filter(({ editor }) => editor).map(async (puzzle) => [puzzle.id, puzzle, await puzzle.editor()]),
  ),
)("%s", (_, puzzle, editor) => {
  const levelOf = (draft) => puzzle.rules.check(asStored(editor.levelOf(draft)));
  const isPlayable = ({ status }) => status !== "unfinished" && status !== "broken";

  test("any input leaves a draft that can be stored, drawn and described, and that is a level or has a report that says why not", () => {
    const drafts = new Set();
    for (let seed = 0; seed < SEEDS; seed++) {
      designRandomly(puzzle, editor, seed, 80, ({ shownDraft, ui }) => {
        expect(editor.board.describe(shownDraft, ui.cursor)).not.toMatch(/undefined|NaN/);
        if (drafts.has(JSON.stringify(shownDraft))) return;
        drafts.add(JSON.stringify(shownDraft));
        expect(editor.check(asStored(shownDraft))).toEqual(shownDraft);
        const report = editor.quickAnalysis(shownDraft);
        expect(report.summary).toMatch(/^[A-Z\d].*\.$/);
        if (isPlayable(report)) expect(levelOf(shownDraft).problem).toBeUndefined();
        if (drafts.size % 5 > 0) return;
        const theme = Object.values(THEMES)[drafts.size % 3];
        const visible = { x: 0, y: 0, ...editor.board.size(shownDraft, VIEWPORT) };
        const frame = { theme, settings: {}, viewport: VIEWPORT, visible, scale: 40, ui, overlay: report.overlay };
        const shapes = [
          editor.board.draw(shownDraft, frame),
          editor.tools(shownDraft).map((tool) => tool.picture(frame)),
        ];
        expect(JSON.stringify(shapes)).not.toMatch(/NaN|null|undefined/);
      });
    }
    expect(drafts.size).toBeGreaterThan(8 * SEEDS);
  });

  test("undo leads back to the start, and redo forward again", () => {
    const session = designRandomly(puzzle, editor, 1, 80);
    const { draft, earlier } = session.drafts;
    expect(earlier.length).toBeGreaterThan(5);
    for (const _step of earlier) session.undo();
    expect(session.shownDraft).toEqual(editor.draftOf(puzzle.sample()));
    for (const _step of earlier) session.redo();
    expect(session.shownDraft).toBe(draft);
  });

  test("a level comes out of the editor as it went in", () => {
    const { level } = puzzle.sample();
    const boardOf = (one) => JSON.stringify(puzzle.rules.board(unwrap(Game.from(puzzle, { level: one })).seen));
    // The two spaces of Hexagons have labels, which never affect play.
    const unlabelled = (one) => boardOf(one).replaceAll("-1", "0");
    expect(unlabelled(unwrap(levelOf(editor.draftOf({ level }))))).toBe(unlabelled(level));
  });

  test("every draft gets a verdict; a remedy makes it sound; a playable draft can be written and read", async () => {
    const verdictOn = async (draft, work) =>
      unwrap(await checkDraft(puzzle, asStored(draft), new Budget({ work }))).report;
    const statuses = new Set();
    for (let seed = 0; seed < 3 * SEEDS; seed++) {
      const { draft } = designRandomly(puzzle, editor, seed, seed % 12).drafts;
      const report = await verdictOn(draft, 30_000);
      statuses.add(report.status);
      expect(report.summary).not.toMatch(/undefined|NaN/);
      if (report.remedy) expect((await verdictOn(report.remedy.draft, 100_000)).status).toBe("sound");
      if (!isPlayable(report)) continue;
      const written = formatsOf(puzzle).map(({ id }) =>
        writeFile(puzzle, id, { games: [{ level: unwrap(levelOf(draft)) }] }),
      );
      for (const file of written) if (file.ok) expect(gameIn(file.value.content).status).not.toBe("lost");
    }
    expect(statuses.size).toBeGreaterThan(1);
  });

  test("damaged data is refused", () => {
    const draft = editor.draftOf(puzzle.sample());
    const damaged = Object.keys(draft).flatMap((key) =>
      [null, "text", -3, [[]]].map((value) => ({ ...draft, [key]: value })),
    );
    for (const data of [undefined, null, [], {}, ...damaged]) expect(attempt(() => editor.check(data)).ok).toBe(false);
  });

  test("no key has two meanings", () => {
    const playing = {
      seen: unwrap(Game.from(puzzle, puzzle.sample())).seen,
      ui: puzzle.input.initialUi,
      settings: {},
    };
    expect(TEST_GAME_KEYS.filter((key) => resolveKey(puzzle.input, key, playing))).toEqual([]);
    for (const draft of [
      editor.blank,
      ...editor
        .actions(editor.blank)
        .map(
          ({ run }) =>
            attempt(() => run({ draft: editor.blank, ui: { cursor: 0 }, seed: () => "" })).value?.draft ?? editor.blank,
        ),
    ]) {
      const keys = [...editor.actions(draft), ...COMMON_SHORTCUTS]
        .flatMap((shortcut) => shortcut.keys)
        .concat(TEST_GAME_KEYS);
      expect(new Set(keys).size).toBe(keys.length);
      expect(keys.filter((key) => editor.type?.(draft, 0, key))).toEqual([]);
    }
  });
});
