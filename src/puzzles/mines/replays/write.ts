// Writes a Mines game as a RAWVF or an EVF replay, and holds the constants that the readers share with the writers. A
// written replay names Fivefold as its program, has no checksum, and is never marked as official or as fair.
import type { PointerAction } from "../../../core/contract/input.ts";
import { type Format, finalState } from "../../../core/files/format.ts";
import { type Collection, type GameData, HELP } from "../../../core/game/record.ts";
import { STEPS_PER_UNIT } from "../../../core/game/recording.ts";
import { cellAt, NO_CELL } from "../../../core/util/grid.ts";
import { range, rowsOf } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { shorten } from "../../../core/util/text.ts";
import { minesFromRows } from "../cells.ts";
import { requireLayout } from "../formats/position.ts";
import { clickWith, OFF_BOARD } from "../input/mouse.ts";
import type { Minefield, MinesLevel } from "../level.ts";
import { threeBV } from "../reviewer/three-bv.ts";
import { rules } from "../rules.ts";
import { timelineOf, usesQuestionMarks } from "./timeline.ts";

export const PROGRAM_NAME = "Fivefold";

/**
 * No replay format has cells that are open at the start, so such a cell is written as the first click. The replay then
 * names this as its program, which tells Fivefold's readers to make that click a part of the level again.
 */
export const PROGRAM_WITH_FIRST_CELL = `${PROGRAM_NAME} (first cell given)`;

/** The three levels of the classic programs, in their order. Their beginner's board is smaller than Fivefold's. */
export const CLASSIC_FIELDS: Readonly<Record<string, Minefield>> = {
  Beginner: { width: 8, height: 8, mines: 10 },
  Intermediate: { width: 16, height: 16, mines: 40 },
  Expert: { width: 30, height: 16, mines: 99 },
};

/** The names of the mouse events in RAWVF. RMV and EVF number them in this order, from 1. */
export const EVENT_NAMES: readonly string[] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

/** EVF's latest version, the bits of its summary and settings, and other numbers of the format. */
export const EVF = {
  version: 4,
  won: 0x80,
  noFlags: 0x10,
  converted: 0x08,
  noQuestions: 0x80,
  pause: 255,
  countryAndDatesBytes: 18,
};

/** The modes that a replay can state, in the order of their numbers in EVF. UPK means that the layout was known before. */
const MODES = ["Classic", "UPK", "Cheat"] as const;

const CELL_PIXELS = STEPS_PER_UNIT;
const LONGEST_NAME = 100;

function modeOf({ help = [] }: GameData): (typeof MODES)[number] {
  const kinds = help.filter((kind) => kind !== HELP.loaded);
  return kinds.length === 0 ? "Classic" : kinds.every((kind) => kind === HELP.restarted) ? "UPK" : "Cheat";
}

/** Gathers what both formats hold. The events have their names, and positions in pixels. */
function replayOf({ games: [game], ...file }: Collection<MinesLevel>, dropped: string[]) {
  // Of the credits, a replay holds only the game's author, as its player.
  if (game.title || file.title) dropped.push("titles");
  if (game.notes || file.notes) dropped.push("notes");
  const end = finalState(rules, game);
  const { width, height, opened, view } = game.level;
  const layout = requireLayout(end.level, game.level);
  if (view?.some((row) => /[^=*]/.test(row)))
    throwInputError("a replay starts with every cell hidden, but this game starts from a position");
  const status = rules.status(end);
  const first = opened ? clickWith("left", { x: opened[0] + 0.5, y: opened[1] + 0.5 }) : [];
  const actions: (PointerAction & { ms: number })[] = [
    ...first.map((action) => ({ ...action, ms: 0 })),
    ...timelineOf(game),
  ];
  const last = actions.at(-1) ?? { ...OFF_BOARD, ms: 0 };
  const ms = Math.max(last.ms, Math.round(game.elapsedMs ?? 0));
  if (ms >= 2 ** 32) throwInputError("the game is too long for a replay");
  // A game that has not ended keeps its time through a last movement.
  if (ms > last.ms) actions.push({ type: "move", x: last.x, y: last.y, ms });
  const events = actions.map(({ type, button = "left", ms, ...at }) => {
    // Other programs take this corner for any place off the board, and some misread a negative position.
    const { x, y } = cellAt(end, at) === NO_CELL ? { x: width, y: height } : at;
    const name = type === "move" ? "mv" : button[0] + (type === "down" ? "c" : "r");
    return { name, ms, x: Math.floor(x * CELL_PIXELS), y: Math.floor(y * CELL_PIXELS) };
  });
  const player = shorten((game.author ?? file.author ?? "").replace(/[\s\0]+/g, " "), LONGEST_NAME);
  const program = opened ? PROGRAM_WITH_FIRST_CELL : PROGRAM_NAME;
  return { layout, events, ms, status, player, program, threeBV: threeBV(end, minesFromRows(layout)) };
}

