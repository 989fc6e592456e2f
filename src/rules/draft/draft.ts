import { ifReadable } from "../../core/attempt.js";
import { fold } from "../../core/names.js";
import { listed, quote, shortList } from "../../core/text.js";
import { badFile, type TableFile } from "../../table/table.js";
import { sheetFlag } from "../fighter-names.js";
import { ignoredColumnsLead } from "../layout/header-advice.js";
import { headingKey } from "../layout/headings.js";
import type { Roster, Rulebook } from "../model.js";
import { readRoster } from "../roster/read.js";
import { parseRulebook } from "../rulebook/parse.js";
import { yamlList, yamlText, yamlTexts } from "../yaml/write.js";
import { ChoiceNeeded } from "./choice-needed.js";
import { NOT_AVAILABLE } from "./column-types.js";
import { findTable } from "./find-table.js";
import { findHealth, HEALTH_WITHOUT_COLUMN, middleOf } from "./health.js";
import { placeholderLines } from "./placeholder.js";
import { type DraftStat, type Survey, survey } from "./survey.js";
import { DAMAGE_HEADINGS, HEALTH_HEADINGS, likeliest, rankAmong } from "./vocabulary.js";

export interface DraftOptions {
  readonly sheet?: string;
  /** The one that the file was opened with, for the `roster` key. */
  readonly encoding?: string;
  /** For a file that has none. */
  readonly headings?: readonly string[];
  /** The heading of the health, or "none". */
  readonly health?: string;
  /** The file's path from the rulebook's folder, for the `roster` key. */
  readonly path?: string;
}

export interface RulebookDraft {
  readonly text: string;
  /** What was guessed and what was left out, a sentence or two each. */
  readonly notes: readonly string[];
  /** Those that the draft reads from the file. */
  readonly fighters: readonly string[];
}

/** What the turn takes from, and how much. */
interface PlaceholderTurn {
  readonly health: DraftStat | null;
  readonly healthName: string;
  readonly damage: DraftStat | undefined;
  readonly blow: string;
}

const BLOWS_TO_FALL = 5;
const MOST_BLOWS_TO_FALL = 50;

const TYPE_WORDS: Record<DraftStat["type"], string> = {
  integer: "Whole numbers",
  number: "Numbers with fractions",
  dice: "Dice",
  boolean: "Yes or no",
  oneOf: "One word each",
  anyOf: "Lists of words",
};

/** A rulebook that reads this file as its roster, with a turn that stands in for the game's own. */
export function draftRulebook(file: TableFile, options: DraftOptions = {}): RulebookDraft {
  const table = findTable(file, options.sheet, options.headings);
  const surveyed = survey(table, options.health);
  const health = findHealth(file.name, surveyed, options.health);
  if (surveyed.stats.length === 0) {
    throw badFile(file.name, "has no column of numbers, dice or words to make a stat of.");
  }
  const turn = placeholderTurn(surveyed.stats, health);
  const found = withoutMisfits(surveyed, turn);
  const sheet = file.tabNames.length === 1 ? null : table.raw.sheet;
  const text = rulebookText(found, turn, sheet, options);
  const rulebook = parseRulebook(text);
  const roster = readRoster(file, rulebook, options);
  refuseTwinSheets(file, rulebook, roster, table.raw.rivals);
  const otherSheets = shortList(table.raw.rivals.map(quote));
  return {
    text,
    notes: [
      ...(otherSheets
        ? [
            `The sheet in use is ${quote(sheet ?? "")}, not ${otherSheets}. Choose another with --sheet.`,
          ]
        : []),
      ...guesses(found, turn),
      ...omissions(found),
      ...roster.notices.filter((notice) => !notice.startsWith(ignoredColumnsLead(table))),
    ],
    fighters: roster.fighters.map(({ name }) => name),
  };
}

/** A cell that does not fit would cost a fighter, which a stat that the turn never reads is not worth. */
function withoutMisfits(found: Survey, { health, damage }: PlaceholderTurn): Survey {
  const { name, stats, leftOut } = found;
  const spare = stats.filter((stat) => stat.misfit !== null && stat !== health && stat !== damage);
  const kept = stats.filter((stat) => !spare.includes(stat));
  const reasons = spare.map(({ heading, misfit }) => ({
    heading,
    reason: `${quote(misfit ?? "")} is not like its other cells`,
  }));
  return kept.length === 0 ? found : { name, stats: kept, leftOut: [...leftOut, ...reasons] };
}

/** The draft names its sheet, which would settle for good a choice between an old one and a new. */
function refuseTwinSheets(
  file: TableFile,
  rulebook: Rulebook,
  roster: Roster,
  rivals: readonly string[],
): void {
  const names = new Set(roster.fighters.map(({ name }) => fold(name)));
  const twins = rivals.filter((sheet) =>
    ifReadable(() => readRoster(file, rulebook, { sheet }))?.fighters.some(({ name }) =>
      names.has(fold(name)),
    ),
  );
  if (twins.length > 0) {
    const choices = [roster.sheet ?? "", ...twins];
    const question = `The sheets ${shortList(choices.map(quote), "and")} have some of the same fighters. Which is the roster?`;
    const how = `Name it with ${shortList(choices.map(sheetFlag))}.`;
    throw new ChoiceNeeded(file.name, { option: "sheet", question, choices }, how);
  }
}

