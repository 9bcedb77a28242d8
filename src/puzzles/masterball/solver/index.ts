import type { Budget } from "../../../core/budget.ts";
import type { Answer, Wishes } from "../../../core/skills.ts";
import { beside, improve, Leader, MOST_BYTES, OUT_OF_TIME } from "../../../search/improve.ts";
import { takeShortcuts } from "../../../search/shortcuts.ts";
import type { Path } from "../../../search/space.ts";
import { shapeOf } from "../level.ts";
import { obstacle } from "../solvability.ts";
import type { MasterballState } from "../state.ts";
import { Bands } from "./bands.ts";
import { loadNetwork } from "./guides.ts";
import { Hunt } from "./hunt.ts";
import { ballModel } from "./model.ts";
import { spotsOf } from "./spots.ts";
import { tidy } from "./tidy.ts";

const ENDLESS = Number.POSITIVE_INFINITY;
/** Of a round's effort, what goes to a ball as a whole while it has no network and has not been solved so. */
const LONG_SHOT = 0.25;
/** A learned beam's result varies by several moves, so one lucky round often outlasts the next two. */
const LEARNED_PATIENCE = 3;

export async function solver(state: MasterballState, whole: Budget, wishes: Wishes): Promise<Answer> {
  const reason = obstacle(state);
  if (reason) return { status: "unsolvable", moves: [], reason };
  const budget = whole.part(ENDLESS, MOST_BYTES);
  const shape = shapeOf(state);
  const [ball, start] = [ballModel(shape), spotsOf(state)];
  const polished = (path: Path) => takeShortcuts(ball, start, tidy(shape, ball.twists(path)), 0, budget);

  const bands = new Bands(ball, start);
  const first = bands.construct(budget);
  if (!first) return OUT_OF_TIME;
  const leader = new Leader(polished(first));
  const answer = () => leader.answer((move) => ball.textOf(move));
  // A lone middle ring has been searched in full.
  if (shape.rings === 1) leader.prove(first.length);
  if (leader.isOptimal) return answer();

  const network = await loadNetwork(ball, budget);
  const hunt = new Hunt(ball, [start], network);
  await bands.loadNetworks(budget);
  const consider = (path: Path | undefined) => {
    if (path) leader.offer(polished(path));
    leader.prove(hunt.meeting.path?.length ?? hunt.meeting.least);
  };
  improve(leader, budget, { quick: wishes.quick, patience: network && LEARNED_PATIENCE }, (effort) => {
    const isLongShot = shape.rings > 2 && !network && !hunt.path;
    consider(hunt.run(isLongShot ? LONG_SHOT * effort : effort, leader.length, beside(bands.bytes, budget)));
    if (hunt.path || leader.isOptimal) return;
    consider(bands.search((network ? LONG_SHOT : 1 - LONG_SHOT) * effort, beside(hunt.meeting.bytes, budget)));
  });
  if (wishes.optimal) {
    hunt.meeting.deepen(ENDLESS, leader.length, beside(bands.bytes, budget));
    consider(hunt.meeting.path);
  }
  return answer();
}
