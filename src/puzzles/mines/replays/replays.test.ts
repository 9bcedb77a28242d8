// Tests the replay readers on one game in every format, and the recording and export of the player's own games.
import { describe, expect, test } from "vitest";
import { flushPromises, startSavedGame } from "../../../../test/controller.ts";
import { opened, puzzles } from "../../../../test/helpers.ts";
import { playRandomly } from "../../../../test/random-play.ts";
import { range } from "../../../core/util/lists.ts";
import { Budget, describeProblem, Game, openFile, readRecording, review, unwrap, writeFile } from "../../../index.ts";
import { resolveKey } from "../../../play/resolve-key.ts";
import { mines } from "../index.ts";
import { sampleReplays } from "./testing.ts";
import { timelineOf } from "./timeline.ts";

const SAMPLES = sampleReplays();
const gameIn = (content) => unwrap(opened(content).entries[0]);
const figuresOf = async (game) => unwrap(await review(mines, game, new Budget())).fields;
const exported = (game, id) => unwrap(writeFile(mines, id, { games: [game] })).content;
const errorIn = (content, name) => describeProblem(openFile(puzzles, content, name).problem);
const clicksOf = (game) => timelineOf(game).flatMap(({ ms, click }) => (click ? { ms, ...click } : []));

/** Makes a RAWVF file. Each click is a button's letter and a column of the first row, and takes one second. */
function rawvf(rows, clicks, header = "") {
  const events = clicks
    .split(" ")
    .flatMap(([button, column], second) =>
      ["c", "r"].map((edge) => `${second}.000 ${button}${edge} (${16 * column} 0)`),
    );
  return `RawVF_Version: Rev6\n${header}\nBoard:\n${rows.join("\n")}\nEvents:\n${events.join("\n")}\n`;
}

