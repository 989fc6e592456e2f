import { describe, expect, test } from "vitest";
import { fight, odds, tournament } from "../../src/lab.js";
import { expectOdds, gameOf, heard, pair } from "./games.js";

const TRIO = "name,hp\nA,1\nB,2\nC,3";

const saying = (...events: string[]) => events.map((it) => `  ${it}: say "${it}"`).join("\n");

describe("the order of events", () => {
  test("a round has each built-in event in its place", () => {
    const events = saying("start", "roundStart", "turnStart", "turnEnd", "roundEnd");
    const game = gameOf(`turn: say "turn"\nevents:\n${events}`, pair(1, 1), 1);
    expect(heard(game)).toBe(
      "A start, B start, A roundStart, B roundStart, A turnStart, A turn, A turnEnd, B turnStart, B turn, B turnEnd, A roundEnd, B roundEnd",
    );
  });

  test("an event waits for its script, and the oldest runs first with the values of its call", () => {
    const rules = `exchange: |
  let n = 1
  foe.ping(n)
  n = 5
  ping(n)
  say "done"
events:
  ping(n): |
    if mod(n, 2) == 1 { foe.ping(n + 1) }
    say "{n} to {foe}"`;
    expect(heard(gameOf(rules, pair(1, 1), 1))).toBe(
      "A done, B 1 to A, A 5 to B, A 2 to B, B 6 to A",
    );
  });

  test("everyone's roundStart comes before what the first of them queues", () => {
    const rules = `turn: return\nevents:\n  roundStart: say "first"; later()\n${saying("later")}`;
    expect(heard(gameOf(rules, pair(1, 1), 1))).toBe("A first, B first, A later, B later");
  });

  test("a class adds to an event, and a return ends only one script", () => {
    const rules = `turn: return
events:
  start: say "shared"; if hp > 0 { return }; say "never"
classes:
  Plain:
  Loud:
    events:
      start: say "own"`;
    const game = gameOf(rules, "name,class,hp\nA,Loud,1\nB,Plain,1", 1);
    expect(heard(game)).toBe("A shared, A own, B shared");
  });

  test("eventOrder is worked out afresh before each event", () => {
    const rules = `turn: return
eventOrder: hp
events:
  roundStart: say "go"; if hp == 3 { first(foes).hp = 9; again() }
${saying("again")}`;
    expect(heard(gameOf(rules, TRIO, 1), "A, B", "C")).toBe("C go, A go, C again, B go");
  });

  test("random ties leave each waiting event as likely", async () => {
    const rules = `turn: return
eventOrder: { by: 0, ties: random }
events:
  start: endFight("first", me)`;
    await expectOdds(gameOf(rules, TRIO), { first: 2 / 3, second: 1 / 3 }, "A, B", "C");
  });

  test("an event takes values of any type, and does nothing on nobody", () => {
    const rules = `exchange: note(foe); note(true); first(fallen).note(1); note(2)
events:
  note(what): say "{what}"`;
    expect(heard(gameOf(rules, pair(1, 1), 1))).toBe("A B, A true, A 2");
  });

  test("what a built-in event calls on its own side faces the first foe who then stands", () => {
    const rules = `exchange: foe.hp = 0
actions:
  face: say "{foe}"
events:
  roundEnd: face()`;
    const game = gameOf(rules, TRIO, 1);
    expect(heard(game, "A", "B, C")).toBe("A C, C A");
  });
});