function placeholderTurn(stats: readonly DraftStat[], health: DraftStat | null): PlaceholderTurn {
  const asDamage = (heading: string): number => rankAmong(DAMAGE_HEADINGS, heading);
  const usualHealth = health ? middleOf(health) : HEALTH_WITHOUT_COLUMN;
  const dice = stats.filter(
    ({ type, heading }) => type === "dice" && rankAmong(HEALTH_HEADINGS, heading) < 0,
  );
  // A blow that is tiny beside the health would make the first answer slow.
  const telling = stats.filter(
    (stat) => stat !== health && middleOf(stat) * MOST_BLOWS_TO_FALL >= usualHealth,
  );
  const damage =
    likeliest(dice, asDamage) ??
    likeliest(telling, asDamage) ??
    dice.find(({ heading }) => !/hit ?di/i.test(heading));
  const amount =
    damage?.type === "number" && health?.type !== "number" ? `round(${damage.name})` : damage?.name;
  let healthName = health?.name ?? "life";
  while (!health && stats.some(({ name }) => name === healthName)) {
    healthName += "Left";
  }
  const blow = amount ? `max(1, ${amount})` : String(Math.ceil(usualHealth / BLOWS_TO_FALL));
  return { health, healthName, damage, blow };
}

function rulebookText(
  { name, stats }: Survey,
  { health, healthName, blow }: PlaceholderTurn,
  sheet: string | null,
  { path, encoding, headings }: DraftOptions,
): string {
  const isUsual = name.length === 1 && ["name", ""].includes(headingKey(name[0]));
  const roster = [
    ...(path === undefined ? [] : [`  file: ${yamlText(path)}`]),
    ...(sheet === null ? [] : [`  sheet: ${yamlText(sheet)}`]),
    ...(encoding === undefined ? [] : [`  encoding: ${yamlText(encoding)}`]),
    ...(headings === undefined ? [] : [`  headings: ${yamlList(headings)}`]),
    ...(stats.some((stat) => stat.hasNotAvailable)
      ? [`  blanks: [${yamlText(NOT_AVAILABLE)}]`]
      : []),
    ...(isUsual ? [] : [`  name: ${yamlTexts(name)}`]),
  ];
  const lines = [
    "format: 1",
    ...(roster.length > 0 ? ["roster:", ...roster] : []),
    "",
    "# One for each column that a script may read. The alias is the column's heading.",
    "stats:",
    ...stats.map((stat) => `  ${stat.name}: { ${keysOf(stat, stat === health).join(", ")} }`),
    "",
    ...(health
      ? []
      : [
          "# PLACEHOLDER: no column gives the health.",
          "vars:",
          `  ${healthName}: ${HEALTH_WITHOUT_COLUMN}`,
        ]),
    `health: ${healthName}`,
    "",
    ...placeholderLines(healthName, blow),
  ];
  return `${lines.join("\n")}\n`;
}

function hasBlankNumbers({ type, hasBlanks, numbers }: DraftStat): boolean {
  return hasBlanks && (type === "dice" || numbers.length > 0);
}

function keysOf(stat: DraftStat, isHealth: boolean): string[] {
  const { type, words, hasBlanks, numbers, heading } = stat;
  const keys: string[] = [];
  if (type === "oneOf" || type === "anyOf") {
    const none =
      type === "oneOf" && hasBlanks ? (words.find((word) => /^none$/i.test(word)) ?? "none") : null;
    const all = new Set(none ? [...words, none] : words);
    keys.push(`${type}: ${yamlList([...all])}`, ...(none ? [`default: ${none}`] : []));
  } else if (type !== "integer") {
    keys.push(`type: ${type}`);
  }
  if (isHealth) {
    keys.push(`min: ${Math.min(1, numbers.find((value) => value > 0) ?? 1)}`);
  } else if (hasBlankNumbers(stat)) {
    keys.push("default: 0");
  }
  return [...keys, `aliases: [${yamlText(heading)}]`];
}

function guesses({ name, stats }: Survey, { health, damage, blow }: PlaceholderTurn): string[] {
  const headingsOf = (some: readonly DraftStat[]): string =>
    shortList(
      some.map(({ heading }) => quote(heading)),
      "and",
    );
  const byType = Object.entries(TYPE_WORDS).flatMap(([type, words]) => {
    const some = stats.filter((stat) => stat.type === type);
    return some.length > 0 ? `${words}: ${headingsOf(some)}.` : [];
  });
  const zeroed = stats.filter((stat) => stat !== health && hasBlankNumbers(stat));
  return [
    ...(name[0] === "" ? [] : [`Names: ${listed(name.map(quote), "and")}.`]),
    health
      ? `Health: ${quote(health.heading)}.`
      : `No column is taken for the health, so for now everyone has ${HEALTH_WITHOUT_COLUMN}. If one holds it, name that with --health.`,
    ...byType,
    ...(stats.some((stat) => stat.hasNotAvailable) ? [`${NOT_AVAILABLE} counts as a blank.`] : []),
    ...(zeroed.length > 0 ? [`A blank counts as 0 in ${headingsOf(zeroed)}.`] : []),
    ...stats.flatMap(({ heading, settled }) =>
      settled === null
        ? []
        : `Took the mark in ${quote(settled)}, under ${quote(heading)}, to group thousands.`,
    ),
    `The turn is a placeholder: three times in four, it deals ${damage ? quote(damage.heading) : blow}. Replace it with your rules.`,
  ];
}

function omissions({ leftOut }: Survey): string[] {
  const byReason = new Map<string, Set<string>>();
  for (const { heading, reason } of leftOut) {
    byReason.set(reason, (byReason.get(reason) ?? new Set<string>()).add(quote(heading)));
  }
  return Array.from(
    byReason,
    ([reason, headings]) => `Left out ${shortList([...headings], "and")}: ${reason}.`,
  );
}
