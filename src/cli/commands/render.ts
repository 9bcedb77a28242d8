import { Option } from "commander";
import { finalState } from "../../core/files/format.ts";
import { picture } from "../../core/scene/picture.ts";
import { toSvg } from "../../core/scene/svg.ts";
import { THEMES, type ThemeName } from "../../core/scene/theme.ts";
import { throwInputError } from "../../core/util/result.ts";
import { deliver } from "../io/destination.ts";
import { type InputOptions, openInput } from "../io/inputs.ts";
import { warn } from "../io/output.ts";
import { isInputFile, refuseLosses } from "../io/overwrite.ts";
import { toPng } from "../io/png.ts";
import { INPUT_HELP, readingCommand } from "../options/common.ts";

interface RenderOptions extends InputOptions {
  readonly out: string;
  readonly theme: ThemeName;
}

async function run(argument: string, options: RenderOptions): Promise<void> {
  const kind =
    /\.(svg|png)$/i.exec(options.out)?.[1].toLowerCase() ?? throwInputError(`${options.out} must end in .svg or .png`);
  if (isInputFile(argument, options.out)) refuseLosses(options.out, ["its levels"]);
  const input = await openInput(argument, { ...options, level: options.level ?? 1 });
  if (!input.ok) return;
  const { opened, levels } = input.value;
  const [{ entry }] = levels;
  if (!entry.ok) return;
  if (!options.level && opened.entries.length > 1)
    warn(`${opened.file}: drawing level 1 of ${opened.entries.length}; --level picks another`);
  const { rules, view } = opened.puzzle;
  const scene = picture(view, rules.observe(finalState(rules, entry.value)), { theme: THEMES[options.theme] });
  const svg = toSvg(scene, entry.value.title);
  deliver(kind === "png" ? await toPng(svg) : svg, kind, options.out);
}

export const render = readingCommand("render", "draw the position as a picture")
  .argument("<input>", INPUT_HELP)
  .requiredOption("--out <file>", "a file ending in .svg or .png")
  .addOption(new Option("--theme <name>", "the colours").choices(Object.keys(THEMES)).default("light"))
  .action(run);
