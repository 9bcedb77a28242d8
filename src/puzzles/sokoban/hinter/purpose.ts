// Works out what the next trip of a Sokoban solution is for, such as the way that it opens, or why its goal is filled
// first. Each purpose has a test and belongs to a technique. The first purpose whose test holds explains the trip.
import type { Overlay } from "../../../core/contract/report.ts";
import type { Caption, TechniqueName } from "../../../core/teaching/explanation.ts";
import { adjacentCell, cellName, DIRECTIONS, opposite, pointOf } from "../../../core/util/grid.ts";
import { unwrap } from "../../../core/util/result.ts";
import { FreezeDetector } from "../deadlocks/freeze.ts";
import { BOXED, CROSSED, LATER_ROUTE, marksOn, REACHED, RINGED, routeMark } from "../marks.ts";
import { goalSquares, liveSquares, reachableSquares } from "../quick-analysis.ts";
import { rules } from "../rules.ts";
import { Floor } from "../solver/board/floor.ts";
import { SokobanPosition } from "../solver/board/position.ts";
import * as names from "../techniques/names.ts";
import { copyWarehouse, isFree, step, type Warehouse } from "../warehouse.ts";
import { endOf, type Trip } from "./trips.ts";

export interface Purpose {
  readonly technique: TechniqueName;
  readonly look: Caption;
  readonly why: Caption;
  /** The same as `why`, in a sentence that needs no marks. It is empty if the route itself says enough. */
  readonly reason: string;
}

/** What the tests know about a trip. */
interface TripFacts {
  readonly seen: Warehouse;
  readonly trip: Trip;
  /** The trips that follow, up to the crate's own next one. */
  readonly later: readonly Trip[];
  /** True if the crate ends on a goal, and is not pushed again. */
  readonly stays: boolean;
  /** The squares that the worker can walk to before the trip. */
  readonly reached: ReadonlySet<number>;
  /** The mark on the trip's crate. */
  readonly ring: Overlay;
}

/** With more empty goals than this, they are not each tested for blocking the trip's goal, which would take too long. */
const MOST_GOALS_TESTED = 24;

