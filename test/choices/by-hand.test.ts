import { describe, expect, test } from "vitest";
import { createGame, fight, fightByHand, parseRoster, parseRulebook } from "../../src/lab.js";
import { playByHand } from "../../src/web/jobs/by-hand-job.js";
import { galleryGame } from "../../src/web/saved/samples.js";
import { readCaseFile } from "../cases.js";
import { gameOf, pair } from "../lab.js";

function caseGame(name: string) {
  const rulebook = parseRulebook(readCaseFile(`${name}/whowins.yaml`));
  return createGame(rulebook, parseRoster(readCaseFile(`${name}/roster.csv`), rulebook));
}

function playedOut(start, answer) {
  let played = start;
  while (played.question) {
    played = played.pick(answer(played));
  }
  return played;
}

const byHabit = ({ question }) => question.options.find(({ habit }) => habit).key;
const namesIn = ({ question }) => question.options.map(({ name }) => name);

test("a person who picks as the habit does plays the habit's fight, roll for roll", () => {
  const game = caseGame("pig");
  for (const play of ["me,habit", "habit,me", "me"]) {
    const played = playedOut(
      fightByHand(game, "Ann(hp=40)", "Bob(hp=40)", { play, seed: "7" }),
      byHabit,
    );
    expect(played.fight).toEqual(fight(game, "Ann(hp=40)", "Bob(hp=40)", { seed: "7" }));
  }
});

test("the seed and the picks replay a fight, and a pick leaves the earlier fight as it was", () => {
  const game = caseGame("luck");
  const start = fightByHand(game, "Hero", "Dragon");
  const played = playedOut(start, ({ picks }) => (picks.length % 3 ? "no" : "yes"));
  const { seed, picks } = played;
  expect(picks.slice(0, 4)).toEqual(["y", "n", "n", "y"]);
  expect(fightByHand(game, "Hero", "Dragon", { seed, picks }).fight).toEqual(played.fight);
  expect(fightByHand(game, "Hero", "Dragon", { seed, picks: picks.join() }).fight).toEqual(
    played.fight,
  );
  expect(start.picks).toEqual([]);
  expect(start.fight).toMatchObject({ ending: "unfinished", waiting: true });
  expect(() => fightByHand(game, "Hero", "Dragon", { seed, picks: [...picks, "y"] })).toThrow(
    "is over after",
  );
  expect(() => fightByHand(game, "Hero", "Dragon", { seed, picks: "y,3" })).toThrow(
    "Pick 2 does not fit",
  );
  expect(() => played.pick("y")).toThrow("nothing to pick");
});

test("a question has the dice rolled so far, and the log none to come", () => {
  const game = gameOf(
    'turn: |\n  let die = d6\n  if choose("Keep", die > 3) { foe.hp -= d8 }',
    pair(9, 9),
  );
  const { question, fight: soFar } = fightByHand(game, "A", "B", { seed: "1" });
  const rolls = soFar.events.filter(({ type }) => type === "roll");
  expect(rolls).toMatchObject([{ dice: "d6", result: question.locals.die }]);
  expect(question).toMatchObject({
    round: 1,
    fighter: "A",
    side: 1,
    kind: "yesOrNo",
    subject: "Keep",
  });
});

describe("an answer", () => {
  const game = gameOf(
    "target: choose(e in foes, -e.hp)\nturn: foe.hp -= 1",
    "name,hp\nA,9\nOrc,1\nOgre,2",
  );
  const start = fightByHand(game, "A", "Ogre, Orc x2");

  test("is a key, a name or the start of one", () => {
    expect(namesIn(start)).toEqual(["Ogre", "Orc 1", "Orc 2"]);
    expect(start.question.options[1]).toMatchObject({ details: { hp: 1 }, habit: true });
    expect([2, "orc 2", "OG"].map((answer) => start.pick(answer).picks[0])).toEqual([
      "2",
      "3",
      "1",
    ]);
    expect(() => start.pick("orc")).toThrow("could mean several");
    expect(() => start.pick("Orge")).toThrow('Did you mean "Ogre"');
    expect(() => start.pick("")).toThrow("Pick 1 for");
  });

  test("of several words is one pick in a list", () => {
    expect(fightByHand(game, "A", "Ogre, Orc x2", { picks: "Orc 2 ogre" }).picks).toEqual([
      "3",
      "1",
    ]);
  });

  test("among numbers is the number itself, and only whole", () => {
    const numbers = fightByHand(
      gameOf("turn: foe.hp -= choose(range(10, 12))", pair(99, 99)),
      "A",
      "B",
    );
    expect(numbers.pick(11).fight.fighters[1].state.hp).toBe(88);
    expect(() => numbers.pick(1)).toThrow("Pick 10, 11 or 12");
  });
});

