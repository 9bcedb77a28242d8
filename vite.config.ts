import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const icon = (size: number) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" });

export default defineConfig({
  root: "src/web",
  // Relative addresses let the build run under any path of any host.
  base: "./",
  logLevel: "warn",
  build: { outDir: "../../dist/web", emptyOutDir: true, license: { fileName: "licences.txt" } },
  // So that a worker too loads each solver only when it is needed.
  worker: { format: "es" },
  plugins: [
    // A new release waits until every tab is closed, so it never interrupts a game.
    VitePWA({
      injectRegister: "script-defer",
      workbox: { globPatterns: ["**/*.{html,js,css,svg,png,woff2,txt}"], clientsClaim: true, navigateFallback: null },
      manifest: {
        name: "Fivefold",
        short_name: "Fivefold",
        description: "Five classic puzzles",
        theme_color: "#f7f4ee",
        background_color: "#f7f4ee",
        icons: [icon(192), icon(512)],
      },
    }),
  ],
});
