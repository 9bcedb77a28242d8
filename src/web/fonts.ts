import type { Font } from "./board/paint.ts";

/**
 * The family and weight of a font that is named as for X11: in full, such as `-*-times-bold-r-*`; by the size of its
 * cells, such as `9x15bold`; or by its family and perhaps a size. The board sets its own sizes.
 */
export function cssFont(name: string): Font {
  const plain = (name.startsWith("-") ? (name.split("-")[2] ?? "") : name.replace(/(-\d+)?(:.*)?$/, "")).trim();
  const isFixed = /^(\d+x\d+\w*|fixed|\*|)$/i.test(plain);
  const isGeneric = /^(serif|sans-serif|monospace|cursive|system-ui)$/i.test(plain);
  const family = isFixed ? "monospace" : isGeneric ? plain : `"${plain.replace(/[^\p{L}\p{N} -]/gu, "")}", sans-serif`;
  return { family, weight: /bold/i.test(name) ? 700 : 400 };
}
