import type { Position } from "../../../core/error.js";
import type { Table } from "../../../rules/program.js";
import { enrol } from "../../codec.js";
import type { ChoiceSite, Line, Plan, Site } from "../../plan/plan.js";

/** Numbers what a plan's steps refer to, since a step holds nothing but numbers. Each is listed once. */
export class Catalog {
  private readonly tables: Table[] = [];
  private readonly sites: Site[] = [];
  private readonly lines: Line[] = [];
  private readonly choices: ChoiceSite[] = [];
  private readonly codes: Map<Table | string, number> = new Map();

  /** `kind` tells apart the checks that share a position. */
  site(at: Position, kind: string, explain: Site["explain"]): number {
    return enrol(this.codes, this.sites, `site ${placeOf(at)} ${kind}`, { at, explain });
  }

  choice(site: ChoiceSite): number {
    return enrol(this.codes, this.choices, `choice ${placeOf(site.at)} ${site.type}`, site);
  }

  table(table: Table): number {
    return enrol(this.codes, this.tables, table, table);
  }

  line(line: Line): number {
    return enrol(this.codes, this.lines, JSON.stringify(line), line);
  }

  get lists(): Pick<Plan, "tables" | "sites" | "lines" | "choices"> {
    const { tables, sites, lines, choices } = this;
    return { tables, sites, lines, choices };
  }
}

function placeOf({ line, column }: Position): string {
  return `${line}:${column}`;
}
