import type { Font } from "../../board/canvas/paint.ts";

/**
 * The family and weight of a font that is named as for X11: in full, such as `-*-times-bold-r-*`; by the size of its
 * cells, such as `9x15bold`; or by its family and perhaps a size. The board sets its own sizes.
 */
export function cssFont(name: string): Font {
  const plain = (name.startsWith("-") ? (name.split("-")[2] ?? "") : name.replace(/(-\d+)?(:.*)?$/, "")).trim();
  const isFixed = /^(\d+x\d+\w*|fixed|\*|)$|courier|mono|typewriter/i.test(plain);
  // Few machines have the fonts of X11, so one of the same kind stands by.
  const kind = isFixed ? "monospace" : /^serif|times|century|charter/i.test(plain) ? "serif" : "sans-serif";
  return { family: `"${plain.replace(/[^\p{L}\p{N} -]/gu, "")}", ${kind}`, weight: /bold/i.test(name) ? 700 : 400 };
}
