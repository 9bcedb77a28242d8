import { batch, signal } from "@preact/signals";
import { Coach } from "../../core/coach.ts";
import type { Action, Command, Reaction } from "../../core/input.ts";
import { HELP } from "../../core/record.ts";
import { describeFigures } from "../../core/report.ts";
import type { Outcome, Session } from "../../core/session.ts";
import type { Values } from "../../core/settings.ts";
import { capitalise } from "../../core/words.ts";
import type { Summary } from "../../store/store.ts";
import { Autosave, type Snapshot } from "../autosave.ts";
import { nameOfSave, startGame, startNewGame } from "../games.ts";
import { pickFile } from "../intake.ts";
import { notify } from "../notices.ts";
import { Umpire } from "../records/umpire.ts";
import { designRoute, GALLERY, go, playRoute } from "../route.ts";
import { APP, acceptsPlayer, changeSettings, settingsOf, sound } from "../settings.ts";
import { randomId } from "../storage.ts";
import { staff } from "../thinking/thinker.ts";
import { trace } from "../trace.ts";
import { Clock } from "./clock.ts";
import { copyText, download, shareGame } from "./outlet.ts";
import { playCue } from "./sound.ts";
import { Stage } from "./stage.ts";

export type PanelName = "levels" | "file" | "settings" | "help";

/** What makes a game a test of a draft. It is never saved, and sets no record. */
export interface Trial {
  /** Goes back to the editor. */
  leave(): void;
}

/** A session on the page: it gives the session's outcomes their sound, animation, timing and saving. */
export class Table {
  readonly stage: Stage;
  readonly trial: Trial | undefined;
  readonly clock: Clock;
  readonly umpire: Umpire;
  readonly message = signal("");
  /** For screen readers. */
  readonly announcement = signal("");
  readonly isPaused = signal(false);
  readonly panel = signal<PanelName | undefined>(undefined);
  /** Counts wins, so that each is marked once. */
  readonly wins = signal(0);
  readonly #session: Session;
  /** The session is changed in place; reading it through `session` subscribes to this instead. */
  readonly #version = signal(0);
  readonly #coach: Coach;
  readonly #autosave: Autosave | undefined;
  readonly #loaded: Summary;
  #best: number | undefined;
  #shownHint: Coach["hint"];
  #id: string;
  #isOpen = true;

