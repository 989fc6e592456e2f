import { distinctNames, type Match } from "../../engine/lineup.js";
import { listedOn, writeItem, writeWaves } from "../../rules/game/side.js";
import type { Game, Member, StatValue } from "../../rules/model.js";

/** A fighter in a match, with the copies of it that stand beside it, as in `Goblin x4`; or a row that a side may summon. */
export interface Unit {
  readonly name: string;
  readonly side: 1 | 2;
  readonly member: Member;
  /** Where its copies are among the side's members. */
  readonly from: number;
  readonly copies: number;
}

export function unitsOf({ first, second }: Match): Unit[] {
  const units = [...unitsOn(first.members, 1), ...unitsOn(second.members, 2)];
  const listed = [first, second].map(listedOn);
  const names = distinctNames(listed.flat().map(({ name }) => name));
  const nameOf = ({ name, side, member, from, copies }: Unit): string => {
    if (member.summonedAs !== undefined) {
      return `${name} (summoned)`;
    }
    if (listed.flat().filter((it) => it.name === name).length === copies) {
      return name;
    }
    const at = from + (side === 2 ? listed[0].length : 0);
    return copies === 1
      ? names[at]
      : `${names[at]}–${names[at + copies - 1].slice(name.length + 1)}`;
  };
  return units.map((unit) => ({ ...unit, name: nameOf(unit) }));
}

/** The match with each copy of the unit changed so. */
export function withUnit(game: Game, match: Match, unit: Unit, change: Partial<Member>): Match {
  const key = unit.side === 1 ? "first" : "second";
  const members = match[key].members.map((member, index) =>
    index >= unit.from && index < unit.from + unit.copies ? { ...member, ...change } : member,
  );
  const waves: string[][] = [];
  for (const { member, copies } of unitsOn(listedOn({ name: "", members }), unit.side)) {
    waves[member.wave ?? 0] ??= [];
    waves[member.wave ?? 0].push(writeItem(game, member, copies));
  }
  return { ...match, [key]: { name: writeWaves(waves), members } };
}

export function withValue(
  game: Game,
  match: Match,
  unit: Unit,
  stat: number,
  to: StatValue,
): Match {
  const { stats, fixed } = unit.member;
  const change = { stats: stats.with(stat, to), fixed: [...new Set([...fixed, stat])] };
  return withUnit(game, match, unit, change);
}

function unitsOn(members: readonly Member[], side: 1 | 2): Unit[] {
  const units: Unit[] = [];
  members.forEach((member, from) => {
    const last = units.at(-1);
    if (last && JSON.stringify(last.member) === JSON.stringify(member)) {
      units[units.length - 1] = { ...last, copies: last.copies + 1 };
    } else {
      units.push({ name: member.name, side, member, from, copies: 1 });
    }
  });
  return units;
}
