import { expect, test } from "vitest";
import * as games from "../src/index.js";
import * as lab from "../src/lab.js";

const rulesWith = (lines: string) =>
  lab.parseRulebook(`format: 1\nhealth: hp\nturn: foe.hp -= 1\n${lines}`);
const TEXT = "name,class,hp,atk,kind\nA,Elf,3,1,fire\nB,Orc,2,1,ice";
const CLASSES = "classes: { Elf: {}, Orc: {} }";
const KIND = "kind: { oneOf: [fire, ice] }";
const rulebook = rulesWith(`stats: { hp: , atk: , ${KIND} }\n${CLASSES}`);
const roster = lab.parseRoster(TEXT, rulebook);
const game = lab.createGame(rulebook, roster);
const GOALS = "format: 1\ngoals: [{ match: A vs B, rounds: 1..5 }]";
const goals = lab.parseGoals(GOALS);

test.each([
  `stats: { atk: , hp: , ${KIND} }\n${CLASSES}`,
  `stats: { hp: , atk: , ${KIND} }\nclasses: { Orc: {}, Elf: {} }`,
  `stats: { hp: , atk: { type: dice }, ${KIND} }\n${CLASSES}`,
  `stats: { hp: { max: 2 }, atk: , ${KIND} }\n${CLASSES}`,
  `stats: { hp: , atk: , kind: { oneOf: [fire, water] } }\n${CLASSES}`,
])("a roster is refused by rules that would misread it: %j", (lines) => {
  expect(() => lab.createGame(rulesWith(lines), roster)).toThrow("read with other rules");
});

test("a roster serves other rules with the same columns", () => {
  const other = rulesWith(`stats: { hp: { type: number }, atk: , ${KIND} }\n${CLASSES}\nrounds: 1`);
  expect(lab.fight(lab.createGame(other, roster), "A", "B").ending).toBe("cap");
});

test("entrants in place of the options are refused", async () => {
  await expect(lab.tournament(game, ["A", "B"])).rejects.toThrow('{ sides: ["A", "B"] }');
});

test("a result's seed can be passed back, null included", async () => {
  const first = await lab.odds(game, "A", "B");
  expect(await lab.odds(game, "A", "B", { seed: first.seed })).toEqual(first);
  expect([...games.dodgeball(3, 5, { seed: games.dodgeball(3, 5).seed })]).toHaveLength(2);
});

const warrior = {
  ...{ class: "Warrior", strength: 1, armor: 1, stamina: 1 },
  ...{ level: 1, maxLevel: 1, gearMultiplier: 1 },
};
const RUN = { method: "auto", samples: 9, seed: "a", signal: undefined, onProgress: undefined };
const ASK = { ...RUN, precision: undefined, onProvisional: undefined };

/** A good call of each function, with each of its options. */
const CALLS = {
  builtinGame: ["d20"],
  parseRulebook: [rulebook.text, { file: "a" }],
  parseRoster: [TEXT, rulebook, { file: "a", sheet: undefined, sheets: {}, skipBadRows: false }],
  parseGoals: [GOALS, { file: "a" }],
  createGame: [rulebook, roster, { rounds: 5 }],
  applyEdits: [game, [{ target: "A.hp", to: 1 }]],
  fight: [game, "A", "B", { seed: "a" }],
  odds: [game, "A", "B", ASK],
  vary: [game, "A", "B", ["A.hp=1..2"], ASK],
  why: [game, "A", "B", ASK],
  tournament: [game, { ...ASK, sides: ["A", "B"] }],
  check: [game, goals, ASK],
  tune: [game, goals, { ...RUN, budget: 1, onPatch: undefined }],
  scoreFighter: [warrior, { arithmetic: "exact" }],
  scoreBattle: [warrior, warrior, { crit: true, seed: "a" }],
  battle: [new games.Robot("A", 1, 1, 1, 1), new games.Robot("B", 1, 1, 1, 1), { rounds: 1 }],
  dodgeball: [3, 5, { catch: 0.5, hit: 0.5, seed: "a" }],
  dodgeballOdds: [3, 5, { catch: 0.5, hit: 0.5 }],
  dodgeballWinner: [3, 5],
};
const SLIPS = [undefined, null, 7, "x", true, [], [null], {}, new AbortController(), () => {}];
const MIX_UPS = [rulebook, roster, game, goals, Promise.resolve(game)];

test.each(Object.keys(CALLS))(
  "%s throws only a WhoWinsError, whatever it is given",
  async (name) => {
    const args = CALLS[name];
    const call = async (given) => ({ ...games, ...lab })[name](...given);
    await call(args);
    const options = args.at(-1).constructor === Object ? Object.keys(args.at(-1)) : [];
    const wrong = [...SLIPS, ...MIX_UPS].flatMap((slip) => [
      ...args.map((_, at) => [`argument ${at + 1}`, args.with(at, slip)]),
      ...options.map((key) => [key, args.with(-1, { ...args.at(-1), [key]: slip })]),
    ]);
    const raw = [];
    for (const [place, given] of wrong) {
      await call(given).catch(
        (error) => error instanceof lab.WhoWinsError || raw.push(`${place}: ${error}`),
      );
    }
    expect([...new Set(raw)]).toEqual([]);
  },
);
