// The rules that only some Flow levels have. Each has a step in the tutorial, under the name of its field in a level.
import type { LevelRule } from "../../../core/contract/lesson.ts";
import type { FlowLevel } from "../level.ts";
import { FEATURE_FIELDS, type FeatureField, featuresUsedBy } from "./features.ts";

const WORDS: Readonly<Record<FeatureField, Pick<LevelRule, "name" | "summary">>> = {
  holes: { name: "holes", summary: "A hatched cell is a hole, which no path can use." },
  walls: { name: "walls", summary: "No path can go through a wall." },
  bridges: { name: "bridges", summary: "On a bridge, one path goes across and another goes under it." },
  warps: { name: "warps", summary: "A path that leaves by a warp comes in at the opposite edge." },
  fill: { name: "the Numberlink rule", summary: "In a Numberlink, cells may stay empty." },
};

export const levelRules: readonly LevelRule<FlowLevel>[] = FEATURE_FIELDS.map((id) => ({
  id,
  ...WORDS[id],
  appliesTo: (level) => featuresUsedBy(level).includes(id),
}));
