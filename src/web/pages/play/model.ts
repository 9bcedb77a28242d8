// The state of the play page. It creates the game's `PlayController` with the app's services, and answers its events
// with sound, notices, downloads and changes of the address.

import { effect, signal, untracked } from "@preact/signals";
import { playSource } from "../../../board/play-source.ts";
import type { Action, InputResult } from "../../../core/contract/input.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { describeFigures, type Overlay } from "../../../core/contract/report.ts";
import { sound, type Values } from "../../../core/contract/settings.ts";
import { HELP, type Solution } from "../../../core/game/record.ts";
import { capitalise } from "../../../core/util/text.ts";
import { PlayController } from "../../../play/controller.ts";
import type { EffectEvent, MovedEvent, PlayEvent } from "../../../play/events.ts";
import { playerFeedback, praiseFor, reviewWords, type StatusMessage, statusMessage } from "../../../play/messages.ts";
import type { Session } from "../../../play/session.ts";
import { reverseGameOf } from "../../../play/snapshots/meeting.ts";
import { followReverseGame, reverseSession } from "../../../play/snapshots/reverse-game.ts";
import { openStored } from "../../../play/snapshots/snapshots.ts";
import type { SaveSummary } from "../../../store/row-types.ts";
import { jobs } from "../../app/jobs.ts";
import { notify } from "../../app/notices.ts";
import { protectWin } from "../../app/persistence.ts";
import {
  designRoute,
  GALLERY,
  navigate,
  playRoute,
  replaceAddress,
  techniquesRoute,
  watchRoute,
} from "../../app/routes.ts";
import { APP_SCOPE, acceptsPlayerSetting, changeSettings, settingsOf } from "../../app/settings.ts";
import { reportSaveFailure, savedGames } from "../../app/storage.ts";
import { trace } from "../../app/trace.ts";
import { pickAndOpenFiles } from "../../files/file-input.ts";
import { copyText, downloadAs, shareGame } from "../../files/share.ts";
import { BoardRef } from "../../ui/board.tsx";
import { paintBoardFirst } from "../../ui/board-first.ts";
import { toSignal } from "../../ui/to-signal.ts";
import { recordsVersion, scoreStoreFor } from "../records/score-store.ts";
import { playCue } from "./sound.ts";
import { StoredZoom } from "./zoom-memory.ts";

export type PlayPanelName = "levels" | "file" | "settings" | "help" | "review" | "snapshots" | "more";

/** The page that a game without a save belongs to: the editor, the records, a lesson or a forward game. */
export interface GameHost {
  readonly kind: "test" | "replay" | "practice" | "reverse";
  /** What the heading calls the game. */
  readonly title: string;
  /** The forward game that a reverse game belongs to. */
  readonly forward?: PlayModel;
  /** Goes back to that page. */
  leave(): void;
}

const TIMER_TICK_MS = 250;

export class PlayModel {
  readonly puzzle: Puzzle;
  readonly board: BoardRef;
  /** Set if the game is never saved, and sets no record. */
  readonly host: GameHost | undefined;
  /** The text that screen readers announce. */
  readonly announcement = signal("");
  readonly panel = signal<PlayPanelName | undefined>(undefined);
  /** The number of wins on this page. Each increase shows the confetti once. */
  readonly wins = signal(0);
  /** The time played, rounded down to a second, so that the timer is redrawn only once a second. */
  readonly shownMs = signal(0);
  /** The reverse game, while the page shows it in place of this game. */
  readonly reverse = signal<PlayModel | undefined>(undefined);
  readonly #play: { readonly value: PlayController };
  readonly #zoom: StoredZoom | undefined;
  #address = location.hash;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopWatching: (() => void)[] = [];

