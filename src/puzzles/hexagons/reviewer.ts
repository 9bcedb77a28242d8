import { reviewerOf } from "../../search/review.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver/index.ts";

export const reviewer = reviewerOf(rules, solver);
