// The `Screen` holds what the terminal shows: the open game, and a dialog if there is one. It opens saved games, queues
// input while a game is being opened, and turns the controller's events into sounds, messages and file dialogs.
// `InputRouter` handles the input, and `ScreenPainter` draws.

import { sound } from "../../core/contract/settings.ts";
import { toLink } from "../../core/files/link.ts";
import { toRecord } from "../../core/game/record.ts";
import { attemptAsync, describeProblem, problemOf, throwInputError, unwrap } from "../../core/util/result.ts";
import { capitalise } from "../../core/util/text.ts";
import { PlayController } from "../../play/controller.ts";
import type { EffectEvent, PlayEvent } from "../../play/events.ts";
import { statusLine } from "../../play/messages.ts";
import { Session } from "../../play/session.ts";
import { reverseGameToOpen } from "../../play/snapshots/reverse-game.ts";
import type { SoundCue } from "../../play/sounds.ts";
import type { Listing } from "../../puzzles/index.ts";
import { randomId } from "../../store/random-id.ts";
import type { Dialog } from "../dialogs/dialog.ts";
import { GameFiles } from "../dialogs/files.ts";
import { openReverseGame } from "../dialogs/reverse-play.ts";
import type { TerminalEvent } from "../io/input-decoder.ts";
import { SoundPlayer } from "../io/sound.ts";
import type { Tty } from "../io/tty.ts";
import type { TerminalServices } from "../services.ts";
import { GameView } from "./game-view.ts";
import { InputRouter } from "./input-router.ts";
import type { ScreenState } from "./layout.ts";
import { ScreenPainter } from "./painter.ts";
import type { ExitActions, ScreenHost } from "./screen-host.ts";

/** A save waits for the disk. A held key must not cause that wait at every step. */
const SAVE_INTERVAL_MS = 250;
/** The address at which `fivefold serve` serves the app. Shared links point to it. */
const APP_ADDRESS = "http://127.0.0.1:5505/";

export class Screen implements ScreenHost {
  readonly exits: ExitActions;
  notice: string | undefined;
  readonly #services: TerminalServices;
  readonly #listing: Listing;
  readonly #tty: Tty;
  readonly #soundPlayer: SoundPlayer;
  readonly #painter: ScreenPainter;
  readonly #router: InputRouter;
  readonly #inputQueue: TerminalEvent[] = [];
  #gameView: GameView | undefined;
  #dialog: Dialog | undefined;
  /** How many calls of `runBlocking` have not finished. Input stays in the queue until there are none. */
  #blockingCount = 0;

  constructor(services: TerminalServices, listing: Listing, tty: Tty, exits: ExitActions) {
    this.#services = services;
    this.#listing = listing;
    this.#tty = tty;
    this.exits = exits;
    this.#soundPlayer = new SoundPlayer(services.display.soundFile, () => tty.write("\x07"));
    this.#painter = new ScreenPainter(tty, listing, services.display, () => this.#state());
    this.#router = new InputRouter(this, services, this.#painter);
  }

  get play(): PlayController | undefined {
    return this.#gameView?.play;
  }

  get dialog(): Dialog | undefined {
    return this.#dialog;
  }

