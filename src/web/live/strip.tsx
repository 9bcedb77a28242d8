// The strip above the board that shows while moves from programs are accepted. It shows the state of the connection or
// of the bot, and has controls to pause, step and speed up the bot.
import { Bot } from "lucide-preact";
import { PlaybackButtons } from "../pages/play/controls/playback-buttons.tsx";
import { connectedBot, connectionState, departedBot } from "./connection.ts";

const CONNECTION_TEXTS = {
  connecting: "Connecting…",
  open: "Waiting for a program. The command that serves this page has printed the address for it.",
  unreachable: "Programs can play only on a page that the fivefold command serves to this machine alone.",
  lost: "The fivefold command has stopped or cannot be reached, so no program can play. Start it again to go on.",
  replaced: "Programs now play in another tab. Reload this one to bring them back.",
};

export function LiveStrip({ puzzle }: { puzzle: string }) {
  const [state, bot] = [connectionState.value, connectedBot.value];
  if (state === "off") return null;
  const isHere = bot?.puzzle.id === puzzle;
  const doing = isHere
    ? bot?.statusText.value || (bot?.isHeld.value ? "is held" : "is playing")
    : `waits for ${bot?.puzzle.id}`;
  return (
    <section class="live" aria-label="Live board">
      <Bot size={20} aria-hidden="true" />
      <p aria-live="polite">
        {bot ? (
          <>
            <b>{bot.name}</b> {doing}
          </>
        ) : (
          `${state === "open" && departedBot.value ? `${departedBot.value} has left. ` : ""}${CONNECTION_TEXTS[state]}`
        )}
      </p>
      {bot && isHere && (
        <div class="playback">
          <PlaybackButtons
            isRunning={!bot.isHeld.value}
            speed={bot.speed.value}
            toggle={() => bot.toggleHold()}
            step={() => bot.step()}
            setSpeed={(speed) => {
              bot.speed.value = speed;
            }}
          />
        </div>
      )}
    </section>
  );
}
