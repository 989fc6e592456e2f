import { type Match, membersOf } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { starredRows } from "../../rules/game/edits.js";
import {
  type CellTarget,
  cellValue,
  rowsHeldBy,
  rowsNamedByRules,
} from "../../rules/game/sheet-cells.js";
import { countIn, editedStats, type StatTarget } from "../../rules/game/target.js";
import type { Game, Member, Side, Stat, StatValue } from "../../rules/model.js";
import type { Method } from "../assess/method.js";
import { reaches } from "../match.js";
import type { Named } from "./only.js";
import { type Unit, unitsOf, withValue } from "./units.js";

/** Whose stat or ability a finding is about. */
export interface Owned {
  /** Numbered as in the odds. Copies that stand together change together: "Goblin", or "Goblin 1–2" beside other Goblins. */
  readonly fighter: string;
  readonly side: 1 | 2;
  /** Set for a sheet's cell. `fighter` is then the row's name, and `side` the side that has it. */
  readonly sheet?: string;
  /** Whether both sides can use the sheet's row, or summon the fighter. If so, `side` is 1. */
  readonly shared?: boolean;
}

/** A number that `why` tries other values of: a unit's stat, a row's count in its list, or a sheet's cell. */
export type Subject = Named & { readonly owner: Owned; readonly from: number } & (
    | (StatTarget & { readonly unit: Unit })
    | ({ readonly kind: "cell" } & CellTarget)
  );

/** Each unit's numbers, and then those of each row that the match can read. */
export function subjectsOf(game: Game, match: Match): Subject[] {
  const units = unitsOf(match);
  const stats = units.flatMap((unit) => {
    const [first, other] = units.filter(({ member }) => changeTogether(unit.member, member));
    const owner = { ...ownerOf(unit), ...(other && { shared: true }) };
    return other && unit !== first ? [] : numbersOf(game, unit, owner);
  });
  return [...stats, ...game.sheets.flatMap((_, sheet) => cellsOf(game, match, sheet))];
}

/** The rows that a list lacks, and the counts of a list that only names rows, are tried on request. */
function numbersOf(game: Game, unit: Unit, owner: Owned): Subject[] {
  const { rulebook } = game;
  const { name: fighter, row, stats } = unit.member;
  return stats.flatMap((value, stat): Subject[] => {
    const { name, aliases, sheet } = rulebook.stats[stat];
    const names = [name, ...aliases].map((each) => `${fighter}.${each}`);
    const own = { kind: "stat", owner, unit, row, stat } as const;
    if (!sheet || typeof value !== "object" || !("rows" in value)) {
      return typeof value === "number" ? [{ ...own, names, from: value }] : [];
    }
    const listed = value.rows.map((it) => it.name);
    const isCounted =
      rulebook.changingLists.includes(stat) ||
      rulebook.cardLists.some(({ field }) => field === stat) ||
      value.rows.some((it) => it.count > 1);
    const items = new Set([...listed, ...starredRows(game, rulebook.sheets.indexOf(sheet))]);
    return Array.from(items, (item) => ({
      ...own,
      item,
      from: countIn(value, item),
      names: names.map((list) => `${list}.${item}`),
      ...(!(isCounted && listed.includes(item)) && { onlyWith: `.${name}` }),
    }));
  });
}

/** Only the roster can change a summon, and then it changes for both sides. */
function changeTogether(one: Member, other: Member): boolean {
  return one.summonedAs !== undefined && one.summonedAs === other.summonedAs;
}

function cellsOf(game: Game, { first, second }: Match, sheet: number): Subject[] {
  const { rulebook } = game;
  const { name, rowNames, stats } = rulebook.sheets[sheet];
  const [ours, theirs] = [first, second].map(
    ({ members }) => new Set(members.flatMap((member) => rowsHeldBy(rulebook, member, sheet))),
  );
  const rows = new Set([...ours, ...theirs, ...rowsNamedByRules(rulebook, sheet)]);
  return [...rows].flatMap((row) => {
    const shared = ours.has(row) === theirs.has(row);
    const side = shared || ours.has(row) ? 1 : 2;
    const owner: Owned = { fighter: rowNames[row], side, sheet: name, shared };
    return stats.flatMap((column, stat): Subject[] => {
      const cell = { sheet, row, stat };
      const names = [column.name, ...column.aliases].map((it) => `${name}.${rowNames[row]}.${it}`);
      const from = cellValue(game, cell);
      return typeof from === "number" ? [{ kind: "cell", owner, from, names, ...cell }] : [];
    });
  });
}

