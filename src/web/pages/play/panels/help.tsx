// The Help panel of the play page. It has the puzzle's instructions, the kinds of help, and every command with its
// keys.
import { Eye, Footprints, GraduationCap, Lightbulb, WandSparkles } from "lucide-preact";
import { Fragment } from "preact";
import { hasCommand } from "../../../../core/contract/features.ts";
import type { Puzzle } from "../../../../core/contract/puzzle.ts";
import { formatList } from "../../../../core/util/text.ts";
import { COMMAND_LABELS, commandsOf, keyLabel, MAX_KEYS_SHOWN } from "../../../../play/labels.ts";
import { rulesOfLevel } from "../../../../play/level-rules.ts";
import { keysForCommand } from "../../../../play/resolve-key.ts";
import { ABOUT, learnRoute, learnRulesRoute } from "../../../app/routes.ts";
import { coarsePointer } from "../../../app/settings.ts";
import { wordForPointer } from "../../../ui/pointer-words.ts";
import { pageActionsOf } from "../keyboard.ts";
import type { PlayModel } from "../model.ts";

interface ListedCommand {
  readonly label: string;
  readonly keys: readonly string[];
  run(): void;
}

/** Lists commands with their keys. Each entry is a button that runs its command. */
export function CommandList({ title, controls }: { title: string; controls: readonly ListedCommand[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <ul class="controls">
        {controls.map(({ label, keys, run }) => (
          <li key={label}>
            <button type="button" onClick={run}>
              <span>{label}</span>
              {keys.slice(0, MAX_KEYS_SHOWN).map((key) => (
                <kbd key={key}>{keyLabel(key)}</kbd>
              ))}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** This many paragraphs of a puzzle's instructions apply to every device. On a touch screen, the rest are collapsed. */
const GENERAL_PARAGRAPHS = 2;

function HowToPlay({ instructions }: Pick<Puzzle, "instructions">) {
  const paragraphs = (texts: readonly string[]) => texts.map((text) => <p key={text}>{text}</p>);
  const rest = paragraphs(instructions.slice(GENERAL_PARAGRAPHS));
  return (
    <section>
      <h3>How to play</h3>
      {paragraphs(instructions.slice(0, GENERAL_PARAGRAPHS).map(wordForPointer))}
      {rest.length > 0 && (
        <details open={!coarsePointer.value}>
          <summary>With a mouse or keys</summary>
          {rest}
        </details>
      )}
      <p class="secondary-text">Zoom with {coarsePointer.value ? "two fingers" : "the wheel"}.</p>
    </section>
  );
}

function WhenStuck({ puzzle }: { puzzle: Puzzle }) {
  const all = [
    { command: "hint", Icon: Lightbulb, name: "Hint", does: "Shows where to look, then why, and then the move." },
    { command: "solve", Icon: WandSparkles, name: "Solve", does: "Plays on from here, until you take over." },
    { command: "analyse", Icon: Eye, name: "Insight", does: puzzle.insight ?? "Shows what the engine knows." },
  ] as const;
  const aids = all.filter(({ command }) => hasCommand(puzzle, command));
  if (aids.length === 0) return null;
  return (
    <section>
      <h3>When you are stuck</h3>
      <dl class="aids">
        {aids.map(({ Icon, name, does }) => (
          <Fragment key={name}>
            <dt>
              <Icon size={18} aria-hidden="true" /> {name}
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

export function HelpPanel({ model }: { model: PlayModel }) {
  const { puzzle } = model;
  const { input, instructions } = puzzle;
  const rules = rulesOfLevel(puzzle, model.play.session.game.level);
  const puzzleActions = input.actions.map((action) => ({
    ...action,
    run: () => model.perform(action),
  }));
  const commands = commandsOf(puzzle).map((command) => ({
    label: COMMAND_LABELS[command],
    keys: keysForCommand(input, command),
    run: () => model.dispatch({ command }),
  }));
  const page = pageActionsOf(model).map((action) => ({ ...action, run: () => action.run(model) }));
  return (
    <>
      {!model.host && puzzle.lesson && (
        <a class="button" href={learnRoute(location.hash)}>
          <Footprints size={18} aria-hidden="true" /> Tutorial
        </a>
      )}
      {!model.host && rules.length > 0 && (
        <a class="button" href={learnRulesRoute(location.hash, rules)}>
          <Footprints size={18} aria-hidden="true" /> Learn {formatList(rules.map(({ name }) => name))}
        </a>
      )}
      {!model.host && puzzle.techniques && (
        <a class="button" href={model.lessonRoute()}>
          <GraduationCap size={18} aria-hidden="true" /> Learn the techniques
        </a>
      )}
      {instructions.length > 0 && <HowToPlay instructions={instructions} />}
      <WhenStuck puzzle={puzzle} />
      <CommandList title="Commands of this puzzle" controls={puzzleActions} />
      <CommandList title="Commands of every puzzle" controls={[...commands, ...page]} />
      <a href={ABOUT}>About Fivefold</a>
    </>
  );
}
