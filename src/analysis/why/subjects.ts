import { type Match, membersOf } from "../../engine/lineup.js";
import type { FighterTable } from "../../engine/play/fighter-table.js";
import {
  type CellTarget,
  cellName,
  cellValue,
  rowsHeldBy,
  rowsNamedByRules,
} from "../../rules/game/sheet-cells.js";
import type { Game, Member, Stat } from "../../rules/model.js";
import { reaches } from "../match.js";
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

/** A number that `why` tries other values of: a unit's stat, or a sheet's cell. */
export type Subject = { readonly owner: Owned; readonly from: number } & (
  | { readonly kind: "stat"; readonly unit: Unit; readonly stat: number }
  | { readonly kind: "cell"; readonly cell: CellTarget }
);

/** Each unit's numbers, and then those of each row that the match can read. */
export function subjectsOf(game: Game, match: Match): Subject[] {
  const units = unitsOf(match);
  const stats = units.flatMap((unit) => {
    const [first, other] = units.filter(({ member }) => changeTogether(unit.member, member));
    const owner = { ...ownerOf(unit), ...(other && { shared: true }) };
    return other && unit !== first
      ? []
      : unit.member.stats.flatMap((from, stat): Subject[] =>
          typeof from === "number" ? [{ kind: "stat", owner, from, unit, stat }] : [],
        );
  });
  return [...stats, ...game.sheets.flatMap((_, sheet) => cellsOf(game, match, sheet))];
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
    return stats.flatMap((_, stat): Subject[] => {
      const cell = { sheet, row, stat };
      const from = cellValue(game, cell);
      return typeof from === "number" ? [{ kind: "cell", owner, from, cell }] : [];
    });
  });
}

export function ownerOf({ name, side }: Unit): Owned {
  return { fighter: name, side };
}

export function statOf({ rulebook }: Game, subject: Subject): Stat {
  return subject.kind === "stat"
    ? rulebook.stats[subject.stat]
    : rulebook.sheets[subject.cell.sheet].stats[subject.cell.stat];
}

/** Changes it in a table of the match's members. */
export function setSubject(table: FighterTable, match: Match, subject: Subject, to: number): void {
  if (subject.kind === "cell") {
    table.setCell(subject.cell, to);
    return;
  }
  const { unit, stat } = subject;
  for (const member of membersIn(match, unit)) {
    table.setStat(member, stat, to);
  }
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
    return { set: `${cellName(game.rulebook, subject.cell)}=${to}`, sides: null };
  }
  const { unit, stat } = subject;
  const { first, second } = withValue(game, match, unit, stat, to);
  const reached = membersOf(match).filter((member) => reaches(member, unit.member.row, stat));
  const settable =
    reached.length === membersIn(match, unit).length && reached.includes(unit.member);
  return {
    set: settable ? `${unit.member.name}.${game.rulebook.stats[stat].name}=${to}` : null,
    sides: unit.member.summonedAs === undefined ? [first.name, second.name] : null,
  };
}
