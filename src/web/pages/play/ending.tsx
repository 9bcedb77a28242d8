// The parts of the message card that show when a game has ended: the streak after a daily level, the review's figures,
// and the buttons, of which one is the clear way on.
import { ArrowRight, Flame, Play, RotateCcw } from "lucide-preact";
import { plural } from "../../../core/util/text.ts";
import { puzzlesWith } from "../../../puzzles/index.ts";
import { dayAt } from "../../../store/saves/calendar.ts";
import { dailyState, dailyStreak, isDaily } from "../../../store/saves/daily.ts";
import type { PlayerActivity } from "../../../store/scores/progress.ts";
import { dailyRoute, GALLERY } from "../../app/routes.ts";
import { largeScreen } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { FigureList } from "../../ui/figure-list.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { routeViaTutorial } from "../lesson/route-via-tutorial.ts";
import { type DetailedReview, HeadlineFigures, hasDetails, OtherFigures } from "../review/figures.tsx";
import { newGameLabel } from "./bars.tsx";
import { gameFigures } from "./controls/scoreboard.tsx";
import type { PlayModel } from "./model.ts";
import { presetAfterFirst } from "./presets.ts";

/** Loads the player's progress. It is loaded again once the win has been stored with its high score. */
const useActivity = ({ play }: PlayModel): PlayerActivity | undefined =>
  useAsync(`${play.scores?.result !== undefined}`, () => savedGames.activity());

function Streak({ model }: { model: PlayModel }) {
  const activity = useActivity(model);
  const streak = activity ? dailyStreak(activity, dayAt(new Date())) : 0;
  if (streak === 0) return null;
  return (
    <p class="streak-line">
      <Flame size={18} aria-hidden="true" /> Streak: {plural(streak, "day")}
    </p>
  );
}

/** Shows the figures of the game's review, except those on the scoreboard. A phone keeps them under a fold. */
function ReviewFigures({ model }: { model: PlayModel }) {
  const shown = gameFigures(model).map(({ label }) => label);
  const figures = model.play.assistant.analysis.review?.figures.filter(({ label }) => !shown.includes(label)) ?? [];
  if (figures.length === 0) return null;
  const list = (
    <p class="figures">
      <FigureList figures={figures} />
    </p>
  );
  if (largeScreen.value) return list;
  return (
    <details>
      <summary>Statistics</summary>
      {list}
    </details>
  );
}

/** Shows a review that has details. On a phone the card has only its headline, and the Review panel has the rest. */
const DetailedFigures = ({ review }: { review: DetailedReview }) => (
  <>
    <HeadlineFigures review={review} />
    {largeScreen.value && <OtherFigures review={review} />}
  </>
);

export function EndingDetails({ model }: { model: PlayModel }) {
  const { source, session, assistant } = model.play;
  const { review } = assistant.analysis;
  if (model.panel.value === "review") return null;
  return (
    <>
      {review?.better && (
        <button type="button" class="shorter" onClick={() => assistant.showBetter()}>
          <Play size={14} aria-hidden="true" /> Watch a shorter solution
        </button>
      )}
      {isDaily(source.place) && session.game.status === "won" && <Streak model={model} />}
      {hasDetails(review) ? <DetailedFigures review={review} /> : <ReviewFigures model={model} />}
    </>
  );
}

/** Leads to another of today's levels that is not done, or to the gallery if there is none. */
function NextDailyLink({ model }: { model: PlayModel }) {
  const activity = useActivity(model);
  if (!activity) return null;
  const today = dayAt(new Date());
  const isThisLevel = (id: string) => id === model.puzzle.id && model.play.source.place?.index === today;
  const next = puzzlesWith("daily").find(({ id }) => !isThisLevel(id) && dailyState(activity, id, today) !== "done");
  return (
    <a class="button primary" href={next ? routeViaTutorial(dailyRoute(next.id), next, activity.saves) : GALLERY}>
      {next ? `Play today's ${next.name}` : "Back to the puzzles"}
      <ArrowRight size={18} aria-hidden="true" />
    </a>
  );
}

export function WayOn({ model }: { model: PlayModel }) {
  const { source, session } = model.play;
  // A day has only one level, so a restart keeps the board.
  if (isDaily(source.place) && session.game.status === "lost")
    return (
      <button type="button" class="button primary" onClick={() => model.dispatch({ command: "restart" })}>
        <RotateCcw size={18} aria-hidden="true" /> Try again
      </button>
    );
  if (isDaily(source.place)) return <NextDailyLink model={model} />;
  return (
    <button type="button" class="button primary" onClick={() => model.dispatch({ command: "new" })}>
      {newGameLabel(model)}
      {session.game.status === "won" && <ArrowRight size={18} aria-hidden="true" />}
    </button>
  );
}

export function WatchButton({ model }: { model: PlayModel }) {
  if (!model.canWatch) return null;
  return (
    <button type="button" class="button" title="Watch the replay of this game" onClick={() => model.watch()}>
      <Play size={16} aria-hidden="true" /> Watch
    </button>
  );
}

/** After a win at the smallest size, this offers the next one. */
function NextSizeButton({ model }: { model: PlayModel }) {
  const preset = model.play.session.game.status === "won" && presetAfterFirst(model);
  if (!preset) return null;
  return (
    <button type="button" class="button" onClick={() => model.play.deal(preset)}>
      Next size
    </button>
  );
}

/** The buttons are all there before the review arrives, so that none of them moves under a finger. */
export function EndingButtons({ model }: { model: PlayModel }) {
  const isReviewed = hasDetails(model.play.assistant.analysis.review);
  return (
    <>
      {model.puzzle.timeline && (
        <button type="button" class="button" disabled={!isReviewed} onClick={() => model.togglePanel("review")}>
          Review
        </button>
      )}
      <WatchButton model={model} />
      {/* A game with a replay has its review's buttons here, which leave no room for another. */}
      {!model.canWatch && <NextSizeButton model={model} />}
      <WayOn model={model} />
    </>
  );
}
