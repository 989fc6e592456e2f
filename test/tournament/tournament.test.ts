import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { Archer, battle, Cleric, Robot } from "../../src/index.js";
import { builtinGame, odds, tournament } from "../../src/lab.js";
import { tellStandings } from "../../src/report/tournament/tournament.js";
import { gameOf, pair } from "../lab.js";

const CLASSES = [Robot, Archer, Cleric];

/** Random Arena fighters as a game, and the winner of each pairing by the plain classes. */
function arenaField(count: number) {
  const random = new Random(`field ${count}`);
  const rows = Array.from({ length: count }, (_, row) => ({
    name: `f${row}`,
    kind: random.below(3),
    stats: [100 + random.below(401), ...[1, 2, 3].map(() => 5 + random.below(56))],
  }));
  const lines = rows.map(({ name, kind, stats }) => [name, "RAC"[kind], ...stats]);
  const make = ({ name, kind, stats }) => new CLASSES[kind](name, ...stats);
  const winners = rows.map((a) =>
    rows.map((b) => (a === b ? undefined : battle(make(a), make(b)).winner)),
  );
  const game = gameOf("arena", ["name,class,hp,strength,speed,magic", ...lines].join("\n"));
  return { rows, winners, game };
}

test.each([30, 210])("%i Arena fighters score as the plain classes do", async (count) => {
  const { rows, winners, game } = arenaField(count);
  const result = await tournament(game);
  const total = (winner) => winners.flat().filter((each) => each === winner).length;
  expect(result).toMatchObject({
    fights: count * (count - 1),
    firstWins: total(1),
    secondWins: total(2),
    draws: total(null),
    stalemates: { cap: total(null), endless: 0 },
    compared: count > 200 ? "classes" : "entrants",
  });

  const points = (a, b) =>
    ({ 1: 1, 2: 0, null: 0.5 })[winners[a][b]] + { 1: 0, 2: 1, null: 0.5 }[winners[b][a]];
  const score = (own, rivals) => {
    const all = own.flatMap((a) => rivals.filter((b) => b !== a).map((b) => points(a, b) / 2));
    return all.reduce((sum, each) => sum + each) / all.length;
  };
  const everyone = [...rows.keys()];
  for (const standing of result.standings) {
    expect(standing.score).toBeCloseTo(score([Number(standing.name.slice(1))], everyone), 12);
  }
  result.classes.forEach((standing, kind) => {
    const own = everyone.filter((row) => rows[row].kind === kind);
    expect(standing.score).toBeCloseTo(
      score(
        own,
        everyone.filter((row) => !own.includes(row)),
      ),
      12,
    );
  });
});

test.each(["auto", "sampled"] as const)(
  "each %s pairing of teams is what odds gives",
  async (method) => {
    const game = builtinGame("d20");
    const sides = ["Knight", "Goblin x2", "Wolf(hp=20)"];
    const how = { method, samples: 300, seed: "same" };
    const { matrix, standings } = await tournament(game, { sides, ...how });
    for (const [a, b] of [
      [0, 1],
      [1, 0],
      [2, 1],
    ]) {
      const { first, second } = await odds(game, sides[a], sides[b], how);
      expect([matrix?.first[a][b], matrix?.second[a][b]]).toEqual([first, second]);
    }
    expect(standings[0].uncertainty > 0).toBe(method === "sampled");
  },
);

test("rock, paper, scissors and a well", async () => {
  const rules = `stats: { hp: , shape: { oneOf: [rock, paper, scissors, well] } }
tables:
  beats:
    rock: { scissors: 1, default: 0 }
    paper: { rock: 1, well: 1, default: 0 }
    scissors: { paper: 1, default: 0 }
    well: { rock: 1, scissors: 1, default: 0 }
turn: |
  useAbility()
  foe.hp -= beats[shape][foe.shape]
abilities:
  Dynamite: { when: hp > 1, do: foe.hp = 0 }`;
  const roster = "name,hp,shape\nRock,1,rock\nPaper,1,paper\nScissors,1,scissors\nWell,1,well";
  const result = await tournament(gameOf(rules, roster));
  expect(result.dominated).toEqual([{ name: "Rock", by: "Well" }]);
  expect(result.cycles).toEqual([
    ["Rock", "Scissors", "Paper"],
    ["Paper", "Well", "Scissors"],
  ]);
  // Rock beats one of the three that are picked, so it scores 1/3.
  expect(result.equilibrium?.at(-1)).toEqual({
    name: "Rock",
    share: 0,
    shortfall: expect.closeTo(1 / 6, 9),
  });
  expect(result.equilibrium?.[0].share).toBeCloseTo(1 / 3, 9);
  expect(result.unusedAbilities).toEqual(["Dynamite"]);
});

test("nobody beats the equilibrium of 200 entrants whose results are noise", async () => {
  const rules = `stats: { hp: , tag: }
exchange: |
  let low = min(tag, foe.tag)
  let coin = mod(floor(low * low * 37 / 11 + max(tag, foe.tag) ^ 3 * low / 7), 2) == 0
  if coin == (tag == low) { foe.hp = 0 } else { hp = 0 }`;
  const rows = Array.from({ length: 200 }, (_, row) => `f${row},1,${row + 1}`);
  const { equilibrium, matrix } = await tournament(
    gameOf(rules, `name,hp,tag\n${rows.join("\n")}`),
  );
  const shares = new Map(equilibrium?.map(({ name, share }) => [name, share]));
  expect([...shares.values()].reduce((sum, share) => sum + share)).toBeCloseTo(1, 6);
  for (const row of matrix?.first ?? []) {
    const score = row.reduce((sum, wins, b) => sum + (wins ?? 0.5) * shares.get(`f${b}`), 0);
    expect(score).toBeLessThan(0.5 + 1e-6);
  }
});

test("a proved stalemate is told from a fight that is only long", async () => {
  const rules = "stats: { hp: , blow: }\nturn: foe.hp -= blow";
  const roster = "name,hp,blow\nA,50,0\nB,50,0\nC,50,1";
  const capped = (await tournament(gameOf(rules, roster, 10))).stalemates;
  expect(capped.cap).toBe(6);
  expect(capped.pairs.filter(({ proved }) => proved).map(({ first }) => first)).toEqual(["A", "B"]);
  expect((await tournament(gameOf(rules, roster))).stalemates).toMatchObject({
    endless: 2,
    cap: 0,
  });
});

test.each([
  [["A"], /two entrants/],
  [["A", "B", "a"], /"A" is entered twice/],
])("the sides %s are refused", async (sides, message) => {
  await expect(tournament(gameOf("turn: foe.hp = 0", pair(1, 1)), { sides })).rejects.toThrow(
    message,
  );
});

test("samples of equal entrants name no strongest, and dominate nobody", async () => {
  const game = gameOf("exchange: if d2 == 1 { hp = 0 } else { foe.hp = 0 }", `${pair(1, 1)}\nC,1`);
  const result = await tournament(game, { method: "sampled", samples: 500, seed: "1" });
  expect(result.dominated).toEqual([]);
  expect(tellStandings(result)).toContain("too close to call");
});
