export const COUNTS_PROCESSOR = process.env.BENCH_CLOCK === "processor";

/** In seconds. Processor time is that of all this process's threads. */
export function now() {
  const { user, system } = process.cpuUsage();
  return COUNTS_PROCESSOR ? (user + system) / 1e6 : performance.now() / 1000;
}
