import { equal, ok } from "node:assert/strict";
import { fastestOf, row, timeCommand, timeNode } from "./measure.mjs";

const MILLION = 1_000_000;
const DUEL = ["Knight(hp=200)", "Barbarian(hp=200)", "--rules", "d20"];
const SAMPLED = ["--method", "sampled", "--samples"];

const odds = (...args) => timeCommand(["odds", ...args, "--seed", "bench", "--threads", "1"]);
const json = async (...args) => {
  const run = await odds(...args, "--json");
  return { ...run, ...JSON.parse(run.stdout) };
};
const detail = ({ seconds, checksum }) => `${(seconds * 1000).toFixed(0)} ms, checksum ${checksum}`;

async function byHand() {
  const { first, seconds } = JSON.parse(
    (await timeNode(["bench/d20-by-hand.mjs", String(MILLION)])).stdout,
  );
  return { first, seconds, checksum: String(first) };
}

const { exact, sampled, idle, hand } = await fastestOf(5, {
  exact: () => odds(...DUEL),
  sampled: () => json(...DUEL, ...SAMPLED, String(MILLION)),
  idle: () => json(...DUEL, ...SAMPLED, "1"),
  hand: byHand,
});
const { first, states } = await json(...DUEL);
for (const estimate of [sampled, hand]) {
  ok(Math.abs(estimate.first - first) < 0.002, `${estimate.first} is far from ${first}`);
}
// The command plays the million in both orders, so half of its sampling is set aside.
const oneMillion = (sampled.seconds - idle.seconds) / 2;
row("d20 at 200 HP: exact command / sampling command", exact.seconds / sampled.seconds, {
  atMost: 1,
  detail: `${states} states, ${detail(exact)}`,
});
row("the same, had it sampled one order only", exact.seconds / (idle.seconds + oneMillion), {
  atMost: 1,
});
row("the sampler's speed / a hand-written one's", hand.seconds / oneMillion, {
  atLeast: 0.4,
  detail: detail({ ...sampled, seconds: oneMillion }),
});

const siege = await json("Legion(armies=1000)", "Horde(armies=1000)", "--rules", "conquest");
equal(`${siege.method} ${siege.first.toFixed(6)}`, "exact 0.998911");
row("conquest at 1000 v 1000, peak memory", siege.megabytes, {
  unit: "MB",
  atMost: 1024,
  detail: `${siege.states} states, ${detail(siege)}`,
});

const giants = await json("Knight(hp=5000)", "Ogre(hp=9000)", "--rules", "d20", "--samples", "1");
equal(giants.method, "sampled");
row("a duel that spends the whole budget, peak memory", giants.megabytes, {
  unit: "MB",
  atMost: 2048,
  detail: detail(giants),
});

const TEAMS = ["Knight, Priest, Rogue, Barbarian", "Ogre, Captain, Wolf, Goblin", "--rules", "d20"];
const brawl = await json(...TEAMS, "--samples", "1");
equal(brawl.method, "sampled");
row("giving up on 4 v 4 / spending the whole budget", brawl.seconds / giants.seconds, {
  atMost: 0.25,
  detail: detail(brawl),
});
