import { Command, CommanderError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { WhoWinsError } from "../../core/error.js";
import { TWO_SIDES } from "../../core/two-sides.js";
import type { OptionEntry } from "../lab-options.js";
import { COMMANDS, type CommandEntry } from "./command-list.js";

/** Runs one command line. A mistake in its usage is thrown as any other bad input is. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("whowins")
    .description(manifest.description)
    .version(manifest.version, "-V, --version", "show the version")
    .helpOption("-h, --help", "show help, with examples")
    .helpCommand(false)
    .configureHelp({
      minWidthToWrap: 20,
      subcommandTerm: (command) =>
        `${command.name()} ${command.usage().replace("[options]", "").trim()}`.trim(),
    })
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText(
      "after",
      "\nWith no command, a menu. Each command has examples: whowins COMMAND --help",
    );
  for (const entry of COMMANDS) {
    addCommand(program, entry);
  }
  try {
    await program.parseAsync(args[0] === "help" ? [...args.slice(1), "--help"] : args, {
      from: "user",
    });
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      throw error;
    }
    if (error.exitCode !== 0) {
      throw new WhoWinsError("input", usageMistake(error, program));
    }
  }
}

function addCommand(program: Command, entry: CommandEntry): void {
  const command = program
    .command(entry.name)
    .helpGroup(`${entry.group}:`)
    .summary(entry.summary)
    .description(entry.about ? `${entry.summary}\n\n${entry.about}` : entry.summary)
    .addHelpText("after", `\nExamples:\n${entry.examples.map((line) => `  ${line}`).join("\n")}`)
    .action(async () => {
      const { run } = await entry.load();
      await run(command.args, command.opts() as never);
    });
  if (entry.operands) {
    command.arguments(entry.operands);
  }
  for (const option of entry.options) {
    command.addOption(toOption(option));
  }
}

function toOption({ flags, help, choices, repeatable, conflicts }: OptionEntry): Option {
  const option = new Option(flags, help).conflicts([...(conflicts ?? [])]);
  if (choices) {
    option.choices(choices);
  }
  if (repeatable) {
    option.argParser((value: string, earlier: string[] = []) => [...earlier, value]);
  }
  return option;
}

/** Commander's complaint as one sentence, and where to read more. */
function usageMistake(error: CommanderError, program: Command): string {
  const complaint =
    error.code === "commander.help"
      ? "a command is missing"
      : error.message
          .replace(/^error: /, "")
          .replace(/\n\((Did you mean .*)\)$/, ". $1")
          .replaceAll("\n", " ");
  const known = COMMANDS.find(({ name }) => name === program.args[0]);
  const help = known ? `whowins ${known.name} --help` : "whowins --help";
  const isMiscounted = /^commander\.(excessArguments|missingArgument)$/.test(error.code);
  if (known?.operands === "<side> <side>" && isMiscounted) {
    return `Give two sides, without "vs", and put quotes round one that has spaces. ${TWO_SIDES} See "${help}".`;
  }
  const sentence = complaint[0].toUpperCase() + complaint.slice(1);
  return `${sentence}${/[.?]$/.test(sentence) ? "" : "."} See "${help}".`;
}
