// Tests the names of keys and the meaning of Ctrl+click, on each platform and with several keyboard layouts.
import { describe, expect, test } from "vitest";
import { keyName } from "./keys.ts";
import { isMacRightClick } from "./platform.ts";

const keyEvent = (key, code, ...held) => ({
  key,
  code,
  ...Object.fromEntries(["alt", "ctrl", "meta", "shift"].map((name) => [`${name}Key`, held.includes(name)])),
  getModifierState: (name) => held.includes(name),
});

describe.each([
  ["MacIntel", true],
  ["iPad", true],
  ["iPhone", true],
  ["Win32", false],
  ["Linux x86_64", false],
])("on %s", (platform, isApple) => {
  const nameOf = (...event) => keyName(keyEvent(...event), platform);

  test("Alt types a bracket only where it is the Option key, and its shortcuts are left to the browser", () => {
    expect(nameOf("[", "Digit5", "alt")).toBe(isApple ? "[" : undefined);
    expect(nameOf("]", "Digit6", "alt")).toBe(isApple ? "]" : undefined);
    expect(nameOf("[", "Digit8", "ctrl", "alt", "AltGraph")).toBe("[");
    expect(nameOf("[", "Digit5", "alt", "meta")).toBeUndefined();
    expect(nameOf("ArrowLeft", "ArrowLeft", "alt")).toBeUndefined();
    expect(nameOf("ª", "KeyH", "alt")).toBeUndefined();
    expect(nameOf("Alt", "AltLeft", "alt")).toBeUndefined();
  });

  test("a Cyrillic or Greek letter is named by its position, and any other character by itself", () => {
    expect(nameOf("р", "KeyH")).toBe("h");
    expect(nameOf("Я", "KeyZ", "ctrl", "shift")).toBe("Ctrl+Shift+z");
    expect(nameOf("σ", "KeyS")).toBe("s");
    expect(nameOf("х", "BracketLeft")).toBe("[");
    expect(nameOf("Ю", "Period", "shift")).toBe(">");
    expect(nameOf("z", "KeyY", "meta")).toBe("Ctrl+z");
    expect(nameOf("ü", "BracketLeft")).toBe("ü");
    expect(nameOf("?", "Digit7", "shift")).toBe("?");
  });

  test("Ctrl+click is a right click only on Apple's systems", () => {
    expect(isMacRightClick({ button: 0, ctrlKey: true }, platform)).toBe(isApple);
    expect(isMacRightClick({ button: 0, ctrlKey: false, metaKey: true }, platform)).toBe(false);
    expect(isMacRightClick({ button: 1, ctrlKey: true }, platform)).toBe(false);
  });
});
