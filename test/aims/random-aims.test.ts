// Holds best play under an aim to plain expectiminimax, on seeded random games with random aims.
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { createGame, odds, parseRoster, parseRulebook } from "../../src/lab.js";
import { graphOf, TooLarge } from "../reference/graph.js";
import { matrixValue } from "../reference/matrix-game.js";
import { sum } from "../reference/operators.js";
import { randomGame } from "../reference/random/game.js";
import { matchOf } from "../reference/referee.js";

const GAMES = Number(process.env.WHOWINS_RANDOM_GAMES ?? 24);
const MIXES = [
  "",
  "secrets",
  "sheets small",
  "teams",
  "events endings",
  "gauge",
  "summons",
  "waves",
];
const PLAYS = ["best,best", "best,habit", "random,best"];
const SCORES = { first: 1, second: 0, draw: 0.5, cap: 0.5 };

/** An aim may not read a team's first fighter as `me`. */
const LEADER = "first(f in everyone where f.side == 1)";

const MEASURES = {
  left: `${LEADER}.hp`,
  charges: "sum(f in everyone where f.side == 2, f.charge)",
  down: "count(f in everyone where not f.standing) > 1",
};

/** Each term of an aim, as it is written and as it is read from one of the reference's ends. */
const TERMS = [
  ["score", ({ score }) => score],
  ["left", ({ left }) => left],
  [`${LEADER}.hp * left`, ({ left }) => left * left],
  ["charges", ({ charges }) => charges],
  ["if(down, 3, score)", ({ down, score }) => (down ? 3 : score)],
  ["score * left", ({ score, left }) => score * left],
  ["min(roundNumber, 3)", ({ round }) => Math.min(round, 3)],
  ["if(roundNumber <= 2, 1, 0)", ({ round }) => Number(round <= 2)],
];

function randomAim(seed: number) {
  const random = new Random(`aim ${seed}`);
  const terms = Array.from({ length: 1 + random.below(3) }, () => ({
    weight: [-20, -1, -0.25, 0.5, 1, 7][random.below(6)],
    term: TERMS[random.below(TERMS.length)],
  }));
  return {
    formula: terms.map(({ weight, term }) => `(${weight}) * (${term[0]})`).join(" + "),
    read({ outcome, rounds, measures }) {
      const [left, charges, down] = measures.slice(-3);
      const end = { score: SCORES[outcome], round: Math.max(1, rounds), left, charges, down };
      return sum(terms.map(({ weight, term }) => weight * term[1](end)));
    },
  };
}

/** Whether some nodes are left once each from which every pick may lead out has been struck. */
function mayNeverEnd(nodes) {
  const kept = new Set(nodes.filter(({ end }) => !end));
  const stays = ({ picks, next }) =>
    picks ? picks.flat().some((it) => kept.has(it)) : [...next.keys()].every((it) => kept.has(it));
  for (let before = Infinity; kept.size < before; ) {
    before = kept.size;
    for (const node of [...kept].reverse().filter((it) => !stays(it))) {
      kept.delete(node);
    }
  }
  return kept.size > 0;
}

/** Where every fight ends, the worths come to rest from any start. */
function expectiminimax(nodes, aim) {
  const worths = new Map(nodes.toReversed().map((it) => [it, it.end ? aim.read(it.end) : 0]));
  for (let sweep = 0; sweep < 2_000; sweep++) {
    let moved = 0;
    for (const [node, old] of worths) {
      const worth = node.picks
        ? matrixValue(node.picks.map((row) => row.map((after) => worths.get(after))))
        : sum([...(node.next ?? [])].map(([after, chance]) => chance * worths.get(after)));
      worths.set(node, node.end ? old : worth);
      moved = Math.max(moved, Math.abs(worths.get(node) - old));
    }
    if (moved < 1e-12) {
      return worths.get(nodes[0]);
    }
  }
  throw new TooLarge();
}

/** Gives what became of the game. One that is too large for the reference is cut to fewer rounds. */
async function compare(seed: number, caps) {
  const parts = `choices ${MIXES[seed % MIXES.length]}`.trim().split(" ");
  const { rules, roster, sheets, sides } = randomGame(`aim ${seed}`, parts);
  const [aim, play] = [randomAim(seed), PLAYS[seed % PLAYS.length].split(",")];
  const about = `game ${seed}, cap ${caps[0]}, ${play}, ${aim.formula}\n${sides}\n${roster}\n${rules}`;
  const gameWith = (options) => {
    const rulebook = parseRulebook(rules, { measures: MEASURES, ...options });
    return createGame(rulebook, parseRoster(roster, rulebook, { sheets }), { rounds: caps[0] });
  };
  try {
    const nodes = graphOf(matchOf(gameWith({}), sides, play), {
      plays: 20_000,
      lastDistinctRound: 4,
    });
    const solve = () => odds(gameWith({ aim: aim.formula }), ...sides, { method: "exact", play });
    const picks = nodes.filter((it) => it.picks);
    if (picks.length === 0) {
      return "no choice";
    }
    if (mayNeverEnd(nodes)) {
      await expect(solve(), about).rejects.toThrow(/cap on rounds/);
      return "endless";
    }
    const expected = expectiminimax(nodes, aim);
    const tolerance = picks.some(({ choices }) => choices.length > 1) ? 1e-5 : 1e-8;
    expect(Math.abs((await solve()).aim.mean - expected), about).toBeLessThan(tolerance);
    return caps[0] === null ? "uncapped" : "capped";
  } catch (error) {
    if (error instanceof TooLarge && caps.length > 1) {
      return compare(seed, caps.slice(1));
    }
    throw new Error(about, { cause: error });
  }
}

test("best play gets the aim that expectiminimax does, or asks for a cap where picks can make a fight endless", async () => {
  const met = [];
  for (let seed = 0; seed < GAMES; seed++) {
    met.push(await compare(seed, [null, 3, 2, 1].slice(seed % 5 === 4 ? 1 : 0)));
  }
  expect(met).toEqual(expect.arrayContaining(["endless", "uncapped", "capped"]));
  expect(met.filter((it) => it === "no choice").length).toBeLessThan(GAMES / 2);
}, 3_600_000);
