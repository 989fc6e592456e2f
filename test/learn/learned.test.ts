import { describe, expect, it } from "vitest";
import { advise, builtinGame, fight, odds, why } from "../../src/lab.js";
import { run, runJson } from "../cli/run.js";
import { gameOf } from "../lab.js";
import { BET, BRIEFLY, cardGame, ONE_EACH, PENNIES, RACE, ROLES } from "./games.js";

describe("learned play", () => {
  it("comes near best play, and says what the habit scores", async () => {
    const found = await odds(BET, "A", "B", { ...BRIEFLY, play: "learned,habit" });
    // The sums from 2 to 7 come 1, 2, 3, 3, 2 and 1 times in 12. A bet wins (sum - 1) / 6, and
    // declining 0.4, so the two lowest decline.
    const best = (3 * 0.4 + (3 * 3 + 3 * 4 + 2 * 5 + 6) / 6) / 12;
    expect(Math.abs(found.score - best)).toBeLessThan(0.012);
    expect(found.method).toBe("sampled");
    expect(found.learned).toMatchObject({ exploitable: null, keepsHabit: [false, false] });
    expect(found.learned.habitScore).toBeCloseTo(0.4, 8);
  });

  it("learns which of a team to strike", async () => {
    // Only felling the Fuse in the first two rounds stops it, and the habit strikes the healthiest.
    const game = gameOf(
      `stats: { hp: , acts: , blast: }\n${ROLES}rounds: 9\nturn: |
  if acts > 0 { choose(e in foes, e.hp).hp -= 1 }
  if blast > 0 and roundNumber >= 2 { foe.hp = 0 }`,
      "name,hp,acts,blast\nHero,1,1,0\nPost,3,0,0\nFuse,2,0,1",
    );
    const options = { ...BRIEFLY, play: "learned,habit" };
    const found = await odds(game, "Hero", "Post, Fuse, Post", options);
    expect(found).toMatchObject({ score: 1, method: "sampled", learned: { habitScore: 0 } });
    expect(found.seed).toBe(BRIEFLY.seed);
    expect(fight(game, "Hero", "Post, Fuse, Post", options).winner).toBe(1);
  });

  it("mixes secret picks as the equilibrium does", async () => {
    const { score, learned } = await odds(PENNIES, "A", "B", { ...BRIEFLY, play: "learned" });
    // Each side picks 1 a third of the time, which is worth 1 * 0.5 / (1 + 0.5).
    expect(Math.abs(score - 1 / 3)).toBeLessThan(0.02);
    expect(Math.max(...learned.exploitable)).toBeLessThan(0.03);
    expect(learned.keepsHabit).toEqual([false, false]);
  });

  it("bluffs, and calls a bluff, as the equilibrium does", async () => {
    const game = cardGame(`let mine = sum(c in hand, hand[c] * c.rank)
let wins = 0.25 + mine / 2
if choose("Bet", mine > 0) { wins = if(foe.calls(), mine, 0.75) }`);
    const { score, learned } = await odds(game, "A", "B", {
      ...BRIEFLY,
      budget: 0.1,
      play: "learned",
    });
    // With a Low it bets one time in three, and is called two times in three. That gains a third of a stake of 0.25.
    expect(Math.abs(score - (0.5 + 0.25 / 3))).toBeLessThan(0.015);
    expect(Math.max(...learned.exploitable)).toBeLessThan(0.025);
  });

  it("plays for the aim, which a fight that never ends does not reach", async () => {
    // The habit strikes at once. Each round of waiting earns a coin, up to 3, and waiting for ever earns nothing.
    const game = gameOf(
      `${ROLES}vars: { coins: 0 }\naim: score + coins\nexchange: |
  if choose("Strike", true) { foe.hp = 0 } else { coins = min(3, coins + 1) }`,
      ONE_EACH,
    );
    const { aim, learned } = await odds(game, "A", "B", { ...BRIEFLY, play: "learned,habit" });
    expect([learned.habitAim.mean, aim.mean]).toEqual([1, 4]);
  });

  it("ends a turn in which a side could pick for ever", async () => {
    const game = gameOf(
      `${ROLES}rounds: 1\nexchange: wait()\nevents:
  wait: if choose("Wait", false) { wait() } else { hp -= d2 - 1 }`,
      ONE_EACH,
    );
    const found = await odds(game, "A", "B", { ...BRIEFLY, samples: 200, play: "learned,habit" });
    expect(found.learned.keepsHabit[0]).toBe(true);
  });

  it("does nothing where no choice is met", async () => {
    const found = await odds(builtinGame("conquest"), "Legion", "Fortress", { play: "learned" });
    expect(found).toMatchObject({ method: "exact", learned: null });
    expect(found.notices[0]).toContain("changes nothing");
  });

  it.each([odds, why, advise])(
    "shows its score so far, and stops when it is told to",
    async (ask) => {
      const stopper = new AbortController();
      const onPractice = (soFar) => stopper.abort(soFar);
      const options = { play: "learned,habit", signal: stopper.signal, onPractice };
      await expect(ask(RACE, "A", "B", options)).rejects.toMatchObject({
        fighters: ["A"],
        aim: null,
      });
    },
  );

  it("learns the same whether it is watched or not", () => {
    const scores = [];
    const options = { ...BRIEFLY, play: "learned,habit" };
    const onPractice = ({ mean }) => scores.push(mean);
    expect(fight(BET, "A", "B", { ...options, onPractice })).toEqual(fight(BET, "A", "B", options));
    expect(scores.at(-1)).toBeGreaterThan(0.5);
  });

  it("gives the same figures on any number of threads", () => {
    const ask = ["odds", "Mossback", "Kindlecub", "--rules", "monsters", "--play", "learned"];
    const options = ["--seed", "7", "--budget", "0.004", "--samples", "4000", "--threads"];
    expect(runJson([...ask, ...options, "3"])).toEqual(runJson([...ask, ...options, "1"]));
  });

  it.each([
    [["--play", "learned,best"], 'cannot meet "best"'],
    [["--play", "learned", "--method", "exact"], "no exact answer"],
    [["--play", "learned", "--budget", "0"], "The budget is from"],
  ])("refuses %j", (options, message) => {
    const { status, stderr } = run(["odds", "Steady", "Steady", "--rules", "pig", ...options]);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });
});
