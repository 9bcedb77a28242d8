// Tests that two writers never overwrite each other's saves or settings.
import { expect, test } from "vitest";
import { memoryBackend } from "./backends/memory.ts";
import { Store } from "./store.ts";

const save = (writer, revision, basedOn) => ({
  summary: { id: "game", savedAt: 0, stamp: { writer, revision } },
  session: { record: `${writer} ${revision}` },
  basedOn,
});

async function started() {
  const store = new Store(memoryBackend());
  await store.save(save("first", 0));
  const records = async () =>
    Promise.all((await store.summaries()).map(async ({ id }) => (await store.load(id)).session.record));
  return { store, records, start: { writer: "first", revision: 0 } };
}

test("a writer may replace the version that it loaded", async () => {
  const { store, records, start } = await started();
  expect([await store.save(save("a", 1, start)), await store.save(save("a", 2, start))]).toEqual(["game", "game"]);
  expect(await records()).toEqual(["a 2"]);
});

test("of two writers that loaded the same version, the second continues in a single copy", async () => {
  const { store, records, start } = await started();
  await Promise.all([store.save(save("a", 1, start)), store.save(save("b", 1, start))]);
  expect(await store.save(save("b", 2, start))).toBe("game-b");
  expect(await records()).toEqual(["a 1", "b 2"]);
});

test("a writer's old version, rescued late, does not undo its newer one", async () => {
  const { store, records, start } = await started();
  await store.save(save("a", 5, start));
  await store.save(save("a", 4, start));
  expect(await records()).toEqual(["a 5"]);
});

test("settings are merged value by value", async () => {
  const { store } = await started();
  await Promise.all([store.changeSettings("app", { theme: "dark" }), store.changeSettings("app", { sound: true })]);
  expect(await store.settings()).toEqual({ app: { theme: "dark", sound: true } });
});
