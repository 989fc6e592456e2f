import { quote, shortList } from "../../core/text.js";
import { badFile, type TableFile } from "../../table/table.js";
import { baseName } from "../folder/folder.js";
import { ignoredColumnsLead } from "../layout/header-advice.js";
import { draftCardGame } from "./card-game.js";
import { draftFighters } from "./fighters.js";
import { findTable } from "./find-table.js";
import { findHealth } from "./health.js";
import type { DraftOptions, RulebookDraft } from "./model.js";
import { survey } from "./survey.js";
import { CARD_WORD, COPIES_HEADINGS, HEALTH_HEADINGS, rankAmong } from "./vocabulary.js";

/** A rulebook for this file of fighters or of cards, with a turn that stands in for the game's own. */
export function draftRulebook(file: TableFile, options: DraftOptions = {}): RulebookDraft {
  const table = findTable(file, options.sheet, options.headings);
  const found = survey(table, options.health);
  const { sheet, rivals } = table.raw;
  const source = {
    ...options,
    sheet: file.tabNames.length === 1 ? undefined : (sheet ?? undefined),
  };
  const headings = [...found.stats, ...found.leftOut].map(({ heading }) => heading);
  const has = (known: readonly RegExp[]): boolean =>
    headings.some((it) => rankAmong(known, it) >= 0);
  const mayBeCards =
    options.health === undefined &&
    (has(COPIES_HEADINGS.slice(0, 1)) ||
      [...found.name, sheet ?? "", baseName(file.name)].some((text) => CARD_WORD.test(text)));
  const areCards = options.cards ?? (mayBeCards && !has(HEALTH_HEADINGS));
  const health = areCards ? null : findHealth(file.name, found, options.health);
  if (found.stats.length === 0) {
    throw badFile(file.name, "has no column of numbers, dice or words to make a stat of.");
  }
  const draft = areCards
    ? draftCardGame(file, found, source)
    : draftFighters(file, found, { ...source, rivals }, health);
  const others = shortList(rivals.map(quote));
  const notes = [
    others &&
      `The sheet in use is ${quote(sheet ?? "")}, not ${others}. Choose another with --sheet.`,
    ...draft.notes.filter((note) => !note.startsWith(ignoredColumnsLead(table))),
  ];
  return { ...draft, notes: notes.filter(Boolean), mayBeCards: mayBeCards && !areCards };
}
