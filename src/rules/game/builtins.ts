import { textFile } from "../../table/text.js";
import { builtinFiles, USUAL_FILES } from "../builtin-files.js";
import type { Game } from "../model.js";
import { readRoster } from "../roster/read.js";
import { parseRulebook } from "../rulebook/parse.js";
import { createGame } from "./game.js";

/** A built-in rulebook with its sample roster: arena, conquest, d20, elements or gamebook. */
export function builtinGame(name: string): Game {
  const builtin = builtinFiles(name);
  const rulebook = parseRulebook(builtin.rulebook, {
    file: `${builtin.name}/${USUAL_FILES.rulebook}`,
  });
  const file = textFile(builtin.roster, `${builtin.name}/${USUAL_FILES.roster}`);
  return createGame(rulebook, readRoster(file, rulebook));
}