describe("reading", () => {
  test.each(Object.keys(SAMPLES))("%s gives the game and its figures, without its name", async (name) => {
    const game = gameIn(SAMPLES[name]);
    const earlyFlags = /2\.rmv|evf/.test(name) ? ["flag 6,7"] : [];
    expect(game.level.layout).toEqual(range(8).map((y) => (y % 7 === 0 ? "......**" : "......*.")));
    expect(game.author).toBe(name.endsWith("avf") ? "扫雷" : "Café");
    expect(game.moves).toEqual([
      ...[...earlyFlags, "open 0,0", "open 7,1", "open 7,3", "open 7,4", "flag 6,0", "flag 6,1"],
      ...["open 7,2", "open 7,5", "open 7,6"],
    ]);
    expect(await figuresOf(game)).toMatchObject({
      seconds: 3,
      threeBV: 7,
      clicksByButton: { left: 7, right: 3 + earlyFlags.length, chord: 3 },
      wastedClicks: 4,
    });
  });

  test.each(Object.keys(SAMPLES))("%s, cut anywhere in its game, gets an error that says where", (name) => {
    // The last bytes of an AVF are text that the game does not need, and a RAWVF may end at any late event.
    const needed = SAMPLES[name].length - (name.endsWith("avf") ? 70 : name.endsWith("rawvf") ? 25 : 0);
    for (let length = 12; length < needed; length += 5)
      expect(errorIn(SAMPLES[name].subarray(0, length), name), `${length}`).toMatch(/byte \d+|line \d+/);
  });

  test.each([
    ["arbiter.avf", 6, 9, "at byte 6, mine 1 is off the 8x8 board"],
    ["arbiter.avf", 8, 1, "at byte 8, mine 2 is the second at 6,0"],
    ["1.rmv", 5, 3, "at byte 4, the RMV version is 3, but only 1 and 2 can be read"],
    ["4.evf", 9, 11, "at byte 8, the game has recursive chords or flags, which Fivefold cannot play"],
    ["3.evf", 6, 9, "at byte 32, the layout has 10 mines, not 9"],
  ])("%s with byte %i set to %i is refused", (name, offset, value, cause) => {
    expect(errorIn(SAMPLES[name].with(offset, value), name)).toBe(`${name}: ${cause}`);
  });

  test.each([
    ["4d fc 6c 6c 65 72", "Müller"],
    ["47 72 f6 df 65", "Größe"],
    ["c9 a8 c0 d7 20 47 31", "扫雷 G1"],
    ["c4 ec e8 f2 f0 e8 e9", "Дмитрий"],
    ["93 63 92 86 91 be 98 59", "田中太郎"],
    ["4d 75 72 61 f1 73 6b 69", "Murański", "windows-1250"],
  ])("the name %s is %s", (hex, name, encoding) => {
    const bytes = Buffer.from(hex.replaceAll(" ", ""), "hex");
    const placeholder = "#".repeat(bytes.length);
    const evf = Buffer.from(exported({ ...gameIn(SAMPLES["3.evf"]), author: placeholder }, "evf"));
    evf.set(bytes, evf.indexOf(placeholder));
    expect(unwrap(unwrap(openFile(puzzles, evf, "name.evf", { encoding })).entries[0]).author).toBe(name);
  });

  test("a RAWVF without the line Events: has its events from the first line with a time", () => {
    const withLine = rawvf(["*000", "000*"], "r0 l1 l2 l3");
    const game = gameIn(withLine.replace("Events:\n", ""));
    expect(game.moves).toEqual(["flag 0,0", "open 1,0", "open 2,0", "open 3,0"]);
    expect(game).toEqual(gameIn(withLine));
    expect(errorIn(withLine.replace(/Events:.*/s, ""), "cut.rawvf")).toMatch(/line 5.*there are no events/);
  });

  test("question marks follow the file's setting, and a cell with one can be opened", () => {
    const movesWith = (marks) => gameIn(rawvf(["0*0*"], "r0 r0 r0 r0 r0 l0", `Marks: ${marks}`)).moves.join(", ");
    expect(movesWith("On")).toBe("flag 0,0, question 0,0, question 0,0, flag 0,0, question 0,0, open 0,0");
    expect(movesWith("Off")).toBe(Array(5).fill("flag 0,0").join(", "));
  });

  test("a wrong flag stays in an opened area, as in the program that made the replay", async () => {
    const game = gameIn(rawvf(["000*"], "r2 l0 r2 l2"));
    expect(game.moves).toEqual(["flag 2,0", "open 0,0", "flag 2,0", "open 2,0"]);
    expect(unwrap(Game.from(mines, game)).record()).toMatchObject({ fivefold: 2, elapsedMs: 3000 });
    // If only the other rule wins the game, the program must have removed the flag.
    expect(gameIn(rawvf(["000*"], "r2 l0")).level.keepsFlags).toBeUndefined();
  });

  test("a left click on a number chords only if the file says so", () => {
    const lastMove = (header) => gameIn(rawvf(["*00*0"], "l1 r0 l1", header)).moves.at(-1);
    expect([lastMove(""), lastMove("SuperClick: On")]).toEqual(["flag 0,0", "chord 1,0"]);
  });

  test("a file that claims a win which its clicks do not make gets a warning", () => {
    expect(opened(rawvf(["0*0"], "l0", "Status: Won")).warnings[0].cause).toMatch(/its clicks do not win/);
  });
});

