// The five packs whose levels have bridges, warps, walls, holes or the Numberlink rule. Their levels are in
// feature-levels.ts, which is loaded only when one of the packs is opened.
import type { LazyPack } from "../../../core/contract/puzzle.ts";
import type { FlowLevel } from "../level.ts";

/** Each pack's id, its title, and the setting with which its levels were generated. */
export const FEATURE_PACKS = [
  { id: "bridges", title: "Bridges", values: { bridges: true } },
  { id: "warps", title: "Warps", values: { warps: true } },
  { id: "walls", title: "Walls", values: { walls: true } },
  { id: "shapes", title: "Shapes", values: { holes: true } },
  { id: "numberlink", title: "Numberlink", values: { fill: false } },
] as const;

export const lazyPacks: readonly LazyPack<FlowLevel>[] = FEATURE_PACKS.map(({ id, title }) => ({
  id,
  title,
  async load() {
    const { FEATURE_LEVELS } = await import("./feature-levels.ts");
    return { title, games: FEATURE_LEVELS[id].split("\n").map((line) => ({ level: JSON.parse(line) })) };
  },
}));
