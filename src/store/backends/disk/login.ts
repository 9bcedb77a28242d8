import { userInfo } from "node:os";
import { holderName } from "../../../core/game/high-scores.ts";

/** The user name for records, unless another is chosen. */
export function loginName(): string {
  try {
    return holderName(userInfo().username);
  } catch {
    // In a container, a user may have a number and no name.
    return holderName(process.env.USER ?? process.env.USERNAME ?? "");
  }
}
