// The `--queue` option, and the loading of the optional code that it needs.
import { Option } from "commander";
import { throwInputError } from "../../core/util/result.ts";
import { errorCode } from "../../system/errors.ts";

/** Creates the option. It has no parser, because commander would print a bad address together with its password. */
export const queueOption = (description: string): Option => new Option("--queue <redis-url>", description);

/** Loads the queue's code, or says which optional packages are missing. */
export const loadQueue = () =>
  import("../../exerciser/queue/index.ts").catch((error) => {
    if (errorCode(error) !== "ERR_MODULE_NOT_FOUND") throw error;
    return throwInputError(
      "--queue needs two optional packages; install them beside Fivefold: npm install bullmq@6 ioredis@6",
    );
  });
