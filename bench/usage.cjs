// Preloaded into a measured command, to report its processor time and peak memory as it exits.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    require("node:fs").writeSync(3, JSON.stringify(process.resourceUsage()));
  });
}
