// The ways of giving `picture` a theme.
import { expect, test } from "vitest";
import { byId, play } from "../../../test/helpers.ts";
import { picture } from "./picture.ts";
import { THEMES } from "./theme.ts";

const { view } = byId.sokoban;
const { seen } = play(byId.sokoban, { rows: ["#####", "#@$.#", "#####"] });

test.each(["light", "dark", "mono"])("the name %s gives the same picture as that theme", (name) => {
  const scene = picture(view, seen, { theme: name });
  expect(scene.shapes[0].fill).toBe(THEMES[name].page);
  expect(scene).toEqual(picture(view, seen, { theme: THEMES[name] }));
});

test.each(["sepia", "", "constructor"])("the unknown theme %j is refused by name", (theme) => {
  expect(() => picture(view, seen, { theme })).toThrow(`there is no theme "${theme}"; use light, dark or mono`);
});