  /** Puts a saved game on the screen. */
  async open(id: string | undefined): Promise<PlayController> {
    const services = this.#services;
    const save =
      (id && (await services.savedGames.loadForPlay(id))) || throwInputError("there is no such game any more");
    const session = unwrap(
      Session.from(services.puzzle, save.session, { settings: () => services.settings, seed: randomId }),
    );
    this.play?.close();
    const play = new PlayController(session, {
      jobs: services.jobs,
      saves: { savedGames: services.savedGames, summary: save.summary, intervalMs: SAVE_INTERVAL_MS },
      scores: services.scores,
      trace: services.trace,
      changeSettings: (values) => services.changeSettings(values),
    });
    this.#gameView = new GameView(play, services);
    play.subscribe((event) => this.#onPlayEvent(event, play));
    play.open();
    const reverse = reverseGameToOpen(play);
    if (reverse) openReverseGame(this, play, services, reverse);
    return play;
  }

  /** Saves and closes the game as the process ends. After this, input is ignored and nothing is painted. */
  close(): void {
    const { play } = this;
    this.#gameView = undefined;
    play?.close();
  }

  openSave(findSave: () => Promise<string | undefined>): void {
    this.runBlocking(async () => {
      this.play?.suspend();
      // Entering a high score changes the game's save, and that may be the save which is about to be opened.
      await this.#services.flush();
      // Saving makes the game the latest one, which the next run continues.
      (await this.open(await findSave())).saver?.save();
    });
  }

  async runBlocking(work: () => Promise<unknown>): Promise<void> {
    this.#blockingCount++;
    // The work starts in a microtask, so that the action which asked for it finishes first.
    const result = await attemptAsync(() => Promise.resolve().then(work));
    if (!result.ok) this.play?.say(capitalise(describeProblem(result.problem)));
    this.#blockingCount--;
    this.play?.resume();
    this.handleInput([]);
  }

  showDialog(dialog: Dialog | undefined): void {
    this.#dialog = dialog;
    // A message from before the dialog, or from inside it, does not apply to what is shown next.
    if (this.play) this.play.lastMessage = "";
  }

  /** Queues the events, and handles as many as it can. Ctrl+C skips the queue, so that it always quits. */
  handleInput(events: readonly TerminalEvent[]): void {
    if (events.some((event) => event.type === "key" && event.key === "Ctrl+c")) this.exits.quit();
    else this.#inputQueue.push(...events);
    while (this.#blockingCount === 0 && this.#inputQueue.length > 0 && this.#gameView)
      this.#router.handle(this.#inputQueue.splice(0, 1)[0], this.#gameView);
    this.requestPaint();
  }

  playSound(cue: SoundCue | "tick"): void {
    this.#soundPlayer.play(cue, this.#services.settings);
  }

  requestPaint(): void {
    this.#painter.requestPaint();
  }

  redraw(): void {
    this.#painter.redraw();
  }

  #state(): ScreenState | undefined {
    const [gameView, services, dialog] = [this.#gameView, this.#services, this.#dialog];
    if (!gameView) return undefined;
    const { play, boardView } = gameView;
    const status = dialog?.heading ?? statusLine(this.#listing.name, play, services.user);
    const press = (key: string) => this.#router.handle({ type: "key", key }, gameView);
    return { services, play, boardView, status, dialog, notice: this.notice, press };
  }

  #onPlayEvent(event: PlayEvent, play: PlayController): void {
    if (event.type === "changed") this.requestPaint();
    if (event.type === "moved" && !event.hasEnded && event.transition && event.speed === undefined)
      this.playSound("tick");
    if (event.type === "ended") this.playSound(play.session.game.status === "won" ? "won" : "lost");
    if (event.type === "effect") this.#runEffect(event, play);
    if (event.type === "navigate") this.openSave(event.findSave);
    if (event.type === "saved-as" && event.isCopy)
      play.say("This game has also been played in another terminal. Both versions are kept.");
    if (event.type === "save-failed")
      this.#services.warn(`the game could not be saved: ${describeProblem(problemOf(event.error))}`);
  }

  #runEffect({ command, copy, share }: EffectEvent, play: PlayController): void {
    const services = this.#services;
    const link = share && toLink(toRecord(services.puzzle, share), APP_ADDRESS);
    if (command === "write") new GameFiles(services, this, play).askToWrite();
    if (command === "open") new GameFiles(services, this, play).askToRead();
    if (command === "sound") {
      services.changeSettings({ [sound.key]: !sound.of(services.settings) });
      play.say(`Sound is ${sound.of(services.settings) ? "on" : "off"}`);
    }
    if (!copy && !link) return;
    this.#tty.copy(copy?.text ?? link ?? "");
    play.say(`The ${copy?.what ?? "link"} can now be pasted, if the terminal lets programs copy`);
  }
}
