// Fuzz targets for what a player opens or pastes: files, links, moves and sound files.

import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { zipSync } from "fflate";
import { Budget, Game, openFile, review, toLink, unwrap } from "../../src/index.ts";
import { Session } from "../../src/play/session.ts";
import { sampleReplays } from "../../src/puzzles/mines/replays/testing.ts";
import { readSunAudio } from "../../src/web/pages/play/sun-audio.ts";
import { fixture, puzzles, savesIn } from "../helpers.ts";
import { mutate } from "./mutate.ts";
import { contentsIn, PLAYED, requireCause, requireLocated, useGame } from "./samples.ts";

const RECORDS = [...contentsIn(({ id }) => id === "fivefold"), fixture("stored/record-1.json")];
const SMALL_SAVES = ["hexagons", "masterball"].flatMap((id) =>
  savesIn(id)
    .slice(0, 4)
    .map(({ text }) => text),
);
const FILES = [...contentsIn(() => true), ...SMALL_SAVES];

const BOARD = "  ####\n###  #\n#@$ .#\n######\n";
const TABLE = "Easy,,,\n1,.,.,2\n,3,,\n1,,3,2\n";

/** The forms that Fivefold reads but never writes. */
const PUBLISHED = [
  TABLE,
  TABLE.replaceAll(",", "\t"),
  "A . . B\n. C . .\nA . C B\n",
  "A--B\n-C--\nA-CB\n",
  "2 3\n1 - 1\n2 - 2\n",
  "2,0,1,2;0,1;3,2\n",
  "pzprv3\narukone\n2\n3\ndontpassallcell\n1 . 1\n2 . 2\n1 0\n0 0\n0 0 0\n",
  "https://puzz.link/p?arukone_play/v:/e/3/2/1g12g2\n",
  "https://example.org/mines.html#4x2%3A3,0,u88\n",
  "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Mines\nCPARAMS :5:5x2n2\nDESC    :8:4,0,ua00\nNSTATES :1:4\nSTATEPOS:1:3\nMOVE    :4:O4,0\nMOVE    :4:F2,0\nMOVE    :9:C3,1;O1,1\n",
  BOARD.replace(/.(?=.)/g, "$&\t"),
  `; Yard\n\n; Copyright: Ann\n\n1\n${BOARD}~\n2\n${BOARD.replaceAll("  ", "–")}`,
];

async function open(content, random) {
  const opened = openFile(puzzles, content, "file");
  if (!opened.ok) return requireLocated(opened.problem);
  for (const entry of opened.value.entries.slice(0, 3)) {
    if (entry.ok) await useGame(opened.value.puzzle, entry.value, random.below(4) === 0);
    else requireLocated(entry.problem);
  }
  return opened.value.entries.some(({ ok }) => ok);
}

export const files = (random) => open(mutate(random.pick(FILES), random), random);

const REPLAYS = Object.values(sampleReplays());

/** Most of a replay is binary, so half of the cases change single bytes to any value. */
export function replays(random) {
  const sample = random.pick(REPLAYS);
  if (random.below(2)) return open(mutate(sample, random), random);
  const bytes = Uint8Array.from(sample);
  for (let edits = 1 + random.below(3); edits > 0; edits--) bytes[random.below(bytes.length)] = random.below(256);
  return open(bytes, random);
}

/** A record whose recording is damaged must be refused, or else be reviewed and written like any other. */
export async function recordings(random) {
  const { puzzle, entries } = unwrap(openFile(puzzles, random.pick(REPLAYS)));
  const game = { ...entries[0].value, recording: mutate(entries[0].value.recording, random) };
  const checked = Game.from(puzzle, game);
  if (!checked.ok) return requireCause(checked.problem);
  await useGame(puzzle, game);
  unwrap(await review(puzzle, game, new Budget()));
  return true;
}

export const publishedFiles = (random) => open(mutate(random.pick(PUBLISHED), random), random);

/** Sets a few random bytes. */
function withBytesChanged(content, random, values) {
  const bytes = Uint8Array.from(Buffer.from(content));
  for (let left = random.below(4); left > 0; left--) bytes[random.below(bytes.length)] = values();
  return bytes;
}

export function encodings(random) {
  const text = random.pick([...PUBLISHED, ...FILES].filter((content) => typeof content === "string"));
  const bytes = Buffer.from(`Pr\xe9f\xe9r\xe9\n\n${text}`, random.pick(["latin1", "utf8", "utf16le"]));
  return open(
    withBytesChanged(bytes, random, () => random.below(256)),
    random,
  );
}

export function zips(random) {
  const members = ["a/1.txt", "a/2.txt", "b"].map((path) => [path, Buffer.from(mutate(random.pick(FILES), random))]);
  const zip = zipSync(Object.fromEntries(members), { level: random.pick([0, 6]), mtime: new Date(2000, 0, 1) });
  return open(
    withBytesChanged(zip, random, () => random.pick([0, 1, 0x7f, 0xff])),
    random,
  );
}

export function links(random) {
  const record = random.pick(RECORDS);
  const inside = `https://example.org/#game=${deflateRawSync(mutate(record, random)).toString("base64url")}`;
  return open(random.below(2) ? inside : mutate(toLink(JSON.parse(record), "https://example.org/"), random), random);
}

export async function pastedMoves(random) {
  const { puzzle, record } = random.pick(PLAYED.filter(({ puzzle }) => puzzle.input.paste));
  const start = { record: { level: record.level } };
  const session = unwrap(Session.from(puzzle, start, { settings: () => ({}), seed: () => "seed" }));
  const text = mutate(random.pick(["@", "1(@)", "@\n"]).replace("@", record.moves.slice(0, 9).join("")), random);
  const { change } = session.dispatch(puzzle.input.paste(text, session.inputContext) ?? {});
  await useGame(puzzle, session.game.record());
  return change !== undefined;
}

/** Sun audio files with sixteen bytes of sound, one for each encoding. */
const SOUNDS = [1, 2, 3].map((encoding) =>
  Buffer.from(`2e736e6400000018000000100000000${encoding}00001f4000000001${"80".repeat(16)}`, "hex"),
);

export function soundFiles(random) {
  const bytes = Uint8Array.from(random.below(2) ? mutate(random.pick(SOUNDS), random) : random.pick(SOUNDS));
  bytes[random.below(bytes.length + 1)] = random.pick([0, 1, 2, 0x7f, 0xff]);
  const sound = readSunAudio(bytes.buffer);
  if (!sound) return false;
  assert.ok(sound.samples.length > 0 && sound.samples.every((sample) => Math.abs(sample) <= 1));
  return true;
}
