import { describe, expect, test } from "vitest";
import { blockLines } from "../../src/cli/views/blocks.js";
import { positionsOf } from "../../src/report/advice/positions.js";
import { blocks, charts, folded, prose, section } from "../../src/report/parts/blocks.js";
import {
  percent,
  plusOrMinus,
  points,
  share,
  signedPoints,
} from "../../src/report/parts/figures.js";
import { tellMean } from "../../src/report/parts/means.js";
import { introduce, ownedStat, shortNames } from "../../src/report/parts/sides.js";
import { table } from "../../src/report/parts/table.js";
import { flipBlocks } from "../../src/report/why/flips.js";
import { run, scratchFolder } from "../cli/run.js";

function said(args: string[], files: Record<string, string> = {}) {
  return run(args, { cwd: scratchFolder(files) }).stdout.replace(/\s+/g, " ");
}

describe("figures", () => {
  test.each([
    [0, "0%"],
    [1e-12, "<0.01%"],
    [0.00009, "<0.01%"],
    [0.0004, "0.04%"],
    [0.00096, "0.1%"],
    [0.573, "57.3%"],
    [0.9996, "99.96%"],
    [0.99997, ">99.99%"],
    [1, "100%"],
  ])("a chance of %d is %s", (chance, shown) => expect(percent(chance)).toBe(shown));

  test("nothing uncertain reads as certain, and no change as none", () => {
    for (let rest = 1e-12; rest < 0.5; rest *= 1.07) {
      for (const shown of [percent(rest), percent(1 - rest), share(rest), share(1 - rest)]) {
        expect(shown).not.toMatch(/^(0|100)(\.0+)?%$/);
      }
      expect(points(rest) + signedPoints(-rest)).not.toMatch(/(?<![\d.])0(\.0)? points/);
    }
  });

  test.each([
    [0.206, 0.003, "0.21 (±0.01)"],
    [1.84, 1.05, "1.8 (±1.1)"],
    [0.3, 0.095, "0.3 (±0.1)"],
    [6.0004, 0, "6.00"],
    [7.8e-9, 0, "under 0.001"],
    [0.0342, 0, "0.034"],
    [3, 0, "3"],
    [-12.34, 0.26, "-12.3 (±0.3)"],
  ])("a mean of %d ±%d is %s", (mean, uncertainty, shown) => {
    expect(tellMean({ mean, uncertainty }, "number")).toBe(shown);
  });

  test.each([
    [0.0256, "±2.6"],
    [0.0031, "±0.4"],
    [0.00095, "±0.1"],
    [0.00021, "±0.03"],
  ])("an error of %d is rounded up to %s", (error, shown) =>
    expect(plusOrMinus(error)).toBe(shown),
  );
});

describe("sides", () => {
  const plain = { sides: null, oddNames: ["Bob, the Bold"] };
  const roles = { sides: ["party", "monsters"], oddNames: [] };

  test.each([
    [["Knight", "Goblin x2"], plain, ["Knight", "Goblin x2"]],
    [["Knight, Priest", "Wolves x2 then Bear"], plain, ["Knight's side", "the Wolves side"]],
    [["Knight(hp=1, ac=2)", "Bob, the Bold"], plain, ["Knight(hp=1, ac=2)", "Bob, the Bold"]],
    [["Bob, the Bold, Ann", "Goblin xN"], plain, ["Bob, the Bold's side", "the Goblin side"]],
    [["Ann, Bob", "Ann, Cy"], plain, ["the first side", "the second side"]],
    [["Ann, Bob", "Rat then Bat"], roles, ["the party", "the monsters"]],
    [["Ann, Bob", "Bob, Cy"], plain, ["Ann's side", "the second side"]],
  ])("%j have short names", (sides, rules, names) => {
    expect(shortNames(sides, rules)).toEqual(names);
  });

  test("each is spelled out once", () => {
    expect(introduce(["Ann(hp=1, ac=2), Bob, Cy", "Rat x2 then Bat"], roles)).toEqual([
      "the party is Ann(hp=1, ac=2), Bob and Cy.",
      "the monsters are Rat x2, then Bat.",
    ]);
  });

  test("a role that is the fighter's name goes without saying", () => {
    expect(introduce(["Axeman", "Post"], { sides: ["striker", "post"], oddNames: [] })).toEqual([
      "Axeman is the striker.",
    ]);
  });

  test.each([
    ["Cat (summoned)", "hp", "the summoned Cat's hp"],
    ["Hero", "deck.Jab", "Jab in Hero's deck"],
  ])("%s and %s are %s", (fighter, stat, shown) =>
    expect(ownedStat({ fighter, stat })).toBe(shown),
  );
});

