import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { CLI, run, runJson, scratchFolder } from "./run.js";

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

test.skipIf(process.platform === "win32")("Ctrl-C stops long work", async () => {
  const child = spawn(process.execPath, [CLI, "odds", "Knight", "Ogre", ...SAMPLED, "1000000000"]);
  await once(child.stderr, "data");
  setTimeout(() => child.kill("SIGINT"), 500);
  expect((await once(child, "exit"))[0]).toBe(130);
});
