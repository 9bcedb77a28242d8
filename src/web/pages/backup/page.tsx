// The Backup page. It downloads and restores backups, explains how to install the app, and says whether the browser
// will keep the app's storage.
import { ArchiveRestore, Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { capitalise, plural } from "../../../core/util/text.ts";
import { notify } from "../../app/notices.ts";
import { installPrompt, requestPersistence } from "../../app/persistence.ts";
import { changeSettings } from "../../app/settings.ts";
import { downloadBackup, isStorageAvailable } from "../../app/storage.ts";
import { chooseFiles } from "../../files/file-input.ts";
import { useAsync } from "../../ui/use-async.ts";
import { DataPageFrame } from "../data-page-frame.tsx";
import { importBackups, lastRestore, type RestoreReport } from "./import.ts";

const PROBLEMS_SHOWN = 5;

function RestoreSummary({ restored }: { restored: RestoreReport }) {
  const { file, games, ticks, solutions, collections, drafts, records, results, settings, otherSettings, problems } =
    restored;
  const tallies = {
    Games: games,
    "Levels won": ticks,
    Solutions: solutions,
    Collections: collections,
    Drafts: drafts,
    Records: records,
    Results: results,
    "Techniques practised": restored.practice,
    Settings: settings,
  };
  const rows = Object.entries(tallies).filter(([, { added, copy, present }]) => added + copy + present > 0);
  const applyBackupSettings = () => {
    for (const [scope, key, value] of otherSettings) changeSettings(scope, { [key]: value });
    lastRestore.value = { ...restored, otherSettings: [] };
  };
  return (
    <section class="section-card restore-summary">
      <h3>Restored from {file}</h3>
      {rows.length === 0 ? (
        <p>There was nothing in it to restore.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <td />
              <th>Added</th>
              <th>Both kept</th>
              <th>Already here</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, { added, copy, present }]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{added}</td>
                <td>{copy}</td>
                <td>{present}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {otherSettings.length > 0 && (
        <div class="row">
          <p>The backup has other values for {plural(otherSettings.length, "setting")}. Yours are unchanged.</p>
          <button type="button" class="button" onClick={applyBackupSettings}>
            Use the backup's
          </button>
        </div>
      )}
      {problems.length > 0 && (
        <ul class="problems">
          {problems.slice(0, PROBLEMS_SHOWN).map(({ cause }) => (
            <li key={cause}>{capitalise(cause)}</li>
          ))}
          {problems.length > PROBLEMS_SHOWN && <li>And {plural(problems.length - PROBLEMS_SHOWN, "more problem")}</li>}
        </ul>
      )}
    </section>
  );
}

const sizeText = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** Rejects on plain HTTP and in a browser that allows no storage, because `navigator.storage` is not usable there. */
async function readStorageState() {
  const [{ usage = 0 }, isPersistent] = await Promise.all([
    navigator.storage.estimate(),
    navigator.storage.persisted(),
  ]);
  return { usage, isPersistent };
}

function StorageState() {
  const [asked, setAsked] = useState(0);
  const state = useAsync(`${asked}`, () => readStorageState().catch(() => undefined));
  const persist = async () => {
    if (!(await requestPersistence()))
      notify("The browser has declined. It often agrees once Fivefold is installed as an app.");
    setAsked(asked + 1);
  };
  if (!isStorageAvailable.value)
    return <p class="problems">This browser allows no storage. Back up before you close the page.</p>;
  if (!state) return null;
  return (
    <div class="row storage-state">
      <p class="secondary-text">
        Fivefold takes {sizeText(state.usage)} in this browser, which{" "}
        {state.isPersistent
          ? "will keep it until you clear it."
          : "may delete it when space runs short, or in Safari after a week without a visit."}
      </p>
      {!state.isPersistent && (
        <button type="button" class="button" onClick={persist}>
          Ask to keep it
        </button>
      )}
    </div>
  );
}

/** Browsers keep an installed app's storage. On iOS that storage starts empty, so the steps begin with a backup. */
function InstallSteps() {
  const prompt = installPrompt.value;
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const install = () => {
    installPrompt.value = undefined;
    prompt?.prompt();
  };
  return (
    <section class="section-card install-steps">
      <h3>Install, so that nothing is deleted</h3>
      <ol>
        <li>
          Press <b>Back up everything</b>.
        </li>
        <li>
          Install Fivefold from the browser's menu. In Safari, choose <b>Share</b> and then <b>Add to Home Screen</b>{" "}
          (on a Mac, <b>Add to Dock</b>).
        </li>
        <li>Open the installed app. If it starts empty, as it does from Safari, restore the backup there.</li>
      </ol>
      {prompt && (
        <button type="button" class="button" onClick={install}>
          Install Fivefold
        </button>
      )}
    </section>
  );
}

export function BackupPage() {
  useEffect(
    () => () => {
      lastRestore.value = undefined;
    },
    [],
  );
  return (
    <DataPageFrame title="Backup">
      <header class="page-head">
        <h2>Backup</h2>
      </header>
      <div class="restore-region" aria-live="polite">
        {lastRestore.value && <RestoreSummary restored={lastRestore.value} />}
      </div>
      <div class="two-columns">
        <section class="section-card">
          <h3>Back up</h3>
          <p>
            One file with all that this browser keeps for you: games, wins, collections, drafts, records and settings.
          </p>
          <button type="button" class="button primary" onClick={downloadBackup}>
            <Download size={18} aria-hidden="true" /> Back up everything
          </button>
        </section>
        <section class="section-card">
          <h3>Restore</h3>
          <p>
            Adds a backup to what is here. Where a game or a collection differs, both are kept; of two records, the
            better.
          </p>
          <button type="button" class="button" onClick={() => chooseFiles(importBackups)}>
            <ArchiveRestore size={18} aria-hidden="true" /> Restore a backup
          </button>
        </section>
      </div>
      <InstallSteps />
      <StorageState />
    </DataPageFrame>
  );
}
