// Lists the player's preferences that apply to Sokoban. The only one switches the deadlock warnings on or off.
import { type Setting, warnOfDeadEnds } from "../../core/contract/settings.ts";

export const preferences: readonly Setting[] = [warnOfDeadEnds];
