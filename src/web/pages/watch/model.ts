// The state of the page of a replay. Its controller has no saves and no scores, so watching stores nothing.

import { computed, signal } from "@preact/signals";
import { describeFigures } from "../../../core/contract/report.ts";
import type { Review } from "../../../core/contract/skills.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { TimelineFrame } from "../../../core/game/timeline.ts";
import { clamp } from "../../../core/util/geometry.ts";
import { PlayController } from "../../../play/controller.ts";
import { reviewWords } from "../../../play/messages.ts";
import { ReplayPlayer } from "../../../play/replay-player.ts";
import type { Session } from "../../../play/session.ts";
import { startGame } from "../../app/game-routes.ts";
import { jobs } from "../../app/jobs.ts";
import { navigate, replaceAddress } from "../../app/routes.ts";
import { BoardRef } from "../../ui/board.tsx";
import { toSignal } from "../../ui/to-signal.ts";
import { describeMoment, type Moment, momentsOf } from "../review/moments.tsx";
import { replaySource } from "./board-source.ts";

/** A game to watch, and where it came from. */
export interface WatchedGame {
  readonly game: GameData;
  readonly title?: string;
  /** The route that Close leads to. */
  readonly backRoute: string;
  /** Set for a file, which the player may then add to their saved games. */
  readonly isUnsaved?: boolean;
}

type WatchPanelName = "review" | "keys";

export const REPLAY_SPEEDS = [0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 8, 16, 32];

/** A longer gap between two frames means that the page was hidden, and the replay does not run on meanwhile. */
const LONGEST_FRAME_MS = 500;

export class WatchModel {
  readonly watched: WatchedGame;
  readonly board: BoardRef;
  /** The review of the whole game. It is missing until it has been worked out, and if the game has not ended. */
  readonly review = signal<Review | undefined>(undefined);
  readonly moments = computed(() => momentsOf(this.#frames, this.review.value?.details?.notableMoves ?? []));
  readonly panel = signal<WatchPanelName | undefined>(undefined);
  readonly durationMs: number;
  /** These change seldom, so the components that read them are not drawn again for each frame. */
  readonly isRunning = computed(() => this.player.isRunning);
  readonly wholeSeconds = computed(() => Math.floor(this.player.ms / 1000));
  readonly message = computed(() => this.#describePosition());
  readonly speed = signal(1);
  readonly #frames: readonly TimelineFrame[];
  readonly #play: { readonly value: PlayController };
  readonly #player: { readonly value: ReplayPlayer };
  #isLeaving = false;

  constructor(session: Session, watched: WatchedGame, frames: readonly TimelineFrame[]) {
    const play = new PlayController(session, { jobs });
    const player = new ReplayPlayer(play, frames);
    this.watched = watched;
    this.durationMs = player.durationMs;
    this.#frames = frames;
    this.#play = toSignal(play);
    this.#player = toSignal(player);
    this.board = new BoardRef(session.puzzle.id, replaySource(play, player));
  }

  /** A component that reads this is drawn again whenever the position or its odds change. */
  get play(): PlayController {
    return this.#play.value;
  }

  /** A component that reads this is drawn again for each frame. */
  get player(): ReplayPlayer {
    return this.#player.value;
  }

  /** Starts the review and the replay, which waits before `firstMove` if that is given. Returns a function that stops both. */
  open(firstMove?: number): () => void {
    const { play, player } = this;
    const stop = new AbortController();
    const job = { task: "review", puzzle: play.puzzle.id, input: { game: this.watched.game } } as const;
    jobs.foreground.run(job, { signal: stop.signal }).then((result) => {
      if (result?.ok) this.review.value = result.value;
    });
    if (firstMove) this.pauseBefore(firstMove);
    else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.toggle();

    let lastTime: number | undefined;
    let request = 0;
    const onFrame = (time: number) => {
      player.advance(Math.min(time - (lastTime ?? time), LONGEST_FRAME_MS));
      lastTime = time;
      if (player.isRunning) request = requestAnimationFrame(onFrame);
    };
    const stopFrames = this.isRunning.subscribe((isRunning) => {
      cancelAnimationFrame(request);
      lastTime = undefined;
      if (isRunning) request = requestAnimationFrame(onFrame);
    });
    return () => {
      stop.abort();
      stopFrames();
      cancelAnimationFrame(request);
      play.close();
    };
  }

  setSpeed(speed: number): void {
    this.player.speed = speed;
    this.speed.value = speed;
  }

  /** Goes that many places up or down the list of speeds. */
  changeSpeed(places: number): void {
    const index = clamp(REPLAY_SPEEDS.indexOf(this.speed.value) + places, 0, REPLAY_SPEEDS.length - 1);
    this.setSpeed(REPLAY_SPEEDS[index]);
  }

  pauseBefore(move: number): void {
    this.player.pauseBefore(move);
    this.board.cameraControl?.follow(this.player.pointer);
  }

  /** Makes one move more, or one less, and waits before the next. */
  step(by: 1 | -1): void {
    this.pauseBefore(this.player.moveCount + 1 + by);
  }

  /** Goes to the next moment or to the one before. If there is none, it goes to the end or to the start. */
  jump(direction: 1 | -1): void {
    const { ms, moveCount } = this.player;
    const isAhead = ({ move, endMs }: Moment) => move > moveCount + 1 || (move > moveCount && endMs > ms);
    const moments = this.moments.value;
    const moment = direction > 0 ? moments.find(isAhead) : moments.findLast(({ move }) => move <= moveCount);
    this.pauseBefore(moment?.move ?? (direction > 0 ? Infinity : 1));
  }

  togglePanel(name: WatchPanelName): void {
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  toggleOdds(): void {
    this.play.dispatch({ command: "analyse" });
  }

  /** Starts a new game from the position that is showing. The browser's Back button returns to that position. */
  takeOver(): void {
    const { title } = this.watched;
    const [path, query] = location.hash.split("?");
    const back = new URLSearchParams(query);
    back.set("move", String(this.player.moveCount + 1));
    replaceAddress(`${path}?${back}`);
    this.#goToNewSave(
      this.player.takeOver(),
      `Taken over from ${title?.replace(/^Taken over from /, "") || "a replay"}`,
    );
  }

  /** Adds the whole game to the saved games, and opens it there. */
  keep(): void {
    this.#goToNewSave(this.watched.game, this.watched.title);
  }

  leave(): void {
    navigate(this.watched.backRoute);
  }

  async #goToNewSave(game: GameData, title?: string): Promise<void> {
    // A double click must not make two saves.
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    navigate(await startGame(this.play.puzzle, game, title));
  }

  /** Returns what the line under the timeline says: the moment that a pause has stopped at, the odds, or the ending. */
  #describePosition(): string {
    const { isAtEnd, isRunning, moveCount } = this.player;
    const { insight } = this.play.assistant.analysis;
    if (isAtEnd && !insight) return reviewWords(this.review.value) ?? "The replay stops here.";
    const moment = isRunning ? undefined : this.moments.value.findLast(({ move }) => move === moveCount + 1);
    return [moment && describeMoment(moment), insight && describeFigures(insight.figures)].filter(Boolean).join(". ");
  }
}
