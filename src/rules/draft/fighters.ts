import { ifReadable } from "../../core/attempt.js";
import { fold } from "../../core/names.js";
import { grouped, quote, shortList } from "../../core/text.js";
import type { TableFile } from "../../table/table.js";
import { sheetFlag } from "../fighter-names.js";
import type { Roster, Rulebook } from "../model.js";
import { readRoster } from "../roster/read.js";
import { parseRulebook } from "../rulebook/parse.js";
import { ChoiceNeeded } from "./choice-needed.js";
import { HEALTH_WITHOUT_COLUMN } from "./health.js";
import type { RulebookDraft, TableSource } from "./model.js";
import { notesOn } from "./notes.js";
import { blowTurn } from "./placeholder.js";
import { type DraftStat, middleOf, type Survey, withoutMisfits } from "./survey.js";
import { indented, readingLines, statLines } from "./table-keys.js";
import {
  DAMAGE_HEADINGS,
  HEALTH_HEADINGS,
  headed,
  LIMIT_HEADINGS,
  PRICE_HEADINGS,
  rankAmong,
} from "./vocabulary.js";

const BLOWS_TO_FALL = 5;
const MOST_BLOWS_TO_FALL = 50;
/** A team can pay for about this many fighters of the usual price, and have twice as many. */
const USUAL_TEAM = 4;

/** Rules that read the file as their roster. `rivals` are its other sheets that could be one. */
export function draftFighters(
  file: TableFile,
  surveyed: Survey,
  source: TableSource & { readonly rivals: readonly string[] },
  health: DraftStat | null,
): RulebookDraft {
  const { damage, blow } = blowOf(surveyed.stats, health);
  const found = withoutMisfits(surveyed, [health, damage]);
  let life = health?.name ?? "life";
  while (!health && found.stats.some(({ name }) => name === life)) {
    life += "Left";
  }
  const team = teamOf(found.stats.filter((stat) => stat !== health));
  const reading = readingLines(found, source);
  const text = [
    "format: 1",
    ...(reading.length > 0 ? ["roster:", ...indented(reading)] : []),
    "",
    ...statLines(found.stats, health),
    "",
    ...(health
      ? []
      : [
          "# PLACEHOLDER: no column gives the health.",
          "vars:",
          `  ${life}: ${HEALTH_WITHOUT_COLUMN}`,
        ]),
    `health: ${life}`,
    "",
    ...(team?.lines ?? []),
    ...blowTurn(life, blow),
    "",
  ].join("\n");
  const rulebook = parseRulebook(text);
  const roster = readRoster(file, rulebook, source);
  refuseTwinSheets(file, rulebook, roster, source.rivals);
  const uses = [
    health
      ? `Health: ${quote(health.heading)}.`
      : `For now, everyone has ${HEALTH_WITHOUT_COLUMN} health.`,
    `The turn is a placeholder: three times in four, it deals ${damage ? quote(damage.heading) : blow}. Replace it with your rules.`,
    ...(team ? [team.note] : []),
  ];
  return {
    text,
    decks: null,
    rows: roster.fighters.length,
    fighters: roster.fighters.map(({ name }) => name),
    hasPrices: team !== null,
    notes: [...notesOn(found, health, uses), ...roster.notices],
  };
}

/** The column that the turn deals, if one will do, and the formula for a blow. */
function blowOf(
  stats: readonly DraftStat[],
  health: DraftStat | null,
): { damage: DraftStat | undefined; blow: string } {
  const usualHealth = health ? middleOf(health) : HEALTH_WITHOUT_COLUMN;
  const dice = stats.filter(
    ({ type, heading }) => type === "dice" && rankAmong(HEALTH_HEADINGS, heading) < 0,
  );
  // A blow that is tiny beside the health would make the first answer slow.
  const telling = stats.filter(
    (stat) => stat !== health && middleOf(stat) * MOST_BLOWS_TO_FALL >= usualHealth,
  );
  const damage =
    headed(dice, DAMAGE_HEADINGS) ??
    headed(telling, DAMAGE_HEADINGS) ??
    dice.find(({ heading }) => !/hit ?di/i.test(heading));
  const amount =
    damage?.type === "number" && health?.type !== "number" ? `round(${damage.name})` : damage?.name;
  const blow = amount ? `max(1, ${amount})` : String(Math.ceil(usualHealth / BLOWS_TO_FALL));
  return { damage, blow };
}

/** The rulebook's `builds`, where a column holds prices. */
function teamOf(stats: readonly DraftStat[]): { lines: string[]; note: string } | null {
  const usable = stats.filter((stat) => stat.numbers[0] >= 0 && middleOf(stat) > 0);
  const price = headed(usable, PRICE_HEADINGS);
  if (!price) {
    return null;
  }
  const limit = headed(
    usable.filter(({ type, hasBlanks }) => type === "integer" && !hasBlanks),
    LIMIT_HEADINGS,
  );
  const wanted = Math.max(USUAL_TEAM * middleOf(price), price.numbers.at(-1) ?? 0);
  const step = 10 ** Math.max(0, Math.floor(Math.log10(wanted))) / 2;
  const allowance = Math.ceil(Math.ceil(wanted / step) * step);
  const keys = [
    `size: 1..${2 * USUAL_TEAM}`,
    ...(limit ? [`copies: ${limit.name}`] : []),
    ...(price.hasBlanks || price.numbers[0] === 0 ? [`where: ${price.name} > 0`] : []),
  ];
  return {
    lines: [
      "# How a player puts a side together, for `whowins build` and `whowins price`.",
      "builds:",
      "  Team:",
      `    team: { ${keys.join(", ")} }`,
      `    cost: ${price.name}`,
      `    maxCost: ${allowance}`,
      "",
    ],
    note: `Prices: ${quote(price.heading)}. A team may spend ${grouped(allowance)} on up to ${2 * USUAL_TEAM} fighters${limit ? `, and ${quote(limit.heading)} is the most of each` : ""}. Put your own limits under \`builds\`.`,
  };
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
    const answers = choices.map((sheet) => ({ label: quote(sheet), options: { sheet } }));
    throw new ChoiceNeeded(file.name, { question, answers }, how);
  }
}
