// The list from which `<fivefold-board>` loads as little as it can: the parts of each puzzle that play needs, and a
// pattern for each of its common text formats. A puzzle that is not listed here cannot be embedded.
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Format } from "../core/files/format.ts";

/** The part of a format that reads. */
export type FormatReader = Pick<Format, "recognise" | "read">;

/** A format with a pattern that tells, before any code is loaded, whether a text is worth trying in it. */
export interface FormatShortcut {
  readonly pattern: RegExp;
  load(): Promise<FormatReader>;
}

export interface PlayableListing {
  readonly name: string;
  load(): Promise<Pick<Puzzle, "rules" | "view" | "input">>;
  /** A text that no shortcut matches still opens, but only after every format of every puzzle has been loaded. */
  readonly shortcuts: readonly FormatShortcut[];
}

/** The listings, by the puzzle's id. */
export const PLAYABLE: Readonly<Record<string, PlayableListing>> = {
  flow: {
    name: "Flow",
    load: () => import("./flow/playable/index.ts"),
    shortcuts: [
      { pattern: /^ *\d+(x\d+)?,\d+(,\d+)*$/m, load: async () => (await import("./flow/formats/spec.ts")).spec },
      { pattern: /^\s*\d+ \d+\n/, load: async () => (await import("./flow/formats/headed-grid.ts")).headedGrid },
      {
        pattern: /\?(numlin|arukone)\/|^pzprv3/m,
        load: async () => (await import("./flow/formats/puzzlink.ts")).puzzlink,
      },
    ],
  },
  hexagons: {
    name: "Hexagons",
    load: () => import("./hexagons/playable/index.ts"),
    shortcuts: [
      { pattern: /^ *corners:/m, load: async () => (await import("./hexagons/formats/xhexagons.ts")).xhexagons },
    ],
  },
  masterball: {
    name: "Masterball",
    load: () => import("./masterball/playable/index.ts"),
    shortcuts: [{ pattern: /^ *wedge:/m, load: async () => (await import("./masterball/formats/xmball.ts")).xmball }],
  },
  mines: {
    name: "Mines",
    load: () => import("./mines/playable/index.ts"),
    shortcuts: [
      { pattern: /^ *DemineExercizer_/m, load: async () => (await import("./mines/formats/demine.ts")).bum },
      { pattern: /^\s*Demineur_/, load: async () => (await import("./mines/formats/demine.ts")).min },
      { pattern: /^ *\d+x\d+\w*:\d+,\d+,/m, load: async () => (await import("./mines/formats/tatham.ts")).tatham },
    ],
  },
  sokoban: {
    name: "Sokoban",
    load: () => import("./sokoban/playable/index.ts"),
    shortcuts: [{ pattern: /^ *#[# .$*]*[@+]/m, load: async () => (await import("./sokoban/formats/sok.ts")).sok }],
  },
};
