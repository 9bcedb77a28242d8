// The interface that all of Flow's searches share, so that the portfolio can run them in turns.
import type { Budget } from "../../../../core/contract/budget.ts";
import type { Routing } from "../../board.ts";

/** A search that can be resumed where its budget ended. */
export interface RoutingSearch {
  /** Returns the next routing, "exhausted" if there are no more, or "paused" if the budget ended first. */
  next(budget: Budget): Routing | "exhausted" | "paused";
}
