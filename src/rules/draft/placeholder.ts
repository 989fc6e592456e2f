import type { Rulebook } from "../model.js";
import { CARD_HEADINGS, headed } from "./vocabulary.js";

/** Rulebooks that users keep have these very words, by which `madeUpTurn` knows them. */
const COMMENT = "# PLACEHOLDER: this turn is made up";
const SCRIPT =
  /^turn:\|?ifchance\(75%\)\{foe\.[^-]+-=(?:\d+|max\(1,(?:round\()?[\p{L}\p{M}\p{N}]+\)\)?)\}$/u;

/** A turn that stands in for the game's own, so that a new rulebook gives an answer at once. */
function placeholderLines(script: readonly string[]): string[] {
  return [
    `${COMMENT}, so that there is an answer at once. Replace it with yours.`,
    "turn: |",
    ...script.map((line) => `  ${line}`),
  ];
}

export function blowTurn(health: string, blow: string): string[] {
  return placeholderLines([`if chance(75%) { foe.${health} -= ${blow} }`]);
}

interface CardColumn {
  readonly name: string;
  readonly heading: string;
  readonly type: string;
}

/** The columns that say what a card does. */
export type CardEffects<Column> = Partial<Record<keyof typeof CARD_HEADINGS, Column>>;

export function effectsAmong<Column extends CardColumn>(
  columns: readonly Column[],
): CardEffects<Column> {
  const amounts = columns.filter(({ type }) => ["integer", "number", "dice"].includes(type));
  const fixed = amounts.filter(({ type }) => type !== "dice");
  return Object.fromEntries(
    Object.entries(CARD_HEADINGS).flatMap(([effect, patterns]) => {
      const column = headed(effect === "cost" ? fixed : amounts, patterns);
      return column ? [[effect, column]] : [];
    }),
  );
}

export function cardTurn({ cost, damage, block, heal, draw }: CardEffects<CardColumn>): string[] {
  const amount = ({ name, type }: CardColumn): string =>
    type === "number" ? `round(card.${name})` : `card.${name}`;
  const worths = [damage, block, heal, draw].flatMap((it) =>
    !it ? [] : it.type === "dice" ? `average(c.${it.name})` : `c.${it.name}`,
  );
  const blow = damage ? amount(damage) : "1";
  const habit = damage ? worths.join(" + ") : ["1", ...worths].join(" + ");
  const script = [
    block && "shield = 0",
    "draw(deck, hand, handSize)",
    cost && "let energy = energyEachTurn",
    "repeat playsEachTurn {",
    `  let card = chooseOrNone(c in hand${cost ? ` where c.${cost.name} <= energy` : ""}, ${habit})`,
    "  if card == nobody { moveAll(hand, discard); return }",
    cost && `  energy -= card.${cost.name}`,
    block ? `  let blow = ${blow}` : `  foe.life -= ${blow}`,
    block && "  foe.life -= max(0, blow - foe.shield)",
    block && "  foe.shield = max(0, foe.shield - blow)",
    block && `  shield += ${amount(block)}`,
    heal && `  life = min(start.life, life + ${amount(heal)})`,
    draw && `  draw(deck, hand, max(0, ${amount(draw)}))`,
    "  move(card, hand, discard)",
    "}",
    "moveAll(hand, discard)",
  ];
  return placeholderLines(script.filter((line) => line !== undefined));
}

/**
 * What every answer says first while a drafted turn is in use, and otherwise null. Changing the
 * turn ends it, and so does deleting its comment, for a game whose turn is just that.
 */
export function madeUpTurn({ text, sheets }: Pick<Rulebook, "text" | "sheets">): string | null {
  if (!text.includes(COMMENT)) {
    return null;
  }
  const columns = sheets[0]?.stats.map((stat) => ({ ...stat, heading: stat.aliases[0] ?? "" }));
  const [forCards] = keysIn(
    cardTurn(effectsAmong(columns ?? []))
      .slice(1)
      .join("\n"),
  );
  return keysIn(text).some((key) => key === forCards || SCRIPT.test(key))
    ? "The turn is made up, so this says nothing about your game yet. Replace the PLACEHOLDER turn in the rulebook with your own."
    : null;
}

/** Each key of a rulebook starts a line. Spaces and comments are no change to one. */
function keysIn(text: string): string[] {
  return text
    .replace(/#.*/g, "")
    .split(/[\r\n](?=\S)/)
    .map((key) => key.replace(/\s/g, ""));
}
