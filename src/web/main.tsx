import { render } from "preact";
import { App } from "./app.tsx";
import { judgeOldSaves, recoverUnsaved } from "./autosave.ts";
import { notify } from "./notices.ts";
import { loadSettings } from "./settings.ts";
import "./styles/index.css";

addEventListener("error", ({ message }) => notify(`Something went wrong: ${message}`, "error"));
addEventListener("unhandledrejection", ({ reason }) => notify(`Something went wrong: ${reason}`, "error"));

// No top-level await: the chunks that load on demand import this one, and would wait for it.
Promise.all([loadSettings(), recoverUnsaved()])
  // What cannot be judged now still can be by the next page.
  .then(() => judgeOldSaves().catch(() => undefined))
  .then(() => render(<App />, document.getElementById("app") as HTMLElement));
