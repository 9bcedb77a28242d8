// Answers the JSON messages of the `environment` command. They ask for everything but a plain step.
import * as z from "zod/mini";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Batch } from "../../../core/environment/batch.ts";
import { picture } from "../../../core/scene/picture.ts";
import { toSvg } from "../../../core/scene/svg.ts";
import { THEMES } from "../../../core/scene/theme.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import { briefingLines } from "../../../exerciser/protocol/briefing.ts";
import { toPixels } from "../../io/png.ts";
import { type BinaryMessage, jsonMessage, KINDS } from "./messages.ts";

/** The size of every picture. It is fixed, because the frames of a video must all have one size. */
export const FRAME = { width: 384, height: 384 };

const callSchema = z.object({
  call: z.enum(["reset", "results", "play", "expert", "record", "text", "prompt", "picture"]),
  index: z.optional(z.int()),
  starts: z.optional(z.array(z.nullable(z.object({ seed: z.optional(z.string()), level: z.optional(z.int()) })))),
  text: z.optional(z.string()),
  previous: z.optional(z.boolean()),
});

function parseCall(content: Uint8Array): z.infer<typeof callSchema> {
  try {
    return parseWithSchema(callSchema, JSON.parse(Buffer.from(content).toString()), "the call");
  } catch (error) {
    if (error instanceof SyntaxError) throwInputError("the call is not valid JSON");
    throw error;
  }
}

/** States the rules, the notation and the position, for a language model. */
function promptLines(puzzle: Puzzle, seen: unknown): string[] {
  const { exercise, rules, view } = puzzle;
  const guide = exercise.moveGuide?.(seen);
  const position = [...view.text(seen), "", `As JSON: ${JSON.stringify(rules.board(seen))}`];
  return [...briefingLines(puzzle), ...(guide ? [guide] : []), "", ...position];
}

export const resultsMessage = ({ bytes }: Batch): BinaryMessage => ({ kind: KINDS.bytes, content: bytes });

export async function answerCall(puzzle: Puzzle, batch: Batch, content: Uint8Array): Promise<BinaryMessage> {
  const { call, index = 0, starts = [], text = "", previous } = parseCall(content);
  switch (call) {
    case "reset":
      unwrap(await batch.reset(starts));
      return resultsMessage(batch);
    case "results":
      return resultsMessage(batch);
    case "play":
      return jsonMessage(batch.play(index, text));
    case "expert":
      return jsonMessage(unwrap(await batch.expertAction(index)));
    case "record":
      return jsonMessage(unwrap(batch.record(index, previous)));
    case "text":
      return jsonMessage(`${puzzle.view.text(batch.seen(index)).join("\n")}\n`);
    case "prompt":
      return jsonMessage(`${promptLines(puzzle, batch.seen(index)).join("\n")}\n`);
    case "picture": {
      const svg = toSvg(picture(puzzle.view, batch.seen(index), { viewport: FRAME }));
      return { kind: KINDS.bytes, content: await toPixels(svg, THEMES.light.page) };
    }
  }
}
