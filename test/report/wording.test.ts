// Whole answers about small games, whose figures can be worked out in the head.
import { expect, test } from "vitest";
import { blockLines } from "../../src/cli/views/blocks.js";
import {
  advise,
  build,
  check,
  fight,
  odds,
  parseGoals,
  tournament,
  tune,
  why,
} from "../../src/lab.js";
import { adviceReport } from "../../src/report/advice/advice.js";
import { buildsReport } from "../../src/report/builds/builds.js";
import { narrate } from "../../src/report/fight/replay.js";
import { checkReport } from "../../src/report/goals/goals.js";
import { tuningReport } from "../../src/report/goals/tuning.js";
import { oddsReport } from "../../src/report/odds/odds.js";
import { reportRulesOf } from "../../src/report/parts/rules.js";
import { tournamentReport } from "../../src/report/tournament/tournament.js";
import { whyReport } from "../../src/report/why/why.js";
import { gameOf, pair } from "../lab.js";

function said(report, result, game) {
  return [...blockLines(report(result, reportRulesOf(game)))].join(" ").replace(/\s+/g, " ");
}

const TOSS = "exchange: if d4 == 1 { foe.hp = 0 } else { hp = 0 }";

test("a plural role takes plural verbs, and a fight of one round has no spread", async () => {
  const game = gameOf(`sides: [heroes, rats]\n${TOSS}`, "name,hp\nCats,1\nVoles,1");
  const answer = said(oddsReport, await odds(game, "Cats", "Voles"), game);
  expect(answer).toMatch(/^The rats win 75.0% of the time\. The heroes win 25.0%/);
  expect(answer).toContain("The heroes are Cats. The rats are Voles.");
  expect(answer).toContain("How long it lasts A fight lasts 1 round. At the end");
});

test("twins are told only what the order is worth", async () => {
  const game = gameOf(TOSS, pair(1, 1));
  const answer = said(oddsReport, await odds(game, "A", "A"), game);
  expect(answer).toContain("Being listed first costs 50.0 points.");
  expect(answer).not.toContain("swapped");
});

test("a plural stat is not one more", async () => {
  const rules =
    "stats: { hp: , arrows: }\nexchange: if arrows > foe.arrows { foe.hp = 0 } else { hp = 0 }";
  const game = gameOf(rules, "name,hp,arrows\nA,1,4\nB,1,4");
  const found = await why(game, "A", "B", { only: "A.arrows" });
  expect(said(whyReport, found, game)).toContain("A would win with its arrows at 5 instead of 4.");
});

// A blow costs 5 hp less the armour, or 1 hp more if it is met rashly, as the habit does.
const WOUND = `stats: { hp: , armour: }
measures: { lost: start.hp - hp }
aim: -lost
builds: { Kit: { from: A, open: { armour: 0..2 } } }
exchange: |
  hp -= 5 - armour + if(choose("Be rash", true), 1, 0)
  foe.hp = 0`;

test("an aim that is a measure's negative is told as the measure", async () => {
  const game = gameOf(WOUND, "name,hp,armour\nA,9,0\nB,1,0");
  expect(said(adviceReport, await advise(game, "A", "B"), game)).toMatch(
    /^For A, `lost` averages 5 with best play, and 6 by habit\. A plays to lower `lost`\./,
  );
  expect(said(buildsReport, await build(game, "Kit", { against: ["B"] }), game)).toMatch(
    /^The best build is A\(armour=2\): `lost` averages 4 against B\. Build lost Score/,
  );
});

test("the best ordered teams are told by their places", async () => {
  // The front fighters' hp decides it, and a sliver goes by the second's.
  const rules = `builds: { Line: { team: { size: 2, copies: 1, ordered: true } } }
exchange: |
  let edge = sum(a in allies, a.hp * if(a.listed == 1, 10, 1))
  if d100 <= edge { foe.hp = 0 } else { for a in allies { a.hp = 0 } }
sides: [line, wall]`;
  const game = gameOf(rules, "name,hp\nA,1\nB,2\nC,3\nD,4");
  const answer = said(buildsReport, await build(game, "Line", { against: ["A"] }), game);
  expect(answer).toContain("The best 3 all have D in front.");
  expect(answer).toMatch(/Taken by Mean place D 100% 1 \S+ . 33% 2 /);
});

test("a team is spelled out once over its goals, and a patch's headline is the edit", async () => {
  const game = gameOf("turn: foe.hp -= 1", "name,hp\nAlexandra,1\nBartholomew,1\nChristopher,9");
  const match = "Alexandra, Bartholomew vs Christopher";
  const goals = parseGoals(`format: 1
goals: [{ match: "${match}", wins: 100%.., rounds: ..5 }]
change: { Christopher.hp: 1..9 }`);
  expect(said(checkReport, await check(game, goals), game)).toContain(
    `Goal Wanted Value ${match} unmet wins 100% or more 0% It is 100.0 points too low. met rounds`,
  );
  // Two blows, and then one more after Alexandra has fallen.
  expect(said(tuningReport, await tune(game, goals), game)).toMatch(
    /^1 edit meets every goal: Christopher.hp from 9 to 3\. No cheaper patch does/,
  );
});

test("a tournament names whoever dominates once, and has one column of results", async () => {
  const game = gameOf("turn: foe.hp -= 1", "name,hp\nA,9\nB,5\nC,1");
  const answer = said(tournamentReport, await tournament(game), game);
  expect(answer).toContain("Against everyone, A does at least as well as B and C.");
  expect(answer).toMatch(/Score Won–lost Picked 1 A 100% 4–0 100%/);
});

test("a replay says that no pick is none, and tells of no roll without dice", () => {
  const rules = `turn: |
  let victim = chooseOrNone(e in foes, 0)
  let dice = pool(hp - 1, 6)
  foe.hp -= 1 + hits(dice, 1, 6)`;
  const { steps } = narrate(fight(gameOf(rules, pair(1, 1)), "A", "B"));
  expect(steps[0].sentences.map(({ text }) => text)).toEqual([
    "A picks none.",
    "B loses 1 (hp 1 → 0).",
    "B is out!",
  ]);
});
