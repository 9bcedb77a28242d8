// Fuzz targets for what users type: the original programs' options, X resources, settings, and keys in a terminal.
import assert from "node:assert/strict";
import { dealerFor } from "../../src/core/contract/puzzle.ts";
import { describeInvalidValue } from "../../src/core/contract/settings.ts";
import { applyTint } from "../../src/core/scene/theme.ts";
import { COMMON_OPTIONS } from "../../src/core/x11-options/common.ts";
import { optionsOf, parseOptions } from "../../src/core/x11-options/parse.ts";
import { readResources } from "../../src/core/x11-options/resources.ts";
import { deal, Game, THEMES, unwrap } from "../../src/index.ts";
import { InputDecoder } from "../../src/terminal/io/input-decoder.ts";
import { cssFont } from "../../src/web/ui/fonts.ts";
import { mutate, mutateData } from "./mutate.ts";
import { PLAYED, requireCause, requireDrawable, useGame } from "./samples.ts";

/** Sample values for each kind of option argument. */
const WORDS = {
  colour: ["red", "#f00", "#12ab34", "rgb:1/22/333", "gray50", "light blue"],
  number: ["1", "2", "4", "10", "50"],
  size: ["400x300", "=x300+10-20"],
  resource: ["*foreground: red", "*mono: true"],
  name: ["9x15bold", "-*-times-bold-r-*", "player"],
};

async function useOrder(puzzle, order, original) {
  const fault = describeInvalidValue(puzzle.menu.settings, order);
  if (fault) return requireCause({ cause: fault });
  const [own, dealer] = [original?.start?.(order), dealerFor(puzzle, order)];
  const dealt = own || !dealer ? undefined : deal(dealer, order, "seed");
  if (dealt && !dealt.ok) return requireCause(dealt.problem);
  if (own || dealt) await useGame(puzzle, own ?? { level: dealt.value });
  return true;
}

export async function commandLines(random) {
  const { puzzle, record } = random.pick(PLAYED);
  const original = await puzzle.legacyCli?.();
  const options = optionsOf(original);
  const words = [1, 2, 3].flatMap(() => {
    const { names, argumentName } = random.pick(options);
    return [`-${random.pick(names)}`, ...(argumentName ? [random.pick(WORDS[argumentName] ?? ["word"])] : [])];
  });
  const word = random.below(words.length);
  const parsed = parseOptions(options, words.with(word, mutate(words[word], random)));
  if (!parsed.ok) return requireCause(parsed.problem);
  const [{ order, settings, display }] = parsed.value;
  assert.match(cssFont(display.font ?? "").family, /^"[^"\\]*", [a-z-]+$/);
  const { seen } = unwrap(Game.from(puzzle, record));
  requireDrawable(puzzle.view, seen, { settings, theme: applyTint(THEMES.light, display) });
  return useOrder(puzzle, order, original);
}

const RESOURCE_VALUES = ["true", "off", "red", "#f00", "4", "400x300"];

export async function xResources(random) {
  const puzzle = random.pick(PLAYED).puzzle;
  const original = await puzzle.legacyCli?.();
  if (!original?.resources) return xResources(random);
  const { options, resources } = original;
  const { names, argumentName } = random.pick([...optionsOf(original), ...(resources.extras ?? [])]);
  const line = `${random.pick(resources.programs)}*${names[0]}: ${random.pick(WORDS[argumentName] ?? RESOURCE_VALUES)}`;
  const text = mutate(`! A comment\n${line}\n`, random);
  const { setup, used } = readResources(text, "file", [...options, ...COMMON_OPTIONS], resources);
  for (const notice of setup.notices) assert.match(notice, /^file, line \d+: .{5,250}$/);
  return (await useOrder(puzzle, setup.order, original)) && used.length > 0;
}

/** Damages settings, which a library's caller, an agent or a run's folder can supply. */
export function settings(random) {
  const { puzzle, record } = random.pick(PLAYED);
  const damaged = (declared) => ({
    ...mutateData(Object.fromEntries(declared.map(({ key, of }) => [key, of({})])), random),
  });
  requireDrawable(puzzle.view, unwrap(Game.from(puzzle, record)).seen, { settings: damaged(puzzle.preferences) });
  return useOrder(puzzle, damaged(puzzle.menu.settings));
}

const SEQUENCES = [
  ..."[A [1;5C OP Ou [5~ [3;2~ [[A [Z [a b [<0;10;5M [<35;200;60M [<64;3;4M [<2;1;1m [M#!!".split(" "),
  "]11;rgb:ffff/0000/8080\x07",
  "]11;rgb:12/34/56\x1b\\",
  "[200~#@$.#\r\n\x1b[201~",
].map((rest) => `\x1b${rest}`);

/** Checks that input decodes to the same events however it is split, and that the next key still works. */
export function terminalKeys(random) {
  const text = [1, 2].map(() => mutate(random.pick(SEQUENCES), random) + random.pick(["", "q", "\r", "é"])).join("");
  const [whole, pieces] = [new InputDecoder(), new InputDecoder()];
  const events = whole.feed(text);
  assert.deepEqual(
    [...text].flatMap((character) => pieces.feed(character)),
    events,
  );
  for (const { type, key, at, by, colour } of events) {
    if (type === "key") assert.ok(key.length > 0 && !/undefined|NaN/.test(key), key);
    if (type === "background") assert.match(colour, /^#[\da-f]{6}$/);
    if (at) assert.ok([at.x, at.y].every((part) => Number.isFinite(part) && part >= 0) && by, JSON.stringify(text));
  }
  whole.flush();
  assert.deepEqual(whole.feed("q"), [{ type: "key", key: "q", text: "q" }]);
  return events.some(({ type }) => type !== "key");
}
