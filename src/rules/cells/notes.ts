import type { Stat } from "../model.js";
import { readDice } from "./dice.js";

// People write more in a cell than its value: `66 (12d8+12)`, `5*`, `30 ft.`, `1d8 slashing`. There
// is no end to the words that change a value, so only those that are known not to are dropped.

/** A cell's text, parted from what follows its value. */
export interface NotedValue {
  readonly value: string;
  readonly note: string;
  /** Set where the note is a unit that has others of its kind, such as feet. */
  readonly unit: string | null;
  /** Whether the note is sure to leave the value as it is. */
  readonly isHarmless: boolean;
}

const LONGEST_NOTED = 300;
const PLACEHOLDER = /^(?:[-‐–—―−]+|n\/?a|n\.a\.?)$/i;
const BRACKETS = /\(([^()]*)\)|\[([^[\]]*)\]/g;
/** A star before a word or a number is a product. */
const MARKS = /[†‡§¶?°]|\*(?!\s*[\p{L}\d])|\[(?:\p{L}|\d\d?)\]/gu;
/** Up to the last digit before any bracket, with a sign or the end of a die that belongs to the value. */
const VALUE = /^[^([]*\d(?: ?[%+](?!\s*\p{L})|%|!| ?\}| ?df\b)?/iu;
const ROLL = /d[\d{]|\d ?df\b|^\s*\d+ ?[-–] ?\d+\s*$/i;
const FIGURES = /[-+−–]?\s*(?:\d*d(?:f\b|\{[^}]*\})|(?:\d*d)?\d(?:[\d.,/]*\d)?[%+]*)/gi;

/** The spellings of each unit. Two of them in one column cannot both be read as the bare number. */
const UNITS: ReadonlyMap<string, string> = new Map(
  [
    "ft feet foot ' ′ ’",
    'in inch inches " ″ ”',
    "yd yds yard yards",
    "mi mile miles",
    "mm",
    "cm",
    "m meter meters metre metres",
    "km",
    "square squares sq hex hexes tile tiles",
    "oz ounce ounces",
    "lb lbs pound pounds",
    "g gram grams gp gold",
    "kg kilo kilos",
    "t ton tons tonne tonnes",
    "ms",
    "s sec secs second seconds",
    "min mins minute minutes",
    "h hr hrs hour hours",
    "day days",
    "round rounds turn turns",
    "cp copper",
    "sp silver",
    "ep",
    "pp platinum",
  ].flatMap((line) => line.split(" ").map((spelling, _, [first]) => [spelling, first] as const)),
);

/** Words that say only what is counted, or of what kind it is. */
const KINDS: ReadonlySet<string> = new Set(
  [
    "hp mp xp ac px dmg damage pt pts point points health life mana energy",
    "slashing piercing bludgeoning slash pierce blunt crushing cutting impact physical",
    "acid cold fire force lightning necrotic poison psychic radiant thunder",
    "ice frost water earth air wind electric electricity shock sonic holy light dark shadow arcane",
    "magic magical nonmagical melee ranged walk fly hover swim climb burrow",
  ].flatMap((line) => line.split(" ")),
);

/** What deals the damage. A word may end in one, as "longsword" does. */
const WEAPON =
  /(?:sword|axe|bow|mace|hammer|club|staff|spear|pike|lance|dagger|knife|blade|rapier|scimitar|sab(?:re|er)|cutlass|flail|whip|sling|javelin|dart|arrow|bolt|pistol|rifle|gun|fist|punch|kick|unarmed|bite|claw|talon|slam|sting|gore|tail)s?$|^(?:long|short|great|light|heavy)$/;

/** Words of rules, which are no part of a weapon's name. In a column of weapons, all others are. */
const RULE_WORD = new RegExp(
  [
    "^(?:x|an?|and|or|to|of|if|on|vs|per|by|with|when|each|every|again|against|versus)$",
    "^(?:plus|minus|add|less|more|times?|once|twice|thrice|half|quartered|squared|min|max)$",
    "^(?:two|three|four|five|six|seven|eight|nine|ten|twin|dual|both|attacks|hits|strikes)$",
    "^(?:str|dex|con|int|wis|cha|mod|prof|level|lvl|ace|aces|acing|open|die|dice)$",
    "^(?:explo|roll|reroll|drop|keep|kept|best|worst|high|low|(?:dis)?adv|crit|bonus|extra|penetrat)",
    "^(?:doubl|tripl|quadrupl|halv|maxim|minim|multipl|divid|repeat|ignor)",
    "^(?:strength|dexter|constitu|intellig|wisdom|charisma|modif|proficien)",
    "^$|[^\\p{L}'’]",
  ].join("|"),
  "u",
);

/** In brackets, these say how an armour class comes about. */
const ARMOUR = /armou?r|shield|natural|leather|hide|chain|mail|plate|splint|barkskin/i;

/** Whether a cell says that it has no value, as `-` and `N/A` do. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

/** Null where the text has no note. `ownWords` are harmless too, being what the column is called. */
export function withoutNote(
  type: Stat["type"],
  text: string,
  ownWords: readonly string[] = [],
): NotedValue | null {
  const value = text.length <= LONGEST_NOTED ? VALUE.exec(text)?.[0] : undefined;
  // In `40 ft., fly 10 ft.`, what comes before the last note is no single number.
  if (value === undefined || value === text || (type !== "dice" && /\p{L}{2}/u.test(value))) {
    return null;
  }
  const note = text.slice(value.length);
  const unmarked = note.replace(MARKS, " ");
  const words = wordsIn(unmarked.replace(BRACKETS, " "));
  const brackets = Array.from(unmarked.matchAll(BRACKETS), (match) => match[1] ?? match[2]);
  // In `2 claws`, the number may be how many there are.
  const isWeapon = (word: string): boolean =>
    (WEAPON.test(word) || (ownWords.includes("weapon") && isNameWord(word))) &&
    ([value, ...brackets].some((part) => ROLL.test(part)) || !/[^s]s$/.test(word));
  const isKnown = (word: string): boolean =>
    UNITS.has(word) ||
    KINDS.has(word) ||
    ownWords.includes(word) ||
    (type === "dice" && /^\s/.test(note) && isWeapon(word));
  const isFactor = /^ ?[x×]$/i.test(note);
  // `1O` is a slip, `2k` is thousands, and `2m` and `2 M` may be millions where `2 m` is metres.
  if (/^(?:m| ?[MT])\b/.test(note) || (/^\p{L}/u.test(note) && !isKnown(words[0]) && !isFactor)) {
    return null;
  }
  const units = words.flatMap((word) => UNITS.get(word) ?? []);
  const isHarmless =
    units.length <= 1 &&
    (isFactor || words.every(isKnown)) &&
    brackets.every(
      (inside) =>
        (type !== "dice" && ARMOUR.test(inside)) ||
        wordsIn(inside.replace(FIGURES, " ")).every(isKnown),
    );
  const noted = { value, note: note.trim(), unit: units.at(0) ?? null, isHarmless };
  return type === "dice" ? withItsDice(noted, brackets, isFactor) : noted;
}

/** A hyphen may join the words of a name, or be a minus. */
function isNameWord(word: string): boolean {
  return word.endsWith("-handed") || !word.split("-").some((part) => RULE_WORD.test(part));
}

function wordsIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s.,;]+|(?<=\p{L})\/(?=\p{L})/u)
    .filter(Boolean);
}

