import { WhoWinsError } from "../../core/error.js";
import { grouped, quote } from "../../core/text.js";

const BUDGETS = { least: 0.001, most: 1_000 };

/** How many times as long as usual a search may go on. */
export function budgetOf({ budget = 1 }: { readonly budget?: number }): number {
  if (!(typeof budget === "number" && budget >= BUDGETS.least && budget <= BUDGETS.most)) {
    const span = `${BUDGETS.least} to ${grouped(BUDGETS.most)}`;
    throw new WhoWinsError(
      "input",
      `The budget is from ${span} times the usual, not ${quote(String(budget))}.`,
    );
  }
  return budget;
}
