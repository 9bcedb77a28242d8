// The Records page. It has the player's name, the import of score files, and a section for each puzzle.

import { FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { HighScore } from "../../../core/contract/scoring.ts";
import { holderName } from "../../../core/game/high-scores.ts";
import { PUZZLES } from "../../../puzzles/index.ts";
import type { PlayerResult } from "../../../store/row-types.ts";
import { chooseFiles } from "../../files/file-input.ts";
import { useAsync } from "../../ui/use-async.ts";
import { importBackups } from "../backup/import.ts";
import { TextField } from "../collections/credit-fields.tsx";
import { DataPageFrame } from "../data-page-frame.tsx";
import { records, recordsVersion } from "./score-store.ts";
import { PuzzleRecords } from "./section.tsx";
import { chosenName, setUserName, userName } from "./user.ts";

interface RecordsData {
  readonly scores: readonly HighScore[];
  readonly results: readonly PlayerResult[];
}

export function RecordsPage() {
  const [loaded, setLoaded] = useState<RecordsData>();
  // The old data stays on the page while the new data loads, so that the page does not jump.
  useAsync(`${recordsVersion.value}`, async () => {
    const [scores, results] = await Promise.all([records.all(), records.results(), userName()]);
    setLoaded({ scores, results });
  });
  const [player, setPlayer] = useState("");
  const players = [...new Set(loaded?.results.map(({ user }) => user))];
  return (
    <DataPageFrame title="Records">
      <header class="page-head">
        <h2>Records and statistics</h2>
        <div class="row">
          <TextField
            label="Your name"
            value={chosenName()}
            placeholder={holderName("")}
            onChange={(name) => setUserName(name && holderName(name))}
          />
          {players.length > 1 && (
            <label class="text-field">
              Statistics of
              <select value={player} onChange={({ currentTarget }) => setPlayer(currentTarget.value)}>
                <option value="">Everyone</option>
                {players.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          )}
          <button type="button" class="button" onClick={() => chooseFiles(importBackups)}>
            <FolderOpen size={18} aria-hidden="true" /> Import scores
          </button>
        </div>
      </header>
      {loaded &&
        PUZZLES.map((listing) => (
          <PuzzleRecords
            key={listing.id}
            listing={listing}
            scores={loaded.scores.filter(({ puzzle }) => puzzle === listing.id)}
            results={loaded.results.filter(({ puzzle, user }) => puzzle === listing.id && user === (player || user))}
          />
        ))}
      <p class="secondary-text">
        A record takes a game that you played yourself from its start, with no hint and no solver. “Import scores” reads
        an original's score file, or what <code>fivefold scores --export</code> writes in a terminal.
      </p>
    </DataPageFrame>
  );
}
