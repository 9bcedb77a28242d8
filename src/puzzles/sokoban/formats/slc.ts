// Reads and writes .slc files, the XML collections of sourcecode.se. The XML parser does not expand entities that a DTD
// declares, so a small file cannot expand into a huge one.
import { parseXml, XmlElement, XmlError, type XmlNode } from "@rgrove/parse-xml";
import {
  CONFIDENCE,
  type CollectionToWrite,
  type Entry,
  type Format,
  type FoundContents,
  isUnread,
  levelsToWrite,
  tryReadEntry,
} from "../../../core/files/format.ts";
import { joinNotes, oneLine } from "../../../core/files/notes.ts";
import { lineAt, type Source } from "../../../core/files/source.ts";
import { escapeXml } from "../../../core/files/xml.ts";
import { type GameData, type Verbatim, verbatimField } from "../../../core/game/record.ts";
import { requireLevelCount } from "../../../core/util/limits.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { shorten } from "../../../core/util/text.ts";
import { checkLevel, type SokobanLevel } from "../level.ts";
import { sizeOfRows } from "../warehouse.ts";
import { keepsMarkup, markup, markupAt, markupWithin, nodeTexts, otherAttributes } from "./slc-markup.ts";

/** Elements that other formats keep as `Key: value` notes. */
const CONTACTS = ["Email", "Url"];

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const isNamed = (node: XmlNode, name: string): node is XmlElement =>
  node instanceof XmlElement && same(node.name, name);

const children = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter((node): node is XmlElement => isNamed(node, name));

const textOf = (parent: XmlElement, name: string): string | undefined =>
  children(parent, name)[0]?.text.trim() || undefined;

const attribute = (element: XmlElement | undefined, name: string): string | undefined =>
  Object.entries(element?.attributes ?? {})
    .find(([key]) => same(key, name))?.[1]
    .trim() || undefined;

function parse(xml: string, firstLine: number): XmlElement {
  try {
    return (
      parseXml(xml, { includeOffsets: true, preserveComments: true }).root ?? throwInputError("the XML has no root")
    );
  } catch (error) {
    if (error instanceof RangeError) throwInputError("the XML is nested too deeply");
    if (!(error instanceof XmlError)) throw error;
    const cause = shorten(error.message.split(" (line ")[0], 100);
    return throwInputError(`the XML is not well formed: ${cause}`, firstLine + error.line - 1, error.column);
  }
}

/**
 * Returns the line number of each element. The elements must be in order after the offset `from`, which is on
 * `fromLine`.
 */
function linesOf(xml: string, elements: readonly XmlElement[], from: number, fromLine: number): number[] {
  let [line, offset] = [fromLine, from];
  return elements.map((element) => {
    line += lineAt(xml.slice(offset, element.start), element.start) - 1;
    offset = element.start;
    return line;
  });
}

/** A `Level` element, and the nodes between it and the previous level. */
interface LevelNodes {
  readonly element: XmlElement;
  readonly above: readonly XmlNode[];
}

/** Reads one level. `author` is used if the level does not name its own. */
function readLevel(xml: string, { element, above }: LevelNodes, line: number, author?: string): Entry<SokobanLevel> {
  const title = attribute(element, "Id");
  const rows = children(element, "L");
  const before = markup("above level", nodeTexts(xml, above));
  const read = () => ({
    title,
    author: attribute(element, "Copyright") ?? author,
    ...verbatimField([
      ...before,
      ...markup("level attributes", otherAttributes(element, /^(id|width|height|copyright)$/i)),
      ...markup(
        "level end",
        nodeTexts(
          xml,
          element.children.filter((node) => !isNamed(node, "L")),
        ),
      ),
      ...markupWithin(xml, rows),
    ]),
    level: checkLevel({ rows: rows.map((row) => row.text) }, linesOf(xml, rows, element.start, line)),
  });
  return tryReadEntry(line, read, () => ({
    title,
    ...verbatimField(before),
    lines: [`    ${xml.slice(element.start, element.end)}`],
  }));
}

/** Collects the markup outside the levels. `rest` has the nodes after the last level of the collection. */
function fileMarkup(xml: string, root: XmlElement, rest: readonly XmlNode[]): Verbatim[] {
  const [collection, ...others] = children(root, "LevelCollection");
  const credits = ["Title", "Description", ...CONTACTS].flatMap((name) => children(root, name).slice(0, 1));
  const credited = new Set<XmlNode>(credits);
  const nodes = root.children.filter((node) => !isNamed(node, "LevelCollection") && !credited.has(node));
  const isEarly = (node: XmlNode) => !collection || node.start < collection.start;
  const attributes = otherAttributes(root);
  const isSchema = (text: string) => /^(xmlns|xsi:)/.test(text);
  return [
    ...markup("prolog", [
      xml
        .slice(0, root.start)
        .replace(/^<\?xml\s[^>]*>/, "")
        .trim(),
    ]),
    ...markup("root attributes", attributes.filter(isSchema), "schema"),
    ...markup(
      "root attributes",
      attributes.filter((text) => !isSchema(text)),
    ),
    ...markup("root start", nodeTexts(xml, nodes.filter(isEarly))),
    ...markup(
      "collection attributes",
      collection ? otherAttributes(collection, /^(copyright|maxwidth|maxheight)$/i) : [],
    ),
    ...markup("collection end", nodeTexts(xml, rest)),
    ...markup(
      "root end",
      nodeTexts(
        xml,
        nodes.filter((node) => !isEarly(node)),
      ),
    ),
    ...markup("epilog", [xml.slice(root.end).trim()]),
    ...markupWithin(xml, credits),
    // The writer puts all levels in one collection.
    ...markup(
      "nowhere",
      others.map((other) => `<${[other.name, ...otherAttributes(other)].join(" ")}>`),
    ),
  ];
}

