import { Budget } from "../src/core/contract/budget.ts";

/** This process's CPU time so far, which a busy machine stretches less than the time on the wall. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function cpuBudget(seconds: number): Budget {
  const end = cpuSeconds() + seconds;
  return new Budget({ isOver: () => cpuSeconds() > end });
}
