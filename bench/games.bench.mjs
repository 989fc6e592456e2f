import { equal } from "node:assert/strict";
import { inTurns, timeCommand, timeNode } from "./measure.mjs";
import { cost, median, ratios, row, runParts } from "./report.mjs";

const ANSWERS = "1 80 60 55 34 50 0.9 2 70 85 60 28 50 0.95";

const dodgeball = (line, options) => timeCommand(["dodgeball", ...line.split(" ")], options);

await runParts({
  async start() {
    const { node, winner, ...games } = await inTurns(30, {
      node: () => timeNode(["-e", "0"]),
      "battle-sim": () => timeCommand(["battle-sim"], { stdin: ANSWERS }),
      arena: () => timeCommand(["arena", "Xephos A 200 13 21 10", "Tron R 180 20 8 12"]),
      dodgeball: () => dodgeball("3 5"),
      winner: () => dodgeball("1000000000000000 1000 --winner"),
    });
    for (const [name, runs] of Object.entries(games)) {
      row(`${name} / node -e 0`, ratios(runs, node), { atMost: 2.5, detail: cost(runs) });
    }
    row("--winner of 10^15, count 1000 / a game of 3", ratios(winner, games.dodgeball), {
      atMost: 1.25,
      detail: cost(winner),
    });
  },
  async order() {
    const { three, million, tenMillion } = await inTurns(3, {
      three: () => dodgeball("3 5"),
      million: () => dodgeball("1000000 1000 --order"),
      tenMillion: () => dodgeball("10000000 1000 --order"),
    });
    // The tree and the formula share no code.
    const { stdout } = million[0];
    const { stdout: winner } = await dodgeball("1000000 1000 --winner");
    equal(stdout.slice(stdout.indexOf("Player")), winner);

    const starting = median(three.map((run) => run.seconds));
    const growth = ratios(tenMillion, million, (run) => run.seconds - starting);
    row("--order of 10^7 / 10^6, less starting (n log n: 11.7)", growth, {
      atMost: 15,
      detail: cost(tenMillion),
    });
    const peaks = tenMillion.map((run) => run.megabytes);
    row("--order of 10^7, peak memory", peaks, { unit: "MB", atMost: 300 });

    const stalled = await dodgeball("10000000 1000 --order", { stall: 2 * tenMillion[0].seconds });
    equal(stalled.checksum, tenMillion[0].checksum);
    row("its memory with a stalled reader / a prompt one", [stalled.megabytes / median(peaks)], {
      atMost: 1.25,
    });
  },
});
