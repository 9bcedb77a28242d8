// Keeps what an .slc file holds besides its levels and credits: comments, and elements and attributes that Fivefold
// does not use. These are stored as XML text with the level or the file, and are written back in the same places.
import { parseXml, XmlElement, XmlError, type XmlNode, XmlText } from "@rgrove/parse-xml";
import { escapeXml } from "../../../core/files/xml.ts";
import type { Verbatim } from "../../../core/game/record.ts";

const inElement = (text: string): string => `<x>${text}</x>`;

/**
 * For each place, a function that puts markup there in a small document. Parsing that document checks the markup, which
 * may come from an untrusted record.
 */
const PLACES = {
  prolog: (text: string) => `<?xml version="1.0"?>${text}<x/>`,
  "root attributes": (text: string) => `<x ${text}/>`,
  "root start": inElement,
  "collection attributes": (text: string) => `<x Copyright="" MaxWidth="" MaxHeight="" ${text}/>`,
  "above level": inElement,
  "level attributes": (text: string) => `<x Id="" Width="" Height="" Copyright="" ${text}/>`,
  "level end": inElement,
  "collection end": inElement,
  "root end": inElement,
  epilog: (text: string) => `<x/>${text}`,
};

type Place = keyof typeof PLACES;

/**
 * Makes verbatim pieces from XML texts. The place `nowhere` is for markup that the writer cannot put back. It is
 * recorded so that saving can report the loss.
 */
export const markup = (place: Place | "nowhere", texts: readonly string[], kind = "xml"): Verbatim[] =>
  texts.filter(Boolean).map((text) => ({ kind, place, text }));

/** Returns the XML text of each node, without the white space between nodes. */
export const nodeTexts = (xml: string, nodes: readonly XmlNode[]): string[] =>
  nodes.map((node) => (node instanceof XmlText ? escapeXml(node.text.trim()) : xml.slice(node.start, node.end)));

/** Returns an element's attributes as XML text, except those whose names match `known`. */
export const otherAttributes = ({ attributes }: XmlElement, known?: RegExp): string[] =>
  Object.entries(attributes).flatMap(([name, value]) => (known?.test(name) ? [] : `${name}="${escapeXml(value)}"`));

/** Records the markup inside elements of which only the text is read. */
export const markupWithin = (xml: string, elements: readonly XmlElement[]): Verbatim[] =>
  elements.flatMap((element) => {
    const nodes = element.children.filter((node) => !(node instanceof XmlText));
    return markup("nowhere", [...otherAttributes(element), ...nodeTexts(xml, nodes)]);
  });

function isWellFormed(document: string): boolean {
  try {
    return parseXml(document).root instanceof XmlElement;
  } catch (error) {
    if (error instanceof XmlError || error instanceof RangeError) return false;
    throw error;
  }
}

export const keepsMarkup = ({ kind, place }: Verbatim): boolean =>
  (kind === "xml" || kind === "schema") && Object.hasOwn(PLACES, place);

/** Returns the markup to write in a place. Markup that is not well formed is left out, and named in `dropped`. */
export function markupAt(place: Place, verbatim: readonly Verbatim[] | undefined, dropped: string[]): string[] {
  const texts = (verbatim ?? []).filter((piece) => keepsMarkup(piece) && piece.place === place).map(({ text }) => text);
  if (texts.length === 0 || isWellFormed(PLACES[place](texts.join(" ")))) return texts;
  dropped.push("XML markup that is not well formed");
  return [];
}