function read({ text, levelLimit }: Source): FoundContents<SokobanLevel> {
  const start = Math.max(0, text.search(/<[?!]|<SokobanLevels/i));
  const [xml, firstLine] = [text.slice(start), lineAt(text, start)];
  // The tags are counted first, as parsing takes many times the memory of the text.
  let tags = 0;
  for (const _ of xml.matchAll(/<Level[\s/>]/gi)) requireLevelCount(++tags, levelLimit);
  const root = parse(xml, firstLine);
  const collections = children(root, "LevelCollection");
  const levels: LevelNodes[] = [];
  let above: XmlNode[] = [];
  for (const node of collections.flatMap((collection) => collection.children)) {
    if (isNamed(node, "Level")) {
      levels.push({ element: node, above });
      above = [];
    } else above.push(node);
  }
  const lines = linesOf(
    xml,
    levels.map(({ element }) => element),
    0,
    firstLine,
  );
  const author = attribute(collections[0], "Copyright");
  const at = (index: number) => {
    // A level in a later collection gets that collection's author, if it differs from the file's author.
    const { parent } = levels[index].element;
    const own = parent instanceof XmlElement ? attribute(parent, "Copyright") : undefined;
    return readLevel(xml, levels[index], lines[index], own === author ? undefined : own);
  };
  const contacts = CONTACTS.flatMap((name) => (textOf(root, name) ? `${name}: ${textOf(root, name)}` : []));
  return {
    title: textOf(root, "Title"),
    author,
    notes: joinNotes([textOf(root, "Description") ?? "", ...contacts]),
    ...verbatimField([...markup("nowhere", [text.slice(0, start).trim()]), ...fileMarkup(xml, root, above)]),
    entries: { length: levels.length, at },
  };
}

const tag = (name: string, text?: string): string[] => (text ? [`  <${name}>${escapeXml(text)}</${name}>`] : []);

const credit = (author?: string): string => (author ? ` Copyright="${escapeXml(oneLine(author))}"` : "");

const widthOf = ({ rows }: SokobanLevel): number => sizeOfRows(rows).width;

const indented = (depth: number, texts: readonly string[]): string[] => texts.map((text) => "  ".repeat(depth) + text);

const asAttributes = (texts: readonly string[]): string => texts.map((text) => ` ${text}`).join("");

function writeLevel(
  { level, title, author, verbatim }: GameData<SokobanLevel>,
  index: number,
  dropped: string[],
): string[] {
  const others = asAttributes(markupAt("level attributes", verbatim, dropped));
  return [
    `    <Level Id="${escapeXml(oneLine(title ?? String(index + 1)))}" Width="${widthOf(level)}" Height="${level.rows.length}"${credit(author)}${others}>`,
    ...level.rows.map((row) => `      <L>${row}</L>`),
    ...indented(3, markupAt("level end", verbatim, dropped)),
    "    </Level>",
  ];
}

function write(collection: CollectionToWrite<SokobanLevel>, dropped: string[]): string {
  const { title, author, notes, games } = collection;
  if (games.some((game) => game.notes)) dropped.push("the notes of single levels");
  const description = notes?.split("\n") ?? [];
  const contacts = CONTACTS.toReversed().flatMap((name) =>
    description.at(-1)?.startsWith(`${name}: `) ? tag(name, description.pop()?.slice(name.length + 2)) : [],
  );
  const most = (measure: (level: SokobanLevel) => number) =>
    games.reduce((top, { level }) => Math.max(top, measure(level)), 0);
  // When a file's only level is played, the game holds the file's markup.
  const verbatim = collection.verbatim ?? games[0]?.verbatim;
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    ...markupAt("prolog", verbatim, dropped),
    `<SokobanLevels${asAttributes(markupAt("root attributes", verbatim, dropped))}>`,
    ...tag("Title", title),
    ...tag("Description", description.join("\n")),
    ...contacts.reverse(),
    ...indented(1, markupAt("root start", verbatim, dropped)),
    `  <LevelCollection${credit(author)} MaxWidth="${most(widthOf)}" MaxHeight="${most(({ rows }) => rows.length)}"${asAttributes(markupAt("collection attributes", verbatim, dropped))}>`,
    ...levelsToWrite(collection).flatMap((level, index) => [
      ...indented(2, markupAt("above level", level.verbatim, dropped)),
      ...(isUnread(level) ? level.lines : writeLevel(level, index, dropped)),
    ]),
    ...indented(2, markupAt("collection end", verbatim, dropped)),
    "  </LevelCollection>",
    ...indented(1, markupAt("root end", verbatim, dropped)),
    "</SokobanLevels>",
    ...markupAt("epilog", verbatim, dropped),
    "",
  ].join("\n");
}

export const slc: Format<SokobanLevel> = {
  id: "slc",
  name: "SLC collection",
  fileName: "levels.slc",
  holds: ["levels", "credits"],
  keepsVerbatim: keepsMarkup,
  recognise: ({ text }) => (/<SokobanLevels\b/i.test(text) ? CONFIDENCE.certain : CONFIDENCE.no),
  read,
  write,
};
