// The settings and presets for new Masterball games, and the shuffle that makes a random solvable position at once.

import { grade, type Menu } from "../../core/contract/menu.ts";
import type { Dealer } from "../../core/contract/puzzle.ts";
import { range } from "../../core/util/lists.ts";
import { type Random, seededRandom } from "../../core/util/random.ts";
import { failure, type Result, success } from "../../core/util/result.ts";
import { type BallShape, levelFrom, type MasterballLevel, pieceOf, shapeOf } from "./level.ts";
import { chosenShape, orient, rings, wedges } from "./settings.ts";
import { canOrientMiddle } from "./solvability.ts";
import { isSolved, startOf } from "./state.ts";

/** Draws random middle rings until one is solvable. With twelve wedges that takes about 2,000 draws. */
function randomMiddle(shape: BallShape, random: Random): number[] {
  for (;;) {
    const ring = random.shuffled(range(shape.wedges)).map((colour) => pieceOf(colour, random.below(2)));
    if (canOrientMiddle(ring)) return ring;
  }
}

function randomRings(shape: BallShape, random: Random): number[][] {
  const all = shape.rings % 2 === 1 ? [randomMiddle(shape, random)] : [];
  while (all.length < shape.rings) {
    const pair = random.shuffled(range(2 * shape.wedges));
    all.unshift(pair.slice(0, shape.wedges));
    all.push(pair.slice(shape.wedges).map((piece) => piece ^ 1));
  }
  return all;
}

/** Draws a position uniformly from those that are solvable and not solved. */
export function scramble(shape: BallShape, random: Random): Result<MasterballLevel> {
  if (shape.rings === 1 && !shape.orient) return failure("without orient, a ball of one ring is always solved");
  for (;;) {
    const pieces = randomRings(shape, random);
    const level = levelFrom(shape, (wedge, ring) => pieces[ring][wedge]);
    if (!isSolved(startOf(level))) return success(level);
  }
}

export const dealer: Dealer<MasterballLevel> = {
  settings: [wedges, rings, orient],
  presets: {
    Gentle: { wedges: 4, rings: 2, orient: false },
    Classic: { wedges: 8, rings: 4, orient: false },
    Oriented: { wedges: 8, rings: 4, orient: true },
  },
  settingsOf: (level) => ({ ...shapeOf(level) }),
  deal: (values, seed) => scramble(chosenShape(values), seededRandom(seed)),
};

export const menu: Menu<MasterballLevel> = {
  size: [wedges, rings],
  settings: [...dealer.settings, grade],
  presets: dealer.presets,
  settingsOf: dealer.settingsOf,
};