const distance = (seen: Warehouse, one: number, other: number): number => {
  const [a, b] = [pointOf(seen, one), pointOf(seen, other)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
};

/** The trip fills a goal that no crate could reach if other goals were filled before it. */
function goalOrder({ seen, trip, stays, ring }: TripFacts): Purpose | undefined {
  const goal = endOf(trip);
  const others = goalSquares(seen).filter((other) => other !== goal && !seen.crates[other]);
  if (!stays || others.length === 0) return undefined;
  const cutsOff = (filled: readonly number[]) => {
    const walls = seen.walls.slice();
    for (const square of filled) walls[square] = 1;
    return ![...liveSquares({ ...seen, walls }, [goal])].some((square) => seen.crates[square]);
  };
  if (!cutsOff(others)) return undefined;
  // Each goal is left out if the rest still cut this one off. The nearest goals are tried last, so that they are kept.
  let blockers = others.toSorted((a, b) => distance(seen, goal, b) - distance(seen, goal, a));
  for (const other of others.length > MOST_GOALS_TESTED ? [] : blockers) {
    const rest = blockers.filter((kept) => kept !== other);
    if (cutsOff(rest)) blockers = rest;
  }
  const isOne = blockers.length === 1;
  const box = marksOn(seen, [goal], BOXED);
  return {
    technique: names.FAR_GOAL_FIRST,
    look: { text: "Look at the boxed goal. Could a crate still get there if the others were filled?", overlay: box },
    why: {
      text: `With ${isOne ? "a crate on the crossed goal" : "crates on the crossed goals"}, no crate could be pushed onto the boxed one. So fill it first.`,
      overlay: [...ring, ...box, ...marksOn(seen, blockers, CROSSED)],
    },
    reason: `That goal comes first, because ${isOne ? `a crate on ${cellName(seen, blockers[0])}` : "crates on the other goals"} would cut it off.`,
  };
}

/** The trip lets the worker walk to a square that he cannot reach now, and from which he makes the next trip. */
function openedWay({ seen, trip, later: [next], reached, ring }: TripFacts): Purpose | undefined {
  if (!next || reached.has(next.stances[0]) || seen.crates[next.stances[0]]) return undefined;
  const after = unwrap(rules.play(seen, trip.moves));
  const opened = reachableSquares(after).filter((square) => !reached.has(square) && !seen.crates[square]);
  const shade = marksOn(seen, opened, REACHED);
  return {
    technique: names.OPEN_A_WAY,
    look: { text: "The worker cannot walk to the shaded floor. Which crate is in his way?", overlay: shade },
    why: {
      text: "He has to stand there to push another crate along the dotted line. Moving the ringed crate lets him through.",
      overlay: [...shade, ...ring, routeMark(seen, next.route, LATER_ROUTE)],
    },
    reason: `That opens the way to ${cellName(seen, next.stances[0])}, from where the crate at ${cellName(seen, next.route[0])} is pushed.`,
  };
}

/** The crate stands on the route of another crate, or where the worker must stand to push that one. */
function madeRoom({ seen, trip, later, stays, ring }: TripFacts): Purpose | undefined {
  const [crate] = trip.route;
  // A crate that has been moved in between does not stand at the start of its route yet, so the route cannot be shown.
  const blocked = later.find(({ route, stances }) => seen.crates[route[0]] && [...route, ...stances].includes(crate));
  if (!blocked || stays || crate === endOf(trip)) return undefined;
  const line = routeMark(seen, blocked.route, LATER_ROUTE);
  const obstacle = blocked.route.includes(crate) ? "is in its way" : "is where the worker must stand for that";
  return {
    technique: names.PARK_A_CRATE,
    look: { text: "A crate has to travel along the dotted line. What stops it?", overlay: [line] },
    why: {
      text: `The ringed crate ${obstacle}. It can wait in the box, and be fetched later.`,
      overlay: [line, ...ring, ...marksOn(seen, [endOf(trip)], BOXED)],
    },
    reason: `That makes room for the crate at ${cellName(seen, blocked.route[0])}.`,
  };
}

/** The crate is left on a square where it will not stay, for none of the reasons above. */
function waiting({ seen, trip, later: [next], stays, ring }: TripFacts): Purpose | undefined {
  if (stays || !next) return undefined;
  const isRoundTrip = trip.route[0] === endOf(trip);
  const text = isRoundTrip
    ? "Pushing it aside and back leaves the worker on its other side, for the push along the dotted line."
    : "It cannot be finished yet. Leave it in the box, push another crate along the dotted line, and come back to it.";
  return {
    technique: isRoundTrip ? names.OPEN_A_WAY : names.PARK_A_CRATE,
    look: { text: "The ringed crate moves next, but it will have to move again later.", overlay: ring },
    why: { text, overlay: [...ring, ...marksOn(seen, [endOf(trip)], BOXED), routeMark(seen, next.route, LATER_ROUTE)] },
    reason: `The crate at ${cellName(seen, next.route[0])} is pushed next.`,
  };
}

/** The crate is pushed one way, and later back the opposite way. */
function turningRound({ seen, trip: { route }, ring }: TripFacts): Purpose | undefined {
  const turn = route.findIndex((_, index) => index > 0 && route[index - 1] === route[index + 1]);
  if (turn < 0) return undefined;
  return {
    technique: names.TURN_ROUND,
    look: {
      text: "The worker has to get to the other side of the ringed crate. Where is there room for that?",
      overlay: ring,
    },
    why: {
      text: "Once it is in the box, he can walk round to its other side, and push it back.",
      overlay: [...ring, ...marksOn(seen, [route[turn]], BOXED)],
    },
    reason: `It goes by way of ${cellName(seen, route[turn])}, where the worker can get round it.`,
  };
}

/** Returns true if a push from `stance` leaves a crate frozen on a square that is not a goal. */
function freezes(seen: Warehouse, stance: number, direction: number): boolean {
  const pushed = { ...copyWarehouse(seen), worker: stance };
  step(pushed, direction);
  const floor = new Floor(pushed);
  const frozen = new FreezeDetector(floor).frozenAmong(new SokobanPosition(floor).blocked, floor.crates);
  return frozen.some((crate) => !floor.isGoal[crate]);
}

/** Another crate could now be pushed up beside the trip's crate, and both would then be frozen. */
function threatOfFreezing({ seen, trip, reached, ring }: TripFacts): Purpose | undefined {
  const live = liveSquares(seen);
  const beside = DIRECTIONS.map((_, side) => adjacentCell(seen, trip.route[0], side));
  for (const to of beside.filter((square) => isFree(seen, square) && live.has(square))) {
    for (const [direction, { name }] of DIRECTIONS.entries()) {
      const other = adjacentCell(seen, to, opposite(direction));
      if (!seen.crates[other] || other === trip.route[0]) continue;
      const stance = adjacentCell(seen, other, opposite(direction));
      if (!reached.has(stance) || !freezes(seen, stance, direction)) continue;
      return {
        technique: names.FROZEN_CRATES,
        look: { text: "What would happen if another crate were pushed up beside the ringed one?", overlay: ring },
        why: {
          text: "With a crate on the crossed square, neither could ever move again. So move the ringed crate on first.",
          overlay: [...ring, ...marksOn(seen, [to], CROSSED)],
        },
        reason: `It goes first, because pushing the crate at ${cellName(seen, other)} ${name} would freeze both.`,
      };
    }
  }
  return undefined;
}

/** A push that would bring the crate nearer to its goal can be made now, but it would lose the level. */
function temptingPush({ seen, trip, reached, ring }: TripFacts): Purpose | undefined {
  const [crate, goal] = [trip.route[0], endOf(trip)];
  const live = liveSquares(seen);
  for (const [direction, { name }] of DIRECTIONS.entries()) {
    const [to, stance] = [direction, opposite(direction)].map((side) => adjacentCell(seen, crate, side));
    if (!reached.has(stance) || !isFree(seen, to) || distance(seen, to, goal) > distance(seen, crate, goal)) continue;
    const isDead = !live.has(to);
    if (!isDead && !freezes(seen, stance, direction)) continue;
    const outcome = isDead ? "it could never reach a goal" : "it and the crate beside it would hold each other fast";
    const marks = [...ring, ...marksOn(seen, [goal], BOXED)];
    return {
      technique: isDead ? names.DEAD_SQUARES : names.FROZEN_CRATES,
      look: {
        text: "The ringed crate can go to the boxed goal, but one push towards it loses. Which one?",
        overlay: marks,
      },
      why: {
        text: `Do not push it ${name}: on the crossed square ${outcome}.`,
        overlay: [...marks, ...marksOn(seen, [to], CROSSED)],
      },
      reason: `Do not push it ${name} first: there ${outcome}.`,
    };
  }
  return undefined;
}

/** The crate simply goes to a goal. */
function straightHome({ seen, trip, later, ring }: TripFacts): Purpose {
  const marks = [...ring, ...marksOn(seen, [endOf(trip)], BOXED)];
  const stance = trip.stances[trip.stances.length - 1];
  const last = DIRECTIONS.find((_, side) => adjacentCell(seen, stance, side) === trip.route.at(-2))?.name;
  const isStraight = trip.stances.every((square, place) => place === 0 || square === trip.route[place - 1]);
  const how = isStraight
    ? `It only has to go ${last}, so he must stand on its other side.`
    : `Its last push goes ${last}, so he must end up behind it, on the shaded square.`;
  const stays = later.length > 0 ? " On that goal it is in no other crate's way." : "";
  return {
    technique: names.GET_BEHIND,
    look: {
      text: "The ringed crate can go all the way to the boxed goal. Where must the worker stand?",
      overlay: marks,
    },
    why: {
      text: how + stays,
      overlay: isStraight ? marks : [...marks, ...marksOn(seen, [stance], REACHED)],
    },
    reason: "",
  };
}

const TESTS = [goalOrder, openedWay, madeRoom, waiting, turningRound, threatOfFreezing, temptingPush];

/** Explains the first of a solution's trips. `stays` is true if its crate is not pushed again. */
export function purposeOf(seen: Warehouse, [trip, ...rest]: readonly Trip[]): Purpose & { readonly stays: boolean } {
  const ownNext = rest.findIndex(({ route }) => route[0] === endOf(trip));
  const stays = ownNext < 0;
  const later = stays ? rest : rest.slice(0, ownNext);
  const ring = marksOn(seen, [trip.route[0]], RINGED);
  const facts = { seen, trip, later, stays, ring, reached: new Set(reachableSquares(seen)) };
  for (const test of TESTS) {
    const purpose = test(facts);
    if (purpose) return { ...purpose, stays };
  }
  return { ...straightHome(facts), stays };
}
