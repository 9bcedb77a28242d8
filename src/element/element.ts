// The class of `<fivefold-board>`. It follows the element's attributes and text, reads its input, and shows either an
// `EmbeddedGame` or the reason why there is none. `types.ts` documents its properties and events.
import type { GameRecord } from "../core/game/record.ts";
import { THEMES, type Theme, type ThemeName } from "../core/scene/theme.ts";
import { describeProblem, type Result } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import { create } from "./dom.ts";
import { EmbeddedGame, type GameOptions } from "./game.ts";
import { type LoadedGame, loadGame } from "./load-game.ts";
import { applyTheme, styleSheet } from "./styles.ts";
import type { FivefoldBoardElement, FivefoldBoardEvents } from "./types.ts";

/** A change of one of these attributes opens the input again. A change of any other keeps the game. */
const INPUT_ATTRIBUTES = ["src", "puzzle", "level", "replay", "solution"];

const ATTRIBUTE_TYPES = {
  src: String,
  puzzle: String,
  level: Number,
  theme: String,
  controls: String,
  hints: Boolean,
  solver: Boolean,
  replay: Boolean,
  solution: Number,
};

export class BoardElement extends HTMLElement implements FivefoldBoardElement {
  static readonly observedAttributes = Object.keys(ATTRIBUTE_TYPES);

  static {
    for (const [name, type] of Object.entries(ATTRIBUTE_TYPES)) {
      Object.defineProperty(BoardElement.prototype, name, {
        get(this: HTMLElement) {
          const text = this.getAttribute(name);
          return type === Boolean ? text !== null : text === null ? null : type(text);
        },
        set(this: HTMLElement, value: unknown) {
          if (type === Boolean) this.toggleAttribute(name, Boolean(value));
          else if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  declare src: string | null;
  declare puzzle: string | null;
  declare level: number | null;
  declare theme: ThemeName | null;
  declare controls: "none" | null;
  declare hints: boolean;
  declare solver: boolean;
  declare replay: boolean;
  declare solution: number | null;

  /** It holds the canvas, and takes the focus. It exists before any level does, so that `focus()` works at once. */
  readonly #board = create("div", { class: "board", part: "board", role: "application", tabindex: "0" });
  readonly #bar = create("div", { class: "bar", part: "controls" });
  readonly #message = create("p", { class: "message", part: "message", role: "status" });
  readonly #frame = create("div", { class: "frame" }, this.#board, this.#bar, this.#message);
  readonly #textObserver = new MutationObserver(() => this.#reopen());
  readonly #prefersDark = matchMedia("(prefers-color-scheme: dark)");
  #game: EmbeddedGame | undefined;
  /** The game as it was when the element left the page. It continues if the element is put back. */
  #kept: LoadedGame | undefined;
  /** It is set while the element is in the page. Aborting it discards an input that is still being read. */
  #loading: AbortController | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [styleSheet];
    root.append(this.#frame);
    // An observer does not keep a removed element alive, and it must notice a change of text even then.
    this.#textObserver.observe(this, { childList: true, characterData: true, subtree: true });
  }

  get status() {
    return this.#game?.controller.session.game.status;
  }

  get record(): GameRecord | undefined {
    return this.#game?.controller.session.game.record();
  }

  play(moves: readonly string[]): boolean {
    return this.#game?.controller.apply((session) => session.dispatch({ moves })).change === "played";
  }

  seek(step: number): void {
    if (Number.isInteger(step)) this.#game?.controller.seek(step);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor of the same name.
    for (const name of BoardElement.observedAttributes.filter((one) => Object.hasOwn(this, one))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#textObserver.takeRecords().length > 0) this.#kept = undefined;
    this.#prefersDark.addEventListener("change", this.#updateOptions);
    this.#open();
  }

  disconnectedCallback(): void {
    this.#prefersDark.removeEventListener("change", this.#updateOptions);
    this.#kept = this.#game?.snapshot() ?? this.#kept;
    this.#close();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (INPUT_ATTRIBUTES.includes(name)) this.#reopen();
    else if (this.#loading) this.#updateOptions();
  }

  #theme(): Theme {
    if (this.theme && Object.hasOwn(THEMES, this.theme)) return THEMES[this.theme];
    const { colorScheme } = getComputedStyle(this);
    const isDark = colorScheme.includes("dark") && (this.#prefersDark.matches || !colorScheme.includes("light"));
    return isDark ? THEMES.dark : THEMES.light;
  }

  #options(): GameOptions {
    return { theme: this.#theme(), hints: this.hints, solver: this.solver };
  }

  readonly #updateOptions = (): void => {
    const options = this.#options();
    applyTheme(this.#frame, options.theme);
    this.#game?.setOptions(options);
  };

  #reopen(): void {
    this.#kept = undefined;
    if (this.#loading) this.#open();
  }

  #close(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    this.#game?.destroy();
    this.#game = undefined;
  }

  async #open(): Promise<void> {
    this.#close();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.#updateOptions();
    this.#board.ariaLabel = "Puzzle board";
    this.#board.hidden = false;
    this.#message.textContent = "";
    // Several attributes that are set one after another cause only one reading.
    await Promise.resolve();
    if (signal.aborted) return;
    const loaded: Result<LoadedGame> = this.#kept ? { ok: true, value: this.#kept } : await loadGame(this, signal);
    if (signal.aborted) return;
    if (loaded.ok) {
      const parts = { frame: this.#frame, board: this.#board, bar: this.#bar, message: this.#message };
      this.#game = new EmbeddedGame(loaded.value, parts, this.#options(), (type) => this.#announceGame(type));
      if (!this.#kept) this.#announceGame("fivefold-load");
      return;
    }
    const { problem } = loaded;
    const message = this.src ? describeProblem(problem) : capitalise(describeProblem({ ...problem, file: "the text" }));
    this.#board.hidden = true;
    this.#message.textContent = message;
    this.#fire("fivefold-error", { message });
  }

  #announceGame(type: keyof FivefoldBoardEvents): void {
    // A listener of the event before may have removed the board.
    if (this.#game) this.#fire(type, { status: this.status, record: this.record });
  }

  #fire(type: keyof FivefoldBoardEvents, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
