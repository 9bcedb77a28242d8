// The message card, which shows a hint, the result of the game or other feedback, with the buttons that belong to it.
import { ChevronsRight, LoaderCircle, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { formatNumber } from "../../../core/util/text.ts";
import type { StatusMessage } from "../../../play/messages.ts";
import type { Playback } from "../../../play/playback.ts";
import { learnRulesRoute, navigate } from "../../app/routes.ts";
import { IconButton } from "../../ui/controls.tsx";
import { ScoreResultLine } from "../records/score-result.tsx";
import { GamePlaybackButtons } from "./controls/playback-buttons.tsx";
import { EndingButtons, EndingDetails } from "./ending.tsx";
import { HintButtons, LessonAdvice, TechniqueButtons, TechniqueLink } from "./hint-card.tsx";
import { Legend } from "./legend.tsx";
import { MessageRoom } from "./message-room.tsx";
import type { PlayModel } from "./model.ts";

const button = (label: string, onClick: () => void, isPrimary = false) => (
  <button key={label} type="button" class={isPrimary ? "button primary" : "button"} onClick={onClick}>
    {label}
  </button>
);

function playbackControls(model: PlayModel, playback: Playback) {
  const { done, moves } = playback;
  return (
    <div class="playback">
      <span data-figure="played">
        {formatNumber(done)} of {formatNumber(moves.length)}
      </span>
      <GamePlaybackButtons model={model} playback={playback} />
      <IconButton icon={ChevronsRight} label="Skip to the end" onClick={() => playback.skipToEnd()} />
      <IconButton icon={X} label="Stop" onClick={() => model.play.assistant.dismiss()} />
    </div>
  );
}

function controlsFor({ about }: StatusMessage, model: PlayModel): ComponentChildren {
  const { session, assistant } = model.play;
  const { playback, techniquePlayback, hint, hintStep, analysis } = assistant;
  if (about === "pendingJob")
    return [
      <LoaderCircle key="busy" class="spinner" size={20} aria-hidden="true" />,
      button("Cancel", () => assistant.dismiss()),
    ];
  if (about === "playback") return playback && playbackControls(model, playback);
  if (about === "technique")
    return techniquePlayback && <TechniqueButtons model={model} playback={techniquePlayback} />;
  if (about === "replaced") return button("Back to the last game", () => model.play.goBack());
  if (about === "ending") return <EndingButtons model={model} />;
  if (about === "hint" && hint?.moves.length) {
    const canFollow = !session.puzzle.rules.isViewOnly?.(session.game.state);
    if (hintStep) return <HintButtons model={model} step={hintStep} canFollow={canFollow} />;
    return canFollow && button("Do it", () => assistant.followHint(), true);
  }
  const technique = (hint?.explanation ?? analysis.deadEnd)?.technique;
  const canUndo = analysis.deadEnd?.safeMoves !== undefined;
  if (!about || !(technique || canUndo)) return undefined;
  return [
    <TechniqueLink key="lesson" model={model} technique={technique} />,
    canUndo && button("Undo it", () => assistant.undoDeadEnd(), true),
  ];
}

/** Returns the button that offers another variant of the rules, or the tutorial's step for a new rule. */
function offerFor({ variant, newRules }: StatusMessage, model: PlayModel): ComponentChildren {
  if (variant) return button(variant.label, () => model.dispatch({ variants: { [variant.key]: variant.value } }), true);
  return newRules && button("Show me how", () => navigate(learnRulesRoute(location.hash, newRules)), true);
}

export function MessageCard({ model }: { model: PlayModel }) {
  const message = model.message;
  const { about, text, detail, legend = [], tone = "" } = message;
  const [own, offer] = [controlsFor(message, model), offerFor(message, model)];
  const controls = offer ? [own, offer] : own;
  return (
    <>
      <MessageRoom model={model}>
        <div class={`message ${tone}${text || detail || controls ? "" : " empty"}`} data-about={about}>
          <div class="words">
            <p role="status">{text}</p>
            {legend.length > 0 && <Legend entries={legend} />}
            <ScoreResultLine model={model} />
            <p class="detail" aria-live={tone === "busy" ? "off" : "polite"}>
              {detail}
            </p>
            {about === "ending" && <LessonAdvice model={model} />}
            {about === "ending" && <EndingDetails model={model} />}
          </div>
          {controls && <div class="message-buttons">{controls}</div>}
        </div>
      </MessageRoom>
      <p class="visually-hidden" aria-live="polite">
        {model.announcement.value}
      </p>
    </>
  );
}
