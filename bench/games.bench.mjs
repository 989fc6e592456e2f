import { equal } from "node:assert/strict";
import { fastestOf, row, timeCommand, timeNode } from "./measure.mjs";

const ANSWERS = "1 80 60 55 34 50 0.9 2 70 85 60 28 50 0.95";

const dodgeball = (line, options) => timeCommand(["dodgeball", ...line.split(" ")], options);
const detail = ({ seconds, checksum }) => `${(seconds * 1000).toFixed(0)} ms, checksum ${checksum}`;

const { node, winner, ...games } = await fastestOf(30, {
  node: () => timeNode(["-e", "0"]),
  "battle-sim": () => timeCommand(["battle-sim"], { stdin: ANSWERS }),
  arena: () => timeCommand(["arena", "Xephos A 200 13 21 10", "Tron R 180 20 8 12"]),
  dodgeball: () => dodgeball("3 5"),
  winner: () => dodgeball("1000000000000000 1000 --winner"),
});
for (const [name, run] of Object.entries(games)) {
  row(`${name} / node -e 0`, run.seconds / node.seconds, { atMost: 2.5, detail: detail(run) });
}
row("--winner of 10^15, count 1000 / a game of 3", winner.seconds / games.dodgeball.seconds, {
  atMost: 1.25,
  detail: detail(winner),
});

const { million, tenMillion } = await fastestOf(3, {
  million: () => dodgeball("1000000 1000 --order"),
  tenMillion: () => dodgeball("10000000 1000 --order"),
});
// The tree and the formula share no code.
const lastLine = million.stdout.slice(million.stdout.indexOf("Player"));
equal(lastLine, (await dodgeball("1000000 1000 --winner")).stdout);

const playing = ({ seconds }) => seconds - games.dodgeball.seconds;
row(
  "--order of 10^7 / 10^6, less starting (n log n: 11.7)",
  playing(tenMillion) / playing(million),
  {
    atMost: 15,
    detail: detail(tenMillion),
  },
);
row("--order of 10^7, peak memory", tenMillion.megabytes, { unit: "MB", atMost: 300 });

const stalled = await dodgeball("10000000 1000 --order", { stall: 2 * tenMillion.seconds });
equal(stalled.checksum, tenMillion.checksum);
row("its memory with a stalled reader / a prompt one", stalled.megabytes / tenMillion.megabytes, {
  atMost: 1.25,
});