export const writeRawvf: Format<MinesLevel>["write"] = (collection, dropped) => {
  const [game] = collection.games;
  const { width, height, mines } = game.level;
  const { layout, events, ms, status, player, program, threeBV } = replayOf(collection, dropped);
  const seconds = (time: number) => (time / 1000).toFixed(3);
  const isLevel = (field: Minefield) => field.width === width && field.height === height && field.mines === mines;
  const header = {
    RawVF_Version: "Rev6",
    Program: program,
    Player: player,
    Level: Object.keys(CLASSIC_FIELDS).find((name) => isLevel(CLASSIC_FIELDS[name])) ?? "Custom",
    Width: width,
    Height: height,
    Mines: mines,
    Marks: usesQuestionMarks(game) ? "On" : "Off",
    Time: seconds(ms),
    BBBV: threeBV,
    ...(status !== "playing" && { Status: status === "won" ? "Won" : "Lost" }),
    Mode: modeOf(game),
  };
  const place = (pixel: number) => Math.floor(pixel / CELL_PIXELS) + 1;
  return [
    ...Object.entries(header).map(([key, value]) => `${key}: ${value}`),
    "Board:",
    ...layout.map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...events.map(({ name, ms, x, y }) => `${seconds(ms)} ${name} ${place(x)} ${place(y)} (${x} ${y})`),
    "",
  ].join("\n");
};

/** Returns the bytes of a number, with the high byte first. A negative number is in two's complement. */
const bytesOf = (value: number, length: number): number[] =>
  range(length).map((index) => (value >> (8 * (length - 1 - index))) & 255);

const terminated = (text: string): number[] => [...new TextEncoder().encode(text), 0];

export const writeEvf: Format<MinesLevel>["write"] = (collection, dropped) => {
  const [game] = collection.games;
  const { width, height, mines } = game.level;
  const { layout, events, ms, status, player, program, threeBV } = replayOf(collection, dropped);
  const hasFlags = game.moves?.some((move) => move.startsWith("flag"));
  const bytes = [
    EVF.version,
    (status === "won" ? EVF.won : 0) | (hasFlags ? 0 : EVF.noFlags),
    usesQuestionMarks(game) ? 0 : EVF.noQuestions,
    ...[height, width, ...bytesOf(mines, 2), CELL_PIXELS],
    ...[...bytesOf(MODES.indexOf(modeOf(game)), 2), ...bytesOf(threeBV, 2), ...bytesOf(ms, 4)],
    // The country is unknown, which EVF writes as XX, and so are the two dates.
    ...[...new TextEncoder().encode("XX"), ...new Uint8Array(EVF.countryAndDatesBytes - 2)],
    // The names of a contest and of an account are empty, and so is the device's id.
    ...[program, player, "", ""].flatMap(terminated),
    ...bytesOf(0, 2),
    ...rowsOf(minesFromRows(layout), 8).map((bits) =>
      bits.reduce((byte, bit, index) => byte | (bit << (7 - index)), 0),
    ),
    // There are no figures of the program's own.
    ...bytesOf(0, 2),
  ];
  // Other readers need a first event at time 0 that is a move, or a press of the left or right button.
  const [first = { name: "", ms: 0, x: 0, y: 0 }] = events;
  if (first.ms > 0 || !["mv", "lc", "rc"].includes(first.name)) events.unshift({ ...first, name: "mv", ms: 0 });
  let before = { ms: 0, x: 0, y: 0 };
  for (const event of events) {
    let delay = event.ms - before.ms;
    for (; delay > 0xff; delay -= Math.min(delay, 0xffff))
      bytes.push(EVF.pause, ...bytesOf(Math.min(delay, 0xffff), 2));
    const code = EVENT_NAMES.indexOf(event.name) + 1;
    bytes.push(code, delay, ...bytesOf(event.x - before.x, 2), ...bytesOf(event.y - before.y, 2));
    before = event;
  }
  // A zero ends the events, and the checksum has no bytes.
  return Uint8Array.from([...bytes, 0, ...bytesOf(0, 2)]);
};
