// The page's end of the live board. It lasts from game to game, as a bot's connection does.
import { computed, effect, signal } from "@preact/signals";
import { answer } from "../../exerciser/protocol.ts";
import { BOARD_PATH, type FromBoard, REPLACED, type ToBoard } from "../../exerciser/relay-messages.ts";
import type { Table } from "../play/table.ts";
import { APP, acceptsPrograms, settingsOf } from "../settings.ts";
import { Guest } from "./guest.ts";

const RETRY_MS = 2000;

/** The table whose page shows. */
export const openTable = signal<Table | undefined>(undefined);
export const guest = signal<Guest | undefined>(undefined);
export const linkState = signal<"off" | "connecting" | "open" | "unreachable" | "replaced">("off");

function dismissGuest(): void {
  guest.peek()?.leave();
  guest.value = undefined;
}

/** Lines wait at the server until a game is open, and the first to arrive decides the bot's puzzle. */
function connect(): () => void {
  const socket = new WebSocket(`ws://${location.host}${BOARD_PATH}`);
  const waiting = signal<ToBoard | undefined>(undefined);
  let retry: ReturnType<typeof setTimeout> | undefined;
  const stopServing = effect(() => {
    const [message, table] = [waiting.value, openTable.value];
    if (message?.line === undefined || !table) return;
    waiting.value = undefined;
    const venue = guest.peek() ?? new Guest(table.puzzle, () => openTable.value, message.again);
    guest.value = venue;
    queueMicrotask(async () => {
      const { line, fault } = await answer(message.line, venue);
      if (fault) venue.remark.value = `broke the protocol: ${fault}`;
      if (socket.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify({ bot: message.bot, answer: line } satisfies FromBoard));
    });
  });
  let disconnect = () => {
    socket.onclose = null;
    socket.close();
    clearTimeout(retry);
    stopServing();
    dismissGuest();
  };
  socket.onopen = () => {
    linkState.value = "open";
  };
  socket.onmessage = ({ data }) => {
    const message: ToBoard = JSON.parse(data);
    if (message.line === undefined) dismissGuest();
    waiting.value = message;
  };
  socket.onclose = ({ code }) => {
    disconnect();
    linkState.value = code === REPLACED ? "replaced" : "unreachable";
    if (code === REPLACED) return;
    retry = setTimeout(() => {
      disconnect = connect();
    }, RETRY_MS);
  };
  return () => disconnect();
}

const isWanted = computed(() => acceptsPrograms.of(settingsOf(APP)));

effect(() => {
  // Only Fivefold's own server carries bots, and it speaks no HTTPS.
  const canTry = location.protocol === "http:";
  linkState.value = !isWanted.value ? "off" : canTry ? "connecting" : "unreachable";
  return isWanted.value && canTry ? connect() : undefined;
});
