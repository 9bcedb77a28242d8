// A monkey test: it sends random input to the real pages, and checks that nothing fails and nothing stored is lost. A
// seed decides the inputs, but their effect also depends on timing.
import { seededRandom } from "../../src/core/util/random.ts";
import { mutate } from "../../test/fuzz/mutate.ts";
import { damagedBackup } from "../../test/fuzz/stored.ts";
import { fixture, gameIn, puzzles } from "../../test/helpers.ts";
import { expect } from "../app.ts";
import { inputsFor, keysOf } from "./inputs.ts";

/** Matches the app's own failure messages, and the words that a bug leaves in a sentence. */
const FAILURE = /went wrong|search failed|could not be|another tab|not saved in|NaN|undefined|\[object/;

/** After this many inputs the page is reloaded, and a game is removed in the gallery. */
const GALLERY_EVERY = 30;

function decoded({ link, ...work }) {
  const { elapsedMs, ...record } = link ? gameIn(link).record() : {};
  return { ...work, record };
}

export class Monkey {
  /** How many inputs changed the board's figures, and how many reloads were checked. */
  counts = { inputs: 0, changes: 0, reloads: 0 };
  /** Every game with moves, tick and solution that has been seen in the database, and has not been removed. */
  #storedItems = [];

  static async at(app, seed) {
    await app.page.addInitScript({ path: "e2e/monkey/in-page.js" });
    await app.page.reload();
    // Playwright does not open a file chooser while something listens for it.
    app.page.on("filechooser", () => {});
    return Object.assign(new Monkey(), { app, page: app.page, random: seededRandom(String(seed)) });
  }

  #goTo = (address) => this.page.evaluate((hash) => probe.goTo(hash), address);

  /** Fails if the page reports a failure. If the last input has left the board, this goes back to `address`. */
  async #inspect(address) {
    for (;;) {
      const seen = await this.page.evaluate(() => probe.snapshot());
      const failure = FAILURE.exec(seen.text);
      if (failure) throw new Error(`The page says: ${seen.text.substr(Math.max(0, failure.index - 80), 240)}`);
      if (seen.box) return seen;
      if (seen.isElsewhere) await this.#goTo(address);
      await this.page.waitForFunction(() => document.getElementById("board") || probe.isElsewhere());
    }
  }

  async #reload(address) {
    await this.#inspect(address);
    await this.page.waitForFunction(() => probe.pollSavedState() || probe.isElsewhere());
    await Promise.all([this.page.waitForEvent("load"), this.page.evaluate(() => probe.reload())]);
    const before = JSON.parse(await this.page.evaluate(() => sessionStorage.getItem("work")));
    // An earlier input was still on its way to another page.
    if (!before) return this.#reload(address);
    await this.#inspect(address);
    const after = await (await this.page.waitForFunction(() => probe.pollSavedState())).jsonValue();
    expect(decoded(after)).toEqual(decoded(before));
    // A pinch beside the board zooms the whole page, and Playwright's clicks would then miss.
    await this.app.devtools?.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
    await this.page.evaluate(() => probe.button(/^Close$/).click());
    this.counts.reloads++;
  }

  /** Begins at a puzzle's game or editor, and ends with a reload, which must bring back the same game or draft. */
  async play(puzzle, address, inputs) {
    const keys = await keysOf(puzzle);
    await this.#goTo(address);
    let seen = await this.#inspect(address);
    for (let count = 0; count < inputs; count++) {
      const { box, isEditor, figures } = seen;
      await this.random.pick(inputsFor(this.app, box, keys[isEditor ? "editor" : "play"], this.random))();
      seen = await this.#inspect(address);
      this.counts.inputs++;
      if (seen.figures !== figures) this.counts.changes++;
      await this.#requireNothingLost();
      if (count % GALLERY_EVERY !== GALLERY_EVERY - 1) continue;
      await this.#reload(address);
      await this.#removeAGame();
      await this.#goTo(address);
      seen = await this.#inspect(address);
    }
    await this.#reload(address);
  }

  async #requireNothingLost() {
    const now = await this.page.evaluate(() => probe.storedItems());
    expect(now).toEqual(expect.arrayContaining(this.#storedItems));
    this.#storedItems = now;
  }

  /** Checks that the gallery leads to every game with moves, and removes one of them. */
  async #removeAGame() {
    await this.#goTo("#/");
    await this.page.locator(".cards").waitFor();
    for (const folded of await this.page.locator(".saves summary").all()) await folded.dispatchEvent("click");
    const games = this.#storedItems.filter((line) => line.startsWith("game "));
    const rowOf = (game) => this.page.locator(`.saves li:has([href="${game.split(" ")[1]}"])`);
    for (const game of games) await expect(rowOf(game)).toBeVisible();
    if (games.length === 0) return;
    const removed = this.random.pick(games);
    this.#storedItems = this.#storedItems.filter((line) => line.split(" ")[1] !== removed.split(" ")[1]);
    await rowOf(removed).getByRole("button").dispatchEvent("click");
    await expect(rowOf(removed)).toBeHidden();
    await this.#requireNothingLost();
  }

  /** Goes to damaged addresses, now and then after restoring a damaged backup. Each must lead to a page. */
  async visitAddresses(addresses) {
    for (let count = 0; count < addresses; count++) {
      if (count % 10 === 0) await this.#restore(damagedBackup(this.random));
      const { id } = this.random.pick(puzzles);
      const valid = this.random.pick(addressesOf(id));
      const address = `#${this.random.below(3) ? mutate(valid, this.random) : valid}`;
      await this.#goTo(address);
      await this.page.locator("h1").waitFor();
      expect((await this.page.evaluate(() => probe.snapshot())).text, address).not.toMatch(/went wrong/);
      this.counts.inputs++;
    }
  }

  async #restore(backup) {
    await this.#goTo("#/about");
    for (const dismiss of await this.app.button("Dismiss").all()) await dismiss.dispatchEvent("click");
    await this.app.drop("backup.json", backup);
    await this.page
      .getByText(/backup\.json/)
      .first()
      .waitFor();
  }
}

const COLLECTION = JSON.parse(fixture("stored/backup-1.json")).areas.collections[0][0];

const addressesOf = (id) => [
  ...["/", "/about", "/records", "/backup", "/collections", `/collections/${COLLECTION}`],
  ...[`/${id}`, `/${id}/b`, "/sokoban/a", `/learn/${id}`, `/daily/${id}/2027-03-01`],
  ...["", "?blank=true", "?save=b", "?draft=draft00001"].map((query) => `/design/${id}${query}`),
  `/design/sokoban?collection=${COLLECTION}&index=1`,
  `/open?id=${"0a".repeat(16)}&name=file&puzzle=${id}&level=1&setup=0a`,
  fixture("stored/link-1.txt").trim().split("#")[1],
];
