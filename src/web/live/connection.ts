// Connects the page to the `fivefold` server by WebSocket while "Accept moves from programs" is on. The server relays a
// bot's protocol lines, and a `BotPlayer` answers them. The connection lasts from game to game, and is retried when it
// is lost.
import { computed, effect, signal, untracked } from "@preact/signals";
import { handleBotLine } from "../../exerciser/protocol/protocol.ts";
import {
  BOARD_PATH,
  type BotLine,
  type MessageFromPage,
  type MessageToPage,
  REPLACED_CLOSE_CODE,
} from "../../exerciser/protocol/relay-messages.ts";
import { type OpenGame, openGame } from "../app/open-game.ts";
import { APP_SCOPE, acceptsProgramsSetting, settingsOf } from "../app/settings.ts";
import { BotPlayer, type BotPlayerState } from "./bot-player.ts";
import { tabValue } from "./tab-storage.ts";

const RETRY_MS = 2000;

export const connectedBot = signal<BotPlayer | undefined>(undefined);
export const connectionState = signal<"off" | "connecting" | "open" | "unreachable" | "lost" | "replaced">("off");
/** The name of the bot that left last, until another comes. */
export const departedBot = signal<string | undefined>(undefined);

/** The bot that this tab was serving when it was reloaded or lost its connection. */
const savedBot = tabValue<{ readonly bot: number; readonly state: BotPlayerState }>("fivefold:live-bot");

function disposeBot(): void {
  connectedBot.peek()?.dispose();
  connectedBot.value = undefined;
}

/**
 * Creates the player for a bot's first line in this page, with its state from before a reload if there is one. Returns
 * `undefined` while that state is for another puzzle than the open one.
 */
function createBot({ bot, number, again }: BotLine, { puzzle }: OpenGame): BotPlayer | undefined {
  const saved = savedBot.get();
  const state = saved?.bot === bot ? saved.state : undefined;
  if (state && state.puzzle !== puzzle.id) return undefined;
  // A bot that has already played in another tab chose its moves for that tab's game, so it starts as stale.
  const created = new BotPlayer(puzzle, () => openGame.value, again || number > 0);
  if (state) created.restore(state);
  savedBot.set(undefined);
  return created;
}

/**
 * Opens the socket, and returns a function that closes it. A bot's line is not answered until a game is open. The game
 * that is open at the first line decides the bot's puzzle.
 */
function connect(): () => void {
  const socket = new WebSocket(`ws://${location.host}${BOARD_PATH}`);
  const pending = signal<MessageToPage | undefined>(undefined);
  let retry: ReturnType<typeof setTimeout> | undefined;
  let bot = 0;
  const stopServing = effect(() => {
    const [message, model] = [pending.value, openGame.value];
    if (message?.line === undefined || !model) return;
    const player = connectedBot.peek() ?? untracked(() => createBot(message, model));
    if (!player) return;
    pending.value = undefined;
    departedBot.value = undefined;
    connectedBot.value = player;
    bot = message.bot;
    player.beginLine(message.number);
    queueMicrotask(async () => {
      const { line, fault } = await handleBotLine(message.line, player);
      if (fault) player.statusText.value = `broke the protocol: ${fault}`;
      if (socket.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify({ bot: message.bot, answer: line } satisfies MessageFromPage));
    });
  });
  const suspendBot = () => {
    const state = untracked(() => connectedBot.value?.save());
    if (state) savedBot.set({ bot, state });
    disposeBot();
  };
  // If the browser brings this page back from its cache, the closed socket makes it connect again.
  const onPageHide = () => {
    suspendBot();
    socket.close();
  };
  addEventListener("pagehide", onPageHide);
  let disconnect = () => {
    removeEventListener("pagehide", onPageHide);
    socket.onclose = null;
    socket.close();
    clearTimeout(retry);
    stopServing();
    suspendBot();
  };
  socket.onopen = () => {
    connectionState.value = "open";
  };
  socket.onmessage = ({ data }) => {
    const message: MessageToPage = JSON.parse(data);
    if (message.line === undefined) {
      departedBot.value = connectedBot.value?.name.value;
      disposeBot();
    }
    pending.value = message;
  };
  socket.onclose = ({ code }) => {
    disconnect();
    const hasBeenOpen = connectionState.value === "open" || connectionState.value === "lost";
    connectionState.value = code === REPLACED_CLOSE_CODE ? "replaced" : hasBeenOpen ? "lost" : "unreachable";
    if (code === REPLACED_CLOSE_CODE) return;
    retry = setTimeout(() => {
      disconnect = connect();
    }, RETRY_MS);
  };
  return () => disconnect();
}

const shouldConnect = computed(() => acceptsProgramsSetting.of(settingsOf(APP_SCOPE)));

effect(() => {
  // Only Fivefold's own server carries bots, and it speaks no HTTPS.
  const canTry = location.protocol === "http:";
  connectionState.value = !shouldConnect.value ? "off" : canTry ? "connecting" : "unreachable";
  return shouldConnect.value && canTry ? connect() : undefined;
});
