// The bot protocol: JSON-RPC 2.0, with one call or batch on each line. The bot calls and the game answers. The live
// board's page uses this file too, so it must not depend on Node. A general JSON-RPC library would not do, because it
// ignores a bad notification silently, and here that must be reported.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Status } from "../../core/contract/rules.ts";
import type { Values } from "../../core/contract/settings.ts";
import type { Game } from "../../core/game/game.ts";
import { parseJson } from "../../core/util/json.ts";
import { formatList, quote, shorten } from "../../core/util/text.ts";

const PROTOCOL_VERSION = 1;

/** The limit on a line, in characters. It leaves room for a whole game in one call. */
export const MAX_LINE_LENGTH = 16 * 1024 * 1024;

const MAX_NAME_LENGTH = 60;

/** The state of a game as a bot sees it. */
export interface BotSnapshot {
  readonly game: number;
  readonly puzzle: string;
  readonly status: Status;
  readonly board: object;
  readonly text: string;
}

export function snapshotOf({ id, rules, exercise }: Puzzle, { seen }: Game, game: number, status: Status): BotSnapshot {
  return { game, puzzle: id, status, board: rules.board(seen), text: exercise.text(seen) };
}

type Awaitable<Value> = Value | Promise<Value>;

/** Carries out a bot's calls. The exerciser and the live board each implement it. */
export interface BotHost {
  readonly puzzle: Puzzle;
  /** Receives the bot's name, and returns the settings from which games are made. */
  hello(name: string | undefined): Values;
  /** Starts the next game, or returns null if the run is over. */
  next(): Awaitable<BotSnapshot | null>;
  /** Returns the state of the current game. */
  capture(): Awaitable<BotSnapshot>;
  /** Begins or ends a burst, which is a series of moves that form one undo step. */
  burst(isOn: boolean): void;
  /** Plays the moves. If one is illegal, it returns the reason, and the moves before it stay played. */
  play(moves: readonly string[]): Awaitable<string | undefined>;
  resign(): void;
  /** This is called when a call in a batch breaks the protocol, before the rest of the batch is carried out. */
  onBatchFault?(message: string): void;
}

const ERROR_CODES = {
  parse: -32700,
  request: -32600,
  method: -32601,
  params: -32602,
  order: -32000,
  illegal: 1,
} as const;

class RpcError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

/** Ends the current call with a JSON-RPC error. */
export function throwRpcError(kind: keyof typeof ERROR_CODES, message: string): never {
  throw new RpcError(ERROR_CODES[kind], message);
}

type Fields = Readonly<Record<string, unknown>>;

const isFields = (data: unknown): data is Fields => typeof data === "object" && data !== null && !Array.isArray(data);

async function play(host: BotHost, moves: readonly string[]): Promise<void> {
  const reason = await host.play(moves);
  if (reason !== undefined) throwRpcError("illegal", reason);
}

const METHODS: Readonly<Record<string, (host: BotHost, params: Fields) => unknown>> = {
  hello(host, { protocol = PROTOCOL_VERSION, name }) {
    if (protocol !== PROTOCOL_VERSION)
      throwRpcError(
        "params",
        `this Fivefold speaks protocol ${PROTOCOL_VERSION}, not ${quote(JSON.stringify(protocol))}`,
      );
    const settings = host.hello(
      typeof name === "string" && name.trim() ? shorten(name.trim(), MAX_NAME_LENGTH) : undefined,
    );
    return { protocol: PROTOCOL_VERSION, puzzle: host.puzzle.id, settings };
  },
  next: (host) => host.next(),
  capture: (host) => host.capture(),
  focus: (host) => host.burst(true),
  click(host, { x, y, button }) {
    const { id, exercise } = host.puzzle;
    if (!exercise.click) throwRpcError("method", `${id} is not played by clicks; call move`);
    if (typeof x !== "number" || typeof y !== "number" || (button !== "left" && button !== "right")) {
      throwRpcError("params", 'click takes {"x": NUMBER, "y": NUMBER, "button": "left" or "right"}');
    }
    return play(host, [exercise.click(x, y, button)]);
  },
  endBurst(host) {
    host.burst(false);
    return host.capture();
  },
  async move(host, { moves }) {
    if (!Array.isArray(moves) || moves.some((move) => typeof move !== "string")) {
      throwRpcError("params", 'move takes {"moves": [TEXT, …]}, a list with a string for each move');
    }
    await play(host, moves);
    return host.capture();
  },
  resign: (host) => host.resign(),
};

interface RpcReply {
  /** The line to send back. A call without an id gets none. */
  readonly line?: string;
  /** Says how the call broke the protocol. An illegal move is an error, but does not break the protocol. */
  readonly fault?: string;
}

function errorReply(error: unknown, id: unknown): RpcReply {
  if (!(error instanceof RpcError)) throw error;
  const { code, message } = error;
  const line = id === undefined ? undefined : JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } });
  return { line, fault: code === ERROR_CODES.illegal ? undefined : message };
}

async function handleCall(call: unknown, host: BotHost): Promise<RpcReply> {
  const { method, params, id } = isFields(call) ? call : ({} as Fields);
  if (typeof method !== "string") {
    const message = `${quote(JSON.stringify(call))} is no call, such as {"jsonrpc": "2.0", "id": 1, "method": "next"}`;
    return errorReply(new RpcError(ERROR_CODES.request, message), id ?? null);
  }
  try {
    if (!Object.hasOwn(METHODS, method))
      throwRpcError("method", `there is no method ${quote(method)}; use ${formatList(Object.keys(METHODS), "or")}`);
    const result = (await METHODS[method](host, isFields(params) ? params : {})) ?? null;
    return id === undefined ? {} : { line: JSON.stringify({ jsonrpc: "2.0", id, result }) };
  } catch (error) {
    return errorReply(error, id);
  }
}

/** Carries out one line from a bot: a call, or a batch of them. Every call of a batch is answered, even after an error. */
export async function handleBotLine(line: string, host: BotHost): Promise<RpcReply> {
  const text = line.trim();
  if (text === "") return {};
  let data: unknown;
  try {
    data = parseJson(text);
  } catch {
    const message = `${quote(text)} is not JSON. Each call is one line of standard output; a log goes to standard error`;
    return errorReply(new RpcError(ERROR_CODES.parse, message), null);
  }
  if (!Array.isArray(data) || data.length === 0) return handleCall(data, host);
  const replies: RpcReply[] = [];
  let fault: string | undefined;
  for (const call of data) {
    const reply = await handleCall(call, host);
    replies.push(reply);
    if (reply.fault && !fault) host.onBatchFault?.(reply.fault);
    fault ??= reply.fault;
  }
  const lines = replies.flatMap((reply) => reply.line ?? []);
  return { line: lines.length > 0 ? `[${lines.join(",")}]` : undefined, fault };
}

export const describeIllegalMove = (move: string, cause: string): string =>
  `the move ${quote(move)} is illegal: ${cause}`;
