// Each line of piles.jsonl names a game in test/cases, and figures that were worked out from its rules.

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { odds, parseGoals, tune, vary } from "../../src/lab.js";
import { readCaseFile, readCases } from "../cases.js";
import { gameWith } from "../sheets/games.js";
import { cardGame } from "./games.js";

const SAMPLES = 20_000;

function caseCalled(name: string) {
  const read = (file: string) => readCaseFile(`${name}/${file}`);
  const sheets = readdirSync(new URL(`../cases/${name}`, import.meta.url))
    .filter((file) => file.endsWith(".csv") && file !== "roster.csv")
    .map((file) => [file.replace(".csv", ""), read(file)]);
  return gameWith(read("whowins.yaml"), read("roster.csv"), Object.fromEntries(sheets));
}

test.each(readCases("piles"))("$game: $sides $options", async (known) => {
  const [game, play] = [caseCalled(known.game), known.options[1]];
  const { measures = {}, ...figures } = known.odds;
  const expectNear = (result, errorOf) => {
    for (const [name, value] of Object.entries(figures)) {
      expect(Math.abs(result[name] - value), name).toBeLessThanOrEqual(errorOf(result));
    }
    for (const [name, { mean }] of Object.entries(measures)) {
      const found = result.measures.find((it) => it.name === name);
      expect(Math.abs(found.mean - mean), name).toBeLessThanOrEqual(errorOf(found));
    }
  };
  const solved = await odds(game, ...known.sides, { play });
  expect(solved.method).toBe("exact");
  expectNear(solved, () => 1e-8);
  if (!play) {
    const options = { method: "sampled", samples: SAMPLES, seed: "s" };
    expectNear(await odds(game, ...known.sides, options), (it) => 2 * it.uncertainty);
  }
});

test("a deal of 35 from 139 is solved", async () => {
  const dealer = "Dealer(dealt=35, deck=Ember x4; Frost x6; Gale x4; Moss x5; Tide x6; Dust x114)";
  const { measures } = await odds(caseCalled("deal"), dealer, "Table", { method: "exact" });
  const noneOf = (copies: number) =>
    Array.from({ length: copies }, (_, at) => (104 - at) / (139 - at)).reduce((a, b) => a * b);
  expect(measures[0].mean).toBeCloseTo(1 - noneOf(4) - noneOf(6) + noneOf(10), 10);
  expect(measures[1].mean).toBeCloseTo((35 * 4) / 139, 10);
});

test("a row that only a pile's start names can be varied and tuned", async () => {
  const game = cardGame("foe.hp -= draw(bag).power", {
    piles: "vars:\n  bag: { pile: cards, start: Unused }",
  });
  // Its one blow must take all 10 of Bob's hp.
  const { points } = await vary(game, "Ann", "Bob", ["cards.Unused.power=9,10"]);
  expect(points.map(({ first }) => first)).toEqual([0, 1]);
  const goals = parseGoals(
    "format: 1\ngoals:\n  - { match: Ann vs Bob, wins: 100% }\nchange: { cards.Unused.power: 1..20 }",
  );
  expect((await tune(game, goals)).edits).toEqual([
    { target: "cards.Unused.power", from: 9, to: 10 },
  ]);
});
