// Runs a long monkey test: it sends random input to each puzzle's page and editor in a real browser, and opens damaged
// addresses. It fails if any of that causes an error. Give `addresses` as a PUZZLE to run only the last part.
//
// Usage: npx tsx bench/random-input.ts [INPUTS] [SEED] [PUZZLE...], after `npm run build`
import { chromium } from "@playwright/test";
import { App, watchForErrors } from "../e2e/app.ts";
import { Monkey } from "../e2e/monkey/monkey.ts";
import config from "../playwright.config.ts";
import { serve } from "../scripts/serve.ts";
import { loadPuzzles } from "../src/index.ts";
import { numberFrom } from "./argument.ts";

const [inputs = "2000", seed = "1", ...chosen] = process.argv.slice(2);
/** The page is reloaded after each round. Every third round begins in the editor. */
const INPUTS_PER_ROUND = 100;
const HANG_MS = 60_000;
/** The window is small because painting without a GPU is slow. The short run in e2e/ has a larger one, and animates. */
const viewport = { width: 560, height: 560 };
const rounds = Math.ceil(numberFrom(inputs) / INPUTS_PER_ROUND);

const puzzles = await loadPuzzles();
const unknown = chosen.find((name) => name !== "addresses" && !puzzles.some(({ id }) => id === name));
if (unknown) throw new Error(`there is no puzzle ${JSON.stringify(unknown)}`);

const { launchOptions, permissions } = config.use ?? {};
// Playwright takes a stack trace at every call, and mapping each to its source is slow.
process.setSourceMapsEnabled(false);
const [browser, server] = await Promise.all([chromium.launch(launchOptions), serve()]);

async function run(name: string, round: (monkey: Monkey, index: number) => Promise<void>) {
  const page = await browser.newPage({ baseURL: server.address, serviceWorkers: "block", viewport, permissions });
  page.setDefaultTimeout(HANG_MS);
  const errors: Error[] = await watchForErrors(page);
  await page.goto("./");
  const monkey = await Monkey.at(new App(page), `${name}/${seed}`);
  let faults = 0;
  for (let index = 0; index < rounds; index++) {
    await page.emulateMedia({ reducedMotion: index % 5 === 4 ? "no-preference" : "reduce" });
    await round(monkey, index).catch((error) => errors.push(error));
    if (errors.length === 0) {
      process.stdout.write(".");
      continue;
    }
    console.error(`${name}, round ${index}, at ${page.url()}:`, ...errors.splice(0));
    faults++;
    process.exitCode = 1;
    await page.goto("./");
  }
  await page.close();
  console.log(`\n${name}`, { ...monkey.counts, faults });
}

const isChosen = (name: string) => chosen.length === 0 || chosen.includes(name);

const addressOf = (id: string, round: number) => `#/${round % 3 === 2 ? "design/" : ""}${id}`;

// The runs are concurrent, because each mostly waits for its page.
await Promise.all([
  ...puzzles
    .filter(({ id }) => isChosen(id))
    .map((puzzle) =>
      run(puzzle.id, (monkey, round) => monkey.play(puzzle, addressOf(puzzle.id, round), INPUTS_PER_ROUND)),
    ),
  isChosen("addresses") && run("addresses", (monkey) => monkey.visitAddresses(INPUTS_PER_ROUND / 10)),
]);
await browser.close();
server.stop();
