// A bundler plugin, for both tsdown and Vite, that adds Lights to `PUZZLES`. It makes the same change that the author
// of a new puzzle makes in src/puzzles/index.ts, so that the product needs no hook for tests.
import { resolve } from "node:path";

/** The entry of Lights in `PUZZLES`, without its `load`. */
export const LISTING = {
  id: "lights",
  name: "Lights",
  tagline: "Switch all the lamps off.",
  accent: { light: "#6b3fc4", dark: "#c3a6ff" },
  features: [],
};

const LIGHTS = resolve("test/sixth-puzzle/lights.ts");

export const addLights = () => ({
  name: "add-lights",
  transform(code, path) {
    if (resolve(path) !== resolve("src/puzzles/index.ts")) return undefined;
    const load = `async () => (await import(${JSON.stringify(LIGHTS)})).lights`;
    return { code: `${code}\nPUZZLES.push({ ...${JSON.stringify(LISTING)}, load: ${load} });`, map: null };
  },
});
