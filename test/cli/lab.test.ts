import { expect, test } from "vitest";
import { run, runJson, scratchFolder } from "./run.js";
import { linesLeftOn, openTerminal, terminalTest } from "./terminal.js";

const SAMPLED = ["--rules", "d20", "--method", "sampled", "--seed", "threads", "--samples"];

test.each([
  ["odds", "Knight", "Ogre", ...SAMPLED, "200000"],
  ["why", "Knight", "Ogre", ...SAMPLED, "3000"],
  ["tournament", ...SAMPLED, "8000"],
])("%s gives the same on any number of threads", (...args) => {
  expect(runJson([...args, "--threads", "3"])).toEqual(runJson([...args, "--threads", "1"]));
});

test("a fault reads the same from any thread", () => {
  const rules =
    "format: 1\nstats: { hp: }\nhealth: hp\nturn: foe.hp -= floor(d6 / abs(start.hp - 29)) + 1";
  const roster = [
    "name,hp",
    ...Array.from({ length: 29 }, (_, row) => `f${row},${58 - 2 * row + (row > 27 ? 27 : 0)}`),
  ];
  const cwd = scratchFolder({ "whowins.yaml": rules, "roster.csv": roster.join("\n") });
  const [one, three] = ["1", "3"].map((threads) =>
    run(["tournament", "--seed", "s", "--threads", threads], { cwd }),
  );
  expect(one.status).toBe(2);
  expect(one.stderr).toMatch(/whowins\.yaml:4:\d+: This divides by zero/);
  expect(three).toEqual(one);
});

test("a name that looks like a formula stays text in both tables", () => {
  const stdin = "name,class,hp,strength,speed,magic\n=1+1,R,100,50,5,5\n@b,A,10,5,5,5";
  expect(run(["tournament", "--roster", "-", "--csv"], { stdin }).stdout).toBe(
    "name,class,wins,losses,draws,score,uncertainty\n'=1+1,Robot,2,0,0,1,0\n'@b,Archer,0,2,0,0,0\n",
  );
  expect(run(["tournament", "--roster", "-", "--matrix"], { stdin }).stdout).toBe(
    "first \\ second,'=1+1,'@b\n'=1+1,,1\n'@b,0,\n",
  );
});

test("a wrong name lists the near ones", () => {
  const { status, stderr } = run(["fight", "Blot", "Sage"]);
  expect(status).toBe(2);
  expect(stderr).toContain('Did you mean "Bolt"?');
});

const CTRL_C = "\x03";
const ENDLESS = "--rules d20 --method sampled --samples 1000000000";

terminalTest("Ctrl-C stops even one very long fight", async () => {
  const sides = '"Knight(hp=20000000) x20" "Ogre(hp=20000000) x20"';
  const terminal = openTerminal(`odds ${sides} --rules d20 --rounds none`);
  await terminal.typeAfter(/Ctrl-C stops/, CTRL_C);
  expect(await terminal.finished()).toMatchObject({
    status: 130,
    screen: expect.stringMatching(/Stopped\.\n$/),
  });
});

terminalTest("a terminal shows a provisional answer with its error", async () => {
  const terminal = openTerminal(`odds Knight Ogre ${ENDLESS}`);
  await terminal.typeAfter(/Provisional, from [\d,]+ sampled fights \(±.*Ogre wins/s, CTRL_C);
  expect((await terminal.finished()).status).toBe(130);
});

terminalTest("the final answer replaces all that was provisional", async () => {
  const args = ["why", "Knight", "Ogre(hp=99)", ...SAMPLED, "8000"];
  const { screen } = await openTerminal(args.map((arg) => `"${arg}"`).join(" ")).finished();
  expect(linesLeftOn(screen).slice(1, -2)).toEqual(run(args).stdout.split("\n").slice(0, -1));
});

test("in an exchange, each side's dice are its own and the round is nobody's", () => {
  const { stdout } = run(["fight", "Patrol", "Outpost", "--rules", "conquest", "--seed", "a"]);
  expect(stdout).toMatch(
    /\nRound 1\n {2}Patrol rolls pool\(3, 6\).*\n {2}Outpost rolls pool\(2, 6\)/,
  );
});

test("a label's control characters reach no terminal through JSON or CSV", () => {
  const label = "a\u001b[2J\u009b\u202eb";
  const cwd = scratchFolder({
    "whowins.yaml": `format: 1\nstats: { hp: }\nhealth: hp\nturn: foe.hp -= 1\nmeasures: { ${JSON.stringify(label)}: hp }`,
    "roster.csv": "name,hp\nA,1\nB,1",
  });
  const json = run(["fight", "A", "B", "--json"], { cwd }).stdout;
  const csv = run(["odds", "A", "B", "--vary", "A.hp=1,2", "--csv"], { cwd }).stdout;
  expect(JSON.parse(json).measures[0].name).toBe(label);
  expect(csv).toContain("[2J");
  expect((json + csv).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});
