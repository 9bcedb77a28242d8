// Reads X resources, such as `xhexagons*tileColor: red`, from `-xrm` or from a resource file. Each resource has the
// same effect as an option.
import { attempt, throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";
import { textOption } from "./builders.ts";
import { EMPTY_SETUP, mergeSetup, type PlaySetup, type X11Option, type XResources } from "./setup.ts";

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

interface ResourceLine {
  /** The program that the line is for. It is empty if the line is for every program. */
  readonly program: string;
  readonly resource: string;
  readonly value: string;
}

function parseLine(text: string): ResourceLine | undefined {
  const colon = text.indexOf(":");
  const parts = text.slice(0, colon).trim().split(/[.*]/);
  if (colon < 0 || parts.length < 2) return undefined;
  return { program: parts[0], resource: parts[parts.length - 1], value: text.slice(colon + 1).trim() };
}

/** Returns a resource's change to the setup, or undefined if no option matches the resource. */
function effectOf(
  { resource, value }: ResourceLine,
  options: readonly X11Option[],
  { aliases, extras = [] }: XResources,
) {
  const named = (name: string) => [...options, ...extras].find(({ names }) => names.some((one) => isSame(one, name)));
  const name =
    Object.entries({ reverseVideo: "reverse", ...aliases }).find(([alias]) => isSame(alias, resource))?.[1] ?? resource;
  const [option, opposite] = [named(name), named(`no${name}`)];
  const read = attempt(() => {
    if (!option || !opposite) return option?.argumentName ? option.read(value) : undefined;
    if (/^(true|yes|on|1)$/i.test(value)) return option.read("");
    return /^(false|no|off|0)$/i.test(value)
      ? opposite.read("")
      : throwInputError(`must be true or false, not ${quote(value)}`);
  });
  return read.ok ? read.value : throwInputError(`${resource} ${read.problem.cause}`);
}

const isFor = ({ program }: ResourceLine, { programs }: XResources): boolean =>
  programs.some((one) => isSame(one, program));

/** Makes the X Toolkit's `-xrm` option, which gives one resource on the command line. */
export const xrm = (options: readonly X11Option[], resources: XResources): X11Option =>
  textOption(["xrm"], "resource", `an X resource, as "${resources.programs[0]}*NAME: VALUE"`, (text) => {
    const line = parseLine(text) ?? throwInputError(`must look like "*NAME: VALUE", not ${quote(text)}`);
    const effect = line.program === "" || isFor(line, resources) ? effectOf(line, options, resources) : undefined;
    return effect ?? { notices: [`-xrm ${quote(text)} is ignored, as this puzzle has no such resource`] };
  });

/**
 * Reads a resource file. Returns the setup that it asks for, and the names of the resources that were used. Only lines
 * that name the original program count, because lines for all programs were not written with it in mind. A bad value
 * becomes a notice.
 */
export function readResources(text: string, file: string, options: readonly X11Option[], resources: XResources) {
  let setup: PlaySetup = EMPTY_SETUP;
  const used: string[] = [];
  for (const [index, line] of text
    .split(/\r\n?|\n/)
    .map(parseLine)
    .entries()) {
    if (!line || !isFor(line, resources)) continue;
    const effect = attempt(() => effectOf(line, options, resources));
    if (!effect.ok) setup = mergeSetup(setup, { notices: [`${file}, line ${index + 1}: ${effect.problem.cause}`] });
    else if (effect.value && !effect.value.input) {
      // Notices are dropped here. A window position, for example, is correct in a file that the original reads too.
      setup = mergeSetup(setup, { ...effect.value, notices: [] });
      used.push(line.resource);
    }
  }
  return { setup, used };
}
