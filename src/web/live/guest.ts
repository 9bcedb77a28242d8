import { effect, signal, untracked } from "@preact/signals";
import type { Game } from "../../core/game.ts";
import { beatMs } from "../../core/playback.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { HELP } from "../../core/record.ts";
import type { Values } from "../../core/settings.ts";
import { illegalMove, type Snapshot, snapshotOf, type Venue } from "../../exerciser/protocol.ts";
import type { Table } from "../play/table.ts";
import { wait } from "../wait.ts";

const WAITING = "waits for a new game";

/** A program at the live board. It plays whatever game of its puzzle is open, at a pace that the player sets. */
export class Guest implements Venue {
  readonly puzzle: Puzzle;
  readonly name = signal("A program");
  readonly isHeld = signal(false);
  readonly speed = signal(1);
  /** What it is not playing for, or has done wrong. */
  readonly remark = signal("");
  readonly #openTable: () => Table | undefined;
  /** While it is held, how many beats the player has allowed. */
  readonly #steps = signal(0);
  /** The player has changed the game since the bot last took one. */
  readonly #isFresh = signal(true);
  readonly #leaving = new AbortController();
  /** The player has changed the game since the bot last saw it, so moves that it has in mind are ignored. */
  #isStale: boolean;
  #hasResigned = false;
  #isActing = false;
  #games = 0;
  /** In a burst: whether it has made a move yet. */
  #burst: { hasMoved: boolean } | undefined;
  #nextBeat = 0;

  constructor(puzzle: Puzzle, openTable: () => Table | undefined, isStale: boolean) {
    this.puzzle = puzzle;
    this.#openTable = openTable;
    this.#isStale = isStale;
    let last: { game: Game; state: unknown } | undefined;
    const stop = effect(() => {
      const game = this.#table?.session.game;
      if (!game) return;
      if (last && !this.#isActing && game.state !== last.state) untracked(() => this.#disturbed(game === last?.game));
      last = { game, state: game.state };
    });
    this.#leaving.signal.addEventListener("abort", stop);
  }

  step(): void {
    this.#steps.value = this.isHeld.value ? this.#steps.value + 1 : 0;
    this.isHeld.value = true;
  }

  toggleHold(): void {
    this.#steps.value = 0;
    this.isHeld.value = !this.isHeld.value;
  }

  /** Calls that are waiting are never answered. */
  leave(): void {
    this.#leaving.abort();
  }

  hello(name: string | undefined): Values {
    if (name) this.name.value = name;
    return this.#table?.session.dealerValues ?? {};
  }

  /** The first is the game that is open. After that, it is for the player to start another, or to undo. */
  async next(): Promise<Snapshot> {
    const isOn = ({ session }: Table) => this.#isFresh.value && session.game.status === "playing";
    this.remark.value = WAITING;
    await this.#until(isOn);
    this.remark.value = "";
    this.#hasResigned = false;
    this.#games++;
    return this.capture();
  }

  async capture(): Promise<Snapshot> {
    const { game } = (await this.#until((table) => table.session.game.isOver || this.#mayGo(table))).session;
    this.#isStale = false;
    this.#isFresh.value = false;
    this.#games ||= 1;
    return snapshotOf(this.puzzle, game, this.#games, this.#hasResigned ? "lost" : game.status);
  }

  burst(isOn: boolean): void {
    this.#burst = isOn ? { hasMoved: false } : undefined;
  }

  async play(moves: readonly string[]): Promise<string | undefined> {
    const isIgnored = (table: Table) => this.#isStale || this.#hasResigned || table.session.game.isOver;
    for (const move of moves) {
      const joined = this.#burst?.hasMoved === true;
      if (!joined && this.#nextBeat > performance.now()) await wait(this.#nextBeat - performance.now());
      const table = await this.#until((open) => joined || isIgnored(open) || this.#mayGo(open));
      if (isIgnored(table)) return undefined;
      const refusal = this.#make(table, move, joined);
      if (refusal !== undefined) {
        this.remark.value = `is refused: ${illegalMove(move, refusal)}`;
        return illegalMove(move, refusal);
      }
    }
    return undefined;
  }

  resign(): void {
    this.#hasResigned ||= !this.#isStale;
    if (this.#hasResigned) this.remark.value = "has resigned";
  }

  get #table(): Table | undefined {
    const table = this.#openTable();
    return table?.puzzle === this.puzzle ? table : undefined;
  }

  #mayGo(table: Table): boolean {
    return !table.isPaused && (!this.isHeld.value || this.#steps.value > 0);
  }

  #make(table: Table, move: string, joined: boolean): string | undefined {
    const speed = this.speed.value;
    this.#isActing = true;
    const { change, refusal } = table.act((session) => {
      session.game.noteHelp(HELP.bot);
      return session.react({ moves: [move], joined });
    }, speed);
    this.#isActing = false;
    if (refusal) return refusal.charAt(0).toLowerCase() + refusal.slice(1);
    if (!change || joined) return undefined;
    if (this.#burst) this.#burst.hasMoved = true;
    this.remark.value = "";
    this.#steps.value = Math.max(0, this.#steps.value - 1);
    this.#nextBeat =
      performance.now() + beatMs(this.puzzle.view.duration([move], table.session.situation.settings), speed);
    return undefined;
  }

  /** A move or an undo of the player's own takes the game over, until they hand it back. */
  #disturbed(isSameGame: boolean): void {
    this.#isStale = true;
    this.#hasResigned = false;
    this.#isFresh.value = true;
    this.#steps.value = 0;
    if (this.remark.value !== WAITING) this.remark.value = "";
    if (isSameGame) this.isHeld.value = true;
  }

  /** Waits until a game of its puzzle is open, and the test, which may read signals, holds of it. */
  #until(test: (table: Table) => boolean): Promise<Table> {
    const { signal: leaving } = this.#leaving;
    return new Promise((resolve) => {
      if (leaving.aborted) return;
      const stop = effect(() => {
        const table = this.#table;
        if (!table || !test(table)) return;
        queueMicrotask(() => {
          leaving.removeEventListener("abort", stop);
          stop();
        });
        resolve(table);
      });
      leaving.addEventListener("abort", stop);
    });
  }
}
