import { readCsv } from "../table/csv.js";
import { builtinFiles, USUAL_FILES } from "./builtin-files.js";
import { createGame } from "./game.js";
import type { Game } from "./model.js";
import { headerFit } from "./roster/header.js";
import { readRoster } from "./roster/read.js";
import { parseRulebook } from "./rulebook/parse.js";

/** A built-in rulebook with its sample roster: arena, conquest, d20, elements or gamebook. */
export function builtinGame(name: string): Game {
  const builtin = builtinFiles(name);
  const rulebook = parseRulebook(builtin.rulebook, {
    file: `${builtin.name}/${USUAL_FILES.rulebook}`,
  });
  const file = `${builtin.name}/${USUAL_FILES.roster}`;
  const table = readCsv(builtin.roster, { file, fit: headerFit(rulebook) });
  return createGame(rulebook, readRoster(table, rulebook));
}
