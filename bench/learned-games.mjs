// Seeded random games in which the choices matter, each small enough for best play to be found.
import { createGame, parseRoster, parseRulebook } from "../dist/lab.js";

const MOVES = `sheets:
  moves:
    stats: { cost: , damage: , accuracy: { type: number }, heal: , guard: , charge: , pierces: }
stats: { hp: , mana: , moves: { anyOf: moves } }
vars: { shield: 0 }
health: hp
sides: [first, second]
rounds: 12
actions:
  use(move, victim): |
    mana = min(4, mana - move.cost + move.charge)
    hp = min(start.hp, hp + move.heal)
    if move.damage > 0 and chance(move.accuracy) {
      victim.hp = max(0, victim.hp - max(0, move.damage - if(move.pierces > 0, 0, victim.shield)))
    }
`;
const AFFORDABLE = "m in moves where m.cost <= mana, m.damage * m.accuracy";

/** Each kind has its rules, its sides and the most health. */
const KINDS = {
  duel: {
    rules: `turn: |
  let move = choose(${AFFORDABLE})
  shield = move.guard
  use(move, foe)`,
    sides: ["A", "B"],
    hp: 18,
  },
  teams: {
    rules: `turn: |
  let move = choose(${AFFORDABLE})
  use(move, choose(e in foes, e.hp))`,
    sides: ["A, C", "B, D"],
    hp: 6,
  },
  secret: {
    rules: `exchange: |
  let mine, theirs = chooseBoth(${AFFORDABLE})
  shield = mine.guard
  foe.shield = theirs.guard
  use(mine, foe)
  if foe.standing { foe.use(theirs, me) }`,
    sides: ["A", "B"],
    hp: 10,
  },
};

export function randomMatch(seed) {
  let state = seed * 7919 + 13;
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
  const kind = Object.keys(KINDS)[seed % 3];
  const { rules, sides, hp } = KINDS[kind];
  const moves = [
    "name,cost,damage,accuracy,heal,guard,charge,pierces",
    `Jab,0,${between(2, 3)},${between(7, 9) / 10},0,0,${between(0, 1)},0`,
    `Swing,0,${between(4, 6)},${between(4, 5) / 10},0,0,0,0`,
    `Blast,${between(2, 3)},${between(5, 8)},${between(7, 9) / 10},0,0,0,${between(0, 1)}`,
    `Mend,${between(1, 2)},0,1,${between(3, 6)},0,0,0`,
    `Brace,0,0,1,0,${between(3, 6)},${between(1, 2)},0`,
  ].join("\n");
  const knows = kind === "teams" ? "Jab, Swing, Blast" : "Jab, Swing, Blast, Mend, Brace";
  const fighter = (name) => `${name},${between(hp - 2, hp)},${between(0, 3)},"${knows}"`;
  const roster = ["name,hp,mana,moves", ...["A", "B", "C", "D"].map(fighter)].join("\n");
  const rulebook = parseRulebook(`format: 1\n${MOVES}${rules}`);
  const game = createGame(rulebook, parseRoster(roster, rulebook, { sheets: { moves } }));
  return { name: `${kind} ${seed}`, game, sides };
}
