// Draws the gauges above a Mines board: a seven-segment counter of the mines left, the face that restarts the game, and
// a counter of seconds.

import type { Frame, Gauge, View } from "../../../core/contract/view.ts";
import { mix } from "../../../core/scene/colour.ts";
import { circle, group, ORIGIN, path, rect, type Scene, type Shape } from "../../../core/scene/shapes.ts";
import { count } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { FLAG } from "../cells.ts";
import type { MinesUiState } from "../input/pointer.ts";
import type { MinesState, MinesView } from "../rules.ts";
import { ledColour } from "../settings.ts";

const LEDS = {
  red: "#ff4545",
  amber: "#ffb020",
  green: "#3ee06e",
  cyan: "#35e0f0",
  blue: "#6b9bff",
  magenta: "#ff5fe0",
  white: "#ffffff",
};
export const CASING_COLOUR = "#121318";
export const FACE_COLOUR = "#ffd23f";

const SEGMENTS = { a: "M3 0H9", b: "M12 3V9", c: "M12 15V21", d: "M3 24H9", e: "M0 15V21", f: "M0 3V9", g: "M3 12H9" };
/** The segments that are lit for each digit. */
const LIT = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

export const digitsOf = (value: number): string =>
  value < 0 ? `-${String(-value).padStart(2, "0")}` : String(value).padStart(3, "0");

function counter(value: number, colour: string): Scene {
  const digits = [...digitsOf(value)];
  const width = digits.length * 19 + 13;
  const shapes = digits.map((digit, place) => {
    const lit = LIT[Number(digit)] ?? "g";
    const segments = Object.entries(SEGMENTS).map(([name, data]) =>
      path(data, { stroke: lit.includes(name) ? colour : mix(CASING_COLOUR, colour, 0.12), lineWidth: 3.2 }),
    );
    return group({ x: 10 + place * 19, y: 8 }, segments);
  });
  return { width, height: 40, shapes: [rect(0, 0, width, 40, 8, { fill: CASING_COLOUR }), ...shapes] };
}

const line = (data: string): Shape => path(data, { stroke: CASING_COLOUR, lineWidth: 2.2 });
const EYES = [-6, 6].map((x) => circle({ x, y: -4 }, 2.2, { fill: CASING_COLOUR }));
const SMILE = line("M-8 5Q0 13 8 5");

const EXPRESSIONS = {
  playing: [...EYES, SMILE],
  anxious: [...EYES, circle({ x: 0, y: 7 }, 3.5, { stroke: CASING_COLOUR, lineWidth: 2.2 })],
  won: [path("M-12 -7H12V-4Q12 1 7 1T2 -4H-2Q-2 1 -7 1T-12 -4Z", { fill: CASING_COLOUR }), SMILE],
  lost: [line("M-9 -7L-4 -2M-4 -7L-9 -2M9 -7L4 -2M4 -7L9 -2M-7 10Q0 3 7 10")],
};

type GaugeFrame = Pick<Frame<MinesView, MinesUiState>, "theme" | "settings" | "ui">;

/** The values that the gauges show. The terminal's gauges use them too. */
export const readingsOf = (view: MinesView, { theme, settings, ui }: GaugeFrame, elapsedMs: number) => ({
  colour: theme.name === "mono" ? LEDS.white : LEDS[ledColour.of(settings)],
  left: view.status === "won" ? 0 : view.mines - count(view.cells, (cell) => cell === FLAG),
  seconds: Math.floor(elapsedMs / 1000),
  mood: view.status === "playing" && ui?.pressed !== undefined ? ("anxious" as const) : view.status,
});

export const gauges: View<MinesState, MinesView, MinesUiState>["gauges"] = (view, frame, elapsedMs) => {
  const { theme } = frame;
  const mono = theme.name === "mono";
  const { colour, left, seconds, mood } = readingsOf(view, frame, elapsedMs);
  const head = circle(ORIGIN, 19, {
    fill: mono ? theme.page : FACE_COLOUR,
    stroke: mono ? theme.ink : "#c99700",
    lineWidth: 2,
  });
  const face: Gauge = {
    label: "Face: restart",
    restarts: true,
    scene: { width: 40, height: 40, shapes: [group({ x: 20, y: 20 }, [head, ...EXPRESSIONS[mood]])] },
  };
  return [
    { label: `${plural(left, "mine")} left`, scene: counter(left, colour) },
    face,
    { label: plural(seconds, "second"), scene: counter(seconds, colour) },
  ];
};
