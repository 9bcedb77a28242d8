// Runs `render`: it draws the position of one level as an SVG or PNG file.
import { finalObservation } from "../../../core/files/format.ts";
import { picture } from "../../../core/scene/picture.ts";
import { toSvg } from "../../../core/scene/svg.ts";
import { THEMES, type ThemeName } from "../../../core/scene/theme.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { writeDestination } from "../../io/destination.ts";
import { type InputOptions, openInput } from "../../io/inputs.ts";
import { warn } from "../../io/output.ts";
import { isInputFile, requireNoLosses } from "../../io/overwrite.ts";
import { toPng } from "../../io/png.ts";

export interface RenderOptions extends InputOptions {
  readonly out: string;
  readonly theme: ThemeName;
}

export async function runRender(argument: string, options: RenderOptions): Promise<void> {
  const kind =
    /\.(svg|png)$/i.exec(options.out)?.[1].toLowerCase() ?? throwInputError(`${options.out} must end in .svg or .png`);
  if (isInputFile(argument, options.out)) requireNoLosses(options.out, ["its levels"]);
  const input = await openInput(argument, { ...options, level: options.level ?? 1 });
  if (!input.ok) return;
  const { opened, levels } = input.value;
  const [{ entry }] = levels;
  if (!entry.ok) return;
  if (!options.level && opened.entries.length > 1)
    warn(`${opened.file}: drawing level 1 of ${opened.entries.length}; --level picks another`);
  const { rules, view } = opened.puzzle;
  const scene = picture(view, finalObservation(rules, entry.value), { theme: THEMES[options.theme] });
  const svg = toSvg(scene, entry.value.title);
  writeDestination(kind === "png" ? await toPng(svg) : svg, kind, options.out);
}
