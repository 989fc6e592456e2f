import fc from "fast-check";
import { expect, test } from "vitest";
import {
  check,
  createGame,
  parseGoals,
  parseRoster,
  parseRulebook,
  tune,
  WhoWinsError,
} from "../../src/lab.js";
import { patchGame } from "../../src/rules/game/patch.js";
import { rosterSpec } from "../../src/rules/layout/spec.js";
import { sheetSpec } from "../../src/rules/roster/sheets.js";
import { textFile } from "../../src/table/text/text-file.js";

const RULES = `format: 1
sheets:
  main: { stats: { might: } }
  off: { stats: { might: } }
stats:
  hp:
  hit:
  a: { oneOf: main, default: Club }
  b: { oneOf: off, default: Club }
  pack: { anyOf: main }
constants:
  bonus: 0 # kept
health: hp
turn: foe.hp -= hit + if(side == 1, a.might + bonus, b.might) + sum(w in pack, pack[w] * w.might)
`;

const PACKS = ["", "Club (1)", "2 Axe"];

/** A file's name, and then its cells by the row's name and the column's heading. A list's items are parted by bars. */
function cellsOf(files: Record<string, string>) {
  return new Map(
    Object.entries(files).flatMap(([file, text]) => {
      const [header, ...rows] = text.split(/\r?\n/).map((line) =>
        line
          .replaceAll("; ", "|")
          .replaceAll('"', "")
          .split(/[,;\t]/),
      );
      return rows.flatMap((cells) =>
        cells.map((cell, at) => [`${file}.${cells[0]}.${header[at]}`, cell] as const),
      );
    }),
  );
}

const games = fc.record({
  stats: fc.array(fc.tuple(fc.integer({ min: 5, max: 14 }), fc.integer({ min: 1, max: 4 })), {
    minLength: 3,
    maxLength: 3,
  }),
  foot: fc.subarray(["", "Max", "Min", "Average", "Total"]),
  separator: fc.constantFrom(",", ";", "\t"),
  note: fc.constantFrom("", " (2d8)", "*"),
  sharesFile: fc.boolean(),
  skipBadRows: fc.boolean(),
  goal: fc.constantFrom(
    "{ match: Bob vs Ann, wins: 100%.. }",
    "{ every: fighter, score: 25%..75% }",
    "{ match: Bob x2 vs Ann x3, wins: 100%.. }",
    "{ match: Bob vs Ann x2, vary: Ann.hit=1..3, wins: 100%.. }",
  ),
  change: fc.subarray(
    [
      '"*.hp": 1..30',
      "Bob.hit: 1..9",
      "main.Club.might: 0..9",
      "bonus: 0..9",
      "Bob.pack.*: 0..3",
      '"*.pack.Club": 0..6',
      "Bob.count: 1..6",
    ],
    {
      minLength: 1,
      maxLength: 2,
    },
  ),
});

test("a patch changes the cells that it lists and no others, and meets the goals when read back", async () => {
  const seen = { written: 0, refused: 0, copies: 0, counts: 0 };
  const property = fc.asyncProperty(
    games,
    async ({ stats, foot, separator, note, sharesFile, skipBadRows, goal, change }) => {
      const sum = (values: number[]) => values.reduce((a, b) => a + b);
      const figures = {
        Max: (values) => Math.max(...values),
        Min: (values) => Math.min(...values),
        Average: (values) => Math.round(sum(values) / 3),
        Total: sum,
      };
      const rows = [
        ["name", "hp", "hit", "pack"],
        ...stats.map(([hp, hit], at) => [
          ["Ann", "Bob", "Cat"][at],
          `${hp}${note}`,
          hit,
          PACKS[at],
        ]),
        ...foot.map((label) =>
          label ? [label, ...[0, 1].map((at) => figures[label](stats.map((row) => row[at])))] : [],
        ),
      ];
      const arms = "name,might\nClub,1\nAxe,2\n";
      const before = {
        roster: rows.map((cells) => cells.join(separator)).join("\r\n"),
        main: arms,
        off: arms,
      };
      const names = ["roster", "main", sharesFile ? "main" : "off"];
      const load = (rules: string, files: typeof before) => {
        const rulebook = parseRulebook(rules);
        const sheets = { main: files[names[1]], off: files[names[2]] };
        return createGame(rulebook, parseRoster(files.roster, rulebook, { sheets, skipBadRows }));
      };
      const game = load(RULES, before);
      const goals = parseGoals(`format: 1\ngoals: [${goal}]\nchange: { ${change.join(", ")} }`);
      fc.pre(goal.includes("match") || !change.includes("Bob.count: 1..6"));
      fc.pre(!change.includes("Bob.pack.*: 0..3") || !change.includes('"*.pack.Club": 0..6'));
      fc.pre(goal.includes("match") || game.leftOut.doubts.length === 0);
      const { status, edits } = await tune(game, goals);
      fc.pre(status === "met" && edits.length > 0);

      const tables = names.map((name, at) => {
        const file = textFile(before[name], name);
        const spec =
          at === 0
            ? rosterSpec(game.rulebook, { skipBadRows })
            : sheetSpec(game.rulebook.sheets[at - 1], file);
        return { file, source: before[name], spec };
      });
      let patch: ReturnType<typeof patchGame>;
      try {
        patch = patchGame(game, tables, edits, goals);
      } catch (error) {
        expect(error).toBeInstanceOf(WhoWinsError);
        const isShared = sharesFile && edits.some(({ target }) => target.startsWith("main."));
        expect(error.message).toMatch(
          isShared ? /would not read back/ : /in doubt whether "(Max|Min|Average|Total)"/,
        );
        seen.refused++;
        return;
      }
      const after = {
        ...before,
        ...Object.fromEntries(patch.files.map(({ name, content }) => [name, content])),
      };
      const wanted = cellsOf(before);
      let [rules, goalsText] = [RULES, goals.text];
      for (const { target, to } of edits) {
        if (target === "bonus") {
          rules = RULES.replace("bonus: 0", `bonus: ${to}`);
        } else if (target === "Bob.count") {
          goalsText = goalsText.replace(/Bob( x2)? vs/, `Bob x${to} vs`);
          seen.copies++;
        } else if (target.includes(".pack.")) {
          const [name, , item] = target.split(".");
          const key = `roster.${name}.pack`;
          const items = wanted.get(key).split("|").filter(Boolean);
          const at = items.findIndex((it) => it.includes(item));
          const edited = items.toSpliced(
            at < 0 ? items.length : at,
            1,
            to === 1 ? item : `${item} x${to}`,
          );
          wanted.set(key, edited.join("|"));
          seen.counts++;
        } else {
          const key = target.startsWith("main.") ? target : `roster.${target}`;
          wanted.set(key, wanted.get(key).replace(/^\d+/, String(to)));
        }
      }
      expect([patch.rulebook ?? RULES, patch.goals ?? goals.text, cellsOf(after)]).toEqual([
        rules,
        goalsText,
        wanted,
      ]);
      expect((await check(load(rules, after), parseGoals(goalsText))).status).toBe("met");
      seen.written++;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
  expect(seen.written).toBeGreaterThan(40);
  expect(Math.min(seen.refused, seen.copies, seen.counts)).toBeGreaterThan(2);
});