  constructor(session: Session, summary: Summary, trial?: Trial) {
    this.trial = trial;
    this.#id = summary.id;
    this.#session = session;
    this.#loaded = summary;
    this.#best = summary.best;
    this.isPaused.value = summary.isPaused ?? false;
    this.#coach = new Coach(session, staff, {
      act: (work, speed) => this.act(work, speed),
      say: (words) => this.react({ say: words }),
      changed: () => this.#coachChanged(),
    });
    this.stage = new Stage(
      () => this.session,
      () => this.coach.overlay,
    );
    this.clock = new Clock(() => session.game);
    this.#autosave = trial
      ? undefined
      : new Autosave(
          summary,
          () => this.#snapshot(),
          (id) => this.#copiedTo(id),
        );
    this.umpire = new Umpire(session, {
      title: () => this.source.place && nameOfSave(this.source),
      save: () => this.#autosave?.played(),
    });
    const [warning] = session.puzzle.rules.warnings?.(session.game.level) ?? [];
    if (warning) this.message.value = capitalise(warning);
  }

  get session(): Session {
    this.#version.value;
    return this.#session;
  }

  get coach(): Coach {
    this.#version.value;
    return this.#coach;
  }

  /** Where the game came from. A dealt game that has replaced a file's no longer bears the file's name. */
  get source(): Pick<Summary, "title" | "place"> {
    const { title, place } = this.#loaded;
    return { place, title: place || this.session.game.about.origin !== "new" ? title : undefined };
  }

  get lens() {
    return this.stage.lens;
  }

  get puzzle() {
    return this.#session.puzzle;
  }

  /** Redraws whatever shows the session or the coach. */
  refresh(): void {
    this.umpire.saveHelp();
    this.#version.value++;
  }

  react(given: Reaction): void {
    const isBarred = given.moves?.length && !acceptsPlayer.of(settingsOf(APP));
    const reaction: Reaction = isBarred
      ? { hand: given.hand, say: "Moves from the player are turned off in Settings" }
      : given;
    const { hand, settings, command, copy, share, say, announce } = reaction;
    if (Object.keys(reaction).every((key) => key === "pan" || (key === "hand" && hand === this.#session.hand))) return;
    trace.asked(reaction);
    batch(() => {
      if (settings) changeSettings(this.puzzle.id, settings);
      if (copy) copyText(copy.text, `The ${copy.what}`);
      if (share) shareGame(this.puzzle, share);
      if (command) this.#obey(command);
      // In a collection, a new game is its next level rather than a dealt one.
      if (command === "new" && this.source.place) this.#nextLevel();
      else if (command === "new" && this.trial) this.leave();
      else this.#fill(this.#apply((session) => session.react(reaction), say));
      if (announce) {
        this.announcement.value = announce;
        this.stage.show();
      }
    });
  }

  /** Changes the game for someone other than the player, that many times faster than usual. */
  act(work: (session: Session) => Outcome, speed = 1): Outcome {
    return this.#apply(work, undefined, speed);
  }

  perform(action: Action): void {
    this.react(action.run(this.#session.situation, false));
  }

  seek(step: number): void {
    this.#apply((session) => session.seek(step));
  }

  /** Starts a game of this size and mode, and remembers them. Returns whether one could be dealt. */
  async deal(values: Values): Promise<boolean> {
    const isDealt = await this.#fill(this.#apply((session) => session.deal({ ...session.dealerValues, ...values })));
    if (isDealt) changeSettings(this.puzzle.id, values);
    return isDealt;
  }

  /** Lets go of a gesture or a selection. Returns whether there was one. */
  cancelGesture(): boolean {
    const hand = this.puzzle.input.cancel(this.#session.hand);
    if (hand === this.#session.hand) return false;
    this.react({ hand, say: "" });
    return true;
  }

  /** Returns whether there was a report to dismiss. */
  dismissReport(): boolean {
    if (!this.#session.report) return false;
    this.#session.report = undefined;
    this.refresh();
    return true;
  }

  leave(): void {
    if (this.trial) this.trial.leave();
    else go(GALLERY);
  }

  edit(): void {
    const { game } = this.#session;
    if (this.trial) {
      this.leave();
      return;
    }
    // The editor shows all that a level hides, and its solution.
    if (!game.isOver) game.noteHelp(HELP.editor);
    this.umpire.saveHelp();
    go(designRoute(this.puzzle.id, { save: this.#id }));
  }

  togglePanel(name: PanelName): void {
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  togglePause(): void {
    this.isPaused.value = !this.isPaused.value;
    this.#coach.playback?.pause();
    this.wake();
    this.#autosave?.played();
  }

  /** Stops the clock, and makes the game safe, as it goes out of sight. */
  rest(): void {
    const wasRunning = this.clock.isRunning;
    this.clock.run(false);
    if (wasRunning) this.#autosave?.timePassed();
    this.#autosave?.rescue();
  }

  /** Runs the clock if the game is under way and in sight. */
  wake(): void {
    const { game } = this.#session;
    this.clock.run(game.stepCount > 0 && !game.isOver && !this.isPaused.value && !document.hidden);
  }

  close(): void {
    this.#isOpen = false;
    this.#coach.close();
    this.rest();
    this.stage.stop();
  }

  #coachChanged(): void {
    const { hint } = this.#coach;
    if (hint && hint !== this.#shownHint) this.stage.lookAt(hint.moves);
    this.#shownHint = hint;
    this.refresh();
  }

  #obey(command: Command): void {
    if (command === "hint" || command === "solve" || command === "analyse") {
      this.message.value = "";
      this.#coach.obey(command);
    }
    if (command === "open") pickFile();
    if (command === "write") download(this.puzzle, this.puzzle.formats[0], { games: [this.#session.game.record()] });
    if (command === "sound") {
      changeSettings(APP, { [sound.key]: !sound.of(settingsOf(APP)) });
      notify(`Sound is ${sound.of(settingsOf(APP)) ? "on" : "off"}`);
    }
  }

  /** Has the level made that an outcome orders, if any. Returns whether all went well. */
  async #fill({ order, refusal }: Outcome): Promise<boolean> {
    return order ? this.#coach.order(order, randomId()) : !refusal;
  }

  async #nextLevel(): Promise<void> {
    const route = await startNewGame(this.puzzle, this.source.place);
    if (route) go(route);
  }

  /** Only changes that are not the player's own have a `speed`. */
  #apply(act: (session: Session) => Outcome, say?: string, speed?: number): Outcome {
    return batch(() => {
      const session = this.#session;
      const before = session.game;
      const wasOver = before.isOver;
      this.clock.settle();
      const outcome = act(session);
      trace.happened(outcome, session);
      if (outcome.refusal) playCue("bump");
      if (outcome.change === "replaced") this.#replaced(before.level);
      if (outcome.change) this.#changed(outcome, wasOver, speed);
      const message = outcome.refusal ?? say ?? (outcome.change || session.report ? "" : undefined);
      if (message !== undefined) this.message.value = message;
      this.refresh();
      return outcome;
    });
  }

  #replaced(levelBefore: unknown): void {
    const { game, puzzle } = this.#session;
    if (JSON.stringify(game.level) === JSON.stringify(levelBefore)) return;
    this.stage.reset();
    if (!this.#loaded.place) return;
    // A collection's save keeps to its level, so another level goes on in a save of its own.
    startGame(puzzle, game.record()).then(go);
    this.#session.react({ command: "undo" });
  }

  #changed(outcome: Outcome, wasOver: boolean, speed?: number): void {
    const { change, transition } = outcome;
    const { game, puzzle } = this.#session;
    this.isPaused.value = false;
    this.wake();
    this.#coach.noticed(outcome);
    if (!this.trial) this.umpire.noticed(outcome, wasOver);
    this.stage.show(transition, speed, speed === undefined);
    const hasEnded = change === "played" && game.isOver;
    if (hasEnded && game.status === "won" && ![HELP.solver, HELP.bot].some((help) => game.hadHelp(help))) {
      this.wins.value++;
      this.#best = Math.min(this.#best ?? game.moveCount, game.moveCount);
    }
    if (hasEnded && game.status !== "playing") playCue(game.status);
    else if (!outcome.joined) playCue("tick");
    // A solution's moves come faster than they could be read out.
    if (!this.#coach.playback?.isRunning)
      this.announcement.value = `Moves: ${game.moveCount}, ${describeFigures(puzzle.view.figures(game.seen))}`;
    this.#autosave?.played();
  }

  #snapshot(): Snapshot {
    const { status, moveCount } = this.#session.game;
    const summary = { ...this.source, status, moveCount, best: this.#best, isPaused: this.isPaused.value };
    return { summary: { ...summary, isJudged: this.umpire.isUpToDate }, session: this.#session.data() };
  }

  #copiedTo(id: string): void {
    this.#id = id;
    notify("This game has also been played in another tab. Both versions are kept.");
    if (this.#isOpen) history.replaceState(null, "", playRoute(this.puzzle.id, id));
  }
}
