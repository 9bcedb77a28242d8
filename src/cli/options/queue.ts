import { Option } from "commander";
import { throwInputError } from "../../core/util/result.ts";
import { codeOf } from "../../system/errors.ts";

/** It has no parser, as commander would repeat a bad address, password and all. */
export const queueOption = (description: string): Option => new Option("--queue <redis-url>", description);

export const loadQueue = () =>
  import("../../exerciser/queue/index.ts").catch((error) => {
    if (codeOf(error) !== "ERR_MODULE_NOT_FOUND") throw error;
    return throwInputError(
      "--queue needs two optional packages; install them beside Fivefold: npm install bullmq@6 ioredis@6",
    );
  });
