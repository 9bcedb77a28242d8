import type { InputResult } from "../../core/contract/input.ts";
import { resolveKey } from "../../core/contract/keys.ts";
import { sound } from "../../core/contract/settings.ts";
import { toLink } from "../../core/files/link.ts";
import { toRecord } from "../../core/game/record.ts";
import { attemptAsync, describeProblem, problemOf, throwInputError, unwrap } from "../../core/util/result.ts";
import { capitalise } from "../../core/util/text.ts";
import { PlayController } from "../../play/controller.ts";
import type { EffectEvent, PlayEvent } from "../../play/events.ts";
import { statusLine, statusMessage } from "../../play/messages.ts";
import { Session } from "../../play/session.ts";
import type { SoundCue } from "../../play/sounds.ts";
import type { Listing } from "../../puzzles/index.ts";
import { randomId } from "../../store/random-id.ts";
import type { Dialog, DialogHost } from "../dialogs/dialog.ts";
import { GameFiles } from "../dialogs/files.ts";
import { RESTART_KEY } from "../dialogs/help.ts";
import { TextCanvas } from "../io/canvas.ts";
import type { KeyEvent, TerminalEvent, TerminalMouseEvent } from "../io/input-decoder.ts";
import { Palette } from "../io/palette.ts";
import { SoundPlayer } from "../io/sound.ts";
import type { Tty } from "../io/tty.ts";
import type { TerminalServices } from "../services.ts";
import { screenCommands } from "./commands.ts";
import { GameView } from "./game-view.ts";
import { contextKeys } from "./key-hints.ts";
import { paintScreen } from "./layout.ts";
import { MouseTracker } from "./mouse.ts";

const FRAME_MS = 25;
/** A save waits for the disk, which a held key should not do at every step. */
const SAVE_INTERVAL_MS = 250;
/** Where `fivefold serve` has the app. */
const APP_ADDRESS = "http://127.0.0.1:5505/";

/** Many terminals send these of the keypad as the ordinary signs. */
const KEYPAD_SIGNS: Readonly<Record<string, string | undefined>> = { "/": "NumpadDivide", "*": "NumpadMultiply" };

export interface ExitActions {
  quit(): void;
  suspend(): void;
}

/** Hands what the player does to the table or to a dialog, and paints what comes of it. */
export class Screen implements DialogHost {
  readonly exits: ExitActions;
  /** The game on the screen. There is none before the first is opened, or once the process is ending. */
  gameView: GameView | undefined;
  /** Shown until the next key or click. */
  notice: string | undefined;
  readonly #services: TerminalServices;
  readonly #listing: Listing;
  readonly #tty: Tty;
  readonly #soundPlayer: SoundPlayer;
  readonly #mouse = new MouseTracker();
  readonly #backlog: TerminalEvent[] = [];
  #palette: Palette;
  #dialog: Dialog | undefined;
  #canvas: TextCanvas | undefined;
  #rows: string[] = [];
  #timer: NodeJS.Timeout | undefined;
  #isDue = false;
  #blockingCount = 0;

  constructor(services: TerminalServices, listing: Listing, tty: Tty, exits: ExitActions) {
    this.#services = services;
    this.#listing = listing;
    this.#tty = tty;
    this.exits = exits;
    this.#palette = new Palette(listing, services.display, process.env);
    this.#soundPlayer = new SoundPlayer(services.display.soundFile, () => tty.write("\x07"));
  }

