// The contract suite for the required parts of every puzzle: rules, formats, view and input. It also tests the dealer
// of each puzzle that has one. Most tests use games that were played with random keys and gestures.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatsOf } from "../src/core/files/record-format.ts";
import { deal, Game, openFile, picture, THEMES, toLink, toSvg, unwrap, writeFile } from "../src/index.ts";
import { keysForCommand } from "../src/play/resolve-key.ts";
import { boardIn, contractPuzzles, gameIn, opened, read } from "./helpers.ts";
import { playRandomly, VIEWPORT } from "./random-play.ts";

/** Ways in which editors, chat programs and other systems change a text file. None may change what is read. */
const TEXT_VARIANTS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 without a mark": (text) => Buffer.from(text, "utf16le"),
  "no last newline": (text) => text.trimEnd(),
  "blank lines around": (text) => `\n\n${text}\n\n`,
  "trailing spaces": (text) => text.replaceAll("\n", " \t \n"),
  "a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "spaces for tabs": (text) => text.replaceAll("\t", "    "),
  "a Latin-1 title above": (text) => Buffer.from(`Mes parties préférées\n\n${text}`, "latin1"),
  "a title right above": (text) => `Saved on 3 May: my best\n${text}`,
};

describe.each(contractPuzzles)("$id", (puzzle) => {
  const { rules, view, input } = puzzle;
  const boardOf = (game) => rules.board(game.seen);
  const forGames = (check, numRuns = 20) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => check(playRandomly(puzzle, seed).game)),
      { numRuns },
    );
  const sampleIn = (format) => unwrap(writeFile(puzzle, format.id, { games: [puzzle.sample()] })).content;

  test("random input makes moves, and never changes an earlier state", () => {
    const states = new Map();
    const { game } = playRandomly(puzzle, 1, (_, session) =>
      states.set(session.game.state, JSON.stringify(boardOf(session.game))),
    );
    expect(game.stepCount).toBeGreaterThan(0);
    expect(states.size).toBeGreaterThan(3);
    for (const [state, board] of states) expect(JSON.stringify(rules.board(rules.observe(state)))).toBe(board);
  });

  test("undo and redo pass through the positions that a plain replay gives", () => {
    forGames((game) => {
      while (game.redo());
      do {
        const replayed = unwrap(rules.play(rules.start(game.level), game.moves));
        expect(boardOf(game)).toEqual(rules.board(rules.observe(replayed)));
      } while (game.undo());
      expect(game.moveCount).toBe(0);
    });
  });

  test("a record and a link hold the whole game", () => {
    forGames((game) => {
      game.undo();
      game.elapsedMs = 61_000;
      const record = game.record();
      expect(gameIn(JSON.stringify(record, null, 2)).record()).toEqual({ ...record, origin: "file" });
      expect(gameIn(toLink(record, "https://example.org/play/#/old")).record()).toEqual({ ...record, origin: "link" });
    });
  });

  test.each(formatsOf(puzzle))("$id is recognised, and reads back as it was written", (format) => {
    forGames((game) => {
      const written = writeFile(puzzle, format.id, { games: [game.record()] });
      fc.pre(written.ok);
      const { content, dropped } = written.value;
      expect(opened(content).puzzle).toBe(puzzle);
      expect(read(unwrap(writeFile(puzzle, format.id, read(content))).content)).toEqual(read(content));
      const keepsPosition = dropped.every((part) => part === "undone moves");
      if (keepsPosition) expect(boardIn(content)).toEqual(boardOf(game));
    });
  });

  test.each(formatsOf(puzzle).filter((format) => typeof sampleIn(format) === "string"))(
    "$id reads the same however it was saved",
    (format) => {
      const clean = sampleIn(format).replaceAll("\r", "");
      for (const [name, change] of Object.entries(TEXT_VARIANTS))
        expect(boardIn(change(clean)), name).toEqual(boardIn(clean));
    },
  );

  test.each(formatsOf(puzzle))("damaged $id gives a playable game or a short message, and never throws", (format) => {
    const clean = [...Buffer.from(sampleIn(format))];
    const insertion = fc.oneof(
      fc.constantFrom("", "0", "9", "-1", "99999999999", "\n", " ", "#", "(", "*", "@", ":"),
      fc.string({ maxLength: 3 }),
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(clean.length), fc.nat(6), insertion), { minLength: 1, maxLength: 4 }),
        (edits) => {
          const bytes = edits.reduce((all, [at, cut, text]) => all.toSpliced(at, cut, ...Buffer.from(text)), clean);
          const result = openFile(contractPuzzles, Uint8Array.from(bytes), "file");
          for (const entry of result.ok ? result.value.entries : [result]) {
            if (entry.ok) expect(Game.from(result.value.puzzle, entry.value).ok).toBe(true);
            else expect(entry.problem).toMatchObject({ file: "file", cause: expect.stringMatching(/^.{10,200}$/) });
          }
        },
      ),
    );
  });

  test("arbitrary data is rejected as a level, and arbitrary text as a move, without an exception", () => {
    const start = rules.start(puzzle.sample().level);
    fc.assert(fc.property(fc.jsonValue(), (data) => !rules.check(data).ok));
    fc.assert(fc.property(fc.string(), (text) => !rules.play(start, [`${text}!`]).ok));
  });

  test("every frame of play can be drawn", () => {
    const frame = {
      theme: THEMES.dark,
      settings: {},
      viewport: VIEWPORT,
      visible: { x: 0, y: 0, width: 99, height: 99 },
      scale: 40,
    };
    playRandomly(puzzle, 2, ({ transition }, { game, ui }) => {
      const motion = transition && { from: transition.before, moves: transition.moves, progress: 0.5 };
      const shapes = view.draw(transition?.after ?? game.seen, { ...frame, ui, motion });
      expect(toSvg({ ...VIEWPORT, shapes })).not.toMatch(/NaN|undefined|Infinity/);
    });
  });

  test("the monochrome picture has no colour", () => {
    const { seen } = unwrap(Game.from(puzzle, puzzle.sample()));
    const colourful = (theme) =>
      [...toSvg(picture(view, seen, { theme })).matchAll(/"#(..)(..)(..)(?:..)?"/g)].filter(([, ...channels]) => {
        const values = channels.map((channel) => Number.parseInt(channel, 16));
        return Math.max(...values) - Math.min(...values) > 12;
      });
    expect(colourful(THEMES.mono)).toEqual([]);
    expect(colourful(THEMES.light)).not.toEqual([]);
  });

  test("no key has two meanings, and the keys common to all puzzles stay free", () => {
    const commands = ["undo", "redo", "restart", "new", "hint", "solve", "analyse", "open", "write", "sound"];
    const keys = [
      ...input.actions.flatMap((action) => action.keys),
      ...commands.flatMap((command) => keysForCommand(input, command)),
      ..."?qlba+-",
    ];
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});

describe.each(contractPuzzles.filter(({ dealer }) => dealer))("the dealer of $id", ({ dealer }) => {
  test("the same seed gives the same level, and every preset can be dealt", () => {
    for (const preset of Object.values(dealer.presets)) {
      const level = unwrap(deal(dealer, preset, "one"));
      expect(deal(dealer, preset, "one").value).toEqual(level);
      expect(dealer.settingsOf(level)).toMatchObject(preset);
    }
    expect(deal(dealer, {}, "two")).not.toEqual(deal(dealer, {}, "one"));
    expect(deal(dealer, { [dealer.settings[0].key]: 1000 }, "one").problem.cause).toMatch(/must be from .*, not 1000/);
  });
});
