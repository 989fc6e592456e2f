import { quote } from "../../../core/text.js";

export const RESERVED: ReadonlySet<string> = new Set(
  `if else let repeat for in where has and or not true false return say
  me foe foes allies fallen nobody side start class standing roundNumber`.split(/\s+/),
);

/** Why a stat, var, action or the like may not have this name, or null if it may. */
export function problemWithName(name: string): string | null {
  if (!/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(name)) {
    return `${quote(name)} cannot be a name. Scripts need one word of letters, digits and _ that starts with a letter, such as hitPoints.`;
  }
  if (/^d\d+(k[hl]\d+)?$/i.test(name)) {
    return `${quote(name)} cannot be a name, because scripts read it as dice. Choose another.`;
  }
  return RESERVED.has(name)
    ? `${quote(name)} cannot be a name, because it is one of the language's own words. Choose another.`
    : null;
}

/** The same for an action or an event, which a script calls with brackets. */
export function problemWithCallName(name: string): string | null {
  return name === "useAbility" || /^d$/i.test(name)
    ? `\`${name}(...)\` already has a meaning in scripts. Choose another name.`
    : problemWithName(name);
}
