// Lays out printed levels as one self-contained HTML page: a title with credits and rules, the numbered puzzles, and the
// answers. Every size is in millimetres, and fits within the margins of both A4 and Letter.
import { escapeXml } from "../files/xml.ts";
import type { Credits } from "../game/record.ts";
import { group, type Scene } from "../scene/shapes.ts";
import { toSvg } from "../scene/svg.ts";
import { capitalise, formatNumber, plural, shorten } from "../util/text.ts";
import type { PaperPuzzle } from "./contract.ts";

/** One level of a booklet. */
export interface BookletLevel extends Credits {
  /** The level's number in its collection. */
  readonly number: number;
  readonly paper: PaperPuzzle;
}

export interface Booklet extends Credits {
  readonly title: string;
  readonly puzzleName: string;
  readonly levels: readonly BookletLevel[];
}

/** A booklet has at most this many levels, which already fill over 200 sheets. */
export const MOST_BOOKLET_LEVELS = 1000;

export const describeTooManyLevels = (count: number): string =>
  `a booklet holds at most ${formatNumber(MOST_BOOKLET_LEVELS)} levels, not ${formatNumber(count)}`;

/** A box for a picture, with the smallest and the largest cell that suit it. */
interface PictureBox {
  readonly columns: number;
  readonly height: number;
  readonly leastCell: number;
  readonly mostCell: number;
}

/** A4 is the narrower paper and Letter the shorter one. With margins of 15 mm, both have room for 180 by 249 mm. */
const PAGE_WIDTH = 180;
const GAP = 6;

/** The first box in which the cells are large enough is used. A pencil needs cells of about 6 mm. */
const PUZZLE_BOXES: readonly PictureBox[] = [
  { columns: 2, height: 68, leastCell: 6.3, mostCell: 13 },
  { columns: 2, height: 108, leastCell: 5.1, mostCell: 13 },
  { columns: 1, height: 108, leastCell: 5.1, mostCell: 9 },
  { columns: 1, height: 225, leastCell: 0, mostCell: 9 },
];

/** An answer is only read, so its cells may be half as large. */
const ANSWER_BOXES: readonly PictureBox[] = [
  { columns: 4, height: 46, leastCell: 3.6, mostCell: 7 },
  { columns: 3, height: 66, leastCell: 3.3, mostCell: 7 },
  { columns: 2, height: 105, leastCell: 2.7, mostCell: 5 },
  { columns: 1, height: 215, leastCell: 0, mostCell: 4 },
];

/** The room around a picture, in board units, so that its border is not cut off. */
const MARGIN = 0.08;
/** A longer title would push a row of puzzles onto the next page. */
const MOST_TITLE_LENGTH = 60;

const STYLE = `
@page { margin: 15mm; @bottom-center { content: counter(page); font: 9pt sans-serif } }
html { color-scheme: only light; background: #fff; color: #000; font: 10pt/1.35 system-ui, sans-serif }
body { width: ${PAGE_WIDTH}mm; margin: 0 auto; overflow-wrap: anywhere }
@media screen { body { padding: 15mm } }
h1 { margin: 0 0 1mm; font-size: 24pt; line-height: 1.15 }
h2 { margin: 0 0 4mm; font-size: 16pt; break-after: avoid }
p { margin: 0 0 2mm; white-space: pre-line }
header { margin-bottom: 6mm; padding-bottom: 2mm; border-bottom: 0.2mm solid }
section { break-before: page }
figure { display: inline-block; box-sizing: border-box; margin: 0 0 5mm; vertical-align: top; break-inside: avoid }
figure > div { margin: auto }
figcaption { margin-bottom: 1mm; font-size: 9pt; text-align: center }
svg { display: block; width: 100%; height: auto; font-weight: 500 }
section p { font: 9pt/1.5 ui-monospace, monospace }
`;

function figure(scene: Scene, boxes: readonly PictureBox[], caption: string, name: string): string {
  const [width, height] = [scene.width + 2 * MARGIN, scene.height + 2 * MARGIN];
  const cellIn = (box: PictureBox) =>
    Math.min(box.mostCell, (PAGE_WIDTH / box.columns - GAP) / width, box.height / height);
  const box = boxes.find((one) => cellIn(one) >= one.leastCell) ?? boxes[boxes.length - 1];
  const svg = toSvg({ width, height, shapes: [group({ x: MARGIN, y: MARGIN }, scene.shapes)] }, name);
  const picture = `<div style="width: ${(cellIn(box) * width).toFixed(1)}mm">${svg}</div>`;
  const share = Math.floor(1000 / box.columns) / 10;
  return `<figure style="width: ${share}%"><figcaption>${caption}</figcaption>${picture}</figure>`;
}

function puzzleFigure({ number, title, author, paper }: BookletLevel, booklet: Booklet): string {
  // A title such as "Level 3" would only repeat the number.
  const name = title && title.replace(/^level /i, "") !== String(number) ? shorten(title, MOST_TITLE_LENGTH) : "";
  const credit = author && author !== booklet.author ? `by ${shorten(author, MOST_TITLE_LENGTH)}` : "";
  const words = [name, credit, paper.grade && capitalise(paper.grade), paper.remark].filter(Boolean).join(" · ");
  return figure(paper.picture, PUZZLE_BOXES, `<b>${number}</b>&ensp;${escapeXml(words)}`, `Puzzle ${number}`);
}

function answerOf({ number, paper: { answer = "No solution was found." } }: BookletLevel): string {
  if (typeof answer === "string") return `<p><b>${number}</b>&ensp;${escapeXml(answer)}</p>`;
  return figure(answer, ANSWER_BOXES, `<b>${number}</b>`, `Answer ${number}`);
}

const paragraphs = (texts: readonly (string | undefined)[]): string =>
  texts.map((text) => (text ? `<p>${escapeXml(text)}</p>` : "")).join("");

/** Returns the whole page. It has no script, and fetches nothing. */
export function bookletHtml(booklet: Booklet): string {
  const { title, author, notes, puzzleName, levels } = booklet;
  const facts = [plural(levels.length, `${puzzleName} puzzle`), author && `by ${author}`].filter(Boolean).join(" ");
  const instructions = new Set(levels.flatMap(({ paper }) => paper.instructions));
  // The figures have no spaces between them, which would keep the last of a row from fitting.
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeXml(title)}</title>
<style>${STYLE}</style>
<header><h1>${escapeXml(title)}</h1>${paragraphs([facts, notes, ...instructions])}</header>
<main>
${levels.map((level) => puzzleFigure(level, booklet)).join("")}
<section><h2>Answers</h2>${levels.map(answerOf).join("")}</section>
</main>
</html>
`;
}
