// Follows the hints through levels of Flow's packs, and prints how often each technique is used, how many links a
// reason draws, and the processor time of a hint.
// Usage: npx tsx bench/flow-hints.ts [LEVELS_PER_PACK] [PACK…]
import { Budget } from "../src/core/contract/budget.ts";
import { count } from "../src/core/util/lists.ts";
import { flow } from "../src/puzzles/flow/index.ts";
import { MARK } from "../src/puzzles/flow/marks.ts";
import { followHints } from "../src/puzzles/flow/techniques/practice.ts";

const [levelsPerPack = "30", ...chosen] = process.argv.slice(2);
const LINES: readonly string[] = [MARK.way, MARK.forced];
const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;

for (const pack of [...flow.packs, ...(flow.lazyPacks ?? [])]) {
  if (chosen.length > 0 && !chosen.includes(pack.id)) continue;
  const { games } = await pack.load();
  const started = process.cpuUsage();
  const levels = games.slice(-Number(levelsPerPack));
  const hints = levels.flatMap(({ level }) => [...followHints(level, new Budget())].map(({ hint }) => hint));
  const milliseconds = process.cpuUsage(started).user / 1000 / hints.length;
  const used = hints.map(({ explanation }) => explanation?.technique?.id ?? "search");
  const shares = [...new Set(used)].sort().map(
    (id) =>
      `${id} ${percent(
        count(used, (one) => one === id),
        used.length,
      )}`,
  );
  const assuming = count(hints, ({ reason }) => reason.includes("never doubles back"));
  const links = hints
    .map(
      ({ overlay }) => overlay.flatMap(({ kind, points = [] }) => (LINES.includes(kind) ? points.slice(1) : [])).length,
    )
    .sort((one, other) => one - other);
  console.log(`${pack.id}: ${hints.length} hints, ${milliseconds.toFixed(1)} ms each`);
  console.log(`  ${shares.join(", ")}`);
  console.log(`  ${percent(assuming, hints.length)} assume that no path doubles back`);
  console.log(`  95% draw at most ${links[Math.floor(0.95 * links.length)]} links, and the most is ${links.at(-1)}`);
}
