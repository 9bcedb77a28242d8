import { GraduationCap } from "lucide-preact";
import type { Command } from "../../core/input.ts";
import { keysOf } from "../../core/keys.ts";
import { COMMAND_LABELS, KEYS_SHOWN, keyLabel } from "../../core/labels.ts";
import { PAGE_ACTIONS } from "../play/keyboard.ts";
import type { Table } from "../play/table.ts";
import { ABOUT, learnRoute } from "../route.ts";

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
      {!table.trial && (
        <a class="button" href={learnRoute(location.hash)}>
          <GraduationCap size={18} aria-hidden="true" /> Tutorial
        </a>
      )}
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
