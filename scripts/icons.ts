// Draws the installed app's icons from the SVG one.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const svg = readFileSync("src/web/public/icon.svg");

for (const size of [192, 512]) {
  writeFileSync(
    `src/web/public/icon-${size}.png`,
    new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng(),
  );
}
