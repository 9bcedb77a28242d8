// Renders the PNG icons of the installed app from its SVG icon. `npm run pictures` runs this script.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const svg = readFileSync("src/web/public/icon.svg", "utf8");

/**
 * The operating system crops a maskable icon to a shape of its own. So this icon has no rounded corners, and its picture
 * lies within the middle four fifths.
 */
const maskable = svg.replace(/ rx="\d+"/, "").replace("translate(0 2)", "scale(0.9)");

for (const [name, source, size] of [
  ["192", svg, 192],
  ["512", svg, 512],
  ["maskable", maskable, 512],
] as const) {
  const png = new Resvg(source, { fitTo: { mode: "width", value: size } }).render().asPng();
  writeFileSync(`src/web/public/icon-${name}.png`, png);
}
