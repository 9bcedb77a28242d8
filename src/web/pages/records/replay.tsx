// The page that replays a record. It is a play page without a save, which begins by playing the record's moves.
// A puzzle with a timeline shows its record in real time instead.
import { formatScore } from "../../../core/game/high-scores.ts";
import { HELP, toRecord } from "../../../core/game/record.ts";
import { Session } from "../../../play/session.ts";
import { findPuzzle } from "../../../puzzles/index.ts";
import { notify } from "../../app/notices.ts";
import { navigate, RECORDS } from "../../app/routes.ts";
import { settingsOf } from "../../app/settings.ts";
import { randomId } from "../../app/storage.ts";
import { PlayModel } from "../play/model.ts";
import { PlayPage } from "../play/page.tsx";
import { records } from "./score-store.ts";

/** The first position shows for this long before the first move. */
const FIRST_DELAY_MS = 600;

function reportMissing(): string {
  notify("That record is not stored in this browser.");
  return RECORDS;
}

/** Returns the replay of the record that the query names, or the address to go to if there is none. */
export async function replayPage(query: URLSearchParams) {
  const score = (await records.all()).find((one) =>
    (["puzzle", "contest", "measure"] as const).every((key) => one[key] === query.get(key)),
  );
  const listing = score && findPuzzle(score.puzzle);
  if (!listing || !score.game) return reportMissing();
  const puzzle = await listing.load();
  const about = `${score.name}, ${formatScore(score)}`;
  if (puzzle.timeline) {
    const game = { ...score.game, elapsedMs: score.figures.time };
    const { watchGamePage } = await import("../watch/open.tsx");
    return watchGamePage(listing, puzzle, { game, title: about, backRoute: RECORDS }, query);
  }
  const { level, moves = [] } = score.game;
  const record = toRecord(puzzle, { level, origin: "file", help: [HELP.solution] });
  const session = Session.from(puzzle, { record }, { settings: () => settingsOf(puzzle.id), seed: randomId });
  if (!session.ok) return reportMissing();
  const title = `Replay · ${about}`;
  const model = new PlayModel(session.value, { kind: "replay", title, leave: () => navigate(RECORDS) });
  const start = () => model.play.assistant.playStoredMoves(moves, FIRST_DELAY_MS);
  return { page: <PlayPage key={randomId()} listing={listing} model={model} onOpen={start} /> };
}
