import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { writeFiles } from "../../src/cli/files/write-files.js";
import { CLI, ROOT, run, scratchFolder } from "./run.js";

const PAGE = join(ROOT, "dist", "whowins.html");
const unixTest = test.skipIf(process.platform === "win32");
const contentsOf = (folder: string) =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]),
  );
const inShell = (line: string, cwd: string) =>
  spawnSync("sh", ["-c", line.replace("whowins", `"${process.execPath}" "${CLI}"`)], {
    cwd,
    encoding: "utf8",
  });

test("no file is written if one has changed since it was read", () => {
  const cwd = scratchFolder({ a: "old", b: "edited" });
  const was = Buffer.from("old");
  const files = ["a", "b"].map((name) => ({ path: join(cwd, name), was, content: "new" }));
  expect(() => writeFiles([{ path: join(cwd, "c"), content: "new" }, ...files])).toThrow(
    /b: it has changed since it was read\. Nothing was written/,
  );
  expect(contentsOf(cwd)).toEqual({ a: "old", b: "edited" });
});

// An access list, and whatever else the system keeps about a file, goes with its inode.
unixTest("a file keeps its inode, its links, its permissions and its owner", () => {
  const cwd = scratchFolder({ hard: "a longer text", soft: "old" });
  const at = (name: string) => join(cwd, name);
  fs.linkSync(at("hard"), at("twin"));
  fs.symlinkSync(at("soft"), at("alias"));
  fs.chmodSync(at("soft"), 0o640);
  if (process.getuid() === 0) {
    fs.chownSync(at("soft"), 1234, 1234);
  }
  const { ino, uid, gid, mode } = fs.statSync(at("soft"));
  writeFiles(["hard", "alias"].map((name) => ({ path: at(name), content: "new" })));
  expect(contentsOf(cwd)).toEqual({ hard: "new", twin: "new", soft: "new", alias: "new" });
  expect(fs.statSync(at("soft"))).toMatchObject({ ino, uid, gid, mode });
});

// A limit on the size of files fails a write part of the way through, as a full disk does.
unixTest.each(["init", "web --out page.html", "web --out linked.html", "web --out new.html"])(
  "with no room, %s leaves the folder as it was",
  (command) => {
    const cwd = scratchFolder();
    // A write changes these within their first kilobyte, before it meets the limit.
    const page = fs.readFileSync(PAGE, "utf8").replace("</title>", " </title>");
    fs.writeFileSync(join(cwd, "page.html"), page);
    fs.writeFileSync(join(cwd, "linked.html"), page);
    fs.linkSync(join(cwd, "linked.html"), join(cwd, "twin.html"));
    const before = contentsOf(cwd);
    const { status, stderr } = inShell(`ulimit -f 4; whowins ${command}`, cwd);
    expect([status, isDeepStrictEqual(contentsOf(cwd), before)]).toEqual([2, true]);
    expect(stderr).toContain("no room for it. Nothing was written.");
  },
);

test("a missing folder is named as the cause", () => {
  expect(run(["web", "--out", "nowhere/page.html"], { cwd: scratchFolder() }).stderr).toContain(
    "nowhere/page.html: its folder does not exist",
  );
});

unixTest("tune --write writes even if nobody reads its output", () => {
  const cwd = scratchFolder();
  run(["init", "conquest"], { cwd });
  inShell("whowins tune --write | true", cwd);
  expect(run(["check"], { cwd }).status).toBe(0);
});
