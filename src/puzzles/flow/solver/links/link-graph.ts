// A board as the searches over links see it. They work on any board, because they know only which places are
// neighbours. A link is a possible step between two neighbours, and a search decides which links the paths use.
import { NO_PLACE, type PlaceGraph } from "../../board/graph.ts";
import type { FlowBoard, Routing } from "../../board.ts";

const NO_LINK = -1;

const [RIGHT, DOWN] = [2, 3];

/** A place with two of its links at a right angle, where a fourth place completes a square of four links. */
export interface Corner {
  readonly site: number;
  /** The two links that a bend at the site uses. */
  readonly arms: readonly [number, number];
  /** The site that lies inside such a bend. */
  readonly inside: number;
  /** The links from the inside site to the two arms. Either would turn the bend into a U-turn. */
  readonly closing: readonly [number, number];
  /** The other links of the inside site. */
  readonly onward: readonly number[];
}

/** The places that are not blocked, as sites that are numbered from 1, and the links between them, numbered from 0. */
class Network {
  /** The length of an array that is indexed by site. */
  readonly size: number;
  /** For each site, its place. */
  readonly places: readonly number[];
  /** For each place, its site, or 0 if it is blocked. */
  readonly sites: Int32Array;
  /** For each site, its own number. */
  readonly siteNumbers: Int32Array;
  /** For each site, its links. */
  readonly linksAt: number[][];
  /** Two entries for each link: its sites. */
  readonly linkSites: number[] = [];
  readonly corners: Corner[] = [];
  /** For each site, the corners that it is the site or the inside of. */
  readonly cornersAt: Corner[][];

  constructor(graph: PlaceGraph, blocked: ReadonlySet<number>) {
    // The sites are numbered diagonal by diagonal, which is the order in which the searches make their first choices.
    const diagonalOf = (place: number) =>
      (graph.cellOf(place) % graph.width) + Math.floor(graph.cellOf(place) / graph.width);
    const open = graph.places.filter((place) => !blocked.has(place));
    this.places = [NO_PLACE, ...open.sort((one, other) => diagonalOf(one) - diagonalOf(other))];
    this.size = this.places.length;
    this.sites = new Int32Array(graph.size);
    for (let site = 1; site < this.size; site++) this.sites[this.places[site]] = site;
    this.siteNumbers = Int32Array.from(this.places.keys());
    this.cornersAt = this.places.map(() => []);
    this.linksAt = this.places.map(() => []);
    const siteAfter = (site: number, direction: number) =>
      site === 0 ? 0 : (this.sites[graph.step(this.places[site], direction)] ?? 0);
    for (let site = 1; site < this.size; site++) {
      this.#addLink(site, siteAfter(site, RIGHT));
      this.#addLink(site, siteAfter(site, DOWN));
    }
    for (let site = 1; site < this.size; site++) {
      const [right, below] = [siteAfter(site, RIGHT), siteAfter(site, DOWN)];
      const across = siteAfter(right, DOWN);
      if (across !== 0 && across === siteAfter(below, RIGHT)) this.#addSquare([site, right, across, below]);
    }
  }

  #addLink(site: number, next: number): void {
    if (next === 0) return;
    for (const one of [site, next]) this.linksAt[one].push(this.linkSites.length / 2);
    this.linkSites.push(site, next);
  }

  /** Adds the corners of a square, whose sites are given in order around it. */
  #addSquare(sites: readonly number[]): void {
    const linkBetween = (one: number, other: number) =>
      this.linksAt[one].find((link) => this.linksAt[other].includes(link)) ?? NO_LINK;
    const links = sites.map((site, index) => linkBetween(site, sites[(index + 1) & 3]));
    for (let index = 0; index < 4; index++) {
      const inside = sites[index ^ 2];
      const corner: Corner = {
        site: sites[index],
        arms: [links[(index + 3) & 3], links[index]],
        inside,
        closing: [links[(index + 1) & 3], links[index ^ 2]],
        onward: this.linksAt[inside].filter((link) => !links.includes(link)),
      };
      this.corners.push(corner);
      this.cornersAt[corner.site].push(corner);
      this.cornersAt[inside].push(corner);
    }
  }
}

/** The networks of boards on which nothing is drawn. A generator tries thousands of sets of pairs on one of them. */
const networks = new WeakMap<PlaceGraph, Network>();

function networkOf({ graph, blocked }: FlowBoard): Network {
  if (blocked !== graph.holes) return new Network(graph, blocked);
  const network = networks.get(graph) ?? new Network(graph, blocked);
  networks.set(graph, network);
  return network;
}

/** A board's sites and links, together with the ends of its pairs. */
export interface LinkGraph extends Readonly<Network> {
  readonly linkCount: number;
  /** The sites of each pair's ends. */
  readonly ends: readonly (readonly number[])[];
  /** For each site, 1 if it is an end of a pair. */
  readonly isEnd: Uint8Array;
}

export function linkGraphOf(board: FlowBoard): LinkGraph {
  const { size, places, sites, siteNumbers, linksAt, linkSites, corners, cornersAt } = networkOf(board);
  const ends = board.ends.map((pair) => pair.map((place) => sites[place]));
  const isEnd = new Uint8Array(size);
  for (const site of ends.flat()) isEnd[site] = 1;
  const linkCount = linkSites.length / 2;
  return { size, places, sites, siteNumbers, linksAt, linkSites, corners, cornersAt, linkCount, ends, isEnd };
}

/** Returns the site at the other end of one of a site's links. */
export const otherSite = ({ linkSites }: LinkGraph, link: number, site: number): number =>
  linkSites[2 * link] + linkSites[2 * link + 1] - site;

/** Follows the used links from each pair's first end, and returns the paths as places. */
export function routingOf(links: LinkGraph, isUsed: (link: number) => boolean): Routing {
  return links.ends.map(([start]) => {
    if (start === undefined) return [];
    const path = [start];
    for (let link = links.linksAt[start].find(isUsed); link !== undefined; ) {
      const [last, site] = [link, otherSite(links, link, path[path.length - 1])];
      path.push(site);
      link = links.linksAt[site].find((next) => next !== last && isUsed(next));
    }
    return path.map((site) => links.places[site]);
  });
}
