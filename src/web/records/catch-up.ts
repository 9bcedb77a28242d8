import { loadPuzzles } from "../../puzzles/index.ts";
import { catchUp } from "../../store/catch-up.ts";
import { store } from "../storage.ts";
import { userName } from "./user.ts";

export const enterUnjudged = async (): Promise<void> => catchUp(store.backend, await loadPuzzles(), await userName());
