import { useEffect } from "preact/hooks";
import { holderName } from "../../core/high-scores.ts";
import { statusLine } from "../../core/remarks.ts";
import { chosenName } from "../records/user.ts";
import type { Table } from "./table.ts";

/** The line above the board, which is the window's title too. */
export function StatusLine({ table, name }: { table: Table; name: string }) {
  const line = statusLine(name, table, holderName(chosenName()), table.standing[0]);
  useEffect(() => {
    document.title = line;
  }, [line]);
  return <p class="status-line">{line}</p>;
}