/**
 * In `7 (2d6)` and `2d6 (7)` the number is only the dice's mean. Any other may be a count of rolls
 * or a bonus, and `1d8 (1d10)` has two readings.
 */
function withItsDice(
  noted: NotedValue,
  brackets: readonly string[],
  isFactor: boolean,
): NotedValue {
  const [inside, ...others] = brackets.filter((text) => /\d/.test(text));
  if (inside === undefined) {
    return { ...noted, isHarmless: noted.isHarmless && !isFactor };
  }
  const bare = (VALUE.exec(inside)?.[0] ?? inside).trim();
  const isInside = ROLL.test(bare) && !ROLL.test(noted.value);
  const [value, mean] = isInside ? [bare, noted.value] : [noted.value, bare];
  const isHarmless = noted.isHarmless && others.length === 0 && isMeanOf(value, mean);
  return { ...noted, value, isHarmless };
}

/** To within rounding. Keeping or exploding dice moves the mean, by less than a third. */
function isMeanOf(dice: string, number: string): boolean {
  const reading = readDice(dice);
  if ("problem" in reading || !/^\d+(?:\.\d+)?$/.test(number)) {
    return false;
  }
  const { terms, bonus } = reading.value;
  const mean = terms.reduce((sum, { sign, count, sides, keep, faces }) => {
    const ofOne = faces ? faces.reduce((total, face) => total + face) / sides : (sides + 1) / 2;
    return sum + sign * (keep?.count ?? count) * ofOne;
  }, bonus);
  const isPlain = terms.every(({ keep, explodes }) => !keep && !explodes);
  return Math.abs(Number(number) - mean) < (isPlain ? 1 : 1 + mean / 3);
}

/** The part of a cell that holds its number, if it has a note, and otherwise all of it. */
export function numberIn(text: string): string {
  return /\d$/.test(text) ? text : (withoutNote("number", text)?.value ?? text);
}
