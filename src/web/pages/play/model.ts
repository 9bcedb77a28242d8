import { batch, effect, signal, untracked } from "@preact/signals";
import { Animator } from "../../../board/animator.ts";
import type { Action, InputResult } from "../../../core/contract/input.ts";
import { describeFigures } from "../../../core/contract/report.ts";
import { sound, type Values } from "../../../core/contract/settings.ts";
import { HELP } from "../../../core/game/record.ts";
import { staff } from "../../../jobs/browser/spawn.ts";
import type { Assistant } from "../../../play/assistant.ts";
import { BaseTable, type Turn } from "../../../play/controller.ts";
import { GameSaver } from "../../../play/game-saver.ts";
import type { Session, SessionUpdate } from "../../../play/session.ts";
import type { Summary } from "../../../store/store.ts";
import { notify } from "../../app/notices.ts";
import { protectProgress } from "../../app/persistence.ts";
import { designRoute, GALLERY, go, playRoute, rename } from "../../app/routes.ts";
import { APP, acceptsPlayer, changeSettings, settingsOf } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { trace } from "../../app/trace.ts";
import { gameLifeboats } from "../../app/unsaved-changes.ts";
import { pickFile } from "../../files/intake.ts";
import { copyText, download, shareGame } from "../../files/share.ts";
import { paintBoardFirst } from "../../ui/board-first.ts";
import { bookOf, recordsVersion } from "../records/score-store.ts";
import { Clock } from "./clock.ts";
import { playCue } from "./sound.ts";

export type PanelName = "levels" | "file" | "settings" | "help";

/** What makes a game a test of a draft. It is never saved, and sets no record. */
export interface Trial {
  /** Goes back to the editor. */
  leave(): void;
}

/** A table on the page. It is changed in place, so to read its `session`, `coach` or `isPaused` subscribes to all of it. */
export class Table extends BaseTable {
  readonly stage: Animator;
  readonly trial: Trial | undefined;
  readonly clock: Clock;
  /** For screen readers. */
  readonly announcement = signal("");
  readonly panel = signal<PanelName | undefined>(undefined);
  /** Counts wins, so that each is marked once. */
  readonly wins = signal(0);
  protected readonly saver: GameSaver | undefined;
  readonly #version = signal(0);
  #address = location.hash;
  #stopWatching: (() => void)[] = [];

  constructor(session: Session, summary: Summary, trial?: Trial) {
    super(session, summary, { staff, trace, savedGames: savedGames, book: bookOf(session.puzzle) });
    this.trial = trial;
    this.stage = new Animator(
      () => this.session,
      () => this.assistant.overlay,
    );
    this.clock = new Clock(() => session.game);
    if (trial) return;
    this.saver = new GameSaver(session.puzzle, session.game, summary, savedGames, {
      moved: (id, isCopy) => this.#movedTo(id, isCopy),
      failed: gameLifeboats.failed,
      leaving: gameLifeboats.hold,
      stored: gameLifeboats.release,
    });
  }

  override get session(): Session {
    this.#version.value;
    return super.session;
  }

  override get assistant(): Assistant {
    this.#version.value;
    return super.assistant;
  }

  override get isPaused(): boolean {
    this.#version.value;
    return super.isPaused;
  }

  get lens() {
    return this.stage.lens;
  }

  override open(): void {
    super.open();
    this.#stopWatching = [
      effect(() => {
        settingsOf(this.puzzle.id);
        untracked(() => this.refresh());
      }),
      recordsVersion.subscribe(() => this.umpire.lookUp()),
    ];
  }

  override dispatch(given: InputResult): void {
    const isBarred = given.moves?.length && !acceptsPlayer.of(settingsOf(APP));
    const inputResult: InputResult = isBarred
      ? { ui: given.ui, say: "Moves from the player are turned off in Settings" }
      : given;
    if (Object.keys(inputResult).every((key) => key === "pan" || (key === "ui" && inputResult.ui === super.session.ui)))
      return;
    batch(() => {
      if (inputResult.command === "new" && this.trial) this.leave();
      else super.dispatch(inputResult);
      this.#serve(inputResult);
    });
  }

  perform(action: Action): void {
    this.dispatch(action.run(this.session.inputContext, false));
  }

  seek(step: number): void {
    this.apply((session) => session.seek(step));
  }

  leave(): void {
    if (this.trial) this.trial.leave();
    else go(GALLERY);
  }

  edit(): void {
    const { game } = this.session;
    if (!this.saver) {
      this.leave();
      return;
    }
    // The editor shows all that a level hides, and its solution.
    if (!game.isOver) game.noteHelp(HELP.editor);
    this.refresh();
    go(designRoute(this.puzzle.id, { save: this.saver.id }));
  }

  togglePanel(name: PanelName): void {
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  override wake(): void {
    super.wake(!document.hidden);
  }

  override close(): void {
    for (const stop of this.#stopWatching.splice(0)) stop();
    super.close();
    this.stage.stop();
  }

  protected override apply(work: (session: Session) => SessionUpdate, say?: string, speed?: number): SessionUpdate {
    const outcome = batch(() => super.apply(work, say, speed));
    if (outcome.refusal) playCue("bump");
    return outcome;
  }

  protected redraw(): void {
    this.#version.value = this.#version.peek() + 1;
  }

  protected show({ transition, joined, speed, hasEnded, isOwnWin, isNewLevel }: Turn): void {
    const { game } = this.session;
    if (isNewLevel) this.stage.reset();
    else if (speed === undefined && !hasEnded) paintBoardFirst();
    this.stage.show(transition, speed, speed === undefined);
    if (isOwnWin) this.wins.value++;
    if (isOwnWin && this.saver) protectProgress();
    if (hasEnded && game.status !== "playing") playCue(game.status);
    else if (!joined) playCue("tick");
    // A solution's moves come faster than they could be read out.
    if (!this.assistant.playback?.isRunning)
      this.announcement.value = `Moves: ${game.moveCount}, ${describeFigures(this.puzzle.view.figures(game.seen))}`;
  }

  protected lookAt(moves: readonly string[]): void {
    this.stage.lookAt(moves);
  }

  protected storeSettings(values: Values): void {
    changeSettings(this.puzzle.id, values);
  }

  protected async go(save: () => Promise<string | undefined>): Promise<void> {
    const id = await save();
    if (id) go(playRoute(this.puzzle.id, id));
  }

  #serve({ command, copy, share, announce }: InputResult): void {
    const { puzzle } = this;
    if (copy) copyText(copy.text, `The ${copy.what}`);
    if (share) shareGame(puzzle, share);
    if (command === "open") pickFile();
    if (command === "write") download(puzzle, puzzle.formats[0], { games: [this.recordFor(puzzle.formats[0])] });
    if (command === "sound") {
      changeSettings(APP, { [sound.key]: !sound.of(settingsOf(APP)) });
      notify(`Sound is ${sound.of(settingsOf(APP)) ? "on" : "off"}`);
    }
    if (announce) {
      this.announcement.value = announce;
      this.stage.show();
    }
  }

  #movedTo(id: string, isCopy: boolean): void {
    if (isCopy) notify("This game has also been played in another tab. Both versions are kept.");
    const isOpen = this.#stopWatching.length > 0;
    // The address may already be that of the next page, while this one still shows.
    if (isOpen && location.hash === this.#address) rename(playRoute(this.puzzle.id, id));
    this.#address = playRoute(this.puzzle.id, id);
  }
}
