import { fold } from "../../core/names.js";

// What people tend to call their columns. In each list the likeliest comes first.

export const HEALTH_HEADINGS: readonly RegExp[] = [
  /^(?:hp|hitpoints?|health|healthpoints?|wounds?|life|lifepoints?)$/,
  /^(?:(?:max|base|avg|average)(?:hp|hitpoints|health|life)|(?:hp|hitpoints|health|life)(?:max|base|avg|average))$/,
  /^(?:hits|w|lives|lp|pv|vida|leben|lebenspunkte|hull|stamina|vitality|toughness|endurance|durability|体力|生命值?)$/,
  /^(?:hp|hitpoints|health)(?!regen|growth|per)/,
];

export const DAMAGE_HEADINGS: readonly RegExp[] = [
  /^(?:base)?(?:damage|dmg|schaden)(?:dice)?$/,
  /^(?:base)?(?:attack|atk|att|hit|power|might|angriff)$/,
  /^(?:strength|str|dps)$/,
];

const OTHER_STAT_HEADINGS: readonly RegExp[] = [
  /^(?:defen[cs]e|def|armou?r|armou?rclass|ac|speed|spd|move|range|cost|level|mana|mp|save)$/,
];

/** Their numbers only count the rows. */
export const INDEX_HEADINGS: readonly RegExp[] = [/^(?:|id|no|nr|index|row|unnamed\d*)$/];

/** Their words are for people. */
export const PROSE_HEADINGS: readonly RegExp[] = [
  /^(?:notes?|comments?|remarks?|desc|description|text|flavou?r(?:text)?|url|link|image|img|icon)$/,
];

/** Which of the patterns the heading matches, without any part in brackets, or else -1. */
export function rankAmong(patterns: readonly RegExp[], heading: string): number {
  const key = fold(heading.slice(0, 200).replace(/\([^()]*\)/g, "")).replace(/[^\p{L}\p{N}]/gu, "");
  return patterns.findIndex((pattern) => pattern.test(key));
}

export function isUsualStat(heading: string): boolean {
  return [HEALTH_HEADINGS, DAMAGE_HEADINGS, OTHER_STAT_HEADINGS].some(
    (patterns) => rankAmong(patterns, heading) >= 0,
  );
}