  get play(): PlayController | undefined {
    return this.gameView?.play;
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
    this.gameView = new GameView(play, services);
    play.subscribe((event) => this.#onPlayEvent(event, play));
    play.open();
    return play;
  }

  openSave(save: () => Promise<string | undefined>): void {
    this.runBlocking(async () => {
      this.play?.suspend();
      // A result that is still being entered changes its save, which may be the one to open.
      await this.#services.flush();
      // Saving makes it the latest, which is the one that the next run goes on with.
      (await this.open(await save())).saver?.save();
    });
  }

  async runBlocking(work: () => Promise<unknown>): Promise<void> {
    this.#blockingCount++;
    // The action that asks for this is still under way.
    const done = await attemptAsync(() => Promise.resolve().then(work));
    if (!done.ok) this.play?.say(capitalise(describeProblem(done.problem)));
    this.#blockingCount--;
    this.play?.resume();
    this.handleInput([]);
  }

  showDialog(dialog: Dialog | undefined): void {
    this.#dialog = dialog;
    // What was said before a dialog, or in it, does not belong to what comes next.
    if (this.play) this.play.said = "";
  }

  handleInput(events: readonly TerminalEvent[]): void {
    if (events.some((event) => event.type === "key" && event.key === "Ctrl+c")) this.exits.quit();
    else this.#backlog.push(...events);
    while (this.#blockingCount === 0 && this.#backlog.length > 0 && this.gameView)
      this.#handle(this.#backlog.splice(0, 1)[0], this.gameView);
    this.requestPaint();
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
    const link = share && toLink(toRecord(this.#listing.id, share), APP_ADDRESS);
    if (command === "write") this.#files?.askToWrite();
    if (command === "open") this.#files?.askToRead();
    if (command === "sound") {
      services.changeSettings({ [sound.key]: !sound.of(services.settings) });
      play.say(`Sound is ${sound.of(services.settings) ? "on" : "off"}`);
    }
    if (!copy && !link) return;
    this.#tty.copy(copy?.text ?? link ?? "");
    play.say(`The ${copy?.what ?? "link"} can now be pasted, if the terminal lets programs copy`);
  }

  playSound(cue: SoundCue | "tick"): void {
    this.#soundPlayer.play(cue, this.#services.settings);
  }

  requestPaint(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setImmediate(() => this.#paint());
  }

  /** For when the terminal may no longer show what it was sent. */
  redraw(): void {
    this.#rows = [];
    this.requestPaint();
  }

  get #files(): GameFiles | undefined {
    return this.play && new GameFiles(this.#services, this, this.play);
  }

  #handle(event: TerminalEvent, gameView: GameView): void {
    if (event.type === "background")
      this.#palette = new Palette(this.#listing, this.#services.display, process.env, event.colour);
    else if (event.type === "key") this.#press(event, gameView);
    else if (event.type !== "paste") this.#point(event, gameView);
    else if (this.#dialog) this.#dialog.press({ type: "key", key: "", text: event.text.trim() });
    else {
      this.#services.trace.log(`paste ${event.text}`);
      const inputResult = gameView.play.session.puzzle.input.paste?.(event.text, gameView.play.session.inputContext);
      if (inputResult) gameView.dispatch(inputResult);
      else this.#files?.paste(event.text);
    }
  }

  #point(event: TerminalMouseEvent, gameView: GameView): void {
    const { type, at, by, button } = event;
    if (type === "down" || type === "up") this.#services.trace.log(`mouse ${button} ${type} ${at.x},${at.y}`);
    if (type === "down") this.notice = undefined;
    const run = type === "down" && button === "left" ? this.#canvas?.buttonAt(at) : undefined;
    const target = this.#dialog ? this.#dialog.gameView : gameView.play.isPaused ? undefined : gameView;
    if (run) run();
    else if (target?.boardView.hasBeenPainted) this.#mouse.handle(event, target);
    else if (this.#dialog && type === "wheel" && by.y)
      this.#press({ type: "key", key: by.y < 0 ? "ArrowUp" : "ArrowDown" }, gameView);
  }

  #press(event: KeyEvent, gameView: GameView): void {
    const { key } = event;
    const dialog = this.#dialog;
    this.#services.trace.log(`key ${key}`);
    this.notice = undefined;
    if (!dialog) this.#pressInGame(key, gameView);
    else if (key === "Escape" || (key === "q" && dialog.typed === undefined)) this.showDialog(undefined);
    else dialog.press(event);
  }

  #pressInGame(key: string, gameView: GameView): void {
    // As in the tutorial, the key that takes a report away does nothing else.
    if (gameView.play.dismissReport()) return;
    if (key === "Escape" && (gameView.play.cancelGesture() || gameView.play.assistant.dismiss())) return;
    const { puzzle, inputContext: context } = gameView.play.session;
    const answer = contextKeys(statusMessage(gameView.play), gameView.play).find((one) => one.key === key)?.run;
    const meaning = (name?: string) => (name ? resolveKey(puzzle.input, name, context) : undefined);
    const inputResult: InputResult | undefined =
      key === RESTART_KEY ? { command: "restart" } : (meaning(key) ?? meaning(KEYPAD_SIGNS[key]));
    const command = inputResult?.command;
    const files = this.#files;
    if (answer) answer();
    else if (!inputResult)
      screenCommands(this, gameView, this.#services)
        .find(({ keys }) => keys.includes(key))
        ?.run();
    else if (gameView.play.isPaused) gameView.play.togglePause();
    // The originals' own keys ask for no name.
    else if (command === "write" && puzzle.input.commandKeys.write?.includes(key)) files?.write(files.defaultName);
    else if (command === "open" && puzzle.input.commandKeys.open?.includes(key)) files?.read(files.defaultName);
    else gameView.dispatch(inputResult);
  }

  #paint(): void {
    const { gameView, notice } = this;
    const services = this.#services;
    this.#isDue = false;
    if (!gameView) return;
    const { play, boardView } = gameView;
    gameView.play.clock.settle();
    const canvas = new TextCanvas(this.#tty.size, this.#palette);
    const status = this.#dialog?.heading ?? statusLine(this.#listing.name, play, services.user);
    const press = (key: string) => this.#press({ type: "key", key }, gameView);
    paintScreen(canvas, { services, play, boardView, status, notice, press, dialog: this.#dialog });
    const rows = canvas.rows();
    this.#tty.write(rows.filter((row, y) => row !== this.#rows[y]).join(""));
    this.#tty.setTitle(status);
    [this.#canvas, this.#rows] = [canvas, rows];
    clearTimeout(this.#timer);
    const isAnimating = this.#dialog?.paint
      ? this.#dialog.gameView?.boardView.isAnimating
      : gameView.boardView.isAnimating && !gameView.play.isPaused;
    const untilNextSecond = 1000 - (gameView.play.session.game.elapsedMs % 1000);
    if (isAnimating || gameView.play.clock.isRunning)
      this.#timer = setTimeout(() => this.requestPaint(), isAnimating ? FRAME_MS : untilNextSecond);
  }
}
