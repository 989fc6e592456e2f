import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { CLI, ENV, ROOT, scratchFolder } from "../cli/run.js";
import type { Block } from "./pages.js";

export function isExample({ language, marks }: Block) {
  const runs = ["console", "js"].includes(language) || "file" in marks || "append" in marks;
  return runs && !("skip" in marks);
}

export function runExample(block: Block, folder: string) {
  const { language, marks, text } = block;
  if (marks.append) {
    fs.appendFileSync(join(folder, marks.append), text);
  } else if (language === "diff") {
    patch(block, join(folder, marks.file));
  } else if (marks.file) {
    fs.writeFileSync(join(folder, marks.file), text);
  } else if (language === "js") {
    runScript(block, folder);
  } else {
    runSession(block, folder);
  }
}

function patch({ place, text }: Block, path: string) {
  const without = (sign: string) =>
    text.replace(new RegExp(`^\\${sign}.*\n`, "gm"), "").replace(/^./gm, "");
  const pieces = fs.readFileSync(path, "utf8").split(without("+"));
  expect(pieces.length - 1, `${place}: places that the diff fits`).toBe(1);
  fs.writeFileSync(path, pieces.join(without("-")));
}

function runScript({ place, text }: Block, folder: string) {
  if (fs.mkdirSync(join(folder, "node_modules"), { recursive: true })) {
    fs.symlinkSync(ROOT, join(folder, "node_modules", "whowins"), "junction");
  }
  fs.writeFileSync(join(folder, "example.mjs"), text);
  const { status, printed } = runNode(["example.mjs"], folder, "");
  expectShown(printed, (text.match(/(?<=\/\/ → ).*\n/g) ?? []).join(""), place);
  expect(status, place).toBe(0);
}

function runSession({ place, marks, text }: Block, folder: string) {
  const [before, ...steps] = text.split(/^\$ /m);
  expect(before, `${place} must start with a command`).toBe("");
  steps.forEach((step, index) => {
    const [, line, shown] = /^(.*)\n(.*(?:\n.*)*)/.exec(step);
    const [, echoed, command] = /^(?:echo (.*?) \| )?(.*)/.exec(line);
    const [program, ...args] = wordsOf(command);
    const typed = echoed ? [wordsOf(echoed).join(" ")] : (shown.match(/(?<=\? ).+/g) ?? []);
    expect(["whowins", "cat"], place).toContain(program);
    const { status, printed } =
      program === "cat"
        ? { status: 0, printed: fs.readFileSync(join(folder, args[0]), "utf8") }
        : runNode([CLI, ...args], folder, `${typed.join("\n")}\n`);
    const where = `${place}: ${line}`;
    expectShown(printed, shown, where);
    expect(status, where).toBe(index === steps.length - 1 ? Number(marks.status ?? 0) : 0);
  });
}

export function wordsOf(line: string) {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** Both streams go to one file, which keeps them in the order that a terminal shows. */
function runNode(args: string[], cwd: string, input: string) {
  const path = join(scratchFolder(), "screen");
  const screen = fs.openSync(path, "a");
  const { status } = spawnSync(process.execPath, args, {
    cwd,
    env: ENV,
    input,
    stdio: ["pipe", screen, screen],
    timeout: 120_000,
  });
  fs.closeSync(screen);
  return { status, printed: fs.readFileSync(path, "utf8") };
}

function expectShown(printed: string, shown: string, where: string) {
  const tidy = (text: string) => `${text.replace(/ +$/gm, "").trimEnd()}\n`;
  const pattern = tidy(shown)
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/^ *…\n/gm, "(?:.*\n)*?")
    .replaceAll("…", ".*");
  if (!new RegExp(`^${pattern}$`).test(tidy(printed))) {
    expect(tidy(printed), where).toBe(tidy(shown));
  }
}
