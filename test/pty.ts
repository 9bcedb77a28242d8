// Runs the built command in a real pseudo-terminal, and reads the screen through a terminal emulator.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import * as xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { COMMAND, folder, until } from "./command.ts";

export const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", escape: "\x1b", enter: "\r" };

/**
 * Wraps the command in a shell script. It prints the terminal's settings before and after, and writes the command's
 * process id to a file.
 */
const SCRIPT = `stty -g; sh -c 'echo $$ > pid; exec "$@"' sh "$@"; echo "exit $?"; stty -g; echo end; read line`;

/** Creates a temporary folder with these files, to serve as the command's working folder. */
export function newHome(files = {}) {
  const home = mkdtempSync(join(folder, "home-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}

class TerminalPlayer {
  raw = "";
  title = "";
  bells = 0;

  constructor(
    words,
    { home = newHome(), env = {}, cols = 80, rows = 24, node = [], script = SCRIPT, command = COMMAND },
  ) {
    this.home = home;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.pty = spawn("sh", ["-c", script, "sh", process.execPath, ...node, command, "play", ...words], {
      ...{ cols, rows, cwd: home, name: "xterm-256color" },
      env: { PATH: process.env.PATH, FIVEFOLD_HOME: join(home, "store"), COLORTERM: "truecolor", ...env },
    });
    this.pty.onData((data) => {
      this.raw += data;
      this.terminal.write(data);
    });
    this.terminal.onTitleChange((title) => {
      this.title = title;
    });
    this.terminal.onBell(() => this.bells++);
    let isRunning = true;
    const gone = new Promise((done) => this.pty.onExit(done)).then(() => {
      isRunning = false;
    });
    onTestFinished(async () => {
      // The whole job is killed at once. A game that was allowed to save would write into a folder that is being
      // removed.
      try {
        if (isRunning) process.kill(-this.pty.pid, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
      await gone;
    });
  }

  get lines() {
    const { active } = this.terminal.buffer;
    return Array.from({ length: active.length }, (_, y) => active.getLine(y).translateToString(true));
  }

  get screen() {
    return this.lines.join("\n");
  }

  file = (name) => readFileSync(join(this.home, name), "utf8");

  /** Waits until a text or a pattern is on the screen, or until it is gone if `isThere` is false. */
  async sees(wanted, isThere = true) {
    const shows = () => (typeof wanted === "string" ? this.screen.includes(wanted) : wanted.test(this.screen));
    await until(() => shows() === isThere).catch(() => {
      throw new Error(`${isThere ? "never saw" : "still sees"} ${wanted} in\n${this.screen}`);
    });
  }

  async type(keys, wanted) {
    this.pty.write(keys);
    if (wanted) await this.sees(wanted);
  }

  /** Returns every position of a pattern, leaving out the two status lines at the top. */
  find(text) {
    return this.lines.flatMap((line, y) =>
      y < 2 ? [] : [...line.matchAll(new RegExp(text, "g"))].map(({ index }) => ({ x: index, y })),
    );
  }

  cell = ({ x, y }) => this.terminal.buffer.active.getLine(y).getCell(x);

  /** All the colours on the screen, as `#rrggbb`. */
  get colours() {
    const cells = this.lines.flatMap((line, y) => [...line].map((_, x) => this.cell({ x, y })));
    const numbers = cells.flatMap((cell) => [cell.getFgColor(), cell.getBgColor()]).filter((colour) => colour >= 0);
    return new Set(numbers.map((colour) => `#${colour.toString(16).padStart(6, "0")}`));
  }

  /** Presses the mouse button at the first point, and releases it at the last. With one point, that is a click. */
  drag(points, button = 0) {
    const report = (code, { x, y }, end) => `\x1b[<${code};${x + 1};${y + 1}${end}`;
    const moves = points.slice(1).map((point) => report(button + 32, point, "M"));
    this.pty.write([report(button, points[0], "M"), ...moves, report(button, points.at(-1), "m")].join(""));
  }

  resize(cols, rows) {
    this.terminal.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  signal = (name) => process.kill(Number(this.file("pid")), name);

  /** Waits until the command has ended, and returns its exit code. */
  async ended() {
    await this.sees(/^end$/m);
    return Number(/^exit (\d+)$/m.exec(this.screen)[1]);
  }

  async quit() {
    await this.type("q");
    return this.ended();
  }
}

export const start = (words, options = {}) => new TerminalPlayer(words, options);

/** Starts a game, and waits for its whole first screen. */
export async function play(words, options) {
  const player = start(words, options);
  await player.sees("Q quit");
  return player;
}
