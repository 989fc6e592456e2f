import { textFile } from "../../table/text/text-file.js";
import { builtinFiles, USUAL_FILES } from "../builtin-files.js";
import type { Game } from "../model.js";
import { readRosterWithSheets } from "../roster/sheets.js";
import { parseRulebook } from "../rulebook/parse.js";
import { createGame } from "./game.js";

/** A built-in rulebook, such as `d20`, with its sample roster and sheets. `whowins init --list` names them all. */
export function builtinGame(name: string): Game {
  const builtin = builtinFiles(name);
  const rulebook = parseRulebook(builtin.rulebook, {
    file: `${builtin.name}/${USUAL_FILES.rulebook}`,
  });
  const roster = textFile(builtin.roster, `${builtin.name}/${USUAL_FILES.roster}`);
  const sheets = builtin.sheets.map((sheet) =>
    textFile(sheet.text, `${builtin.name}/${sheet.name}`),
  );
  return createGame(
    rulebook,
    readRosterWithSheets(rulebook, roster, (rules) => sheets[rulebook.sheets.indexOf(rules)]),
  );
}
