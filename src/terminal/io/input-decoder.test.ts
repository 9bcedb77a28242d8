// Tests that the sequences of several terminals are decoded into the right events, however the input is split.
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputDecoder } from "./input-decoder.ts";

const KEYS = {
  W: "w",
  " ": "Space",
  "\x7f": "Backspace",
  "\x1a": "Ctrl+z",
  "\x1b[A": "ArrowUp",
  "\x1bOD": "ArrowLeft",
  "\x1b[1;5C": "Ctrl+ArrowRight",
  "\x1b[1;2B": "Shift+ArrowDown",
  "\x1b[1;3A": "Alt+ArrowUp",
  "\x1b[5;5~": "Ctrl+PageUp",
  "\x1b[1~": "Home",
  "\x1b[E": "Numpad5",
  "\x1bOx": "Numpad8",
  "\x1bO5v": "Ctrl+Numpad6",
  "\x1bOo": "NumpadDivide",
  "\x1b[24~": "F12",
  "\x1b[[A": "F1",
  "\x1b[G": "Numpad5",
  "\x1b[a": "Shift+ArrowUp",
  "\x1bOc": "Ctrl+ArrowRight",
  "\x1bb": "Alt+ArrowLeft",
};

const OTHERS = "\x1b[<18;300;5M\x1b[<65;1;1M\x1b[200~#@\r\x1b[A\x1b[201~\x1b]11;rgb:ffff/0000/0000\x1b\\\x1b[?1;2c";

test("keys have the names that puzzles give them", () => {
  expect(new InputDecoder().feed(Object.keys(KEYS).join("")).map(({ key }) => key)).toEqual(Object.values(KEYS));
});

test("the mouse, a paste and the terminal's replies are not decoded as keys", () => {
  expect(new InputDecoder().feed(OTHERS)).toMatchObject([
    { type: "down", button: "right", control: true, at: { x: 299, y: 4 } },
    { type: "wheel", by: { x: 0, y: 1 } },
    { type: "paste", text: "#@\n\x1b[A" },
    { type: "background", colour: "#ff0000" },
  ]);
});

test("a click in the X10 form is not mistaken for the Q key", () => {
  expect(new InputDecoder().feed("\x1b[M q%\x1b[M#q%\x1b[M \ufffd%")).toMatchObject([
    { type: "down", button: "left", at: { x: 80, y: 4 } },
    { type: "up" },
  ]);
});

test("it makes no difference where the input is cut", () => {
  const all = Object.keys(KEYS).join("") + OTHERS;
  fc.assert(
    fc.property(fc.nat(all.length), (cut) => {
      const decoder = new InputDecoder();
      expect([...decoder.feed(all.slice(0, cut)), ...decoder.feed(all.slice(cut))]).toEqual(
        new InputDecoder().feed(all),
      );
    }),
  );
});

test("an escape character that starts no sequence is the Esc key", () => {
  const decoder = new InputDecoder();
  expect([decoder.feed("\x1b"), decoder.isWaiting]).toEqual([[], true]);
  expect([...decoder.flush(), ...decoder.feed("\x1bq")].map(({ key }) => key)).toEqual(["Escape", "Escape", "q"]);
});
