// The assistant of a board whose player has not asked for help. The page's script is built with it in the place of
// `Assistant`, whose code is then loaded with the first hint or solution.
import type { PlayController } from "../play/controller.ts";
import type { PlayContext } from "../play/events.ts";

class IdleAssistant {
  readonly context: PlayContext;
  readonly overlay = [];
  readonly analysis = { restart() {}, noteInsightAsHelp() {} };

  constructor(context: PlayContext) {
    this.context = context;
  }

  followByHand(play: () => void): void {
    play();
  }

  dismiss(): boolean {
    return false;
  }

  close(): void {}
}

export { IdleAssistant as Assistant };

/** Gives the controller the real assistant, unless it has it already. */
export async function loadAssistant(controller: PlayController): Promise<void> {
  const { Assistant } = await import("../play/assistant.ts");
  const idle: unknown = controller.assistant;
  if (idle instanceof IdleAssistant) Object.assign(controller, { assistant: new Assistant(idle.context) });
}
