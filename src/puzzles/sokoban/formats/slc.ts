// The XML collections of sourcecode.se. The parser expands no entity that a DTD declares.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { entryAt, type Format, isUnread, LIKENESS, levelsOf } from "../../../core/files/format.ts";
import { joinNotes, oneLine } from "../../../core/files/notes.ts";
import { lineAt } from "../../../core/files/source.ts";
import { escapeXml } from "../../../core/files/xml.ts";
import { requireLevelCount } from "../../../core/limits.ts";
import { refuse } from "../../../core/problem.ts";
import type { GameData } from "../../../core/record.ts";
import { shorten } from "../../../core/words.ts";
import { checkLevel, type SokobanLevel } from "../level.ts";
import { sizeOf } from "../warehouse.ts";

/** Elements that other formats keep as `Key: value` notes. */
const CONTACTS = ["Email", "Url"];

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const children = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter((node): node is XmlElement => node instanceof XmlElement && same(node.name, name));

const textOf = (parent: XmlElement, name: string): string | undefined =>
  children(parent, name)[0]?.text.trim() || undefined;

const attribute = (element: XmlElement | undefined, name: string): string | undefined =>
  Object.entries(element?.attributes ?? {})
    .find(([key]) => same(key, name))?.[1]
    .trim() || undefined;

function parse(xml: string, firstLine: number): XmlElement {
  try {
    return parseXml(xml, { includeOffsets: true }).root ?? refuse("the XML has no root");
  } catch (error) {
    if (error instanceof RangeError) refuse("the XML is nested too deeply");
    if (!(error instanceof XmlError)) throw error;
    const cause = shorten(error.message.split(" (line ")[0], 100);
    return refuse(`the XML is not well formed: ${cause}`, firstLine + error.line - 1, error.column);
  }
}

const tag = (name: string, text?: string): string[] => (text ? [`  <${name}>${escapeXml(text)}</${name}>`] : []);

const credit = (author?: string): string => (author ? ` Copyright="${escapeXml(oneLine(author))}"` : "");

const widthOf = ({ rows }: SokobanLevel): number => sizeOf(rows).width;

const writeLevel = ({ level, title, author }: GameData<SokobanLevel>, index: number): string[] => [
  `    <Level Id="${escapeXml(oneLine(title ?? String(index + 1)))}" Width="${widthOf(level)}" Height="${level.rows.length}"${credit(author)}>`,
  ...level.rows.map((row) => `      <L>${row}</L>`),
  "    </Level>",
];

export const slc: Format<SokobanLevel> = {
  id: "slc",
  name: "SLC collection",
  fileName: "levels.slc",
  holds: ["levels", "credits"],
  recognise: ({ text }) => (/<SokobanLevels\b/i.test(text) ? LIKENESS.signed : LIKENESS.no),
  read({ text }) {
    const start = Math.max(0, text.search(/<[?!]|<SokobanLevels/i));
    const xml = text.slice(start);
    const firstLine = lineAt(text, start);
    // The tags are counted first, as parsing takes many times the memory of the text.
    let tags = 0;
    for (const _ of xml.matchAll(/<Level[\s/>]/gi)) requireLevelCount(++tags);
    const root = parse(xml, firstLine);
    /** The lines of elements that stand in order after an offset, which is on the given line. */
    const linesOf = (elements: readonly XmlElement[], from: number, fromLine: number) => {
      let [line, offset] = [fromLine, from];
      return elements.map((element) => {
        line += lineAt(xml.slice(offset, element.start), element.start) - 1;
        offset = element.start;
        return line;
      });
    };
    const collections = children(root, "LevelCollection");
    const levels = collections.flatMap((collection) => children(collection, "Level"));
    const levelLines = linesOf(levels, 0, firstLine);
    const at = (index: number) => {
      const [element, line] = [levels[index], levelLines[index]];
      const [title, author] = [attribute(element, "Id"), attribute(element, "Copyright")];
      const rows = children(element, "L");
      const read = () => ({
        title,
        author,
        level: checkLevel({ rows: rows.map((row) => row.text) }, linesOf(rows, element.start, line)),
      });
      return entryAt(line, read, () => ({ title, lines: [`    ${xml.slice(element.start, element.end)}`] }));
    };
    const entries = { length: levels.length, at };
    const contacts = CONTACTS.flatMap((name) => (textOf(root, name) ? `${name}: ${textOf(root, name)}` : []));
    const notes = joinNotes([textOf(root, "Description") ?? "", ...contacts]);
    return { title: textOf(root, "Title"), author: attribute(collections[0], "Copyright"), notes, entries };
  },
  write(collection, dropped) {
    const { title, author, notes, games } = collection;
    if (games.some((game) => game.notes)) dropped.push("the notes of single levels");
    const description = notes?.split("\n") ?? [];
    const contacts = CONTACTS.toReversed().flatMap((name) =>
      description.at(-1)?.startsWith(`${name}: `) ? tag(name, description.pop()?.slice(name.length + 2)) : [],
    );
    const most = (measure: (level: SokobanLevel) => number) =>
      games.reduce((top, { level }) => Math.max(top, measure(level)), 0);
    return [
      '<?xml version="1.0" encoding="utf-8"?>',
      "<SokobanLevels>",
      ...tag("Title", title),
      ...tag("Description", description.join("\n")),
      ...contacts.reverse(),
      `  <LevelCollection${credit(author)} MaxWidth="${most(widthOf)}" MaxHeight="${most(({ rows }) => rows.length)}">`,
      ...levelsOf(collection).flatMap((level, index) => (isUnread(level) ? level.lines : writeLevel(level, index))),
      "  </LevelCollection>",
      "</SokobanLevels>",
      "",
    ].join("\n");
  },
};
