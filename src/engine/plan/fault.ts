import { WhoWinsError } from "../../core/error.js";
import { listed } from "../../core/text.js";
import { listedBySide, type Plan } from "./plan.js";

/** A failed check, on its way from a script to someone who knows the fighters' names. */
export class Fault {
  readonly site: number;
  readonly values: readonly number[];

  constructor(site: number, values: readonly number[]) {
    this.site = site;
    this.values = values;
  }

  /** `when` finishes the sentence "It happened ...". */
  toError(plan: Plan, names: readonly string[], when: string): WhoWinsError {
    const { at, explain } = plan.sites[this.site];
    const [first, second] = listedBySide(plan, names);
    const match = `${sideInBrief(first)} against ${sideInBrief(second)}`;
    const message = `${explain(this.values, names)}\nIt happened with ${match}, ${when}`;
    return new WhoWinsError("fault", [{ message, position: at }]);
  }
}

function sideInBrief(names: readonly string[]): string {
  return listed(
    names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names,
    "and",
  );
}
