// The monkey's probe. This runs in the page, before the app.
window.probe = {
  snapshot: () => ({
    box: document.getElementById("board")?.getBoundingClientRect().toJSON(),
    isEditor: document.querySelector(".editor") !== null,
    isElsewhere: probe.isElsewhere(),
    figures: [...document.querySelectorAll("[data-figure]")].map((one) => one.textContent).join(),
    text: document.body.textContent,
  }),

  /** A line for each game with moves, each tick and each level with a solution that the database holds. */
  async storedItems() {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await result(indexedDB.open("fivefold"));
    const areas = ["summaries", "wins", "solutions"];
    const transaction = database.transaction(areas);
    const [saves, wins, solutions] = await Promise.all(
      areas.map((area) => result(transaction.objectStore(area).getAll())),
    );
    database.close();
    return [
      ...saves.filter((save) => save.stepCount > 0).map((save) => `game #/${save.puzzle}/${save.id} ${save.levelKey}`),
      ...wins.flatMap(({ collection, ticks }) => Object.keys(ticks).map((slot) => `tick ${collection} ${slot}`)),
      ...solutions.map(({ levelKey }) => `solution ${levelKey}`),
    ];
  },

  /** On a page that has arrived, and is neither a game nor an editor. */
  isElsewhere: () => document.querySelector("h1") !== null && document.querySelector(".play") === null,

  /** With the player's moves turned off, the rest of a run would try nothing. */
  controls: () =>
    [...document.querySelectorAll("button:enabled, [type=range], [type=checkbox], summary")]
      .filter((control) => !/^Accept moves/.test(control.labels?.[0]?.textContent.trim()))
      .map((control) => control.getBoundingClientRect().toJSON())
      .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight),

  button: (name) =>
    [...document.querySelectorAll(".play button")].find((one) => name.test((one.ariaLabel ?? one.textContent).trim())),

  /** With its File or Save panel open, all that the page tells of its game or draft. */
  savedState() {
    const written = [];
    navigator.clipboard.writeText = async (text) => written.push(text);
    probe.button(/^Copy a link/)?.click();
    delete navigator.clipboard.writeText;
    const noLevel = /It can be exported once.*/.exec(document.querySelector(".panel")?.textContent)?.[0];
    const disabled = [/^Undo$/, /^Redo$/].map((name) => probe.button(name)?.disabled);
    return written[0] || noLevel ? { link: written[0], noLevel, disabled } : null;
  },

  /** Takes a step towards that panel, and gives the work once it is there. A test game is never saved. */
  pollSavedState() {
    const isTestGame = location.hash.startsWith("#/design") && !document.querySelector(".editor");
    const opener = probe.button(isTestGame ? /^Edit$/ : /^(File|Save)$/);
    if (opener?.ariaExpanded === "true") return probe.savedState();
    opener?.click();
    return null;
  },

  /** It listens after the app does, so nothing can change between its look and the end of the page. */
  reload() {
    addEventListener("pagehide", () =>
      sessionStorage.setItem("work", JSON.stringify(probe.isLeaving ? null : probe.savedState())),
    );
    location.reload();
  },

  /** Ends when the last page has gone. */
  async goTo(hash) {
    location.assign(hash);
    for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
  },
};

// For a moment the address is already the next page's, while the last one still shows.
navigation.addEventListener("navigate", ({ hashChange }) => {
  probe.isLeaving ||= hashChange;
});
addEventListener("hashchange", () => {
  probe.isLeaving = false;
});
