// The ball and its polar views in half-character pixels, each found by looking from an eye onto the sphere.
import { type Pen, paintPixels, type Sheet, type TextFrame, viewportOf } from "../../../core/characters.ts";
import { clamp, type Point } from "../../../core/geometry.ts";
import { range } from "../../../core/lists.ts";
import { darker, inkOn, lighter, mix } from "../../../core/scene/colour.ts";
import { capitalise } from "../../../core/words.ts";
import { arrangementFor, type Eye, eyeAt, eyesFor, FIRST_OUTLOOK, facing, project, unproject } from "../eyes.ts";
import type { MasterballHand } from "../input/hand.ts";
import { colourOf } from "../level.ts";
import { adviceOf } from "../marks.ts";
import { CLOCKWISE, isTurn } from "../moves.ts";
import { borderColour, wedgeColours } from "../settings.ts";
import { carrier, FULL_TURN, isCarried, type Place, placeOf, pointAt } from "../sphere.ts";
import { type MasterballState, pieceAt } from "../state.ts";
import { BODY } from "./overlay.ts";
import { inscription, poseOf } from "./poses.ts";

export type BallFrame = TextFrame<MasterballState, MasterballHand>;

/** A ring or a wedge that is narrower than this many pixels in a polar view cannot be made out. */
const LEAST_PIXELS = 3.5;
/** Pixels to a unit. More would only make a turn slow to draw. */
const MOST_SCALE = 16;
/** In pixels, the least radius of a picture with all its seams. */
const SEAM_RADIUS = 13;

const isSame = (a?: Place, b?: Place): boolean => a?.wedge === b?.wedge && a?.ring === b?.ring;

/** Light falls from the upper left. */
function shaded(colour: string, eye: Eye, { x, y }: Point): string {
  const away = Math.hypot((x - eye.x) / eye.radius + 0.33, (y - eye.y) / eye.radius + 0.4);
  return away < 0.6 ? lighter(colour, 0.4 * (1 - away / 0.6) ** 2) : darker(colour, clamp(0.6 * (away - 0.8), 0, 1));
}

function paint(seen: MasterballState, eyes: readonly Eye[], scale: number, frame: BallFrame, pen: Pen): void {
  const { settings, hand, theme } = frame;
  const [state, swing] = poseOf(seen, frame);
  const advice = adviceOf(state, frame.motion ? [] : frame.overlay);
  const back = swing && carrier(state, { ...swing, share: -swing.share });
  const cursor = swing ? undefined : hand?.cursor;
  const pointOf = (x: number, y: number) => ({ x: (x + 0.5) / scale, y: (y + 0.5) / scale });
  const colourIn = ({ wedge, ring }: Place) => colourOf(pieceAt(state, wedge, ring));

  function placeAt(eye: Eye, point: Point): Place {
    const spot = unproject(eye, point);
    const place = placeOf(state, spot);
    // A turn or a flip keeps what it carries within the same part of the sphere.
    return swing && back && isCarried(state, swing.move, place) ? placeOf(state, back(spot)) : place;
  }

  function colourAt(x: number, y: number): string | undefined {
    const point = pointOf(x, y);
    const eye = eyeAt(eyes, point);
    if (!eye) return undefined;
    const place = placeAt(eye, point);
    const own = wedgeColours[colourIn(place)].of(settings);
    const differs = (across: number, down: number) => !isSame(place, placeAt(eye, pointOf(x + across, y + down)));
    const isAlike = (across: number, down: number) =>
      differs(across, down) && colourIn(placeAt(eye, pointOf(x + across, y + down))) === colourIn(place);
    const isSeam = differs(1, 0) || differs(0, 1);
    if (isSame(place, cursor)) return isSeam || differs(-1, 0) || differs(0, -1) ? "#ffffff" : own;
    // In a small picture, a seam between two colours would leave little of either.
    const hasRoom = eye.radius * scale > SEAM_RADIUS;
    const seamed =
      isSeam && (hasRoom || isAlike(1, 0) || isAlike(0, 1)) ? mix(own, borderColour.of(settings), 0.45) : own;
    const colour = advice.isAside(place) ? mix(seamed, BODY, 0.6) : seamed;
    return eye.name === "ball" ? shaded(colour, eye, point) : colour;
  }

  function label(eye: Eye, place: Place, depth: number): void {
    const descent = ((place.ring + depth) * Math.PI) / state.rings;
    const spot = pointAt(descent, ((place.wedge + 0.5) * FULL_TURN) / state.wedges);
    if (facing(eye, spot) < (eye.name === "ball" ? 0.45 : 0.02)) return;
    const { move } = advice;
    // The southern view shows a turn from behind.
    const way = move && isTurn(move) ? ((move.direction === CLOCKWISE) !== (eye.name === "south") ? "↻" : "↺") : "↕";
    const sign = move && !advice.isAside(place) ? way : advice.isHome(place) ? "✓" : "";
    const text = inscription(state, pieceAt(state, place.wedge, place.ring), descent > Math.PI / 2, frame) || sign;
    const at = project(eye, spot);
    const [x, y] = [Math.floor(at.x * scale), Math.floor(at.y * scale)];
    const paper = colourAt(x, y) ?? BODY;
    pen.write(x, y >> 1, text, { paper, ink: inkOn(paper), bold: true, underline: text !== sign && sign !== "" });
  }

  paintPixels(pen, pen.window, colourAt);
  for (const eye of eyes) {
    const caption = eye.name === "ball" ? "" : capitalise(eye.name);
    pen.write(Math.round(eye.x * scale - caption.length / 2), Math.ceil(((eye.y + eye.radius) * scale) / 2), caption, {
      ink: theme.faintInk,
    });
    for (const ring of swing ? [] : range(state.rings)) {
      const depths =
        2 * ring + 1 === state.rings ? [0.27, 0.73] : [ring === 0 ? 0.7 : ring === state.rings - 1 ? 0.3 : 0.5];
      for (const wedge of range(state.wedges)) for (const depth of depths) label(eye, { wedge, ring }, depth);
    }
  }
}

export const eyesIn = ({ room, hand }: BallFrame): Eye[] => eyesFor(viewportOf(room), hand?.outlook ?? FIRST_OUTLOOK);

/** As large as the room allows. There is none if that is too small, or has no colour. */
export function globeSheets(state: MasterballState, frame: BallFrame): Sheet[] {
  const { room, theme } = frame;
  const { width, height, north } = arrangementFor(viewportOf(room));
  const scale = Math.min(MOST_SCALE, room.width / width, (2 * (room.height - 1)) / height);
  const finest = north.radius * scale * Math.min(2 / state.rings, 3.5 / state.wedges);
  if (theme.name === "mono" || finest < LEAST_PIXELS) return [];
  const sheet: Sheet = {
    width: Math.floor(width * scale),
    height: Math.floor((height * scale) / 2) + 1,
    scale,
    toBoard: ({ x, y }) => ({ x: (x + 0.5) / scale, y: (2 * y + 1) / scale }),
    paint: (pen) => paint(state, eyesIn(frame), scale, frame, pen),
  };
  return [sheet];
}
