import { join } from "node:path";
import { COMMANDS } from "../../src/cli/entry/command-list.js";
import * as games from "../../src/index.js";
import * as lab from "../../src/lab.js";
import { ROOT, run, scratchFolder } from "../cli/run.js";

const STALLING =
  "name,class,hp,strength,speed,magic\nA,C,99,255,65,1\nB,C,99,255,65,1\nC,R,1,1,1,1";
const CASES = join(ROOT, "test", "cases");
const GOALS = `format: 1
goals: [{ every: fighter, score: 40%..60% }]
change: { Bolt.hp: 259..260 }`;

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
  "why Hero Orc --rules gamebook",
  "fight Duelist Raider --rules weapons/whowins.yaml --seed 1",
  "why Duelist Raider --rules weapons/whowins.yaml",
  "odds Gunners Brutes --rules volley/whowins.yaml",
  "odds Gunners Brutes --rules volley/whowins.yaml --vary Gunners.shots=1..2",
  "odds Knight Ogre --rules d20 --measure left=hp",
  "why Hero Orc --rules gamebook --measure left=stamina",
  "tournament --roster stalling.csv",
  "check goals.txt",
  "tune goals.txt",
];

/** A fighter's stats are its rulebook's business. */
const OPEN = ["start", "state"];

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
  const cwd = scratchFolder({ "stalling.csv": STALLING, "goals.txt": GOALS });
  const fields = RUNS.flatMap((line) => {
    const args = line
      .split(" ")
      .map((word) => (word.endsWith("/whowins.yaml") ? join(CASES, word) : word));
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
