import { library } from "../storage.ts";

/** Has the records catch up with saves of which they have not been told. What that takes loads only if there are any. */
export async function judgeOldSaves(): Promise<void> {
  if ((await library.listSaves()).every(({ isJudged }) => isJudged)) return;
  await (await import("./catch-up.ts")).enterUnjudged();
}
