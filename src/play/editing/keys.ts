/** They lead from a game to the editor and back, so no puzzle may give them a meaning of its own. */
export const TEST_GAME_KEYS = ["y", "F4"];
