import type { Command } from "../../core/input.ts";
import { keysOf } from "../../core/keys.ts";
import { keyLabel } from "../board/keys.ts";
import { PAGE_ACTIONS } from "../play/keyboard.ts";
import type { Table } from "../play/table.ts";
import { ABOUT } from "../route.ts";

const COMMAND_LABELS: Readonly<Record<Command, string>> = {
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  new: "New game",
  hint: "Hint; again to make its move",
  solve: "Solve from here; again to pause",
  analyse: "Insight on or off",
  open: "Open a file",
  write: "Save as a file",
  sound: "Sound on or off",
};

/** Longer lists only repeat themselves on the keypad. */
const KEYS_SHOWN = 3;

interface Control {
  readonly label: string;
  readonly keys: readonly string[];
  run(): void;
}

export function Controls({ title, controls }: { title: string; controls: readonly Control[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <ul class="controls">
        {controls.map(({ label, keys, run }) => (
          <li key={label}>
            <button type="button" onClick={run}>
              <span>{label}</span>
              {keys.slice(0, KEYS_SHOWN).map((key) => (
                <kbd key={key}>{keyLabel(key)}</kbd>
              ))}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HelpPanel({ table }: { table: Table }) {
  const { input, instructions } = table.puzzle;
  const own = input.actions.map((action) => ({
    ...action,
    run: () => table.perform(action),
  }));
  const commands = (Object.keys(COMMAND_LABELS) as Command[]).map((command) => ({
    label: COMMAND_LABELS[command],
    keys: keysOf(input, command),
    run: () => table.react({ command }),
  }));
  const page = Object.values(PAGE_ACTIONS).map((action) => ({ ...action, run: () => action.run(table) }));
  return (
    <>
      <section>
        <h3>How to play</h3>
        {instructions.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <p class="aside">Zoom with the wheel or two fingers. Each line below is also a button.</p>
      </section>
      <Controls title="Keys of this puzzle" controls={own} />
      <Controls title="Keys of the game" controls={[...commands, ...page]} />
      <a href={ABOUT}>About Fivefold</a>
    </>
  );
}
