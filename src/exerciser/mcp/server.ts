// Serves a list of tools over the Model Context Protocol (MCP), with the official SDK, on standard input and output.
// Calls run one at a time, and a tool's input error becomes an error reply for the model.
import { type CallToolResult, fromJsonSchema, type JsonSchemaType, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "../../../package.json";
import { attemptAsync, describeProblem, throwInputError } from "../../core/util/result.ts";
import { StdioTransport } from "./transport.ts";

export interface ToolReply {
  /** The text for the model to read. Lines that are undefined are left out. */
  readonly lines: readonly (string | undefined)[];
  /** The same information as structured data. */
  readonly fields: object;
  readonly png?: Uint8Array;
  readonly isError?: boolean;
}

/** Lets a tool honour the cancellation of its call. */
export interface CallContext {
  /** The signal is aborted when the client cancels the call or disconnects. A search or a wait must then stop. */
  readonly signal: AbortSignal;
  /** A tool calls this just before it changes a game. It throws if the call is cancelled; if not, a reply is certain. */
  commit(): void;
}

export interface McpTool<Input = never> {
  readonly name: string;
  readonly description: string;
  readonly input?: Readonly<Record<string, JsonSchemaType>>;
  readonly required?: readonly string[];
  /** This is true if the tool never changes a game. */
  readonly isReadOnly?: boolean;
  /** Carries out a call. If it throws an input error, the model gets that message as an error reply. */
  run(input: Input, context: CallContext): ToolReply | Promise<ToolReply>;
}

function toCallResult({ lines, fields, png, isError }: ToolReply): CallToolResult {
  const text = lines.filter((line) => line !== undefined).join("\n");
  const content: CallToolResult["content"] = [{ type: "text", text }];
  if (png) content.push({ type: "image", mimeType: "image/png", data: Buffer.from(png).toString("base64") });
  // Some clients show the model only the structured part, so that part includes the text too.
  return { content, structuredContent: { ...fields, message: text }, isError };
}

async function call(tool: McpTool, input: unknown, context: CallContext): Promise<CallToolResult> {
  context.signal.throwIfAborted();
  const reply = await attemptAsync(async () => tool.run(input as never, context));
  return toCallResult(reply.ok ? reply.value : { lines: [describeProblem(reply.problem)], fields: {}, isError: true });
}

export function serveTools(instructions: string, tools: readonly McpTool[]): { close(): Promise<void> } {
  // A client may send several calls at once. They run in order, so that a hint is for the position after an earlier
  // move.
  let previousCall: Promise<unknown> = Promise.resolve();
  const enqueue = (tool: McpTool, input: unknown, context: CallContext) => {
    const result = previousCall.then(() => call(tool, input, context));
    previousCall = result.catch(() => undefined);
    return result;
  };
  const transport = new StdioTransport();
  const createServer = () => {
    const server = new McpServer({ name: "fivefold", version }, { instructions });
    for (const tool of tools) {
      const { name, description, input: properties = {}, required = [], isReadOnly = false } = tool;
      const inputSchema = fromJsonSchema({ type: "object", properties, required, additionalProperties: false });
      const annotations = { readOnlyHint: isReadOnly, destructiveHint: false, openWorldHint: false };
      server.registerTool(name, { description, inputSchema, annotations }, (input, { mcpReq: { id, signal } }) =>
        enqueue(tool, input, {
          signal,
          commit: () => transport.commit(id) || throwInputError("the call was cancelled"),
        }),
      );
    }
    return server;
  };
  return serveStdio(createServer, { transport });
}
