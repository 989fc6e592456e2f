import { fold } from "../../core/names.js";
import { headingKey } from "../layout/headings.js";

// What people tend to call their columns. In each list the likeliest comes first.

export const HEALTH_HEADINGS: readonly RegExp[] = [
  /^(?:hp|hitpoints?|health|healthpoints?|wounds?|life|lifepoints?)$/,
  /^(?:(?:max|base|avg|average)(?:hp|hitpoints|health|life)|(?:hp|hitpoints|health|life)(?:max|base|avg|average))$/,
  /^(?:pv|(?:pointsde)?vie|santé|(?:p[ou]ntosde)?vida|salud|saúde|(?:punti)?vita|puntiferita|salute|leben|(?:lebens|treffer)punkte|gesundheit|zdrowie|życie)$/,
  /^(?:здоровье|здоровя|жизн[иь]|хп|хиты|血量|生命[值値力]?|ヒットポイント|ライフ|체력|생명력)$/,
  /^(?:hits|w|lives|lp|hull|stamina|vitality|toughness|endurance|durability|[体體]力)$/,
  /^(?:hp|hitpoints|health)(?!regen|growth|per)/,
];

export const DAMAGE_HEADINGS: readonly RegExp[] = [
  /^(?:base)?(?:damage|dmg|schaden|dégâts|daño|dann?o|obrażenia|урон|[伤傷]害|ダメージ|피해)(?:dice)?$/,
  /^(?:base)?(?:attack|atk|att|hit|power|might|angriff|attaque|ataque|attacco|atak|атака|攻[击擊撃]力?|공격력?)$/,
  /^(?:strength|str|dps)$/,
];

export const PRICE_HEADINGS: readonly RegExp[] = [
  /^(?:points|pts?|(?:unit|points?|pts|gold)(?:cost|value))$/,
  /^(?:cost|price|gold|kosten|punkte|coût|prix|cost[eo]|custo|цена|стоимость|费用|コスト)$/,
];

/** The most copies of a fighter that a team may have. */
export const LIMIT_HEADINGS: readonly RegExp[] = [/^(?:max|limit|maxcopies|maxper\p{L}+)$/u];

/** In a heading of names, or the name of a sheet or a file. */
export const CARD_WORD: RegExp =
  /(?<!\p{L})(?:cards?|cardname|cardlist|deck|decklist|karten?|cart[ae]s?)(?!\p{L})/iu;

/** How many of a card a deck has. Only cards have the first. */
export const COPIES_HEADINGS: readonly RegExp[] = [
  /^(?:copies|(?:copies|number|no|qty|count)?(?:in|per)deck)$/,
  /^(?:qty|quantity|count|anzahl)$/,
];

/** Whose deck a card is in. */
export const DECK_HEADINGS: readonly RegExp[] = [/^(?:deck|faction|colou?r|class|hero|character)$/];

/** What a card may do. */
export const CARD_HEADINGS: Record<
  "cost" | "damage" | "block" | "heal" | "draw",
  readonly RegExp[]
> = {
  cost: [/^(?:mana|energy|action|ap|mp)?cost$|^(?:mana|energy|cmc|ap|mp)$/, ...PRICE_HEADINGS],
  damage: DAMAGE_HEADINGS,
  block: [/^(?:block|shield|guard|armou?r|defen[cs]e|def)$/],
  heal: [/^(?:heals?|healing|lifegain)$/],
  draw: [/^(?:draws?|cards|carddraw|drawcards|cardsdrawn)$/],
};

const USUAL_STATS: readonly RegExp[] = [
  ...HEALTH_HEADINGS,
  ...DAMAGE_HEADINGS,
  /^(?:defen[cs]e|def|armou?r|armou?rclass|ac|speed|spd|move|range|cost|level|mana|mp|save)$/,
];

/** Their numbers only count the rows. */
export const INDEX_HEADINGS: readonly RegExp[] = [/^(?:|id|no|nr|index|row|unnamed\d*)$/];

/** Their words are for people. */
export const PROSE_HEADINGS: readonly RegExp[] = [
  /^(?:notes?|comments?|remarks?|desc|description|(?:rules?|card)?text|flavou?r(?:text)?|url|link|image|img|icon)$/,
];

/** Which of the patterns the heading matches, without any part in brackets, or else -1. */
export function rankAmong(patterns: readonly RegExp[], heading: string): number {
  const key = fold(heading.slice(0, 200).replace(/\([^()]*\)/g, "")).replace(/[^\p{L}\p{N}]/gu, "");
  return patterns.findIndex((pattern) => pattern.test(key));
}

/** The column whose heading ranks first, of those that have a rank. */
export function likeliest<Column extends { readonly heading: string }>(
  columns: readonly Column[],
  rank: (heading: string) => number,
): Column | undefined {
  return columns
    .filter(({ heading }) => rank(heading) >= 0)
    .sort((a, b) => rank(a.heading) - rank(b.heading))[0];
}

/** The likeliest column to be one of those that the patterns name. */
export function headed<Column extends { readonly heading: string }>(
  columns: readonly Column[],
  patterns: readonly RegExp[],
): Column | undefined {
  return likeliest(columns, (heading) => rankAmong(patterns, heading));
}

/** How likely a heading is to be the health's, from 0 for the likeliest, or -1. The user may have `named` it. */
export function healthRank(heading: string, named: string | undefined): number {
  if (named === undefined) {
    return rankAmong(HEALTH_HEADINGS, heading);
  }
  return headingKey(heading) === headingKey(named) ? 0 : -1;
}

export function isUsualStat(heading: string): boolean {
  return rankAmong(USUAL_STATS, heading) >= 0;
}
