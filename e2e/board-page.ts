// The part of `board.spec.ts` that runs in the browser: a page with boards, but without the app. It also records the frame
// requests, timers, observers and media queries that the boards create, so that the test can find any that are left over.
import { mountBoard } from "../src/board/mount.ts";
import { playSource } from "../src/board/play-source.ts";
import { toRecord } from "../src/core/game/record.ts";
import { THEMES } from "../src/core/scene/theme.ts";
import { unwrap } from "../src/core/util/result.ts";
import { PlayController } from "../src/play/controller.ts";
import { Session } from "../src/play/session.ts";
import { sokoban } from "../src/puzzles/sokoban/index.ts";

export { playSource, THEMES };

const ROWS = ["########", "#@     #", "#      #", "#  $ . #", "########"];

const active = new Set();

/** Wraps a pair of global functions, such as `setTimeout` and `clearTimeout`, to record the calls that are outstanding. */
function recordCalls(startName, cancelName, repeats = false) {
  const [start, cancel] = [globalThis[startName], globalThis[cancelName]];
  globalThis[startName] = (callback, ...rest) => {
    const run = (...values) => {
      if (!repeats) active.delete(`${startName} ${id}`);
      callback(...values);
    };
    const id = start(run, ...rest);
    active.add(`${startName} ${id}`);
    return id;
  };
  globalThis[cancelName] = (id) => {
    active.delete(`${startName} ${id}`);
    cancel(id);
  };
}

recordCalls("requestAnimationFrame", "cancelAnimationFrame");
recordCalls("setTimeout", "clearTimeout");
recordCalls("setInterval", "clearInterval", true);

/** Returns the name of the function behind each outstanding frame request and timer. */
export const outstanding = () => [...active].map((call) => call.split(" ")[0]).sort();

export const observed = new Set();
globalThis.ResizeObserver = class extends ResizeObserver {
  #element;
  observe(element) {
    this.#element = element;
    observed.add(element);
    super.observe(element);
  }
  disconnect() {
    observed.delete(this.#element);
    super.disconnect();
  }
};

const queries = [];
const { matchMedia } = globalThis;
globalThis.matchMedia = (query) => {
  queries.push(matchMedia(query));
  return queries.at(-1);
};

export function newController() {
  const record = toRecord(sokoban, { level: { rows: ROWS } });
  return new PlayController(unwrap(Session.from(sokoban, { record }, { settings: () => ({}), seed: () => "seed" })));
}

export const boards = {};

/** Mounts a board with a game of its own, in a new element that bears the name of the theme as its id. */
export function addBoard(theme, isInShadowRoot) {
  const host = document.body.appendChild(Object.assign(document.createElement("div"), { id: theme }));
  host.style.cssText = "width: 400px; height: 250px";
  const controller = newController();
  const element = isInShadowRoot ? host.attachShadow({ mode: "open" }) : host;
  const board = mountBoard(element, { source: playSource(controller), theme: THEMES[theme], settings: {} });
  boards[theme] = { board, controller, queries: queries.splice(0) };
}
