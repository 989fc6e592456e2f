import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseMatch } from "../../src/analysis/match.js";
import { learn, playByPolicy } from "../../src/engine/learn/learn.js";
import { Appraiser, appraise } from "../../src/engine/learn/worths.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { Seed } from "../../src/engine/play/seed.js";
import { finish } from "../../src/engine/work.js";
import { odds } from "../../src/lab.js";
import { gameOf } from "../lab.js";
import { BET, BRIEFLY, cardGame, ONE_EACH, RACE, ROLES, wager } from "./games.js";

function simulatorOf(game, seed = "1") {
  return FighterTable.forMatch(game, parseMatch(game, "A", "B", ["learned", "habit"]), seed)
    .simulator;
}

async function scoreOf(game, play = "learned,habit") {
  return (await odds(game, "A", "B", { ...BRIEFLY, budget: 0.02, samples: 4_000, play })).score;
}

describe("learned play cannot see", () => {
  it("a die to come, though it sees one that has been rolled", async () => {
    const [name, roll] = ["let named = choose(n in range(1, 3), n)", "let face = d3"];
    expect(await scoreOf(wager(`${roll}\n${name}`, "named == face"))).toBe(1);
    expect(await scoreOf(wager(`${name}\n${roll}`, "named == face"))).toBeCloseTo(1 / 3, 1);
  });

  it("a closed pile, the deck that it came from, or a value worked out from it", async () => {
    const guess = `let theirs = sum(c in foe.hand, foe.hand[c] * c.rank)
let wins = if(choose(n in range(0, 1), n) == theirs, 1, 0)`;
    expect(await scoreOf(cardGame(guess))).toBeCloseTo(0.5, 1);
    expect(await scoreOf(cardGame(guess, true))).toBe(1);
  });

  it.each(["learned,habit", "habit,learned"])(
    "the closed pile of a fighter who is an option: %s",
    async (play) => {
      // One of two foes holds the High, and the side that learns wins by pointing at that one.
      const side = play.startsWith("learned") ? 1 : 2;
      const chanceOfFinding = async (open: boolean) => {
        const game = gameOf(
          `sheets: { cards: { stats: { rank: } } }
stats: { hp: }
shared: { deck: { pile: cards, start: "Low, High", open: ${open} } }
vars: { hand: { pile: cards, open: ${open} } }
${ROLES}turn: |
  if side != ${side} { return }
  for e in foes { draw(e.deck, e.hand) }
  if choose(e in foes).hand has "High" { for e in foes { e.hp = 0 } } else { hp = 0 }`,
          ONE_EACH,
          undefined,
          { cards: "name,rank\nLow,0\nHigh,1" },
        );
        const sides = side === 1 ? ["A", "B x2"] : ["B x2", "A"];
        const found = await odds(game, ...sides, {
          ...BRIEFLY,
          budget: 0.02,
          samples: 4_000,
          play,
        });
        return side === 1 ? found.first : found.second;
      };
      expect([await chanceOfFinding(false), await chanceOfFinding(true)]).toEqual([
        expect.closeTo(0.5, 1),
        1,
      ]);
    },
  );

  it("a secret pick, on either side", async () => {
    const game = wager("let mine, theirs = chooseBoth(n in range(1, 2), n)", "mine == theirs");
    for (const play of ["learned,random", "random,learned", "learned"]) {
      expect(await scoreOf(game, play)).toBeCloseTo(0.5, 1);
    }
    expect(await scoreOf(game, "habit,learned")).toBe(0);
  });
});

describe("learned play", () => {
  it("keeps a habit that it cannot beat, however little it practises", async () => {
    const game = wager("let face = d6", 'chance(if(choose("Bet", face > 3), face / 7, 0.5))');
    const habit = await odds(game, "A", "B", { ...BRIEFLY, method: "sampled" });
    const found = await odds(game, "A", "B", { ...BRIEFLY, budget: 0.001, play: "learned,habit" });
    expect(found.learned.keepsHabit).toEqual([true, false]);
    expect(found.score).toBe(habit.score);
  });

  it("practises under other luck than that of its figures, and the same for each of their fights", () => {
    const rolls = (seed: Seed) => seed.randomFor([]).fraction();
    expect(rolls(new Seed("a").forPractice("practice"))).not.toBe(rolls(new Seed("a")));
    const learnt = (seed: string) => finish(learn(simulatorOf(RACE, seed), { budget: 0.005 }));
    expect(learnt("a@17")).toEqual(learnt("a"));
    expect(learnt("b")).not.toEqual(learnt("a"));
  });

  it("plays each fight alike on any thread, whatever that has played before", () => {
    const { practised } = finish(learn(simulatorOf(RACE), { budget: 0.005 }));
    const playing = (policy) => {
      const simulator = simulatorOf(RACE);
      playByPolicy(policy, simulator);
      return (fight) => [simulator.play(fight), simulator.rounds, simulator.margin];
    };
    const fights = [...Array(300).keys()];
    const backwards = fights.toReversed().map(playing(structuredClone(practised)));
    expect(backwards.toReversed()).toEqual(fights.map(playing(practised)));
  });

  it("starts an edited match from what was learnt", () => {
    const { practised: from } = finish(learn(simulatorOf(BET), { budget: 0.04 }));
    const winsAfter = (practice) => {
      const simulator = simulatorOf(BET, "2");
      playByPolicy(finish(learn(simulator, { budget: 0.0001, ...practice })).practised, simulator);
      return Array.from({ length: 2_000 }, (_, fight) => simulator.play(fight)).filter(
        (it) => it === 0,
      );
    };
    expect(winsAfter({ from }).length).toBeGreaterThan(winsAfter({}).length + 200);
  });

  it("estimates what each option is worth", () => {
    const simulator = simulatorOf(BET);
    const appraisal = finish(appraise(simulator, [null, null], 0, 0.2));
    const appraiser = new Appraiser(appraisal, simulator.lineup, simulator.state);
    const errors: number[] = [];
    simulator.state.decide = (choice) => {
      const [yes, no] = appraiser.optionsAt(choice, 0);
      const [red, black] = choice.locals as number[];
      errors.push(Math.abs(yes.worth - (red + black - 1) / 6), Math.abs(no.worth - 0.4));
      return [0];
    };
    for (let fight = 0; fight < 50; fight++) {
      simulator.play(fight);
    }
    expect(Math.max(...errors)).toBeLessThan(0.08);
  });

  it("uses no function whose last digit differs between engines", () => {
    const folder = new URL("../../src/engine/learn/", import.meta.url);
    const source = readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(new URL(file, folder), "utf8"));
    const used = source.join("").match(/(?<=Math\.)\w+(?=\()| \*\* /g);
    const exact = ["abs", "ceil", "floor", "max", "min", "round", "sqrt"];
    expect(used.filter((name) => !exact.includes(name))).toEqual([]);
  });
});
