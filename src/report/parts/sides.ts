import { isByHabit, type Play, type Plays } from "../../core/play.js";
import { listed } from "../../core/text.js";
import { AFTER_NAME, type ReportRules } from "./rules.js";

export type SideNames = readonly [first: string, second: string];

/** A longer variant, such as "Knight(hp=40, armor=18, attack=7)", gets a short name. */
const LONGEST_NAME = 24;
const PLURAL = /[^sui]s$|^dice$/;
const PLURAL_VERBS: Readonly<Record<string, string>> = { is: "are", has: "have", does: "do" };

const MANNERS: Readonly<Record<Play, string>> = {
  habit: "by habit",
  random: "at random",
  best: "as well as can be",
  learned: "as learned in practice",
  me: "by hand",
};

/** Whether a stat's or a role's name reads as a plural. */
export function isPlural(word: string): boolean {
  return PLURAL.test(word);
}

/** Only a role is taken for a plural, since a fighter may be called Atlas. */
function isMany(side: string): boolean {
  return side.startsWith("the ") && isPlural(side);
}

/** A side's short name, and a verb that agrees with it: "Knight wins", "the monsters win". */
export function withVerb(side: string, verb: string): string {
  return `${side} ${isMany(side) ? (PLURAL_VERBS[verb] ?? verb.slice(0, -1)) : verb}`;
}

export function its(side: string): string {
  return isMany(side) ? "their" : "its";
}

/** "Knight's", "Archers'". */
export function possessive(name: string): string {
  return PLURAL.test(name) ? `${name}'` : `${name}'s`;
}

/** "Knight's hp", "the summoned Hatchling's hp". */
export function owned(owner: string, thing: string): string {
  return `${possessive(owner.replace(/^(.*) \(summoned\)$/s, "the summoned $1"))} ${thing}`;
}

/** The same for a stat, which may be a row's count in a list: "Jab in Hero's deck". */
export function ownedStat({ fighter, stat }: { fighter: string; stat: string }): string {
  const [, list, row] = /^([^.]+)\.(.+)$/s.exec(stat) ?? [];
  return row ? `${row} in ${owned(fighter, list)}` : owned(fighter, stat);
}

/** What to call each side: a lone fighter's name, or else "the party", "Warden's side" or "the Goblin side". */
export function shortNames(sides: SideNames, { sides: roles, oddNames }: ReportRules): SideNames {
  const [first, second] = sides.map((side, index) => {
    const known = oddNames.filter((name) => side.startsWith(name));
    const leader = known.sort((a, b) => b.length - a.length)[0] ?? side.split(AFTER_NAME)[0];
    const rest = side.slice(leader.length).replace(/\(.*?\)/g, "");
    const isLong = /, | then | xN/.test(rest) || (side !== leader && side.length > LONGEST_NAME);
    if (roles && (isLong || isPlural(side))) {
      return `the ${roles[index]}`;
    }
    if (isLong && sides[1 - index].split(AFTER_NAME).includes(leader)) {
      // A fighter who is on both sides can stand for neither.
      return index === 0 ? "the first side" : "the second side";
    }
    return !isLong
      ? side
      : rest.startsWith(" x")
        ? `the ${leader} side`
        : `${possessive(leader)} side`;
  });
  return first === second ? ["the first side", "the second side"] : [first, second];
}

/** A result whose sides go by their short names, as its sentences want them. */
export function withShortNames<Result extends { readonly sides: SideNames }>(
  result: Result,
  rules: ReportRules,
): Result {
  return { ...result, sides: shortNames(result.sides, rules) };
}

/** Who each short name stands for, and who has which role, where the names do not say. */
export function introduce(sides: SideNames, rules: ReportRules): string[] {
  const names = shortNames(sides, rules);
  return sides.flatMap((side, index) => {
    const [name, role] = [names[index], rules.sides?.[index]];
    if (name !== side) {
      return name === `the ${side.replace(/ xN$/, " side")}`
        ? []
        : `${withVerb(name, "is")} ${spelledOut(side, rules)}.`;
    }
    return role && role.toLowerCase() !== side.toLowerCase()
      ? `${side} ${isPlural(role) ? "plays" : "is"} the ${role}.`
      : [];
  });
}

/** "Cutthroat x3, then Spider and Wight". It is left as written where a comma may be a name's. */
function spelledOut(side: string, { oddNames }: ReportRules): string {
  if (oddNames.some((name) => side.includes(name))) {
    return side;
  }
  const waves = side.split(/ then (?![^(]*\))/);
  return waves.map((wave) => listed(wave.split(/, (?![^(]*\))/), "and")).join(", then ");
}

/** Capitalises a short name that opens a sentence. Any other word may be a name, and keeps its case. */
export function opening(sentence: string): string {
  return sentence.replace(/^the /, "The ");
}

/** How the choices are made. Null where that is by habit, which goes without saying. */
export function tellPlay(plays: Plays, [first, second]: readonly string[]): string | null {
  if (isByHabit(plays)) {
    return null;
  }
  return plays[0] === plays[1]
    ? `Both sides play ${MANNERS[plays[0]]}.`
    : `${tellManner(first, plays[0])}, and ${second} ${MANNERS[plays[1]]}.`;
}

export function tellManner(side: string, play: Play): string {
  return `${withVerb(side, "plays")} ${MANNERS[play]}`;
}
