import type { Budget } from "../../../core/budget.ts";
import { clamp, type Size } from "../../../core/geometry.ts";
import { range } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Path, Routing } from "../board.ts";
import { diagonalDescent } from "./descent.ts";
import type { Lattice } from "./lattice.ts";
import type { Layout } from "./layout.ts";
import { isSingle, PIPES, REAL, WAYS } from "./pieces.ts";

/** A rectangle of a lattice, as a board of its own. */
export interface Patch extends Size {
  /** By cell of the patch. */
  readonly sites: readonly number[];
}

/** As near to that corner and that side as fits. */
export function patchAt(layout: Layout, left: number, top: number, side: number): Patch {
  const [width, height] = [Math.min(side, layout.width), Math.min(side, layout.height)];
  const first = layout.siteAt(clamp(left, 0, layout.width - width), clamp(top, 0, layout.height - height));
  const sites = range(width * height).map((cell) => first + (cell % width) + layout.stride * Math.floor(cell / width));
  return { width, height, sites };
}

/** A patch that takes longer is dropped for another. */
const WORK_PER_PATCH = 1500;
const WORK_TO_SET_UP_A_SITE = 2;

/** A routing that is changed in small patches. All pairs stay joined. */
export class Patchwork {
  /** The empty sites. */
  holes: number[];
  readonly #lattice: Lattice;
  /** By site, the directions of its links, a bit each. */
  readonly #exits: Uint8Array;

  /** The paths are of sites. */
  constructor(lattice: Lattice, paths: readonly Path[]) {
    this.#lattice = lattice;
    this.#exits = new Uint8Array(lattice.layout.size);
    for (const path of paths) this.#toggle(path);
    this.holes = range(lattice.layout.size).filter((site) => this.#isHole(site));
  }

  isPassedThrough(site: number): boolean {
    return !isSingle(this.#exits[site]);
  }

  routing(): Routing {
    return this.#lattice.routing((site) => this.#exits[site]);
  }

  /** Lays the paths within a patch in another way, if there is one with these holes filled and those sites emptied. */
  relay(patch: Patch, filled: readonly number[], emptied: readonly number[], budget: Budget): boolean {
    const { steps } = this.#lattice.layout;
    const { width, height, sites } = patch;
    budget.spend(WORK_TO_SET_UP_A_SITE * sites.length);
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
    const descent = diagonalDescent({ width, height, ends, walls }, REAL);
    const part = budget.part(WORK_PER_PATCH);
    const isSame = (routing: Routing) => String(routing.flat().map((cell) => sites[cell])) === String(strands.flat());
    let found = descent.next(part);
    if (typeof found !== "string" && isSame(found)) found = descent.next(part);
    if (typeof found === "string") return false;
    for (const strand of strands) this.#toggle(strand);
    for (const path of found) this.#toggle(path.map((cell) => sites[cell]));
    this.holes = [...this.holes.filter((site) => !filled.includes(site)), ...emptied];
    return true;
  }

  /** Wherever two holes lie along a link, the path makes a detour through them. */
  inflate(random: Random): void {
    const { steps, size } = this.#lattice.layout;
    const waiting = range(size).filter((site) => this.#exits[site] !== 0);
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
    this.holes = this.holes.filter((site) => this.#isHole(site));
  }

  #isHole(site: number): boolean {
    return this.#lattice.kinds[site] === PIPES && this.#exits[site] === 0;
  }

  /** Makes the links along these sites that are missing, and takes away the others. */
  #toggle(sites: Path): void {
    for (let index = 1; index < sites.length; index++) {
      const way = this.#lattice.layout.steps.indexOf(sites[index] - sites[index - 1]);
      this.#exits[sites[index - 1]] ^= 1 << way;
      this.#exits[sites[index]] ^= 1 << (way ^ 2);
    }
  }
}
