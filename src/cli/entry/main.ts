#!/usr/bin/env node
import { WhoWinsError } from "../../core/error.js";
import { flow, notice } from "../output.js";
import { refuseLostFlags } from "./lost-flags.js";
import { runCommand } from "./run-command.js";

const BAD_INPUT = 2;
const OUR_FAULT = 70;

try {
  const args = process.argv.slice(2);
  if (args.length > 0) {
    refuseLostFlags(args);
    await runCommand(args);
  } else if (process.stdin.isTTY && process.stdout.isTTY) {
    const { chooseFromMenu } = await import("./menu.js");
    const chosen = await chooseFromMenu();
    if (chosen) {
      await runCommand(chosen);
    }
  } else {
    await runCommand(["--help"]);
  }
} catch (error) {
  if (error instanceof WhoWinsError) {
    // An indented line is a file's own, or the caret under it, and must keep its shape.
    notice(error.message.replace(/^\S.*/gm, (line) => flow(line, process.stderr)));
    process.exitCode = BAD_INPUT;
  } else {
    notice("This is a bug in whowins, not a mistake of yours. Please report it with these lines:");
    console.error(error);
    process.exitCode = OUR_FAULT;
  }
}