describe("falls and the verdict", () => {
  test("those who fall at once do so in listed order, after what was already waiting", () => {
    const rules = `exchange: for f in foes by f.hp { f.hp = 0 }; foe.hurt()\nevents:\n${saying("falls", "hurt")}`;
    expect(heard(gameOf(rules, TRIO), "A", "B, C")).toBe("B hurt, B falls, C falls");
  });

  test("one who falls and stands again within a script has not fallen", () => {
    const rules = `exchange: foe.hp = 0; foe.hp = 1\nevents:\n${saying("falls")}`;
    expect(heard(gameOf(rules, pair(1, 1), 1))).toBe("");
  });

  test("the verdict waits for the settling, so a fall can be undone", async () => {
    // Each blow fells, and is undone half the time: A wins with 1/2 + 1/8 + ... = 2/3.
    const rules = "turn: foe.hp = 0\nevents:\n  falls: if chance(50%) { hp = 1 }";
    await expectOdds(gameOf(rules, pair(1, 1)), { first: 2 / 3, meanRounds: 4 / 3 });
  });

  test("start runs for one who enters out, and a fight that it decides has no rounds", async () => {
    const rules = "turn: foe.hp = 0\nevents:\n  start: if start.hp == 0 { hp = d4 - 1 }";
    await expectOdds(gameOf(rules, pair(0, 1)), { first: 0.75, meanRounds: 0.75 });
    const felled = gameOf("turn: return\nevents:\n  start: hp = side - 1", pair(1, 1));
    expect(fight(felled, "A", "B")).toMatchObject({ winner: 2, rounds: 0, turns: 0 });
  });

  test("one who falls as its turn starts has no turn and no turnEnd", () => {
    const rules = `turn: say "turn"\nevents:\n  turnStart: hp -= 1\n${saying("turnEnd", "roundEnd", "turnWhileOut")}`;
    const others = "B turn, B turnEnd, C turn, C turnEnd, B roundEnd, C roundEnd";
    expect(heard(gameOf(rules, "name,hp\nA,1\nB,9\nC,9", 2), "A, B", "C")).toBe(
      `${others}, A turnWhileOut, ${others}`,
    );
  });

  test("a turn that decides the fight is not followed by turnEnd", async () => {
    const game = gameOf("turn: foe.hp = 0\nevents:\n  turnEnd: hp = 0", pair(1, 1));
    await expectOdds(game, { first: 1, draw: 0 });
  });

  test("roundEnd comes before the cap", async () => {
    const rules = "turn: return\nevents:\n  roundEnd: if chance(50%) { hp = 0 }";
    await expectOdds(gameOf(rules, pair(1, 1), 1), { first: 0.25, draw: 0.25, cap: 0.25 });
  });

  test("initiative is rolled once, after the first roundStart", async () => {
    // A is quicker in the first round only if it rolls a 3, and nobody strikes until the second.
    const rules = `vars: { quick: 0 }
initiative: { by: quick, each: fight }
turn: if roundNumber == 2 { foe.hp = 0 }
events:
  roundStart: quick = if(side == 2, 2.5, if(roundNumber == 1, d3, 9))`;
    await expectOdds(gameOf(rules, pair(1, 1)), { first: 1 / 3, meanRounds: 2 });
  });

  test("the swapped match is solved anew where the listed order of events tells", async () => {
    const rules = `initiative: { by: 0, ties: random }\nturn: return\nevents:\n  roundEnd: endFight("first", me)`;
    const result = await odds(gameOf(rules, pair(1, 1)), "A", "B");
    expect([result.first, result.swapped.first]).toEqual([1, 1]);
  });

  test("a choice can stand in an event", async () => {
    const rules = `turn: return\nevents:\n  roundEnd: if side == 1 and choose("Give up") { hp = 0 }`;
    await expectOdds(gameOf(rules, pair(1, 1), 2), { second: 0.75, cap: 0.25 });
  });
});

describe("endFight", () => {
  test("the script goes on, the first call stands, and it outranks who is standing", async () => {
    const rules = `turn: endFight("captured", foe); endFight("retreat"); foe.hp = 0; say "after"`;
    const game = gameOf(rules, pair(1, 1), 1);
    expect(heard(game)).toBe("A after");
    expect(fight(game, "A", "B")).toMatchObject({ winner: 2, ending: "win", endedBy: "captured" });
    await expectOdds(game, { second: 1 });
  });

  test("it is kept when the first fighter is out", async () => {
    const rules = `exchange: if roundNumber == 1 { hp = 0 } else if chance(25%) { endFight("truce") }`;
    await expectOdds(gameOf(rules, TRIO, 2), { draw: 0.25, cap: 0.75 }, "A, B", "C");
  });

  test("it counts in a tournament without dice", async () => {
    const game = gameOf(`turn: if hp < foe.hp { endFight("pity", me) }`, TRIO);
    const { standings } = await tournament(game);
    expect(standings.map(({ name, score }) => [name, score])).toEqual([
      ["A", 1],
      ["B", 0.5],
      ["C", 0],
    ]);
  });

  test("a win for nobody is a fault", () => {
    const game = gameOf(`turn: endFight("won", first(fallen))`, pair(1, 1));
    expect(() => fight(game, "A", "B")).toThrow("a win for the side of nobody");
  });

  test("a rulebook's own action of that name hides it", () => {
    const game = gameOf(`turn: endFight()\nactions:\n  endFight: say "own"`, pair(1, 1), 1);
    expect(heard(game)).toBe("A own, B own");
  });
});

describe("the limit on a settling", () => {
  const chain = (length: number) =>
    gameOf(
      `exchange: foe.ping(${length})\nevents:\n  ping(n): if n > 1 { foe.ping(n - 1) }`,
      pair(1, 1),
      1,
    );

  test("a thousand events are allowed, and one more shows the chain", async () => {
    expect(fight(chain(1000), "A", "B").ending).toBe("cap");
    expect(() => fight(chain(1001), "A", "B")).toThrow("B's ping → A's ping → B's ping.");
  });

  test.each(["exact", "sampled"] as const)("a chain that branches is a fault when %s", (method) => {
    const rules = "turn: ping()\nevents:\n  ping: hp += d6; ping(); foe.ping()";
    return expect(odds(gameOf(rules, pair(1, 1)), "A", "B", { method })).rejects.toThrow(
      "up to 1,000 times",
    );
  });

  test("the solver finds a chain that samples would miss", () => {
    const rules = "turn: if chance(0.0000001%) { ping() }; foe.hp = 0\nevents:\n  ping: ping()";
    return expect(odds(gameOf(rules, pair(1, 1)), "A", "B")).rejects.toThrow("on a rare roll");
  });
});
