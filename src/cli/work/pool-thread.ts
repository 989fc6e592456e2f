import { parentPort } from "node:worker_threads";
import { serve } from "../../analysis/threads/serve.js";

parentPort?.on(
  "message",
  serve((reply) => parentPort?.postMessage(reply)),
);
