import { listed } from "../../core/text.js";
import { AFTER_NAME, type ReportRules } from "./rules.js";

export type SideNames = readonly [first: string, second: string];

/** A longer variant, such as "Knight(hp=40, armor=18, attack=7)", gets a short name. */
const LONGEST_NAME = 24;
const PLURAL = /[^sui]s$/;

/** "Knight's", "Archers'". */
export function possessive(name: string): string {
  return PLURAL.test(name) ? `${name}'` : `${name}'s`;
}

/** "Knight's hp", "Hatchling's hp (summoned)". */
export function owned(owner: string, thing: string): string {
  const [, name, note = ""] = /^(.*?)( \(summoned\))?$/s.exec(owner) ?? [];
  return `${possessive(name)} ${thing}${note}`;
}

/** "the attacker", "the monsters' side". */
export function roleName(role: string): string {
  return PLURAL.test(role) ? `the ${possessive(role)} side` : `the ${role}`;
}

/** What to call each side: a lone fighter's name, or else "the party" or "Warden's side". All are singular. */
export function shortNames(sides: SideNames, { sides: roles, oddNames }: ReportRules): SideNames {
  const [first, second] = sides.map((side, index) => {
    const known = oddNames.filter((name) => side.startsWith(name));
    const leader = known.sort((a, b) => b.length - a.length)[0] ?? side.split(AFTER_NAME)[0];
    const rest = side.slice(leader.length);
    const isTeam = /, | then | xN/.test(rest.replace(/\(.*?\)/g, ""));
    const isLong = isTeam || (rest !== "" && side.length > LONGEST_NAME);
    const role = roles?.[index];
    if (role && (isLong || PLURAL.test(side))) {
      return roleName(role);
    }
    return isLong ? `${possessive(leader)} side` : side;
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

/** Who each short name stands for, and who has which role. */
export function introduce(sides: SideNames, rules: ReportRules): string[] {
  const names = shortNames(sides, rules);
  return sides.flatMap((side, index) => {
    const [name, role] = [names[index], rules.sides?.[index]];
    if (name !== side) {
      // A lone fighter whose count is varied needs no more said.
      return /^[^,(]* xN$/.test(side) && !role ? [] : `${name} is ${spelledOut(side, rules)}.`;
    }
    return role ? `${side} is ${roleName(role)}.` : [];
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
