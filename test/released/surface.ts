import { join } from "node:path";
import { COMMANDS } from "../../src/cli/entry/command-list.js";
import * as games from "../../src/index.js";
import * as lab from "../../src/lab.js";
import { ROOT, run, scratchFolder } from "../cli/run.js";
import { wordsOf } from "../docs/runner.js";

const STALLING =
  "name,class,hp,strength,speed,magic\nA,C,99,255,65,1\nB,C,99,255,65,1\nC,R,1,1,1,1";
const CASES = join(ROOT, "test", "cases");
const GOALS = `format: 1
goals: [{ every: fighter, score: 40%..60% }]
change: { Bolt.hp: 259..260 }`;
const RETREAT = `format: 1
stats: { hp: }
shared: { blows: 0 }
health: hp
sides: [attacker, defender]
measures: { left: hp }
turn: if chance(50%) { foe.hp -= 1; blows += 1 }
events:
  roundEnd: if hp < start.hp { endFight("retreat") }`;
const TEAMS = `format: 1
roster: units.csv
stats: { hp: , points: }
health: hp
turn: foe.hp -= d2
builds: { Band: { team: { size: 1..2, copies: 2 }, cost: points, maxCost: 20 } }`;
const FILES = {
  "teams.txt": TEAMS,
  "units.csv": "name,hp,points\nImp,2,10\nOrc,3,10\nOgre,4,10",
  "stalling.csv": STALLING,
  "goals.txt": GOALS,
  "retreat.txt": RETREAT,
  "roster.csv": "name,hp\nScout,2\nGuard,1",
  "retreat-goals.txt": "format: 1\ngoals: [{ match: Scout vs Guard, measures: { left: 1.. } }]",
};

/** Runs that between them fill every list and object of each command's JSON. */
const RUNS = [
  "battle-sim --rank",
  "arena",
  "dodgeball 3 5",
  "dodgeball 3 5 --odds",
  "fight Knight Ogre --rules d20 --seed 1 --set Knight.hp=300 --set Ogre.hp=300",
  "fight A B --roster stalling.csv --rounds none",
  "odds Knight Ogre --rules d20 --method sampled --samples 99",
  "odds Bolt Sage --vary Bolt.hp=1..2",
  "why Hero Orc --rules gamebook --set Hero.stamina=6",
  "fight Duelist Raider --rules weapons/whowins.yaml --seed 1",
  "why Duelist Raider --rules weapons/whowins.yaml",
  "odds Gunners Brutes --rules volley/whowins.yaml",
  "odds Gunners Brutes --rules volley/whowins.yaml --vary Gunners.shots=1..2",
  "odds Knight Ogre --rules d20 --measure left=hp",
  "why Scout Guard --rules retreat.txt",
  "odds Scout Guard --rules retreat.txt",
  "odds Scout Guard --rules retreat.txt --vary Scout.hp=1..2",
  "fight Scout(hp=9) Guard(hp=9) --rules retreat.txt --seed 1",
  "tournament --rules retreat.txt",
  "check retreat-goals.txt --rules retreat.txt",
  'odds Knight "Goblin then Wolf" --rules d20 --method sampled --samples 99',
  'fight Knight(hp=99) "Goblin then Wolf" --rules d20 --seed 1',
  'fight Fox(hp=30) "Hen x2" --rules summons/whowins.yaml --seed 1',
  "fight Hare Ox --rules gauge/whowins.yaml --seed 1",
  "fight Bolt(hp=1) Sage --play me,best --picks 1",
  "advise Doc Kid --rules standoff/whowins.yaml",
  "advise Hero(stamina=6) Dragon(stamina=6) --rules luck/whowins.yaml",
  "tournament --roster stalling.csv",
  "check goals.txt",
  "tune goals.txt",
  "tournament --rules retreat.txt --by left",
  "odds Hero(stamina=4) Dragon(stamina=4) --rules luck/whowins.yaml --play learned --budget 0.1 --aim score",
  "fight Climber Lurker --rules climb/whowins.yaml --seed 1",
  "build --rules shop/whowins.yaml --against Brute",
  "build --rules teams.txt",
  "price --rules teams.txt --budget 0.05",
];

/** A fighter's stats are its rulebook's business. */
const OPEN = ["start", "state", "states", "values"];

function fieldsOf(value: unknown, path: string): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => fieldsOf(item, `${path}[${item?.type ?? ""}]`));
  }
  return Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) => [
    `${path}.${key}`,
    ...(OPEN.includes(key) ? [] : fieldsOf(inner, `${path}.${key}`)),
  ]);
}

/** Every export, flag and JSON field, one to a line. */
export function surface() {
  const cwd = scratchFolder(FILES);
  const fields = RUNS.flatMap((line) => {
    const args = wordsOf(line).map((word) =>
      word.endsWith("/whowins.yaml") ? join(CASES, word) : word,
    );
    const stdin =
      args[0] === "arena"
        ? "A A 9 9 9 9\nB C 99 9 9 9\n"
        : "1 80 60 55 34 50 0.9 2 70 85 60 28 50 0.95";
    return fieldsOf(
      JSON.parse(run([...args, "--json"], { cwd, stdin }).stdout),
      `json ${args[0]} `,
    );
  });
  return new Set([
    ...Object.keys(games).map((name) => `export whowins ${name}`),
    ...Object.keys(lab).map((name) => `export whowins/lab ${name}`),
    ...COMMANDS.flatMap(({ name, options }) => [
      `command ${name}`,
      ...options.flatMap(({ flags, choices = [""] }) =>
        choices.map((choice) => `flag ${name} ${flags.split(" ")[0]} ${choice}`.trim()),
      ),
    ]),
    ...fields,
  ]);
}