  /** `origin` is the summary of the game's save, or the host of a game that has none. */
  constructor(session: Session, origin: SaveSummary | GameHost) {
    const { puzzle } = session;
    const play = new PlayController(session, {
      jobs,
      trace,
      changeSettings: (values: Values) => changeSettings(puzzle.id, values),
      ...("leave" in origin
        ? { title: origin.title, restartKeepsMoves: origin.kind === "reverse" }
        : { saves: { savedGames, summary: origin }, scores: scoreStoreFor(puzzle) }),
    });
    play.assistant.firstHintStep = "look";
    this.puzzle = puzzle;
    this.host = "leave" in origin ? origin : undefined;
    this.#play = toSignal(play);
    const source = playSource(play, {
      dispatch: (input) => this.dispatch(input),
      overlay: () => this.overlay,
      message: () => {
        const { text, detail } = this.message;
        return `${text} ${detail}`;
      },
    });
    this.#zoom = puzzle.view.remembersZoom ? new StoredZoom(puzzle.id) : undefined;
    this.board = new BoardRef(puzzle.id, source, this.#zoom);
    play.subscribe((event) => untracked(() => this.#onEvent(event)));
    untracked(() => this.#updateTimer());
  }

  /** A component that reads this is redrawn whenever the game, or anything shown with it, changes. */
  get play(): PlayController {
    return this.#play.value;
  }

  /** The message under the board. After a game, the review's figures are shown apart, so they are left out of it. */
  get message(): StatusMessage {
    const { play } = this;
    const message = statusMessage(play);
    if (message.about !== "ending") return message;
    const verdict = reviewWords(play.assistant.analysis.review) ?? praiseFor(play.session);
    return { ...message, detail: playerFeedback(play.lastMessage) || verdict };
  }

  /** The marks to draw on the board. */
  get overlay(): Overlay {
    return this.play.overlay;
  }

  /** Returns the route of a technique's lesson, or of the list of techniques, with the way back to this game. */
  lessonRoute(technique?: string): string {
    return techniquesRoute(this.puzzle.id, { technique, game: this.host ? location.hash : this.#address });
  }

  open(): void {
    const { play } = this;
    play.open();
    if (document.hidden) play.suspend();
    this.#stopWatching = [
      effect(() => {
        settingsOf(this.puzzle.id);
        untracked(() => play.refresh());
      }),
      recordsVersion.subscribe(() => play.scores?.refresh()),
    ];
  }

  close(): void {
    for (const stop of this.#stopWatching.splice(0)) stop();
    this.#zoom?.flush();
    this.play.close();
  }

  /** Passes the player's input to the controller, unless the page has another meaning for it. */
  dispatch(input: InputResult): void {
    if (input.command === "new" && this.host) this.leave();
    else if (input.command === "write" && this.host?.forward) this.host.forward.dispatch(input);
    else if (input.moves?.length && !acceptsPlayerSetting.of(settingsOf(APP_SCOPE)))
      this.play.dispatch({ ui: input.ui, say: "Moves from the player are turned off in Settings" });
    else this.play.dispatch(input);
  }

  perform(action: Action): void {
    this.dispatch(action.run(this.play.session.inputContext, false));
  }

  leave(): void {
    if (this.host) this.host.leave();
    else navigate(GALLERY);
  }

  edit(): void {
    const { session, saver } = this.play;
    if (!saver) {
      if (this.host?.kind !== "replay") this.leave();
      return;
    }
    // Opening the editor counts as help, because it shows all that a level hides, and its solution.
    if (!session.game.isOver) session.game.recordHelp(HELP.editor);
    this.play.refresh();
    navigate(designRoute(this.puzzle.id, { save: saver.id }));
  }

  /** Whether the game can be shown in real time once it has ended. */
  get canWatch(): boolean {
    return Boolean(this.puzzle.timeline && this.play.saver);
  }

  /** Goes to the game's replay. With `move`, the replay waits before that move. */
  watch(move?: number): void {
    navigate(watchRoute(this.puzzle.id, { save: this.play.saver?.id, ...(move && { move: String(move) }) }));
  }

  /** Switches between the forward game and its reverse game. */
  toggleReverse(): void {
    if (this.host?.forward) this.leave();
    else this.openReverse(reverseGameOf(this.play.session.game));
  }

  /** Shows a stored reverse game, or a new one. */
  openReverse(stored: Solution | undefined): void {
    const session = reverseSession(this.play, stored);
    if (!session.ok) {
      notify(`${capitalise(session.problem.cause)}. This reverse game cannot be opened.`, "error");
      return;
    }
    const leave = () => {
      this.reverse.value = undefined;
    };
    const reverse = new PlayModel(session.value, { kind: "reverse", title: "Reverse play", forward: this, leave });
    followReverseGame(this.play, reverse.play, stored, leave);
    this.panel.value = undefined;
    this.reverse.value = reverse;
  }

  /** Puts one of the level's solutions or snapshots on the board. */
  openStored(stored: Solution): void {
    if (stored.isReverse) this.openReverse(stored);
    else {
      openStored(this.play, stored);
      this.reverse.value = undefined;
    }
  }

  togglePanel(name: PlayPanelName): void {
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  /** Closes the sheet of further controls, if it is open. */
  closeMore(): void {
    if (this.panel.value === "more") this.panel.value = undefined;
  }

  #onEvent(event: PlayEvent): void {
    switch (event.type) {
      case "moved":
        this.#showMove(event);
        break;
      case "replaced":
        this.#showMove({ hasEnded: false, speed: 1 });
        break;
      case "ended":
        playCue(this.play.session.game.status === "won" ? "won" : "lost");
        if (event.isOwnWin && this.host?.kind !== "replay") this.wins.value++;
        if (event.isOwnWin && !this.host) protectWin();
        break;
      case "refused":
        playCue("bump");
        break;
      case "effect":
        this.#runEffect(event);
        break;
      case "saved-as":
        this.#followSave(event.id, event.isCopy);
        break;
      case "save-failed":
        reportSaveFailure("The game", event.error);
        break;
      case "navigate":
        event.findSave().then((id) => id && navigate(playRoute(this.puzzle.id, id)));
        break;
      case "changed":
        if (this.panel.value === "review" && !this.play.assistant.analysis.review) this.panel.value = undefined;
        this.#updateTimer();
    }
  }

  #showMove({ joined, speed, hasEnded }: Omit<MovedEvent, "type" | "change">): void {
    const { session, assistant } = this.play;
    const { game } = session;
    if (speed === undefined && !hasEnded) paintBoardFirst();
    if (!hasEnded && !joined) playCue("tick");
    // A solution's moves come faster than they could be read out.
    if (!assistant.playback?.isRunning)
      this.announcement.value = describeFigures([
        { key: "moves", label: "Moves", value: game.moveCount },
        ...this.puzzle.view.figures(game.seen),
      ]);
  }

  #runEffect({ command, copy, share, announce }: EffectEvent): void {
    const { puzzle } = this;
    if (copy) copyText(copy.text, `The ${copy.what}`);
    if (share) shareGame(puzzle, share);
    if (command === "open") pickAndOpenFiles();
    if (command === "write") downloadAs(puzzle, puzzle.formats[0], { games: [this.play.recordFor(puzzle.formats[0])] });
    if (command === "sound") {
      changeSettings(APP_SCOPE, { [sound.key]: !sound.of(settingsOf(APP_SCOPE)) });
      notify(`Sound is ${sound.of(settingsOf(APP_SCOPE)) ? "on" : "off"}`);
    }
    if (announce) this.announcement.value = announce;
  }

  /** Changes the address to that of the game's current save, so that a reload finds it. */
  #followSave(id: string, isCopy: boolean): void {
    if (isCopy) notify("This game has also been played in another tab. Both versions are kept.");
    const isOpen = this.#stopWatching.length > 0 || this.reverse.peek() !== undefined;
    // The address may already be that of the next page, while this one still shows.
    if (isOpen && location.hash === this.#address) replaceAddress(playRoute(this.puzzle.id, id));
    this.#address = playRoute(this.puzzle.id, id);
  }

  #updateTimer(): void {
    const { clock, session } = this.play;
    clock.update();
    this.shownMs.value = Math.floor(session.game.elapsedMs / 1000) * 1000;
    clearTimeout(this.#timer);
    if (clock.isRunning) this.#timer = setTimeout(() => this.#updateTimer(), TIMER_TICK_MS);
  }
}
