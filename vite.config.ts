import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { elementPlugin } from "./scripts/element-plugin.ts";
import { samplesPlugin } from "./scripts/samples-plugin.ts";
import { THEMES } from "./src/core/scene/theme.ts";

const icon = (name: string, size: number, purpose = "any") => ({
  src: `icon-${name}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

/** The service worker has a build of its own, which does not inherit the level. */
const quiet = { name: "fivefold:quiet", config: () => ({ logLevel: "warn" as const }) };

export default defineConfig({
  root: "src/web",
  // Relative addresses let the build run under any path of any host.
  base: "./",
  logLevel: "warn",
  // The largest chunk is the detector of text encodings, which only a file that is not Unicode loads.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1200,
    license: { fileName: "licences.txt" },
  },
  // So that a worker too loads each solver only when it is needed.
  worker: { format: "es" },
  plugins: [
    samplesPlugin(),
    elementPlugin(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "app/release",
      // A browser looks for a newer release under the name that it knows, so this must stay.
      filename: "sw.ts",
      injectRegister: false,
      injectManifest: {
        globPatterns: ["**/*"],
        globIgnores: ["*.webmanifest", "element/**"],
        rollupFormat: "iife",
        buildPlugins: { vite: [quiet] },
      },
      includeManifestIcons: false,
      manifest: {
        name: "Fivefold",
        short_name: "Fivefold",
        description: "Five classic puzzles",
        theme_color: THEMES.light.page,
        background_color: THEMES.light.page,
        icons: [icon("192", 192), icon("512", 512), icon("maskable", 512, "maskable")],
      },
    }),
  ],
});