describe("recording", () => {
  const LEVEL = { width: 7, height: 1, mines: 3, layout: ["*..*.*."] };
  const viewport = { width: 700, height: 100 };

  function send(play, ms, type, x, press) {
    play.now = ms;
    const at = { x, y: 0.5 };
    play.dispatch(play.session.resolvePointer({ type, at, viewport, press: press && { at, pixels: 0, ...press } }));
  }
  function click(play, ms, x, press = { button: "left" }) {
    for (const type of ["down", "up"]) send(play, ms, type, x + 0.5, press);
  }

  test("clicks, taps, keys, a hint, an undo and a reload make one timeline, which both exports keep", async () => {
    const { open } = await startSavedGame(mines, { level: LEVEL });
    let play = await open();
    click(play, 5000, 1);
    click(play, 5400, 1, { button: "right" });
    click(play, 6000, 4);
    play.dispatch({ command: "undo" });
    send(play, 6500, "move", 0.5);
    play.dispatch(resolveKey(mines.input, "f", play.session.inputContext));
    play.now = 7000;
    play.close();
    await flushPromises();

    play = await open();
    click(play, 250, 1, { button: "left", touch: true });
    play.now = 500;
    play.apply((session) => session.dispatch({ moves: ["open 4,0"] }));
    click(play, 1001, 6);
    const game = play.session.game.record();
    expect(clicksOf(game)).toEqual([
      { ms: 0, kind: "left", cell: 1, move: "open 1,0" },
      { ms: 400, kind: "right", cell: 1 },
      { ms: 1000, kind: "chord", cell: 4 },
      { ms: 1500, kind: "right", cell: 0, move: "flag 0,0" },
      { ms: 2250, kind: "chord", cell: 1, move: "chord 1,0" },
      { ms: 2500, kind: "left", cell: 4, move: "open 4,0" },
      { ms: 3001, kind: "left", cell: 6, move: "open 6,0" },
    ]);
    const figures = await figuresOf(game);
    expect(figures).toMatchObject({ seconds: 3.001, clicks: 7, ioe: 4 / 7, efficiency: 4 / 5 });
    for (const id of ["rawvf", "evf"]) expect(await figuresOf(gameIn(exported(game, id)))).toEqual(figures);
  });

  test("an hour of motion stays small, keeps every click, and causes no redraw or save", async () => {
    const play = await (await startSavedGame(mines, { level: LEVEL })).open();
    click(play, 0, 1);
    const eventCount = play.events.length;
    for (let ms = 16; ms < 3_600_000; ms += 16) send(play, ms, "move", 3.5 + 3 * Math.sin(ms / 300));
    expect(play.events.length).toBe(eventCount);
    click(play, 3_600_000, 2);
    const game = play.session.game.record();
    expect(game.recording.length).toBeLessThan(100_000);
    expect(readRecording(game.recording).filter(({ ms }) => ms < 1000).length).toBeGreaterThan(25);
    expect(clicksOf(game).map(({ ms }) => ms)).toEqual([0, 3_600_000]);
  });

  test.each(["rawvf", "evf"])("random play with undo comes back from %s with the same moves and clicks", (id) => {
    for (const seed of range(40)) {
      const { game } = playRandomly(mines, seed);
      if (!game.level.layout) continue;
      const back = gameIn(exported(game.record(), id));
      expect([back.moves, clicksOf(back)]).toEqual([game.moves, clicksOf(game.record())]);
    }
  });

  test("a game without a recording is exported with evenly spaced clicks", () => {
    const moves = ["flag 0,0", "question 0,0", "open 2,0", "open 4,0", "open 6,0"];
    const back = gameIn(exported({ level: { ...LEVEL, opened: [1, 0] }, moves, elapsedMs: 80_000 }, "evf"));
    expect(back.moves).toEqual(moves);
    expect(clicksOf(back).map(({ ms }) => ms)).toEqual([0, 20_000, 40_000, 60_000, 80_000]);
  });

  test.each(["rawvf", "evf"])("a generated board comes back from %s the same, and other programs agree", async (id) => {
    const game = { level: { ...LEVEL, opened: [1, 0] }, moves: ["open 2,0", "open 4,0", "open 6,0"], elapsedMs: 2000 };
    const back = gameIn(exported(game, id));
    expect(back).toMatchObject(game);
    const figures = await figuresOf(game);
    expect(await figuresOf(back)).toEqual(figures);
    // Another program does not know the note in the program's name, and takes the first cell for a click.
    const plain = Buffer.from(exported(game, id));
    plain.write("Another!", plain.indexOf("Fivefold"));
    const shared = { seconds: 2, threeBV: 4, clicks: 4, ioe: 1 };
    expect([figures, await figuresOf(gameIn(plain))]).toMatchObject([shared, shared]);
  });

  test("an export is never marked as official or fair, and says if there was help", () => {
    const game = { ...gameIn(SAMPLES["3.evf"]), help: ["hint"] };
    const evf = exported(game, "evf");
    expect([evf[1], evf[9], [...evf.slice(-2)]]).toEqual([0x80, 2, [0, 0]]);
    expect(exported(game, "rawvf")).toMatch(/^Program: Fivefold$.*^Mode: Cheat$/ms);
  });

  test("a damaged recording is refused with its place", () => {
    expect(Game.from(mines, { level: LEVEL, recording: "BAA!" }).problem.cause).toBe(
      "the recording is damaged at character 4",
    );
  });
});
