// The player's name for new high scores. It is the name chosen on the Records page, or else the login name.
import { APP_SCOPE, changeSettings, settingsOf } from "../../app/settings.ts";

const KEY = "userName";

/** This is long enough for a server on the same machine, even a busy one. */
const TIMEOUT_MS = 5000;

/** The name that has been chosen, which may be empty. */
export const chosenName = (): string => String(settingsOf(APP_SCOPE)[KEY] ?? "");

export const setUserName = (name: string): void => changeSettings(APP_SCOPE, { [KEY]: name });

/** A page cannot know the login name, but `fivefold serve` tells it to a browser on its own machine. */
async function fetchLoginName(): Promise<string> {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return "";
  const response = await fetch("login-name", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.ok && response.headers.get("Server") === "fivefold" ? response.text() : "";
}

/**
 * Returns the name for new high scores. The login name is stored once it is known, for games played without the server.
 */
export async function userName(): Promise<string> {
  const login = chosenName() ? "" : await fetchLoginName().catch(() => "");
  if (login && !chosenName()) setUserName(login);
  return chosenName();
}
