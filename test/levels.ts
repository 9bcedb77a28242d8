// Sokoban levels for the tests of searches: an easy one, an unsolvable one, and two whose searches are long.

export const EASY = "######\n#@$ .#\n######\n";
export const DEAD = "#####\n#$ @#\n#  .#\n#####\n";

/** Makes an open warehouse with pairs of crates, in which the two crates of each pair block each other. */
function pairsOfCrates(columns, rows) {
  const wall = "#".repeat(6 * columns + 3);
  const aisle = `#${" ".repeat(6 * columns + 1)}#`;
  const lines = Array.from({ length: rows }, () => [`#${" .$$. ".repeat(columns)} #`, aisle, aisle]);
  return [wall, aisle.replace(" ", "@"), ...lines.flat(), wall, ""].join("\n");
}

/** The fewest pushes are far above any simple bound and cannot be proved, so an optimal search never ends. */
export const ENDLESS = pairsOfCrates(5, 4);
/** Even a first solution takes about a second, so the solver asks for more threads if they are on offer. */
export const SLOW = pairsOfCrates(6, 5);
