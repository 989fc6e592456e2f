import type { Stat } from "../model.js";

// People write more in a cell than its value: `66 (12d8+12)`, `5*`, `30 ft.`, `1d8 slashing`.

/** A cell's text, parted from what follows its value. */
export interface NotedValue {
  readonly value: string;
  /** Set where the note is a unit that has others of its kind, such as feet. */
  readonly unit: string | null;
}

const LONGEST_NOTED = 300;
const PLACEHOLDER = /^(?:[-‐–—―−]+|n\/?a|n\.a\.?)$/i;
const BRACKETS = /\(([^()]*)\)|\[([^[\]]*)\]/g;
const MARKS = /[*†‡§¶?°]/g;
/** Up to the last digit before any bracket, with a sign that belongs to the value. */
const VALUE = /^[^([]*\d(?: ?[%+](?!\s*\p{L})|%|!)?/u;
const WORDS = /^(?:\p{L}[\p{L}\p{M}\s.,/'’-]*|["'″′”’])?$/u;
/** `2 * level` and `2 x Str` are products, where `2*` has a mark and `2x` a unit. */
const PRODUCT = /^(?:\s+[*×]\s*|[*×]|\s*x\s+)\p{L}/u;
const ROLL = /d\d|^\s*\d+ ?[-–] ?\d+\s*$/i;

/** Each of these would change the value, or make it a date. */
const NO_UNIT =
  /^(?:[kde]|mil|mio|mn|bn|(?:m|b|tr)illions?|thousands?|hundreds?|dozens?|[十百千万萬億]+|percent|or|to|and|plus|minus|times|twice|each|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|[ap]m)$/i;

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
    "cp copper",
    "sp silver",
    "ep",
    "pp platinum",
  ].flatMap((line) => line.split(" ").map((spelling, _, [first]) => [spelling, first] as const)),
);

/** Other words must stand apart from the number, since `1O` is a slip and `2W` is a card's cost. */
const MAY_TOUCH = /^(?:hp|mp|xp|ac|dmg|pts?|px|x)$/;

/** Whether a cell says that it has no value, as `-` and `N/A` do. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

/** Null where the text has no note, or has one that may change what its value means. */
export function withoutNote(type: Stat["type"], text: string): NotedValue | null {
  const value = text.length <= LONGEST_NOTED ? VALUE.exec(text)?.[0] : undefined;
  // In `40 ft., fly 10 ft.`, what comes before the last note is no single number.
  if (value === undefined || value === text || (type !== "dice" && /\p{L}{2}/u.test(value))) {
    return null;
  }
  const note = text.slice(value.length);
  const words = note.replace(BRACKETS, " ").replace(MARKS, " ").replace("×", "x");
  const [word] = words.trim().split(/[\s.,/]/);
  const unit = UNITS.get(word.toLowerCase()) ?? null;
  // `2m` and `2 M` may be millions, where `2 m` is metres.
  const touches = /^\S/.test(words);
  const doubtful =
    NO_UNIT.test(word) ||
    PRODUCT.test(note) ||
    (type !== "dice" && /^[MBT]$/.test(word)) ||
    (touches && (word === "m" || (unit === null && !MAY_TOUCH.test(word.toLowerCase()))));
  if (doubtful || !WORDS.test(words.trim())) {
    return null;
  }
  return type === "dice" ? diceAmong(value, note, unit) : { value, unit };
}

/** In `7 (2d6)` the number is only the dice's mean. `1d8 (1d10)` and `1d6 (+2)` have two readings. */
function diceAmong(value: string, note: string, unit: string | null): NotedValue | null {
  const inside = Array.from(note.matchAll(BRACKETS), (match) => (match[1] ?? match[2]).trim());
  const rolls = inside.filter((text) => ROLL.test(text));
  if (inside.some((text) => /^[-+−x×*] ?\d|^\d+ ?[x×]/i.test(text))) {
    return null;
  }
  if (rolls.length === 0) {
    return { value, unit };
  }
  if (rolls.length > 1 || /d/i.test(value)) {
    return null;
  }
  return withoutNote("dice", rolls[0]) ?? { value: rolls[0], unit };
}

/** The part of a cell that holds its number, if it has a note, and otherwise all of it. */
export function numberIn(text: string): string {
  return /\d$/.test(text) ? text : (withoutNote("number", text)?.value ?? text);
}