describe("blocks in a terminal", () => {
  const numbers = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
  const column = { heading: "N", cell: String };

  test("what is held back is counted, and --full shows it", () => {
    const answer = blocks(
      prose("headline", "the party wins.", false, "f1 loses."),
      section("Nothing", null),
      section("Rows", table("Rows", numbers(4), [column], { lead: 1, detail: (n) => `is ${n}` })),
      charts([], null),
      folded("More", prose("text", "Minor.")),
    );
    const top = ["The party wins. f1 loses.", "", "Rows", "  N", "  1", "    is 1"];
    expect([...blockLines(answer)]).toEqual([...top, "  … 3 more, which --full shows"]);
    expect([...blockLines(answer, true)].slice(-5)).toEqual([
      "  4",
      "    is 4",
      "",
      "More",
      "Minor.",
    ]);
  });

  test("a long ranking keeps both its ends", () => {
    const lines = [...blockLines([table("All", numbers(100), [column], { isRanking: true })])];
    expect(lines.slice(15, 18)).toEqual(["   15", "  … 70 more, which --full shows", "   86"]);
  });

  test("a wide table loses no figure and no word", () => {
    const words = numbers(40).map((n) => `word${n}`);
    const columns = [
      { heading: "Text", text: true, cell: () => words.join(" ") },
      ...numbers(30).map((n) => ({ heading: `h${n}`, cell: () => `${n}00.0%` })),
    ];
    const lines = [...blockLines([table("Wide", [0], columns)])];
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(100);
    expect(lines.join(" ").split(/\s+/)).toEqual(
      expect.arrayContaining([...words, ...numbers(30).map((n) => `${n}00.0%`)]),
    );
  });
});

describe("answers", () => {
  // One throw: A wins if a d10 shows its aim or less, while B's ward is 1.
  const THROW = {
    "whowins.yaml": `format: 1
stats: { hp: , aim: , ward: }
health: hp
exchange: if d10 <= aim - foe.ward + 1 { foe.hp = 0 } else { hp = 0 }
`,
    "roster.csv": "name,hp,aim,ward\nA,1,3,1\nB,1,1,1\n",
  };

  test("a variation's headline has the figures on each side of the flip", () => {
    expect(said(["odds", "A", "B", "--vary", "A.aim=2,4,7,9"], THROW)).toContain(
      "A is the favourite with its aim at 7 to 9, winning 70.0% at 7 but 40.0% at 4.",
    );
    expect(said(["odds", "A", "B", "--vary", "A.aim=9,7"], THROW)).toContain(
      "A is the favourite throughout, winning 70.0% with A's aim at 7, and 90.0% at 9.",
    );
  });

  test("why leaves the ranges that it searched to --full", () => {
    const [brief, full] = [[], ["--full"]].map((flags) => said(["why", "A", "B", ...flags], THROW));
    expect(brief).toContain("A would be the favourite with 3 more aim.");
    expect([brief, full].map((it) => it.includes("Searched"))).toEqual([false, true]);
  });

  test("why leads with modest flips, and puts a change of sign last", () => {
    const changes = { fire: [1, -0.1], armor: [10, 50], hp: [20, 10], aim: [10, 11] };
    const breakpoints = Object.entries(changes).map(([stat, [from, to]]) => {
      return { fighter: "A", side: 1, stat, from, to, uncertainty: 0, set: `A.${stat}=${to}` };
    });
    const answer = flipBlocks({ odds: { dice: false, sides: ["A", "B"] }, breakpoints });
    const stats = (full: boolean) => [...blockLines(answer, full)].join().match(/(?<=A's )\w+/g);
    expect(stats(false)).toEqual(["aim", "hp"]);
    expect(stats(true)).toEqual(["aim", "hp", "armor", "fire"]);
  });

  test("a secret pick's cost is put down to being predictable", () => {
    expect(said(["advise", "Kindlecub", "Mossback", "--rules", "monsters"])).toMatch(
      /The cost is in being predictable\..* once a fight 22\.9 points/,
    );
  });

  test("a pile that has always been empty goes without saying", () => {
    const match = ["fight", "Lamplighter", "Flue Imp", "--rules", "deckbuilder", "--seed", "1"];
    const { stdout } = run([...match, "--play", "me,habit"], { input: "" });
    expect(stdout).toMatch(/^Lamplighter: hp 20; deck Cudgel x4, Brace x2\nFlue Imp: hp 12, blow/);
    expect(stdout).toMatch(/20\/20 +deck .*; hand .*\n +Flue Imp .* 12\/12\n/);
  });

  test("every answer from a made-up turn says so first, and once", () => {
    const cwd = scratchFolder({ "mine.csv": "name,hp,attack\nA,9,3\nB,8,4\n" });
    run(["init", "--from", "mine.csv"], { cwd });
    const match = ["A", "B"];
    for (const args of [
      ["odds", ...match],
      ["odds", ...match, "--vary", "A.hp=1..2"],
      ["fight", ...match],
      ["why", ...match],
      ["advise", ...match],
      ["tournament"],
      ["check"],
    ]) {
      const { stdout, stderr } = run(args, { cwd });
      expect([stdout.indexOf("The turn is made up"), stderr.includes("made up")], args[0]).toEqual([
        0,
        false,
      ]);
    }
    const { stdout, stderr } = run(["tournament", "--csv"], { cwd });
    expect([stdout.slice(0, 5), stderr.match(/made up/g)]).toEqual(["name,", ["made up"]]);
  });
});

test.each([
  [{}, "every time"],
  [{ hp: 15, "foe.hp": 18 }, "hp 15, foe.hp 18"],
  [{ "me.hp": 3, roundNumber: 4 }, "round 4: me.hp 3"],
  [
    { fighter: "Dr. No", "Dr. No.hp": 9, "Dr. No.mana": 2, "Imp 1.hp": 7, die: 6, roundNumber: 2 },
    "Dr. No's pick in round 2: die 6; Dr. No (hp 9, mana 2), Imp 1 (hp 7)",
  ],
])("a position names each fighter once: %j", (values, told) => {
  const show = positionsOf({ subject: "foes", losses: [{ values }], mixes: [] });
  expect(show({ values })).toBe(told);
});