test("a choice may come before the first round, and one option is no question", () => {
  const events = 'events:\n  start: if choose("Armour") { hp += 5 }';
  const game = gameOf(`${events}\ntarget: choose(foes)\nturn: foe.hp -= 1`, pair(1, 1));
  const start = fightByHand(game, "A", "B", { seed: "1" });
  expect(start.question.round).toBe(0);
  expect(start.pick("y")).toMatchObject({ question: null, fight: { winner: 1 } });
});

test("summons are offered under the names that the log gives them", () => {
  const game = gameOf(
    'summons: 2\ntarget: choose(foes)\nturn: foe.hp -= 1\nevents:\n  start: if hp == 5 { summon("Imp"); summon("Imp") }',
    "name,hp\nA,20\nB,5\nImp,1",
  );
  const start = fightByHand(game, "A", "B", { seed: "1" });
  const [first, second] = start.fight.summons.map(({ name }) => name);
  expect(namesIn(start)).toEqual(["B", first, second]);
  expect(namesIn(start.pick(first))).toEqual(["B", second]);
});

test("a secret pick is in no log until both are in", () => {
  const start = fightByHand(caseGame("standoff"), "Doc", "Kid", { play: "me" });
  const [shot, blocked] = [start.pick("shoot"), start.pick("block")];
  expect(shot.question).toMatchObject({ fighter: "Kid", secretOrder: 2 });
  expect([shot.fight, shot.question]).toEqual([blocked.fight, blocked.question]);
  expect(shot.pick("reload").fight.winner).toBe(1);
});

test.each([
  ["me,random", "block"],
  ["random,me", "reload"],
])("under %s, the other side's secret pick is unseen and does not follow mine", (play, other) => {
  const start = fightByHand(caseGame("standoff"), "Doc", "Doc", { play, seed: "3" });
  const theirs = ({ fight: { events } }) =>
    events.find((it) => it.type === "choice" && it.fighter === (play.startsWith("me") ? 1 : 0));
  expect(theirs(start)).toBeUndefined();
  expect(theirs(start.pick("shoot")).pick).toBe(theirs(start.pick(other)).pick);
});

test("a person who waits is asked again, but a fight that loops without them is endless", () => {
  const waited = fightByHand(caseGame("patience"), "Gambler", "House", { picks: "y,y,y,y,y,y" });
  expect(waited.question.round).toBe(7);
  const game = gameOf(
    'vars: { asked: false }\nturn: if not asked { asked = choose("Stop", true) }',
    pair(1, 1),
  );
  expect(fightByHand(game, "A", "B", { picks: "n,n,y" }).fight.ending).toBe("endless");
});

test("against the habit, a match of a hundred fighters can be played", () => {
  const game = gameOf("target: choose(e in foes, -e.hp)\nturn: foe.hp -= d6", pair(4, 4));
  const start = fightByHand(game, "A x20", "B x80", { seed: "1" });
  expect(start.question.options).toHaveLength(80);
  expect(playedOut(start, byHabit).fight.winner).toBe(
    fight(game, "A x20", "B x80", { seed: "1" }).winner,
  );
});

test("a play without me is refused", () => {
  expect(() => fightByHand(caseGame("pig"), "Ann", "Bob", { play: "habit" })).toThrow('"me"');
});

