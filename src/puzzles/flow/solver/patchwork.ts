import type { Budget } from "../../../core/budget.ts";
import type { Size } from "../../../core/geometry.ts";
import { range } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Path, Routing } from "../board.ts";
import { diagonalDescent } from "./descent.ts";
import type { Lattice } from "./lattice.ts";
import { isSingle, PIPES, REAL, WAYS } from "./pieces.ts";

/** A rectangle of a lattice, as a board of its own. */
export interface Patch extends Size {
  /** By cell of the patch. */
  readonly sites: readonly number[];
}

/** A routing that is changed in small patches. All pairs stay joined. */
export class Patchwork {
  /** The empty sites. */
  holes: number[];
  readonly #lattice: Lattice;
  /** By site, the directions of its links, a bit each. */
  readonly #exits: Uint8Array;

  /** Takes paths of sites, and lengthens them as far as is easy. */
  constructor(lattice: Lattice, paths: readonly Path[], random: Random) {
    this.#lattice = lattice;
    this.#exits = new Uint8Array(lattice.size);
    for (const path of paths) this.#toggle(path);
    this.#inflate(paths.flat(), random);
    this.holes = range(lattice.size).filter((site) => this.#isHole(site));
  }

  isPassedThrough(site: number): boolean {
    return !isSingle(this.#exits[site]);
  }

  routing(): Routing {
    return this.#lattice.routing((site) => this.#exits[site]);
  }

  /** Lays the paths within a patch afresh, if it can do so with these holes filled and those sites emptied. */
  relay(patch: Patch, filled: readonly number[], emptied: readonly number[], budget: Budget): boolean {
    const { steps } = this.#lattice;
    const { width, height, sites } = patch;
    const inside = new Set(sites);
    const exitsAt = (site: number) =>
      WAYS.reduce((exits, way) => (inside.has(site + steps[way]) ? exits : exits & ~(1 << way)), this.#exits[site]);
    if (emptied.some((site) => isSingle(exitsAt(site)))) return false;
    const strands = sites
      .filter((site) => isSingle(exitsAt(site)))
      .map((site) => this.#lattice.follow(site, exitsAt))
      .filter((strand) => strand[0] < strand[strand.length - 1]);
    const ends = strands.map((strand) => [strand[0], strand[strand.length - 1]].map((site) => sites.indexOf(site)));
    const isWall = (site: number) => emptied.includes(site) || (exitsAt(site) === 0 && !filled.includes(site));
    const walls = new Set(range(sites.length).filter((cell) => isWall(sites[cell])));
    const found = diagonalDescent({ width, height, ends, walls }, REAL).next(budget);
    if (typeof found === "string") return false;
    for (const strand of strands) this.#toggle(strand);
    for (const path of found) this.#toggle(path.map((cell) => sites[cell]));
    this.holes = [...this.holes.filter((site) => !filled.includes(site)), ...emptied];
    return true;
  }

  /** Wherever two holes lie along a link, the path makes a detour through them. */
  #inflate(waiting: number[], random: Random): void {
    const { steps } = this.#lattice;
    while (waiting.length > 0) {
      const index = random.below(waiting.length);
      const site = waiting[index];
      waiting[index] = waiting[waiting.length - 1];
      waiting.pop();
      for (const way of WAYS) {
        if ((this.#exits[site] & (1 << way)) === 0) continue;
        const next = site + steps[way];
        const sides = [steps[(way + 1) & 3], steps[(way + 3) & 3]];
        const aside = sides.find((step) => this.#isHole(site + step) && this.#isHole(next + step));
        if (aside === undefined) continue;
        this.#toggle([site, site + aside, next + aside, next, site]);
        waiting.push(site + aside, next + aside);
      }
    }
  }

  #isHole(site: number): boolean {
    return this.#lattice.kinds[site] === PIPES && this.#exits[site] === 0;
  }

  /** Makes the links along these sites that are missing, and takes away the others. */
  #toggle(sites: Path): void {
    for (let index = 1; index < sites.length; index++) {
      const way = this.#lattice.steps.indexOf(sites[index] - sites[index - 1]);
      this.#exits[sites[index - 1]] ^= 1 << way;
      this.#exits[sites[index]] ^= 1 << (way ^ 2);
    }
  }
}
