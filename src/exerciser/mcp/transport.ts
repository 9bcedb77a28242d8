// Carries MCP messages on standard input and output, one a line. The SDK's own transport closes silently when a
// message is too long, and lets a cancellation suppress the reply to a call that has already taken effect.
import {
  deserializeMessage,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type RequestId,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { MEGABYTE } from "../../core/contract/budget.ts";
import { LIMITS } from "../../core/util/limits.ts";

/** This leaves room for the text of the largest file that is parsed whole, with JSON's escapes. */
const MAX_MESSAGE_BYTES = 2 * LIMITS.documentBytes;

/** This many bytes are kept from each end of a message that is too long, to find its id. */
const END_BYTES = 1024;

const NEWLINE = 0x0a;
const ID_FIELD = String.raw`"id"\s*:\s*(0|-?[1-9]\d*|"[ !#-[\]-~]*")`;
const TEXT_FIELD = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
const ID_BEFORE_PARAMS = new RegExp(String.raw`^\s*\{\s*(?:${TEXT_FIELD}\s*,\s*)*${ID_FIELD}\s*[,}]`);
const ID_AFTER_PARAMS = new RegExp(String.raw`,\s*${ID_FIELD}(?:\s*,\s*${TEXT_FIELD})*\s*\}\s*$`);

/** Finds the id of a message that cannot be parsed, so that the client learns which request failed. */
function findRequestId(bytes: Buffer): RequestId | null {
  const match =
    ID_BEFORE_PARAMS.exec(String(bytes.subarray(0, END_BYTES))) ??
    ID_AFTER_PARAMS.exec(String(bytes.subarray(-END_BYTES)));
  return match && JSON.parse(match[1]);
}

export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  /** The requests that are neither answered nor cancelled. */
  readonly #pending = new Map<unknown, "cancellable" | "committed">();
  /** The line that is being read, and its full length in bytes. */
  #chunks: Buffer[] = [];
  #length = 0;
  #isClosed = false;

  async start(): Promise<void> {
    const close = () => this.close();
    process.stdin.on("data", this.#read).on("end", close).on("error", close);
    process.stdout.on("error", close);
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#pending.clear();
    process.stdin.destroy();
    this.onclose?.();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (isJSONRPCResponse(message)) this.#pending.delete(message.id);
    await new Promise((written) => process.stdout.write(serializeMessage(message), written));
  }

  /** Makes a request ignore any later cancellation, so that it gets its reply. Returns false if it is cancelled already. */
  commit(id: RequestId): boolean {
    if (!this.#pending.has(id)) return false;
    this.#pending.set(id, "committed");
    return true;
  }

  readonly #read = (chunk: Buffer): void => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#append(chunk.subarray(start, end));
      this.#endLine();
      start = end + 1;
    }
    this.#append(chunk.subarray(start));
  };

  #append(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    if (this.#length <= MAX_MESSAGE_BYTES) return;
    const bytes = Buffer.concat(this.#chunks);
    this.#chunks = [bytes.subarray(0, END_BYTES), bytes.subarray(END_BYTES).subarray(-END_BYTES)];
  }

  #endLine(): void {
    const bytes = Buffer.concat(this.#chunks);
    const isTooLong = this.#length > MAX_MESSAGE_BYTES;
    [this.#chunks, this.#length] = [[], 0];
    const reject = (code: ProtocolErrorCode, message: string) =>
      process.stdout.write(
        `${JSON.stringify({ jsonrpc: "2.0", id: findRequestId(bytes), error: { code, message } })}\n`,
      );
    if (isTooLong) {
      reject(ProtocolErrorCode.InvalidRequest, `The message is longer than ${MAX_MESSAGE_BYTES / MEGABYTE} MiB.`);
      return;
    }
    const line = String(bytes).trim();
    if (line === "") return;
    let message: JSONRPCMessage;
    try {
      message = deserializeMessage(line);
    } catch (error) {
      if (error instanceof SyntaxError) reject(ProtocolErrorCode.ParseError, "The message is not valid JSON.");
      else reject(ProtocolErrorCode.InvalidRequest, "The message is not a JSON-RPC request, notification or response.");
      return;
    }
    this.#deliver(message);
  }

  #deliver(message: JSONRPCMessage): void {
    if (isJSONRPCRequest(message)) this.#pending.set(message.id, "cancellable");
    else if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
      const id = message.params?.requestId;
      // The protocol lets a server ignore a cancellation that comes too late.
      if (this.#pending.get(id) === "committed") return;
      this.#pending.delete(id);
    }
    this.onmessage?.(message);
  }
}
