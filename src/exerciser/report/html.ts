import { escapeXml } from "../../core/files/xml.ts";

/** Markup that is known to be ours. Anything else that is put into a page is text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Piece = Markup | string | number | false | undefined | readonly Piece[];

function written(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (typeof piece === "object") return piece.map(written).join("");
  return piece === false || piece === undefined ? "" : escapeXml(String(piece));
}

export const html = (parts: TemplateStringsArray, ...pieces: Piece[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...pieces.map(written)));
