// Stores the games, drafts and typed texts that an earlier page left in local storage as it closed.
import type { TypedCredit } from "../../store/collections/credits.ts";
import { localRescueArea } from "./local-rescue.ts";
import { reportSaveFailure, savedDrafts, savedGames, store } from "./storage.ts";

export const unsavedCredits = localRescueArea<TypedCredit>("unsaved-credit");

async function storeCredit(typed: TypedCredit): Promise<unknown> {
  const { withTypedCredit } = await import("../../store/collections/credits.ts");
  return store.collections.change(typed.collection, (edits) => withTypedCredit(edits, typed));
}

/** Work that cannot be stored is reported, and stays in local storage for the next page. */
export function recoverUnsaved(): Promise<unknown> {
  const reportAs = (what: string) => (error: unknown) => reportSaveFailure(what, error);
  return Promise.all([
    savedGames.games.recover().catch(reportAs("The game")),
    savedGames.times.recover().catch(reportAs("The game")),
    savedDrafts.target.recover().catch(reportAs("The draft")),
    unsavedCredits.recover(storeCredit).catch(reportAs("The text")),
  ]);
}
