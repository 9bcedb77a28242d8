// Measures and limits CPU time for the benchmarks. Other work on the machine affects CPU time less than wall time.
import { Budget } from "../src/core/contract/budget.ts";

/** Returns the CPU time that this process has used so far. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Returns a budget that ends when the process has used that many more CPU seconds. */
export function cpuBudget(seconds: number): Budget {
  const end = cpuSeconds() + seconds;
  return new Budget({ isOver: () => cpuSeconds() > end });
}
