import { fold } from "../../core/names.js";
import { counted, listed, quote } from "../../core/text.js";
import { badFile, type TableFile } from "../../table/table.js";
import { csvLine } from "../../table/text/write.js";
import { writeRowList } from "../cells/row-cell.js";
import { baseName } from "../folder/folder.js";
import type { RowList, StatValue } from "../model.js";
import { readNamedRows } from "../roster/read.js";
import { sheetSpec } from "../roster/sheets.js";
import { parseRulebook } from "../rulebook/parse.js";
import { yamlText } from "../yaml/write.js";
import { HEALTH_WITHOUT_COLUMN } from "./health.js";
import type { RulebookDraft, TableSource } from "./model.js";
import { notesOn } from "./notes.js";
import { type CardEffects, cardTurn, effectsAmong } from "./placeholder.js";
import { type DraftStat, middleOf, type Survey, withoutMisfits } from "./survey.js";
import { indented, readingLines, statLines } from "./table-keys.js";
import { COPIES_HEADINGS, DECK_HEADINGS, headed } from "./vocabulary.js";

interface Card {
  readonly name: string;
  readonly stats: readonly StatValue[];
}

const ONLY_DECK = "Starter";
/** Under a heading such as Faction, these mark a card that is in every deck. */
const NEUTRAL = /^(?:none|neutral|all|any|basic|colou?rless)$/i;
/** Each different card slows every fight, so a deck has few unless the sheet gives its copies. */
const MOST_DIFFERENT = { listed: 60, madeUp: 12 };
const MOST_COPIES = 99;
const CARDS_TO_FALL = 8;

/** A duel of decks, which reads the file as its sheet of cards and comes with a roster of its own. */
export function draftCardGame(
  file: TableFile,
  surveyed: Survey,
  source: TableSource,
): RulebookDraft {
  const effects = effectsAmong(surveyed.stats);
  const found = withoutMisfits(surveyed, Object.values(effects));
  const roster = /^decks\./i.test(baseName(file.name)) ? "players.csv" : "decks.csv";
  const textFor = (deck: string): string =>
    rulebookText(found, effects, { ...source, roster, deck });
  const [sheet] = parseRulebook(textFor(ONLY_DECK)).sheets;
  const { rows, notices } = readNamedRows(file, sheetSpec(sheet, file));

  const copies = headed(
    found.stats.filter(({ type }) => type === "integer"),
    COPIES_HEADINGS,
  );
  const owner = headed(
    found.stats.filter(({ type }) => type === "oneOf"),
    DECK_HEADINGS,
  );
  const whole = decksOf(rows, found.stats, copies, owner);
  const most = copies ? MOST_DIFFERENT.listed : MOST_DIFFERENT.madeUp;
  const decks = [...whole].map(([name, all]) => ({
    name,
    rows: all.slice(0, most).map((it) => ({ ...it, count: Math.min(it.count, MOST_COPIES) })),
  }));
  if (decks.length === 0) {
    throw badFile(file.name, "has no card of which a deck has a copy.");
  }
  const blow = (effects.damage && middleOf(effects.damage)) || 0;
  const life = Math.max(HEALTH_WITHOUT_COLUMN, Math.round(CARDS_TO_FALL * blow));
  const lines = [
    ["name", "life", "deck"],
    ...decks.map((it) => [it.name, life, writeRowList(it, "; ")]),
  ];
  const held = [
    copies ? `the copies that ${quote(copies.heading)} gives` : "one of each card",
    [...whole.values()].some((all) => all.length > most) && `but only its first ${most} cards`,
    [...whole.values()].flat().some(({ count }) => count > MOST_COPIES) &&
      `and at most ${MOST_COPIES} of any`,
  ];
  const by = owner && !whole.has(ONLY_DECK) ? `, by ${quote(owner.heading)}` : "";
  const done = Object.entries(effects).map(
    ([effect, { heading }]) => `${quote(heading)} as its ${effect}`,
  );
  const uses = [
    `Each row is a card. For fighters, delete these files and add --health, with its heading or none.`,
    `${roster} has ${counted(decks.length, "deck")}${by}, with ${held.filter(Boolean).join(", ")}. From now on, a deck changes only there.`,
    `The turn is a placeholder: it draws a hand and plays cards${done.length > 0 ? `, with ${listed(done, "and")}` : ""}.${effects.damage ? "" : " Each deals 1."} Replace it with your rules.`,
  ];
  return {
    text: textFor(decks[0].name),
    decks: { name: roster, content: lines.map((cells) => `${csvLine(cells)}\n`).join("") },
    rows: rows.length,
    fighters: decks.map(({ name }) => name),
    hasPrices: false,
    notes: [...notesOn(found, null, uses), ...notices],
  };
}

/** By name, each that has any card. */
function decksOf(
  cards: readonly Card[],
  stats: readonly DraftStat[],
  copies: DraftStat | undefined,
  owner: DraftStat | undefined,
): Map<string, RowList["rows"]> {
  const cellOf = (card: Card, stat: DraftStat | undefined): StatValue | undefined =>
    stat && card.stats[stats.indexOf(stat)];
  const owners = owner?.words.filter((word) => !NEUTRAL.test(word)) ?? [];
  const isIn = (deck: string, card: Card): boolean => {
    const word = String(cellOf(card, owner));
    return owners.length < 2 || NEUTRAL.test(word) || fold(word) === fold(deck);
  };
  return new Map(
    (owners.length < 2 ? [ONLY_DECK] : owners).flatMap((deck) => {
      const rows = cards
        .map((card) => ({
          name: card.name,
          count: isIn(deck, card) ? Number(cellOf(card, copies) ?? 1) : 0,
        }))
        .filter(({ count }) => count > 0);
      return rows.length > 0 ? [[deck, rows]] : [];
    }),
  );
}

function rulebookText(
  found: Survey,
  effects: CardEffects<DraftStat>,
  source: TableSource & { readonly roster: string; readonly deck: string },
): string {
  const { cost, block } = effects;
  return [
    "format: 1",
    `roster: ${source.roster}`,
    "sheets:",
    "  cards:",
    ...indented([...readingLines(found, source), ...statLines(found.stats, null)], 2),
    "",
    "# What each player has. An empty deck is made anew from the discards.",
    "stats:",
    "  life: { min: 1 }",
    "  deck: { anyOf: cards, refill: discard }",
    "vars:",
    "  hand: { pile: cards }",
    "  discard: { pile: cards, open: true }",
    ...(block ? ["  shield: 0"] : []),
    "constants:",
    "  handSize: 4",
    `  playsEachTurn: ${cost ? 4 : 2}`,
    ...(cost ? [`  energyEachTurn: ${Math.max(1, ...cost.numbers.slice(-1))}`] : []),
    "health: life",
    "rounds: 50",
    "",
    "# For `whowins build`: which card is worth adding?",
    "builds:",
    "  Deck:",
    `    from: ${yamlText(source.deck)}`,
    "    open: { deck: { add: 0..1 } }",
    "",
    ...cardTurn(effects),
    "",
  ].join("\n");
}
