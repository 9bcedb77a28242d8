// Sokoban levels for the tests of searches: an easy one, an unsolvable one, and one whose search never ends by itself.

export const EASY = "######\n#@$ .#\n######\n";
export const DEAD = "#####\n#$ @#\n#  .#\n#####\n";
/** The crates of each pair block each other, so the fewest pushes are far above any simple bound and cannot be proved. */
export const ENDLESS = [
  "#".repeat(33),
  `#@${" ".repeat(30)}#`,
  ...[0, 1, 2, 3].flatMap(() => [`#${" .$$. ".repeat(5)} #`, `#${" ".repeat(31)}#`, `#${" ".repeat(31)}#`]),
  "#".repeat(33),
  "",
].join("\n");