export function ownerOf({ name, side }: Unit): Owned {
  return { fighter: name, side };
}

/** Gives the match with the subject at any value. Each simulator is good until the next call. */
export function editorOf(
  game: Game,
  match: Match,
  subject: Subject,
  { kind, seed }: Method,
): (to: number) => Simulator {
  const { table, simulator } = FighterTable.forMatch(game, match, seed);
  if (kind === "sampled") {
    widen(table, game, match);
  }
  if (subject.kind === "cell") {
    return (to) => {
      table.setCell(subject, to);
      return simulator;
    };
  }
  const changed = membersIn(match, subject.unit);
  return (to) => {
    if (subject.item === undefined) {
      for (const member of changed) {
        table.setStat(member, subject.stat, to);
      }
      return simulator;
    }
    const edit = ({ name, members }: Side, from: number): Side => ({
      name,
      members: members.map((it, at) =>
        changed.includes(from + at) ? { ...it, stats: editedStats(it.stats, subject, to) } : it,
      ),
    });
    const [first, second] = [edit(match.first, 0), edit(match.second, match.first.members.length)];
    return FighterTable.forMatch(game, { ...match, first, second }, seed).simulator;
  };
}

/**
 * Code is compiled for the kinds of number that a table has held, such as whole or not below 0. That
 * costs more than an edit's sample of fights, so every edit's table is shown all the kinds at once.
 */
function widen(table: FighterTable, { rulebook, sheets }: Game, { first }: Match): void {
  const tour = ({ type, min }: Stat, value: StatValue): number[] =>
    typeof value === "number" ? [type === "number" ? 0.5 : Math.max(min, -1), value] : [];
  rulebook.stats.forEach((rules, stat) => {
    for (const value of tour(rules, first.members[0].stats[stat])) {
      table.setStat(0, stat, value);
    }
  });
  rulebook.sheets.forEach(({ stats }, sheet) => {
    stats.forEach((rules, stat) => {
      for (const value of tour(rules, sheets[sheet].rows[0].stats[stat])) {
        table.setCell({ sheet, row: 0, stat }, value);
      }
    });
  });
}

export function isCount(subject: Subject): boolean {
  return subject.kind === "stat" && subject.item !== undefined;
}

/** The indexes, among the match's members, of those that change with this unit. */
function membersIn(match: Match, unit: Unit): number[] {
  const from = unit.from + (unit.side === 2 ? match.first.members.length : 0);
  return membersOf(match).flatMap((member, at) =>
    (at >= from && at < from + unit.copies) || changeTogether(unit.member, member) ? at : [],
  );
}

/** The change as `--set` takes it, and as the match written anew. Each is null where it cannot say it. */
export function waysToTry(
  game: Game,
  match: Match,
  subject: Subject,
  to: number,
): { set: string | null; sides: readonly [first: string, second: string] | null } {
  if (subject.kind === "cell") {
    return { set: `${subject.names[0]}=${to}`, sides: null };
  }
  const { unit, stat } = subject;
  const { first, second } = withValue(
    game,
    match,
    unit,
    stat,
    editedStats(unit.member.stats, subject, to)[stat],
  );
  const reached = membersOf(match).filter((member) => reaches(member, unit.member.row, stat));
  const settable =
    reached.length === membersIn(match, unit).length && reached.includes(unit.member);
  return {
    set: settable ? `${subject.names[0]}=${to}` : null,
    sides: unit.member.summonedAs === undefined ? [first.name, second.name] : null,
  };
}
