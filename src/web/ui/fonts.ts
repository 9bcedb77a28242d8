// Converts an X11 font name, as given in an original program's options, to a CSS font.
import type { CanvasFont } from "../../board/canvas/painter.ts";

/**
 * Returns the family and weight for an X11 font name. The name may be a full one (`-*-times-bold-r-*`), a cell size
 * (`9x15bold`), or a family with an optional size. Sizes are ignored, because the board sets its own.
 */
export function cssFont(name: string): CanvasFont {
  const plain = (name.startsWith("-") ? (name.split("-")[2] ?? "") : name.replace(/(-\d+)?(:.*)?$/, "")).trim();
  const isFixed = /^(\d+x\d+\w*|fixed|\*|)$|courier|mono|typewriter/i.test(plain);
  // Few machines have the X11 fonts, so a generic family of the same kind is the fallback.
  const kind = isFixed ? "monospace" : /^serif|times|century|charter/i.test(plain) ? "serif" : "sans-serif";
  return { family: `"${plain.replace(/[^\p{L}\p{N} -]/gu, "")}", ${kind}`, weight: /bold/i.test(name) ? 700 : 400 };
}
