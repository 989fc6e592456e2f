import { expect, test } from "vitest";
import {
  applyEdits,
  builtinGame,
  createGame,
  parseRoster,
  parseRulebook,
  price,
} from "../../src/lab.js";
import { BUILTINS } from "../../src/rules/builtin-files.js";
import { caseGame, contest, sum } from "./games.js";

const QUICK = { seed: "1", budget: 0.25, samples: 60 };

test("tug: prices come out in proportion to pull, with the same mean", async () => {
  const game = caseGame("tug");
  const { edits, lead, leadBefore } = await price(game, "Crew", QUICK);
  const [before, after] = [game, applyEdits(game, edits)].map(({ fighters }) =>
    fighters.slice(0, -1).map(({ stats: [, pull, points] }) => ({ pull, points })),
  );
  const total = sum(before.map(({ points }) => points));
  const rate = total / sum(before.map(({ pull }) => pull));
  expect(sum(after.map(({ points }) => points))).toBe(total);
  expect(sum(after.map((it) => Math.abs(it.points / (rate * it.pull) - 1))) / 20).toBeLessThan(
    0.05,
  );
  expect(lead).toBeLessThan(leadBefore / 2);
});

test.each(["1..3", "3"])("d20 teams of %s, all at one price: the lead is halved", async (size) => {
  const text = builtinGame("d20").rulebook.text.replace(
    "\nstats:\n",
    "\nstats:\n  points: { default: 10 }\n",
  );
  const rulebook = parseRulebook(
    `${text}\nbuilds: { T: { team: { size: ${size} }, cost: points, maxCost: 30 } }`,
  );
  const { roster } = BUILTINS.find(({ name }) => name === "d20");
  const {
    lead,
    leadBefore,
    prices: wares,
  } = await price(createGame(rulebook, parseRoster(roster, rulebook)), "T", QUICK);
  expect(lead).toBeLessThan(leadBefore / 2);
  expect(sum(wares.map(({ to }) => to))).toBe(80);
});

const army = (roster: string, might = "") =>
  contest(
    (side) => `(0.01 + sum(u in ${side}, u.pull)${might.replaceAll("SIDE", side)}) ^ 4`,
    `stats: { hp: { default: 1 }, pull: , fee: , flag: { default: 0 } }
builds: { B: { team: { size: 1..5 }, cost: fee, maxCost: 50 } }`,
    `name,pull,fee,flag\nA,10,10,\nB,15,15,\nC,20,20,\n${roster}`,
  );
const doubtsOf = ({ prices: wares }) =>
  Object.fromEntries(wares.map(({ name, doubt }) => [name, doubt]));

test("prices that are fair are left alone", async () => {
  expect((await price(army(""), "B", QUICK)).edits).toEqual([]);
});

test("it says where no price is fair, or none is known", async () => {
  const banner = army("Banner,0,15,1", " * if(any(u in SIDE where u.flag == 1), 1.5, 1)");
  expect(doubtsOf(await price(banner, "B", QUICK)).Banner).toBe("lopsided");
  expect(doubtsOf(await price(army("Curse,-1,15,", " + 8"), "B", QUICK)).Curse).toBe("worthless");
  const found = await price(army("Giant,30,90,"), "B", QUICK);
  expect(found.prices.at(-1)).toMatchObject({ name: "Giant", to: 90, doubt: "unseen" });
  const rough = await price(army("D,12,14,"), "B", { seed: "1", budget: 0.1, samples: 1 });
  expect(Object.values(doubtsOf(rough))).toContain("vague");
});

test("the rows of a sheet are priced beside what else a build pays for", async () => {
  const game = contest(
    (side) => `first(${side}).might ^ 4`,
    `sheets: { gear: { stats: { price: , edge: } } }
stats: { hp: { default: 1 }, level: , bag: { anyOf: gear } }
derived: { might: "10 * level + sum(g in bag, bag[g] * g.edge)" }
builds:
  B:
    from: A
    open: { level: 1..3, bag: { size: 0..12, of: [P, Q, R] } }
    cost: 10 * level + sum(g in bag, bag[g] * g.price)
    maxCost: 120
    prices: gear.price`,
    "name,level,bag\nA,1,",
    { gear: "name,price,edge\nP,20,10\nQ,20,20\nR,20,30\nRelic,7,99" },
  );
  const { edits, prices: wares } = await price(game, "B", { ...QUICK, method: "exact" });
  expect(edits).toEqual([
    { target: "gear.P.price", from: 20, to: 10 },
    { target: "gear.R.price", from: 20, to: 30 },
  ]);
  expect(wares.map(({ name }) => name)).toEqual(["P", "Q", "R"]);
});
