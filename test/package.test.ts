import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readCaseFile } from "./cases.js";
import { ROOT, scratchFolder } from "./cli/run.js";

const PROGRAM = `
import { builtinGame, type Odds, odds } from "whowins/lab";
import { Archer, battle, type FighterInterface, Robot } from "whowins";
const archer: FighterInterface = new Archer("Xephos", 200, 13, 21, 10);
const turns: number = battle(archer, new Robot("Tron", 1, 1, 1, 1)).turns;
const { first }: Odds = await odds(builtinGame("conquest"), "Patrol", "Outpost");
console.log(JSON.stringify([turns, first.toFixed(3)]));
`;

const COMMONJS_PROGRAM = `
import { dodgeball, type Rank, scoreBattle } from "whowins";
import { type Breakpoint, builtinGame, type MatchOdds, type VaryPoint, why } from "whowins/lab";
export type Parts = [Rank, VaryPoint, ReturnType<typeof scoreBattle>];
const game = builtinGame("arena");
dodgeball(3, 5, { seed: dodgeball(3, 5).seed });
why(game, "Bolt", "Sage")
  .then((first) => why(game, "Bolt", "Sage", { seed: first.seed }))
  .then((again) => {
    const odds: MatchOdds = again.odds;
    const flips: readonly Breakpoint[] = again.breakpoints;
    console.log(odds.second, flips.length);
  });
`;

const shell = (command: string, cwd: string, input = "") =>
  execSync(command, { cwd, input, encoding: "utf8", stdio: "pipe" });

test("the tarball installs outside the checkout, plays, and type-checks", () => {
  const folder = scratchFolder({ "package.json": '{ "type": "module" }', "play.ts": PROGRAM });
  // Packing runs the set-up, which finds dist/ fresh and leaves it to the other tests.
  const [{ filename, files }] = JSON.parse(
    shell(`npm pack --json --pack-destination "${folder}"`, ROOT),
  );
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
  shell(`npm install --prefer-offline --no-audit --no-fund ./${filename} typescript@5`, folder);

  const example = readCaseFile("battle-sim-example.txt");
  const answers = example.match(/(?<=\? ).+/g).join("\n");
  expect(shell("npm exec --no -- whowins battle-sim", folder, answers)).toBe(example);
  expect(shell('npm exec --no -- whowins arena "侍 R 9 9 9 9" "B C 1 1 1 1"', folder)).toContain(
    "侍 wins",
  );

  shell(
    `node "${join(ROOT, "node_modules/typescript/bin/tsc")}" --strict --module nodenext play.ts`,
    folder,
  );
  expect(JSON.parse(shell("node play.js", folder))).toEqual([1, "0.656"]);
  mkdirSync(join(folder, "old"));
  writeFileSync(join(folder, "old", "package.json"), "{}");
  writeFileSync(join(folder, "old", "ask.ts"), COMMONJS_PROGRAM);
  shell("npm exec --no -- tsc --strict --module commonjs old/ask.ts", folder);
  expect(shell("node old/ask.js", folder)).toBe("1 8\n");
  expect(shell("npm exec --no -- whowins tournament --threads 2", folder)).toContain("strongest");
  shell("npm exec --no -- whowins web --out page.html", folder);
  expect(readFileSync(join(folder, "page.html"), "utf8")).toContain("<title>Who wins?");
}, 300_000);

test("the published types reach none of the engine's classes or tables", () => {
  const textsIn = (folder: string) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(join(ROOT, folder, file), "utf8"));
  const valuesIn = (folder: string) =>
    textsIn(folder).flatMap(
      (text) => text.match(/(?<=^(?:export|declare) (?:class|const) )\w+/gm) ?? [],
    );
  const [engine, published] = [valuesIn("src/engine"), valuesIn("dist/types")];
  expect([engine.includes("Simulator"), published.includes("Robot")]).toEqual([true, true]);
  expect(published.filter((name) => engine.includes(name))).toEqual([]);
});

test("npm start adds nothing to a command's output", () => {
  const env = { ...process.env, npm_config_loglevel: undefined };
  const printed = execSync("npm start -- dodgeball 3 5 --json", {
    cwd: ROOT,
    env,
    encoding: "utf8",
  });
  expect(JSON.parse(printed).winner).toBe(3);
});

// PowerShell hands npm these lines when `--` is not quoted. npm 12 refuses them by itself.
test.each([
  ["dodgeball 3 5 --odds", "--odds"],
  ["odds Bolt Sage --seed 5 --play best", "--play"],
  ["battle-sim --no-echo", "--no-echo"],
])("npm start %s is refused, and does not run without its flags", (line, flag) => {
  const { status, stdout, stderr } = spawnSync(`npm start ${line}`, {
    cwd: ROOT,
    env: { ...process.env, npm_config_loglevel: undefined },
    shell: true,
    encoding: "utf8",
  });
  expect([status > 0, stdout]).toEqual([true, ""]);
  if (Number.parseInt(shell("npm --version", ROOT), 10) < 12) {
    expect(stderr).toMatch(new RegExp(`npm start '--' ${line.split(" ")[0]} .*${flag}`));
  }
});

test("lint refuses an import against the arrows, and an if without braces", () => {
  const planted = {
    "src/games/arena/a.ts": 'import "../../engine/x.js";',
    "src/engine/b.ts": 'import "node:fs";',
    "src/report/c.ts": 'export { x } from "../engine/x.js";',
    "src/web/d.ts": 'import "../cli/x.js";',
    "test/e.ts": "if (Date.now()) Date.now();",
    "src/report/allowed.ts": 'import type { X } from "../engine/x.js";\nexport type Y = X[];',
  };
  const folder = scratchFolder();
  for (const file of ["biome.json", "scripts/types-only.grit"]) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  for (const [file, code] of Object.entries(planted)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [biome, "lint", "--vcs-enabled=false", "--colors=off", "--reporter=github"],
    {
      cwd: folder,
      encoding: "utf8",
    },
  );
  const fired = [...stdout.matchAll(/^::error title=.*?(\w+),file=.*?(\w+\.ts),/gm)];
  expect(fired.map(([, rule, file]) => `${file} ${rule}`).sort(), stderr).toEqual([
    "a.ts noRestrictedImports",
    "b.ts noNodejsModules",
    "c.ts plugin",
    "d.ts noRestrictedImports",
    "e.ts useBlockStatements",
  ]);
});

test.each([
  ["files, through a type", { "a.ts": "./b", "b.ts": "./a" }, "a.ts -> b.ts -> a.ts"],
  ["folders", { "x/a.ts": "../y/b", "y/b.ts": "../x/c", "x/c.ts": "./d" }, "x/ -> y/ -> x/"],
  ["a folder and its parent", { "a.ts": "./x/b", "x/b.ts": "../c", "c.ts": "./d" }, "* -> x/ -> *"],
])("lint refuses a circle of %s", (_, imports, circle) => {
  const folder = scratchFolder();
  for (const [file, target] of Object.entries(imports)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `import type { X } from "${target}.js";`);
  }
  const script = join(ROOT, "scripts/check-cycles.mjs");
  const { status, stderr } = spawnSync(process.execPath, [script, folder], { encoding: "utf8" });
  expect([status, stderr.match(/(?<=^Import cycle: ).*/gm)]).toEqual([1, [circle]]);
});
