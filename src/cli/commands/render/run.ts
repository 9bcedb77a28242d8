// Runs `render`: it draws the position of one level as an SVG or PNG file, or a collection as a booklet.

import { existsSync } from "node:fs";
import { finalObservation } from "../../../core/files/format.ts";
import { picture } from "../../../core/scene/picture.ts";
import { toSvg } from "../../../core/scene/svg.ts";
import { THEMES, type ThemeName } from "../../../core/scene/theme.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { findPuzzle } from "../../../puzzles/index.ts";
import { requireWritable } from "../../../system/write-file.ts";
import { writeDestination } from "../../io/destination.ts";
import { type InputOptions, openInput } from "../../io/inputs.ts";
import { warn } from "../../io/output.ts";
import { isInputFile, requireNoLosses } from "../../io/overwrite.ts";
import { toPng } from "../../io/png.ts";
import { type BookletOptions, makeBooklet } from "./booklet.ts";

export interface RenderOptions extends InputOptions, BookletOptions {
  readonly out: string;
  readonly theme: ThemeName;
}

export async function runRender(argument: string, options: RenderOptions): Promise<void> {
  const kind =
    /\.(svg|png|html)$/i.exec(options.out)?.[1].toLowerCase() ??
    throwInputError(`${options.out} must end in .svg, .png or .html`);
  if (isInputFile(argument, options.out)) requireNoLosses(options.out, ["its levels"]);
  const input = await openInput(argument, kind === "html" ? options : { ...options, level: options.level ?? 1 });
  if (!input.ok) return;
  if (kind === "html") {
    // Finding the answers may take minutes, so a file that cannot be written is reported first.
    requireWritable(options.out);
    const booklet = await makeBooklet(input.value, options, existsSync(argument));
    if (booklet) writeDestination(booklet, kind, options.out);
    return;
  }
  const { opened, levels } = input.value;
  const [{ entry }] = levels;
  if (!entry.ok) return;
  if (!options.level && opened.entries.length > 1)
    warn(`${opened.file}: drawing level 1 of ${opened.entries.length}; --level picks another`);
  const { rules, view } = opened.puzzle;
  const scene = picture(view, finalObservation(rules, entry.value), { theme: THEMES[options.theme] });
  const svg = toSvg(scene, entry.value.title || `A ${findPuzzle(opened.puzzle.id)?.name} board`);
  writeDestination(kind === "png" ? await toPng(svg) : svg, kind, options.out);
}
