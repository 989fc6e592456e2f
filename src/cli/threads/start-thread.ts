import { Worker } from "node:worker_threads";
import type { StartWorker } from "../../core/workers.js";

/** Starts the thread whose code is at this address. Until it has a job, it keeps no program running. */
export function threadAt(address: URL): StartWorker {
  return (onReply, onDeath) => {
    const thread = new Worker(address).on("message", onReply).on("error", onDeath);
    thread.unref();
    return {
      postMessage: (request) => {
        thread.ref();
        thread.postMessage(request);
      },
      terminate: () => thread.terminate(),
    };
  };
}
