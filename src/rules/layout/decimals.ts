import { trimmed } from "../../table/table.js";
import { numberIn } from "../cells/notes.js";
import { type DecimalMark, provenMark, readings } from "../cells/number.js";
import type { Stat } from "../model.js";
import type { Header } from "./header.js";
import type { UprightTable } from "./upright.js";

/** How the cells of one stat are written. */
interface Evidence {
  /** Each mark that a cell such as `0,5` or `1,200.5` proves. */
  readonly marks: Set<DecimalMark>;
  /** Whether a cell is bare digits, which shows that the column is not padded with decimals. */
  bare: boolean;
}

/** Works out from the rest of a roster whether `1,200` and `1.200` have decimals or thousands. */
export class Decimals {
  private readonly stats: readonly Stat[];
  private readonly separator: string | null;
  private readonly columns: readonly Evidence[];
  private readonly overall: DecimalMark | null;

  constructor(table: UprightTable, header: Header, stats: readonly Stat[]) {
    this.stats = stats;
    this.separator = table.raw.separator;
    const body = table.rows.slice(table.headerRow + 1);
    this.columns = stats.map(({ type }, index) => {
      const column = header.stats[index];
      const numeric = column !== null && (type === "integer" || type === "number");
      return evidenceIn(numeric ? body.map((cells) => cells[column]) : []);
    });
    this.overall = only(new Set(this.columns.flatMap(({ marks }) => [...marks])));
  }

  /** The mark that a stat's column uses, or else the whole file. */
  private proven(stat: number): DecimalMark | null {
    const { marks } = this.columns[stat];
    return marks.size > 0 ? only(marks) : this.overall;
  }

  /** The mark to read a cell with. It is null unless there is a sign of it, and no sign against it. */
  markFor(stat: number, text: string): DecimalMark | null {
    const { marks, bare } = this.columns[stat];
    if (marks.size > 0) {
      return only(marks);
    }
    const whole = this.stats[stat].type === "integer";
    const hasPoint = text.includes(".");
    // Commas separate cells where points mark decimals, so there `1.125` is an ordinary number.
    const usual = this.overall ?? (this.separator === "," && (whole || hasPoint) ? "." : null);
    // Beside `950`, the zeros that end `5.000` are unlikely to be decimals.
    if (!bare || !(whole ? /[.,]000$/ : /[.,]\d\d0$/).test(text)) {
      return usual;
    }
    const other = hasPoint ? "," : ".";
    return usual === other || (usual === null && whole) ? other : null;
  }

  /** The mark for a number that replaces `old`. */
  markToWrite(stat: number, old: string): DecimalMark {
    const both = readings(old);
    if (both["."] === both[","]) {
      return this.proven(stat) ?? (this.separator === ";" ? "," : ".");
    }
    return provenMark(old) ?? this.markFor(stat, old) ?? (Number.isInteger(both["."]) ? "." : ",");
  }
}

function evidenceIn(cells: readonly unknown[]): Evidence {
  const evidence: Evidence = { marks: new Set(), bare: false };
  for (const cell of new Set(cells)) {
    const text = typeof cell === "string" ? numberIn(trimmed(cell)) : "";
    const hasMark = /[.,]/.test(text);
    const mark = hasMark ? provenMark(text) : null;
    if (mark) {
      evidence.marks.add(mark);
    }
    evidence.bare ||= Number.isInteger(cell) || (!hasMark && /\d/.test(text));
  }
  return evidence;
}

function only(marks: ReadonlySet<DecimalMark>): DecimalMark | null {
  return marks.size === 1 ? [...marks][0] : null;
}
