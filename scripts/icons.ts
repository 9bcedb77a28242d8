// Draws the installed app's icons from the SVG one.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const svg = readFileSync("src/web/public/icon.svg", "utf8");

/** The system cuts its own shape from this one: it has no corners, and its flower lies within the middle four fifths. */
const maskable = svg.replace(/ rx="\d+"/, "").replace("translate(0 2)", "scale(0.9)");

for (const [name, source, size] of [
  ["192", svg, 192],
  ["512", svg, 512],
  ["maskable", maskable, 512],
] as const) {
  const png = new Resvg(source, { fitTo: { mode: "width", value: size } }).render().asPng();
  writeFileSync(`src/web/public/icon-${name}.png`, png);
}
