// Tests every option and X resource in the manuals of the original programs, and how `play` reports bad ones.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseColour } from "../src/core/x11-options/colours.ts";
import { optionsOf, parseOptions } from "../src/core/x11-options/parse.ts";
import { loadPuzzle } from "../src/puzzles/index.ts";
import { folder, launch, run } from "./command.ts";

async function parse(id, line) {
  const puzzle = await loadPuzzle(id);
  return parseOptions(optionsOf(await puzzle.legacyCli?.()), Array.isArray(line) ? line : line.split(" "));
}

const display = (values) => ({ display: values });
const settings = (values) => ({ settings: values });
const order = (values) => ({ order: values });
const ignored = (name) => ({ notices: [expect.stringMatching(`-${name} is ignored`)] });
const RED = "#ff0000";

const IN_ALL = {
  "-geometry 400x300": display({ width: 400, height: 300 }),
  "-geometry x300": display({ height: 300 }),
  "-geometry -10+20": ignored("geometry"),
  "-display host:0": ignored("display"),
  "-foreground red": display({ foreground: RED }),
  "-fg #f00": display({ foreground: RED }),
  "-background Red": display({ background: RED }),
  "-bg #ff0000": display({ background: RED }),
};

const IN_BOTH = {
  ...IN_ALL,
  "-mono": display({ mono: true }),
  "-mono -nomono": display({ mono: false }),
  "-reverse": display({ reverse: true }),
  "-rv": display({ reverse: true }),
  "-noreverse": display({ reverse: false }),
  "-norv": display({ reverse: false }),
  "-base 16": settings({ base: 16 }),
};

const MANUALS = {
  hexagons: {
    ...IN_BOTH,
    "-tile red": settings({ tileColour: RED }),
    "-text red": settings({ textColour: RED }),
    "-delay 50": settings({ delay: 50, speed: 5 }),
    "-sound": display({ sound: true }),
    "-nosound": display({ sound: false }),
    "-bumpSound bump.au": display({ soundFile: "bump.au" }),
    "-font 9x15bold": display({ font: "9x15bold" }),
    "-fn -*-times-*": display({ font: "-*-times-*" }),
    "-sizex 4": order({ sizeX: 4 }),
    "-sizey 2": order({ sizeY: 2 }),
    "-corners": order({ corners: true }),
    "-nocorners": order({ corners: false }),
    "-userName tester": display({ userName: "tester" }),
    "-scoreFile my.scores": display({ scoreFile: "my.scores" }),
    "-scores": { query: "scores" },
    "-version": { query: "version" },
  },
  masterball: {
    ...IN_BOTH,
    "-border red": settings({ borderColour: RED }),
    "-bd red": settings({ borderColour: RED }),
    ...Object.fromEntries(
      [..."01234567"].map((n) => [`-wedge${n} Red`, settings({ [`wedge${n}`]: RED, [`initial${n}`]: "R" })]),
    ),
    "-wedges 6": order({ wedges: 6 }),
    "-rings 3": order({ rings: 3 }),
    "-bands 3": order({ rings: 3 }),
    "-orient": order({ orient: true }),
    "-noorient": order({ orient: false }),
    "-practice": order({ practice: true }),
    "-nopractice": order({ practice: false }),
    "-username tester": display({ userName: "tester" }),
  },
  flow: {
    ...IN_ALL,
    "-font fixed": display({ font: "fixed" }),
    "-bordercolour red": settings({ borderColour: RED }),
    "-bd red": settings({ borderColour: RED }),
    "-gridcolour red": settings({ gridColour: RED }),
    "-borderwidth 3": settings({ borderWidth: 3 }),
    "-bw 0": settings({ borderWidth: 0 }),
    "-mag 40": display({ magnification: 40 }),
    "-mag 2": display({ magnification: 4 }),
    "-visual TrueColor": ignored("visual"),
    "-visual StaticGray": display({ mono: true }),
    "-sync": ignored("sync"),
    "-force-bw": display({ mono: true }),
    "-puzzle 6,24,66,86,164,212,386": { input: "6,24,66,86,164,212,386" },
    "-trace": display({ trace: true }),
    "-dump crash.json": display({ dumpFile: "crash.json" }),
  },
};

describe.each(Object.keys(MANUALS))("%s", (id) => {
  test.each(Object.entries(MANUALS[id]))("%s", async (line, wanted) => {
    const nothing = { order: {}, settings: {}, display: {}, notices: [] };
    expect(await parse(id, line)).toEqual({ ok: true, value: [{ ...nothing, ...wanted }, []] });
  });
});

