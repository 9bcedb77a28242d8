// Writes a scene as an SVG document.
import { escapeXml } from "../files/xml.ts";
import {
  BASE_FONT_SIZE,
  BASELINE,
  FONT_FAMILY,
  FONT_WEIGHT,
  type RadialGradient,
  roundCoordinate,
  type Scene,
  type Shape,
  type ShapeStyle,
} from "./shapes.ts";

type Attributes = Record<string, string | number | undefined>;

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => {
      if (value === undefined) return "";
      return ` ${key}="${typeof value === "number" ? roundCoordinate(value) : escapeXml(value)}"`;
    })
    .join("");
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}

/** Writes shapes as SVG elements, and collects the gradients that they refer to. */
class SvgWriter {
  readonly gradients: string[] = [];

  shapes(shapes: readonly Shape[]): string {
    return shapes.map((shape) => this.#shape(shape)).join("\n");
  }

  #shape(shape: Shape): string {
    switch (shape.kind) {
      case "rect": {
        const { x, y, width, height, radius } = shape;
        return element("rect", { x, y, width, height, rx: radius || undefined, ...this.#style(shape) });
      }
      case "circle":
        return element("circle", { cx: shape.x, cy: shape.y, r: shape.radius, ...this.#style(shape) });
      case "path":
        return element("path", { d: shape.data, ...this.#style(shape) });
      case "text": {
        const transform = `translate(${roundCoordinate(shape.x)} ${roundCoordinate(shape.y)}) scale(${roundCoordinate(shape.size) / BASE_FONT_SIZE})`;
        return element("text", { transform, y: BASELINE * BASE_FONT_SIZE, fill: shape.fill }, escapeXml(shape.text));
      }
      case "group": {
        const [x, y, turn, scale] = [shape.x, shape.y, shape.turn, shape.scale].map(roundCoordinate);
        const transform = `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
        return element("g", { transform }, this.shapes(shape.shapes));
      }
    }
  }

  #style({ fill, stroke, lineWidth, dash }: ShapeStyle): Attributes {
    return {
      fill: typeof fill === "object" ? this.#gradient(fill) : fill,
      stroke,
      "stroke-width": lineWidth,
      "stroke-dasharray": dash?.join(" "),
      "stroke-linecap": dash && "butt",
    };
  }

  #gradient({ x, y, radius, stops }: RadialGradient): string {
    const id = `glow${this.gradients.length}`;
    const content = stops.map(([offset, colour]) => element("stop", { offset, "stop-color": colour })).join("");
    this.gradients.push(
      element("radialGradient", { id, gradientUnits: "userSpaceOnUse", cx: x, cy: y, r: radius }, content),
    );
    return `url(#${id})`;
  }
}

/**
 * Converts a scene to a standalone SVG document. One unit of the scene is one pixel.
 *
 * @param scene - A scene from `picture`.
 * @param title - The text of the document's `title` element, which screen readers announce. With it, the
 * document has the role of an image.
 * @returns The SVG text.
 * @example
 * ```ts
 * const svg = toSvg(picture(sokoban.view, game.seen), "Level 1");
 * ```
 */
export function toSvg({ width, height, shapes }: Scene, title?: string): string {
  const writer = new SvgWriter();
  const body = writer.shapes(shapes);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    role: title ? "img" : undefined,
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "font-family": FONT_FAMILY,
    "font-weight": FONT_WEIGHT,
    "font-size": BASE_FONT_SIZE,
    "text-anchor": "middle",
  };
  const heading = title ? element("title", {}, escapeXml(title)) : "";
  return `${element("svg", root, `${heading}${element("defs", {}, writer.gradients.join(""))}\n${body}\n`)}\n`;
}
