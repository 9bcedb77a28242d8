// Converts an SVG picture to PNG with the optional package @resvg/resvg-js.
import { throwInputError } from "../../core/util/result.ts";

export async function toPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import("@resvg/resvg-js").catch(() =>
    throwInputError("PNG needs the optional package @resvg/resvg-js; install it, or write SVG"),
  );
  return new Resvg(svg).render().asPng();
}
