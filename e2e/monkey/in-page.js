// The probe through which the monkey test reads and drives the page. This script runs in the page, before the app.

window.probe = {
  snapshot: () => ({
    box: document.getElementById("board")?.getBoundingClientRect().toJSON(),
    isEditor: document.querySelector(".editor") !== null,
    isElsewhere: probe.isElsewhere(),
    figures: [...document.querySelectorAll("[data-figure]")].map((one) => one.textContent).join(),
    text: document.body.textContent,
  }),

  /** Returns a line for each game with moves, its level, each solved level and each best solution in the database. */
  async storedItems() {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await result(indexedDB.open("fivefold"));
    const areas = ["summaries", "wins", "solutions"];
    const transaction = database.transaction([...areas, "sessions"]);
    const [saves, wins, solutions] = await Promise.all(
      areas.map((area) => result(transaction.objectStore(area).getAll())),
    );
    const played = saves.filter((save) => save.stepCount > 0);
    const sessions = await Promise.all(played.map(({ id }) => result(transaction.objectStore("sessions").get(id))));
    database.close();
    // A Mines game can have flags before its first click. That click lays the mines, and so gives the level its key.
    const withFinalLevel = played.filter((_, index) => !sessions[index].record.level.pending);
    return [
      ...played.map((save) => `game #/${save.puzzle}/${save.id}`),
      ...withFinalLevel.map((save) => `level #/${save.puzzle}/${save.id} ${save.levelKey}`),
      ...wins.flatMap(({ collection, ticks }) => Object.keys(ticks).map((slot) => `tick ${collection} ${slot}`)),
      ...solutions.map(({ levelKey }) => `solution ${levelKey}`),
    ];
  },

  /** Returns whether a page has loaded that is neither a game nor an editor. */
  isElsewhere: () => document.querySelector("h1") !== null && document.querySelector(".play") === null,

  /**
   * Returns the boxes of the visible controls, except "Accept moves": with that off, the rest of a run would test
   * nothing.
   */
  controls: () =>
    [...document.querySelectorAll("button:enabled, [type=range], [type=checkbox], summary")]
      .filter((control) => !/^Accept moves/.test(control.labels?.[0]?.textContent.trim()))
      .map((control) => control.getBoundingClientRect().toJSON())
      .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight),

  button: (name) =>
    [...document.querySelectorAll(".play button")].find((one) => name.test((one.ariaLabel ?? one.textContent).trim())),

  /** Returns all that the page shows about its game or draft. The File or Save panel must be open. */
  savedState() {
    const written = [];
    navigator.clipboard.writeText = async (text) => written.push(text);
    probe.button(/^Copy a link/)?.click();
    delete navigator.clipboard.writeText;
    const noLevel = /It can be exported once.*/.exec(document.querySelector(".panel")?.textContent)?.[0];
    const disabled = [/^Undo$/, /^Redo$/].map((name) => probe.button(name)?.disabled);
    return written[0] || noLevel ? { link: written[0], noLevel, disabled } : null;
  },

  /**
   * Takes one step towards opening that panel, and returns the state once it is open. A test game is never saved, so it
   * is left for its editor. A reverse game is left for its forward game, which holds it.
   */
  pollSavedState() {
    const isTestGame = location.hash.startsWith("#/design") && !document.querySelector(".editor");
    const opener = probe.button(/^Forwards$/) ?? probe.button(isTestGame ? /^Edit$/ : /^(File|Save)$/);
    if (opener?.ariaExpanded === "true") return probe.savedState();
    opener?.click();
    return null;
  },

  /**
   * Reloads, and keeps the page's last state. This listener runs after the app's, so the state cannot change after it.
   */
  reload() {
    addEventListener("pagehide", () =>
      sessionStorage.setItem("work", JSON.stringify(probe.isLeaving ? null : probe.savedState())),
    );
    location.reload();
  },

  /** Navigates, and resolves when the previous page has gone. */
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
