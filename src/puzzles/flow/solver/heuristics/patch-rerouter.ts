// Changes a routing locally, so that all pairs stay joined. It cuts a small rectangle out of the board, treats the path
// segments in it as the pairs of a small level, and solves that level by depth-first search.
import type { Budget } from "../../../../core/contract/budget.ts";
import { clamp, type Size } from "../../../../core/util/geometry.ts";
import { range } from "../../../../core/util/lists.ts";
import type { Random } from "../../../../core/util/random.ts";
import type { CellPath, Routing } from "../../board.ts";
import { diagonalDfs } from "../backtracking/dfs.ts";
import type { PaddedBoard } from "../model/padded-board.ts";
import type { PaddedGrid } from "../model/padded-grid.ts";
import { ALL_DIRECTIONS, GAME_RULES, isSingle, PIPE_PIECES } from "../model/pieces.ts";

/** A rectangle of sites that is solved as a board of its own. */
export interface BoardPatch extends Size {
  /** The site of each cell of the patch. */
  readonly sites: readonly number[];
}

/** Returns the square patch with that top left corner and side, moved and shrunk as needed to fit on the board. */
export function patchAt(grid: PaddedGrid, left: number, top: number, side: number): BoardPatch {
  const [width, height] = [Math.min(side, grid.width), Math.min(side, grid.height)];
  const first = grid.siteAt(clamp(left, 0, grid.width - width), clamp(top, 0, grid.height - height));
  const sites = range(width * height).map((cell) => first + (cell % width) + grid.stride * Math.floor(cell / width));
  return { width, height, sites };
}

/** A patch that needs more work than this is given up. */
const WORK_PER_PATCH = 1500;
const WORK_TO_SET_UP_A_SITE = 2;

/** Holds a routing, and changes it one patch at a time. */
export class PatchRerouter {
  /** The empty sites. */
  holes: number[];
  readonly #padded: PaddedBoard;
  /** For each site, the directions of its links as bits. */
  readonly #exits: Uint8Array;

  /** The paths are lists of sites, not of cells. */
  constructor(padded: PaddedBoard, paths: readonly CellPath[]) {
    this.#padded = padded;
    this.#exits = new Uint8Array(padded.grid.size);
    for (const path of paths) this.#toggle(path);
    this.holes = range(padded.grid.size).filter((site) => this.#isHole(site));
  }

  /** Tells whether a path runs through the site without ending there. */
  isPassedThrough(site: number): boolean {
    return !isSingle(this.#exits[site]);
  }

  routing(): Routing {
    return this.#padded.routing((site) => this.#exits[site]);
  }

  /**
   * Looks for another way to route the paths within a patch, which covers the holes in `filled` and leaves the sites in
   * `emptied` empty. If it finds one, it applies it and returns true.
   */
  reroute(patch: BoardPatch, filled: readonly number[], emptied: readonly number[], budget: Budget): boolean {
    const { steps } = this.#padded.grid;
    const { width, height, sites } = patch;
    budget.spend(WORK_TO_SET_UP_A_SITE * sites.length);
    const inside = new Set(sites);
    const exitsAt = (site: number) =>
      ALL_DIRECTIONS.reduce(
        (exits, direction) => (inside.has(site + steps[direction]) ? exits : exits & ~(1 << direction)),
        this.#exits[site],
      );
    if (emptied.some((site) => isSingle(exitsAt(site)))) return false;
    const segments = sites
      .filter((site) => isSingle(exitsAt(site)))
      .map((site) => this.#padded.follow(site, exitsAt))
      .filter((segment) => segment[0] < segment[segment.length - 1]);
    const ends = segments.map((segment) =>
      [segment[0], segment[segment.length - 1]].map((site) => sites.indexOf(site)),
    );
    const isBlocked = (site: number) => emptied.includes(site) || (exitsAt(site) === 0 && !filled.includes(site));
    const blocked = new Set(range(sites.length).filter((cell) => isBlocked(sites[cell])));
    const dfs = diagonalDfs({ width, height, ends, blocked }, GAME_RULES);
    const part = budget.part(WORK_PER_PATCH);
    const isSame = (routing: Routing) => String(routing.flat().map((cell) => sites[cell])) === String(segments.flat());
    let found = dfs.next(part);
    if (typeof found !== "string" && isSame(found)) found = dfs.next(part);
    if (typeof found === "string") return false;
    for (const segment of segments) this.#toggle(segment);
    for (const path of found) this.#toggle(path.map((cell) => sites[cell]));
    this.holes = [...this.holes.filter((site) => !filled.includes(site)), ...emptied];
    return true;
  }

  /** Wherever two holes lie next to a link, makes the path take a detour through them. */
  addDetours(random: Random): void {
    const { steps, size } = this.#padded.grid;
    const waiting = range(size).filter((site) => this.#exits[site] !== 0);
    while (waiting.length > 0) {
      const index = random.below(waiting.length);
      const site = waiting[index];
      waiting[index] = waiting[waiting.length - 1];
      waiting.pop();
      for (const direction of ALL_DIRECTIONS) {
        if ((this.#exits[site] & (1 << direction)) === 0) continue;
        const next = site + steps[direction];
        const sides = [steps[(direction + 1) & 3], steps[(direction + 3) & 3]];
        const aside = sides.find((step) => this.#isHole(site + step) && this.#isHole(next + step));
        if (aside === undefined) continue;
        this.#toggle([site, site + aside, next + aside, next, site]);
        waiting.push(site + aside, next + aside);
      }
    }
    this.holes = this.holes.filter((site) => this.#isHole(site));
  }

  #isHole(site: number): boolean {
    return this.#padded.kinds[site] === PIPE_PIECES && this.#exits[site] === 0;
  }

  /** Flips each link along these sites: a missing link is made, and an existing one is removed. */
  #toggle(sites: CellPath): void {
    for (let index = 1; index < sites.length; index++) {
      const direction = this.#padded.grid.steps.indexOf(sites[index] - sites[index - 1]);
      this.#exits[sites[index - 1]] ^= 1 << direction;
      this.#exits[sites[index]] ^= 1 << (direction ^ 2);
    }
  }
}
