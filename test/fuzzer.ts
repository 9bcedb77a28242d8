// Each target takes a seed, damages valid input, and throws unless the product gives a result or a located error.
// It tells whether the input was accepted.
import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { formatsOf } from "../src/core/files/record-format.ts";
import { seededRandom } from "../src/core/random.ts";
import { Match } from "../src/exerciser/match.ts";
import { answer } from "../src/exerciser/protocol.ts";
import {
  analyse,
  Budget,
  Game,
  hint,
  openFile,
  picture,
  solve,
  toLink,
  toSvg,
  unwrap,
  writeFile,
} from "../src/index.ts";
import { fixture, puzzles, savesIn } from "./helpers.ts";
import { mutate } from "./mutate.ts";
import { playRandomly } from "./random-play.ts";

const CREDITS = { title: "A title", author: "An author", notes: "Two lines\nof notes" };

/** For each puzzle a new game, one in progress, and a collection. */
const collections = puzzles.flatMap((puzzle) => {
  const [sample, played] = [puzzle.sample(), playRandomly(puzzle, 1).game.record()];
  const annotated = { ...played, ...CREDITS, solutions: [{ title: "Mine", moves: played.moves }] };
  return [[sample], [played], [annotated, sample]].map((games) => ({
    puzzle,
    collection: { ...(games[1] && CREDITS), games },
  }));
});

const contentsIn = (wanted) =>
  collections.flatMap(({ puzzle, collection }) =>
    formatsOf(puzzle)
      .filter(wanted)
      .flatMap(({ id }) => writeFile(puzzle, id, collection).value?.content ?? []),
  );

const RECORDS = [...contentsIn(({ id }) => id === "fivefold"), fixture("stored/record-1.json")];
const SMALL_SAVES = ["hexagons", "masterball"].flatMap((id) =>
  savesIn(id)
    .slice(0, 4)
    .map(({ text }) => text),
);
const FILES = [...contentsIn(() => true), ...SMALL_SAVES];

function requireLocated({ file, cause }) {
  assert.equal(file, "file");
  assert.match(cause, /^.{5,250}$/);
  return false;
}

/** Whatever opens must also play, draw and save; and with `isThought`, bear being thought about. */
async function use(puzzle, data, isThought) {
  const { seen } = unwrap(Game.from(puzzle, data));
  puzzle.view.text(seen);
  assert.doesNotMatch(toSvg(picture(puzzle.view, seen, { viewport: { width: 200, height: 200 } })), /NaN|Infinity/);
  for (const { id } of formatsOf(puzzle)) writeFile(puzzle, id, { games: [data] });
  for (const task of isThought ? [analyse, hint, solve] : []) await task(puzzle, data, new Budget({ work: 20_000 }));
}

async function open(content, random) {
  const opened = openFile(puzzles, content, "file");
  if (!opened.ok) return requireLocated(opened.problem);
  for (const entry of opened.value.entries.slice(0, 3)) {
    if (entry.ok) await use(opened.value.puzzle, entry.value, random.below(4) === 0);
    else requireLocated(entry.problem);
  }
  return opened.value.entries.some(({ ok }) => ok);
}

/** The calls of a bot that plays on from a puzzle's sample. */
function callsFor(moves) {
  const call = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
  const click = call("click", { x: 1, y: 1, button: "left" });
  const calls = [call("hello", { protocol: 1, name: "Bot" }), call("move", { moves }), click, call("next")];
  return [...calls, [call("focus"), click, call("endBurst"), call("capture"), call("resign")]];
}

const TARGETS = {
  files: (random) => open(mutate(random.pick(FILES), random), random),
  links(random) {
    const record = random.pick(RECORDS);
    const inside = `https://example.org/#game=${deflateRawSync(mutate(record, random)).toString("base64url")}`;
    return open(random.below(2) ? inside : mutate(toLink(JSON.parse(record), "https://example.org/"), random), random);
  },
  async protocol(random) {
    const { puzzle, collection } = random.pick(collections);
    const [{ level, moves = [] }] = collection.games;
    const match = new Match(puzzle, 1, { level });
    const snapshot = () => match.snapshot;
    const [burst, play, resign] = [match.burst, match.play, match.end].map((method) => method.bind(match));
    const venue = {
      puzzle,
      hello: () => ({}),
      next: snapshot,
      capture: snapshot,
      burst,
      play,
      resign: () => void resign("gave-up"),
    };
    const { line } = await answer(mutate(JSON.stringify(random.pick(callsFor(moves.slice(0, 5)))), random), venue);
    const replies = line ? [JSON.parse(line)].flat() : [];
    for (const reply of replies) assert.ok("result" in reply || reply.error.message);
    return replies.some((reply) => "result" in reply);
  },
};

export const TARGET_NAMES = Object.keys(TARGETS);

export async function fuzz(target, seed) {
  try {
    return await TARGETS[target](seededRandom(`${target}/${seed}`));
  } catch (cause) {
    throw new Error(`${target}, seed ${seed}: ${cause.message}`, { cause });
  }
}
