import { useEffect } from "preact/hooks";
import { holderName } from "../../core/high-scores.ts";
import { statusLine } from "../../core/remarks.ts";
import { chosenName } from "../records/user.ts";
import { APP, settingsOf, showsStatus } from "../settings.ts";
import type { Table } from "./table.ts";

/** The window's title, which a setting repeats above the board. A test game has no record to speak of. */
export function StatusLine({ table, name }: { table: Table; name: string }) {
  const line = table.trial
    ? `${name}: test game`
    : statusLine(name, table, holderName(chosenName()), table.standing[0]);
  useEffect(() => {
    document.title = line;
  }, [line]);
  return showsStatus.of(settingsOf(APP)) ? <p class="status-line">{line}</p> : null;
}
