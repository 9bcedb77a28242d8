// Opens and closes the connection to Redis, and explains its errors without showing the password.
import { isIP } from "node:net";
import type { Redis } from "ioredis";
import { throwInputError } from "../../core/util/result.ts";
import { PASSWORD_VARIABLE } from "../bots/process-group.ts";
import { ExpiringRedis } from "./expiry.ts";

export type Warn = (text: string) => void;

const RETRY_MS = 500;
const CONNECT_MS = 5000;
/** The time allowed to a server that accepts the connection but does not answer, or is still loading its data. */
const READY_MS = 20_000;

function parse(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname) && !url.hash) return url;
  return throwInputError(
    "--queue takes redis://HOST:PORT, with :PASSWORD@ before the host if there is one; in that, write / ? # as %2F %3F %23",
  );
}

/** Decodes a user name or password. Text with a % that starts no valid escape is taken literally. */
function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    return text;
  }
}

function describeConnectionError(error: Error): string {
  const text = `${error.message} ${(error as NodeJS.ErrnoException).code}`;
  if (/WRONGPASS|invalid password/.test(text)) return "the password is wrong";
  if (/NOAUTH/.test(text)) return `it wants a password; put it in the address, or in ${PASSWORD_VARIABLE}`;
  if (/ECONNREFUSED/.test(text)) return "nothing listens there";
  if (/ENOTFOUND|EAI_AGAIN/.test(text)) return "there is no such host";
  return /ETIMEDOUT/.test(text) ? "it does not answer" : error.message;
}

export interface RedisConnection {
  readonly redis: Redis;
  /** The address without its user name and password, for use in messages. */
  readonly publicAddress: string;
}

/**
 * Connects to Redis, and throws an input error at once if that fails. If the connection is lost later, commands wait
 * for as long as Redis takes to come back.
 */
export async function connect(address: string, warn: Warn): Promise<RedisConnection> {
  const url = parse(address);
  const publicAddress = `${url.protocol}//${url.host}${url.pathname}`;
  const password = decode(url.password) ?? url.searchParams.get("password") ?? process.env[PASSWORD_VARIABLE];
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const redis = new ExpiringRedis({
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decode(url.username),
    password,
    // A server that routes connections by name needs that name. TLS allows no IP address in its place.
    tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    connectTimeout: CONNECT_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  const fault = await new Promise<string | undefined>((resolve) => {
    redis.once("ready", () => resolve(undefined)).on("error", (error) => resolve(describeConnectionError(error)));
    setTimeout(resolve, READY_MS, "it does not answer").unref();
  });
  if (fault) {
    redis.disconnect();
    throwInputError(`Redis at ${publicAddress} cannot be used: ${fault}`);
  }
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) warn(`Redis at ${publicAddress} is gone; waiting for it to come back`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) warn(`Redis at ${publicAddress} is back`);
    isLost = false;
  });
  return { redis, publicAddress };
}

/**
 * Rethrows an error. If Redis rejected a command, as it does when it is out of memory, only the message is kept,
 * because the error also holds the command's arguments.
 */
export function throwReplyError(error: unknown, { publicAddress }: RedisConnection): never {
  if (error instanceof Error && error.name === "ReplyError")
    throwInputError(`Redis at ${publicAddress} says: ${error.message}`);
  throw error;
}

const CLEAN_UP_MS = 2000;

/** Runs `cleanUp`, waits a short time for it if Redis is reachable, and then disconnects. */
export async function disconnect({ redis }: RedisConnection, cleanUp: () => Promise<unknown>): Promise<void> {
  await new Promise<unknown>((resolve) => {
    setTimeout(resolve, redis.status === "ready" ? CLEAN_UP_MS : 0).unref();
    cleanUp().then(resolve, resolve);
  });
  redis.disconnect();
}
