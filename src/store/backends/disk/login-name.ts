// Finds the user's login name, which is the default name on high scores.
import { userInfo } from "node:os";
import { holderName } from "../../../core/game/high-scores.ts";

/** The login name, in the form that a high score can hold. */
export function loginName(): string {
  try {
    return holderName(userInfo().username);
  } catch {
    // In a container, a user may have a number and no name.
    return holderName(process.env.USER ?? process.env.USERNAME ?? "");
  }
}
