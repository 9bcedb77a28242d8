import { APP, changeSettings, settingsOf } from "../../app/settings.ts";

const KEY = "userName";

/** Time enough for a server on this machine, however busy. */
const TIMEOUT_MS = 5000;

/** The name that has been chosen, which may be empty. */
export const chosenName = (): string => String(settingsOf(APP)[KEY] ?? "");

export const setUserName = (name: string): void => changeSettings(APP, { [KEY]: name });

/** A page cannot know the login name, but `fivefold serve` tells it to a browser on its own machine. */
async function fetchLoginName(): Promise<string> {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return "";
  const response = await fetch("login-name", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.ok && response.headers.get("Server") === "fivefold" ? response.text() : "";
}

/** The name for new records. The login name is kept once it is known, for games without the server. */
export async function userName(): Promise<string> {
  const login = chosenName() ? "" : await fetchLoginName().catch(() => "");
  if (login && !chosenName()) setUserName(login);
  return chosenName();
}
