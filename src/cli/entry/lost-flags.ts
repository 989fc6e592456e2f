import { WhoWinsError } from "../../core/error.js";
import { listed } from "../../core/text.js";
import { COMMANDS } from "./command-list.js";

/**
 * Without `--`, which PowerShell drops unless it is quoted, `npm start` keeps our flags for itself.
 * The command would then run without them. npm leaves each in the environment, as a setting.
 */
export function refuseLostFlags([name]: readonly string[]): void {
  const { env } = process;
  if (env.npm_lifecycle_event !== "start" || env.npm_package_name !== "whowins") {
    return;
  }
  const options = COMMANDS.find((command) => command.name === name)?.options ?? [];
  const lost = options
    .map(({ flags }) => flags.split(" ")[0])
    .filter((flag) => settingsOf(flag).every((setting) => `npm_config_${setting}` in env));
  if (lost.length > 0) {
    throw new WhoWinsError(
      "input",
      `npm took ${listed(lost, "and")} for itself. Put '--' before the command, with the quotes, which PowerShell needs:\n` +
        `  npm start '--' ${name} … ${lost.join(" ")}`,
    );
  }
}

function settingsOf(flag: string): string[] {
  // npm reads this one as its own -p -l -a -y.
  return flag === "--play"
    ? ["parseable", "long", "all", "yes"]
    : [flag.replace(/^--(no-)?/, "").replaceAll("-", "_")];
}
