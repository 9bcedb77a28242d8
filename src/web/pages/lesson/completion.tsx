// The last screen of the tutorial. It lists the buttons that help during a game, and has a button that starts a game.
import { Check, Lightbulb, Play, Undo2, WandSparkles } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { LessonModel } from "./model.ts";

const ICONS = { hint: Lightbulb, solve: WandSparkles, undo: Undo2 };

export function CompletionScreen({ model, name }: { model: LessonModel; name: string }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <section class="completion">
      <div id="completion">
        <span class="completion-badge">
          <Check size={44} strokeWidth={3} aria-hidden="true" />
        </span>
        <h2>You know {name}</h2>
        <p>If you get stuck, these will help.</p>
        <ul>
          {model.tutorial.aids.map(({ command, name, does }) => {
            const Icon = ICONS[command];
            return (
              <li key={command}>
                <Icon size={24} aria-hidden="true" />
                <span>
                  <b>{name}</b> {does}.
                </span>
                {!model.isTouching.value && <kbd>{model.tutorial.keyLabelFor(command)}</kbd>}
              </li>
            );
          })}
        </ul>
      </div>
      <button
        ref={button}
        type="button"
        class="button primary continue"
        aria-describedby="completion"
        onClick={() => model.advance()}
      >
        <Play size={18} aria-hidden="true" /> Play
      </button>
    </section>
  );
}
