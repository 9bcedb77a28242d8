import { numberSetting } from "../../core/settings.ts";

// flowfree's three thresholds, which tell push-drag-release from click-move-click.
export const dragPixels = numberSetting("dragPixels", "A click moves at most (px)", 5, { least: 0, most: 100 });
export const ignoreDragTime = numberSetting("ignoreDragTime", "Always a click under (ms)", 100, {
  least: 0,
  most: 2000,
});
export const maxClickTime = numberSetting("maxClickTime", "Never a click over (ms)", 400, { least: 0, most: 5000 });

export const preferences = [dragPixels, ignoreDragTime, maxClickTime];
