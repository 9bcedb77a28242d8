import type { InputResult } from "../../core/contract/input.ts";
import { sound, type Values } from "../../core/contract/settings.ts";
import { describeProblem, problemOf } from "../../core/util/result.ts";
import { BaseTable, type Turn } from "../../play/controller.ts";
import { GameSaver } from "../../play/game-saver.ts";
import type { Session } from "../../play/session.ts";
import type { SoundCue } from "../../play/sounds.ts";
import { Stopwatch } from "../../play/stopwatch.ts";
import type { Summary } from "../../store/store.ts";
import type { TerminalServices } from "../services.ts";
import { BoardView } from "./board-view.ts";

/** A save waits for the disk, which a held key should not do at every step. */
const SAVE_DELAY_MS = 250;

/** What a table needs of the screen that it stands on. */
export interface Host {
  changed(): void;
  /** Goes over to the game of that save. */
  go(save: () => Promise<string | undefined>): void;
  /** Keys that are typed meanwhile are meant for what this brings, so they wait for it. */
  after(work: () => Promise<unknown>): void;
  /** For the parts of a reaction that reach outside the game. */
  serve(inputResult: InputResult): void;
  playSound(cue: SoundCue | "tick"): void;
}

/** A table in the terminal. */
export class Table extends BaseTable {
  readonly stage: BoardView;
  readonly clock = new Stopwatch(
    () => this.session.game,
    () => performance.now(),
  );
  protected readonly saver: GameSaver;
  readonly #services: TerminalServices;
  readonly #host: Host;
  #saveDelay: Promise<void> | undefined;

  constructor(session: Session, summary: Summary, services: TerminalServices, host: Host) {
    super(session, summary, services);
    this.#services = services;
    this.#host = host;
    this.stage = new BoardView(session, services.view, services.display);
    this.saver = new GameSaver(session.puzzle, session.game, summary, services.savedGames, {
      moved: (_, isCopy) =>
        isCopy && this.say("This game has also been played in another terminal. Both versions are kept."),
      failed: (error) => services.report(`the game could not be saved: ${describeProblem(problemOf(error))}`),
    });
  }

  /** The id of the save that the game lies in. */
  get id(): string {
    return this.saver.id;
  }

  /** The board does not scroll after what the mouse has `pointed` at, or it would slip away under it. */
  override dispatch(inputResult: InputResult, pointed = false): void {
    super.dispatch(inputResult);
    if (inputResult.command === "sound") {
      this.change({ [sound.key]: !sound.of(this.#services.settings) });
      this.say(`Sound is ${sound.of(this.#services.settings) ? "on" : "off"}`);
    }
    if (inputResult.ui && !pointed) this.stage.follow();
    this.#host.serve(inputResult);
  }

  change(settings: Values): void {
    this.storeSettings(settings);
    this.refresh();
  }

  protected override saveDelay(): Promise<void> {
    this.#saveDelay ??= this.#services.staff.wait(SAVE_DELAY_MS).then(() => {
      this.#saveDelay = undefined;
    });
    return this.#saveDelay;
  }

  protected redraw(): void {
    this.#host.changed();
  }

  protected show({ transition, speed, hasEnded }: Turn): void {
    this.stage.show(transition, speed);
    const { status } = this.session.game;
    if (hasEnded && status !== "playing") this.#host.playSound(status);
    else if (transition && speed === undefined) this.#host.playSound("tick");
  }

  protected lookAt(moves: readonly string[]): void {
    this.stage.follow(this.puzzle.view.siteOf?.(this.session.game.seen, moves));
  }

  protected storeSettings(values: Values): void {
    this.#services.change(values);
  }

  protected go(save: () => Promise<string | undefined>): void {
    this.#host.go(save);
  }
}
