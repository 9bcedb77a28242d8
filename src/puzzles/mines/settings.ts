// The settings of Mines: first those that describe a new board, and then the player's preferences.
import { choiceSetting, numberSetting, rare, toggleSetting } from "../../core/contract/settings.ts";
import { LARGEST_SIDE } from "./level.ts";

export const width = numberSetting("width", "Width", 9, { least: 1, most: LARGEST_SIDE });
export const height = numberSetting("height", "Height", 9, { least: 1, most: LARGEST_SIDE });
export const mineCount = numberSetting("mines", "Mines", 10, { least: 0, most: LARGEST_SIDE ** 2 - 1 });
export const firstClick = choiceSetting("firstClick", "First click", "safe", {
  safe: "Is safe",
  opening: "Opens an area",
});
export const noGuess = toggleSetting("noGuess", "Needs no guess", false);

export const tileSet = choiceSetting("tileSet", "Tiles", "mines", {
  mines: "Mines",
  classic: "Classic mines",
  meadow: "Meadow flowers",
  pond: "Pond flowers",
});
export const ledColour = choiceSetting("ledColour", "LED colour", "red", {
  red: "Red",
  amber: "Amber",
  green: "Green",
  cyan: "Cyan",
  blue: "Blue",
  magenta: "Magenta",
  white: "White",
});
export const flagMode = toggleSetting("flagMode", "A tap places a flag", false);
export const questionMarks = toggleSetting("questionMarks", "Question marks", false);
export const showMines = toggleSetting("showMines", "Second board with the mines", false);
export const turnsToFit = toggleSetting("turnsToFit", "Turn the board to suit a touch screen", true);
export const newOnRestart = choiceSetting("newOnRestart", "New layout on restart", "dealt", {
  on: "On",
  dealt: "On, except for files",
  off: "Off",
});

export const preferences = [
  tileSet,
  rare(ledColour),
  rare(newOnRestart),
  rare(showMines),
  turnsToFit,
  flagMode,
  questionMarks,
];
