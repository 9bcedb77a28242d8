// The main thread's handle to a worker thread, which runs one job at a time.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Job, JobResult } from "../job.ts";
import type { JobMessage } from "../messages.ts";

/** What a thread is given at its start. */
export interface ThreadData {
  readonly port: MessagePort;
  /** Shared memory that the main thread sets to 1 to stop the search, since a busy thread reads no messages. */
  readonly stopFlag: Int32Array;
}

/** Receives what a thread reports about a job. */
interface ThreadListener {
  onMessage(message: JobMessage): void;
  onResult(result: JobResult): void;
  /** The thread has crashed or could not start, and cannot be used again. */
  onError(error: unknown): void;
}

export class JobThread {
  readonly #worker: Worker;
  /** A worker's own port cannot be polled, so the messages go through a channel of their own. */
  readonly #port: MessagePort;
  readonly #stopFlag = new Int32Array(new SharedArrayBuffer(4));
  #listener: ThreadListener | undefined;
  #crash: Error | undefined;

  /** Starts the thread. From its first job until it is terminated, it keeps the process alive. */
  constructor(entry = new URL("worker.js", import.meta.url)) {
    const { port1, port2 } = new MessageChannel();
    const workerData: ThreadData = { port: port2, stopFlag: this.#stopFlag };
    this.#worker = new Worker(entry, { workerData, transferList: [port2] }).on("error", (error: Error) => {
      this.#crash = error;
      this.#listener?.onError(error);
    });
    this.#port = port1.on("message", (message) => this.#receive(message));
    this.#worker.unref();
    this.#port.unref();
  }

  run(job: Job, listener: ThreadListener): void {
    this.#listener = listener;
    this.#worker.ref();
    if (this.#crash) listener.onError(this.#crash);
    else this.#port.postMessage(job);
  }

  /** Delivers the thread's next message at once, for a caller that is keeping the event loop from running. */
  poll(): void {
    const received = receiveMessageOnPort(this.#port);
    if (received) this.#receive(received.message);
  }

  /** Makes the running search, and any later one, return its best so far. */
  stop(): void {
    Atomics.store(this.#stopFlag, 0, 1);
  }

  /** Ends the thread. Its listener is not called again. */
  async terminate(): Promise<void> {
    this.#listener = undefined;
    await this.#worker.terminate();
  }

  #receive(message: JobMessage | JobResult): void {
    if ("ok" in message) this.#listener?.onResult(message);
    else this.#listener?.onMessage(message);
  }
}