test.each([
  ["hexagons", "-sizex 0", '-sizex must be a whole number from 1 to 30, not "0"'],
  ["hexagons", "-delay 1.5", "-delay must be a whole number"],
  ["hexagons", "-tile blurple", '-tile needs an X11 colour name or #rrggbb, not "blurple"'],
  ["hexagons", "-base", "-base needs a number"],
  ["hexagons", "-si 3", "-si could be -sizex or -sizey"],
  ["hexagons", "-wedges 4", 'there is no option "-wedges"'],
  ["hexagons", "-xrm *corners:maybe", '-xrm corners must be true or false, not "maybe"'],
  ["hexagons", "-xrm corners", '-xrm must look like "*NAME: VALUE"'],
  ["masterball", "-wedges 5", "from 2 to 12 in steps of 2"],
  ["flow", "-geometry big", "-geometry must look like 400x300+10+10"],
])("%s %s is refused", async (id, line, cause) => {
  expect((await parse(id, line)).problem.cause).toContain(cause);
});

/** Each resource that a manual names, with a value and the option that has the same effect. */
const RESOURCES = {
  hexagons: `geometry 40x30, mono true -mono, reverseVideo off -norv, foreground red, background red, tileColor red -tile,
    textColor red -text, delay 5, sound yes -sound, bumpSound a.au, font fixed, sizeX 4, sizeY 2, corners False -nocorners,
    base 8, userName a, scoreFile a.scores`,
  masterball: `reverse on -rv, borderColor red -bd, wedgeColor0 Red -wedge0, wedgeColor7 tan -wedge7, wedges 6, rings 3,
    orient true -orient, practice false -nopractice`,
};

test.each(Object.entries(RESOURCES))("each X resource of %s does what its option does", async (id, list) => {
  for (const [resource, value, option = `-${resource}`] of list.split(/,\s+/).map((one) => one.split(" "))) {
    const wanted = await parse(id, /^(true|false|on|off|yes)$/i.test(value) ? [option] : [option, value]);
    expect(wanted.ok).toBe(true);
    expect(await parse(id, ["-xrm", `*${resource}: ${value}`])).toEqual(wanted);
  }
});

test("flowfree's thresholds can be set only as resources, and another program's resource gets a notice", async () => {
  const words = ["flowfree.DragPixels: 9", "*IgnoreDragTime:50", "*MaxClickTime: 700", "XTerm*background: red"];
  const { value } = await parse(
    "flow",
    words.flatMap((line) => ["-xrm", line]),
  );
  expect(value[0]).toEqual({
    ...{ order: {}, display: {}, notices: [expect.stringContaining("no such resource")] },
    settings: { dragPixels: 9, ignoreDragTime: 50, maxClickTime: 700 },
  });
});

test("only the lines of a resource file that name the original program count", async () => {
  const lines = ["*scoreFile: all", "! xmball*base: 2", "Mball*frameColor: cyan", "Mball*mball.scoreFile: x.scores"];
  writeFileSync(join(folder, ".Xresources"), lines.join("\r\n"));
  writeFileSync(join(folder, "x.scores"), `7 earlier\n${"-1 noaccess\n".repeat(71)}`);
  const command = launch(["play", "masterball", "-scores"], { env: { HOME: folder, XENVIRONMENT: "" } });
  expect(await command.ended).toBe(0);
  expect(command.out).toMatch(/7 moves +earlier/);
  expect(command.err).toMatch(/^fivefold: \S+\.Xresources sets scoreFile\n$/);
});

test("-delay sets the time of a slide, and the speed keys still change it", async () => {
  const [{ view }, { value }] = [await loadPuzzle("hexagons"), await parse("hexagons", "-del 30")];
  expect([{}, { speed: 10 }].map((more) => view.duration(["1"], { ...value[0].settings, ...more }))).toEqual([30, 15]);
});

test.each([
  ["green", "#00ff00"],
  ["Light Steel Blue", "#b0c4de"],
  ["grey75", "#bfbfbf"],
  ["SteelBlue1", "#63b8ff"],
  ["red3", "#cd0000"],
  ["tan1", "#ffa54f"],
  ["#ffff80800000", "#ff8000"],
  ["rgb:f/80/0", "#ff8000"],
  ["FF8000", "#ff8000"],
  ...["red5", "gray101", "#12", "constructor"].map((bad) => [bad, undefined]),
])("the colour %s is %s", (name, colour) => {
  expect(parseColour(name)).toBe(colour);
});

test.each([
  ["sokban", 2, "the puzzles are flow, "],
  ["-mono masterball -version", 0, "Masterball, in place of xmball"],
  ["flow -help", 0, /--grade <choice> +grade: any, easy.*\n +-puzzle SPEC/s],
  ["mines -scores", 0, "There are no records yet."],
  ["flow -puzzle 6,24,9999", 2, "6,24,9999, line 1"],
  ["hexagons -bumpSound none.au", 2, "-bumpSound none.au cannot be read: there is no such file"],
  ["hexagons -dump no/such/file", 2, "-dump no/such/file cannot be written"],
  ["xmball", 2, "in place of xmball, play masterball"],
  ["mines --wedges 4", 2, "unknown option '--wedges'"],
])("play %s ends with %i", (line, status, words) => {
  const { stdout, stderr, ...ending } = run(["play", ...line.split(" ")]);
  expect([ending.status, status ? stderr : stdout]).toEqual([status, expect.stringMatching(words)]);
});
