// Makes every key in Redis expire, because any process may be killed before it can remove its keys. A key gets its time
// to live in the same atomic step that creates it, and a running coordinator renews its keys.
import { Redis } from "ioredis";

/** How long a key lasts after it was created or last renewed. */
export const KEY_LIFETIME_MS = 3_600_000;

/**
 * Wraps a Lua script so that each key that it has used, and that would never expire, gets a time to live. Those keys
 * are the declared ones and the first argument of each command. A key that already expires, such as a lock, is left alone.
 */
const withExpiry = (script: string): string => `
local used = {}
for _, key in ipairs(KEYS) do used[key] = true end
local function call(command, ...)
  local key = ...
  if type(key) == "string" then used[key] = true end
  return redis.call(command, ...)
end
local function run(redis)
${script}
end
local result = run(setmetatable({ call = call }, { __index = redis }))
for key in pairs(used) do
  if redis.call("PTTL", key) == -1 then redis.call("PEXPIRE", key, ${KEY_LIFETIME_MS}) end
end
return result`;

/** A client whose scripts leave no key without an expiry. BullMQ has no such option, but does all its writing by scripts. */
export class ExpiringRedis extends Redis {
  override defineCommand(...[name, definition]: Parameters<Redis["defineCommand"]>): void {
    super.defineCommand(name, { ...definition, lua: withExpiry(definition.lua) });
  }
}

const RENEW = `for _, key in ipairs(KEYS) do redis.call("PEXPIRE", key, ${KEY_LIFETIME_MS}) end`;

export async function renewKeys(redis: Redis, keys: string[]): Promise<void> {
  await redis.eval(RENEW, keys.length, keys);
}
