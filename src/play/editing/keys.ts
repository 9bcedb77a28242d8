// The keys that lead from a game to the editor and back. No puzzle may give them a meaning of its own.
export const TEST_GAME_KEYS = ["y", "F4"];
