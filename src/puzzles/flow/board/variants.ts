// The Numberlink rule, under which cells may stay empty, as a variant that can be chosen for any Flow level.
import { toggleSetting } from "../../../core/contract/settings.ts";
import type { Variant, VariantChoice } from "../../../core/game/variants.ts";
import type { FlowLevel } from "../level.ts";

export const fill = toggleSetting("fill", "The rule that paths fill every cell", true);

export const NUMBERLINK: VariantChoice = {
  key: fill.key,
  value: false,
  label: "Play it by the Numberlink rule",
  reason: "This board cannot be filled, but its pairs can be joined.",
};

export const variants: readonly Variant<FlowLevel>[] = [
  {
    setting: fill,
    isSetIn: (level) => level.fill !== false,
    set({ fill: _, labels, ...level }, mustFill) {
      // The fields stay in the order of a checked level, because levels are compared as JSON.
      return { ...level, ...(!mustFill && { fill: false }), ...(labels && { labels }) };
    },
  },
];
