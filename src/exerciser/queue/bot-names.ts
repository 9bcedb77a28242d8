// Checks the name of a bot. On a queue, a run asks for a bot by name, and only the worker knows the bot's command.
import { throwInputError } from "../../core/util/result.ts";
import { quote } from "../../core/util/text.ts";

export function requireBotName(name: string): string {
  if (/^[\p{L}\p{N}_][\p{L}\p{N}_.+-]{0,59}$/u.test(name)) return name;
  return throwInputError(
    `${quote(name)} is no bot's name. On a queue each worker is given --bot NAME=COMMAND, and exercise just --bot NAME`,
  );
}