describe("worths and the review", () => {
  // A flees at 20%, or fights on at 50% and must then pick a door, of which one wins at 90%.
  const game = gameOf(
    `exchange: |
  if choose("Flee", true) { if chance(20%) { foe.hp = 0 } else { hp = 0 } }
  else if chance(50%) and chance(choose(n in range(1, 3)) * 30%) { foe.hp = 0 } else { hp = 0 }`,
    pair(1, 1),
  );
  const near = (value: number) => expect.closeTo(value, 9);

  test("an option is worth what best play then scores", () => {
    expect(fightByHand(game, "A", "B").worths()).toEqual([
      { worth: near(0.2), mix: 0 },
      { worth: near(0.45), mix: 1 },
    ]);
  });

  test("the review gives each pick's cost, and the rest to luck", () => {
    const reached = ["1", "2", "3", "4", "5", "6"]
      .map((seed) => fightByHand(game, "A", "B", { seed, picks: "n" }))
      .find(({ question }) => question);
    const played = reached.pick(2);
    const score = Number(played.fight.winner === 1);
    expect(played.review()).toMatchObject({
      start: near(0.45),
      cost: near(0.3),
      luck: near(0.9 - 0.45 + (score - 0.6)),
      score,
      picks: [
        { pick: "no", best: "no", cost: 0 },
        { pick: "2", best: "3", worth: near(0.6), cost: near(0.3) },
      ],
    });
    expect(() => reached.review()).toThrow("not over");
  });

  test("a secret pick has its mix", () => {
    // Matching pennies, where a match wins always on 1 and half the time on 2: the mix is 1 to 2.
    const pennies = gameOf(
      "exchange: |\n  let a, b = chooseBoth(range(1, 2))\n  if a == b and chance(1 / a) { foe.hp = 0 } else { hp = 0 }",
      pair(1, 1),
    );
    const worthsOf = (play: string) => fightByHand(pennies, "A", "B", { play }).worths();
    const mixed = (worth: number) =>
      [1 / 3, 2 / 3].map((mix) => ({
        worth: expect.closeTo(worth, 6),
        mix: expect.closeTo(mix, 6),
      }));
    expect(worthsOf("me,best")).toEqual(mixed(1 / 3));
    expect(worthsOf("best,me")).toEqual(mixed(2 / 3));
    expect(worthsOf("me,random").map(({ worth }) => worth)).toEqual([near(0.5), near(0.25)]);
  });

  test("a person who picks the best plays best play's fight, at no cost", () => {
    const [pig, sides] = [caseGame("pig"), ["Ann(hp=15)", "Bob(hp=15)"] as const];
    const played = playedOut(
      fightByHand(pig, ...sides, { play: "best,me", seed: "2" }),
      (it) => it.question.options[it.worths().findIndex(({ mix }) => mix === 1)].key,
    );
    expect(played.fight).toEqual(fight(pig, ...sides, { play: "best", seed: "2" }));
    expect(played.review()).toMatchObject({ side: 2, cost: 0, otherCost: 0 });
  });

  test("luck is nothing on average, however two people play", () => {
    const lucks = Array.from({ length: 200 }, (_, seed) => {
      const start = fightByHand(game, "A", "B", { play: "me", seed: `${seed}` });
      return playedOut(start, ({ picks }) => (picks.length === 0 ? "n" : 1)).review().luck;
    });
    // Without the cost of 0.6 in half of them, the mean would be -0.3. Its standard error is 0.04.
    expect(Math.abs(lucks.reduce((sum, luck) => sum + luck) / lucks.length)).toBeLessThan(0.13);
  });
});

test("the page plays a stored pick by its name or its key, and stops at one that is not on offer", () => {
  const match = { folder: galleryGame("arena").content, sides: ["Bolt", "Sage"], seed: "1" };
  const picks = ["2", '"Shockwave Punch"', '"Healing Light"', "1"];
  const played = playByHand({ ...match, play: ["me", "habit"], picks }, {});
  expect(played.picks).toEqual(['"no ability"', '"Shockwave Punch"']);
});
