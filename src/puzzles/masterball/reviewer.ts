// Reviews a finished Masterball game by comparing its number of moves with the solver's.
import { reviewerOf } from "../../search/review.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver/index.ts";

export const reviewer = reviewerOf(rules, solver);
