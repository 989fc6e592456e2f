import { withoutRoundingError } from "../../core/rounding.js";
import { quote } from "../../core/text.js";
import { allFighters } from "../../rules/fighter-names.js";
import { applyEdits } from "../../rules/game/edits.js";
import { cellName, withCells } from "../../rules/game/sheet-cells.js";
import { listedOn, writeItem } from "../../rules/game/side.js";
import type { Game, Member, Side, Stat } from "../../rules/model.js";
import { mistakeAt } from "../build/space/bags.js";
import { EarlyReader } from "../build/space/early-reader.js";
import type { Space } from "../build/space/space.js";

/** A fighter or a row whose price may change. */
export interface Ware {
  readonly name: string;
  /** Its price, as `--set` names it. */
  readonly target: string;
  readonly price: number;
  /** What a fighter would cost if this price were 1 higher. */
  readonly dearer: (member: Member) => number;
}

/** The prices that a build's `prices` names, and how many times a side pays each. */
export class PriceList {
  readonly wares: readonly Ware[];
  private readonly game: Game;
  private readonly column: Stat;
  private readonly maxCost: number;
  private readonly cost: (member: Member) => number;
  private readonly paid: Map<string, number[]> = new Map();

  constructor({ game, rules, fighters, maxCost }: Space) {
    const { prices, cost, name } = rules;
    if (!cost || !rules.maxCost) {
      throw mistakeAt(
        rules.at,
        `Prices are fair when builds that spend the same come out even, so ${quote(name)} needs a \`cost\` and a \`maxCost\`. To weigh a cost that is paid in the fight, such as mana, vary it or ask why.`,
      );
    }
    if (!prices || (prices.sheet === null && !rules.team)) {
      const stat = rules.team ? "the stat that holds each fighter's price, or " : "";
      throw mistakeAt(
        prices?.at ?? cost.at,
        `Say where the prices are. Under \`prices\`, name ${stat}the column of a sheet that this cost adds up, as in \`prices: gear.price\`.`,
      );
    }
    const { sheet, stat } = prices;
    const costIn = (edited: Game): ((member: Member) => number) => {
      const reader = new EarlyReader(edited, cost);
      return (member) => reader.read([member], () => writeItem(game, member, 1));
    };
    this.game = game;
    this.maxCost = maxCost;
    this.cost = costIn(game);
    this.column = (sheet === null ? game.rulebook : game.rulebook.sheets[sheet]).stats[stat];
    this.wares =
      sheet === null
        ? fighters.map(({ name, row, stats }) => ({
            name,
            target: `${name}.${this.column.name}`,
            price: Number(stats[stat]),
            dearer: (member) =>
              this.cost(
                member.row === row
                  ? { ...member, stats: stats.with(stat, Number(stats[stat]) + 1) }
                  : member,
              ),
          }))
        : game.sheets[sheet].rows.map(({ name, stats }, row) => ({
            name,
            target: cellName(game.rulebook, { sheet, row, stat }),
            price: Number(stats[stat]),
            dearer: costIn(withCells(game, [{ sheet, row, stat, to: Number(stats[stat]) + 1 }])),
          }));
  }

  /** How far apart the prices that it gives are: whole, unless they are small and need not be. */
  get step(): number {
    const prices = this.wares.map(({ price }) => price);
    const mean = prices.reduce((sum, price) => sum + price) / prices.length;
    const fits = (step: number): boolean =>
      step <= mean / 10 && prices.every((it) => Number.isInteger(withoutRoundingError(it / step)));
    return this.column.type === "integer" ? 1 : ([1, 0.1, 0.01, 0.001].find(fits) ?? 0.0001);
  }

  /** The least and the most that a price may be. Nothing is free, and anything can be bought. */
  get bounds(): readonly [low: number, high: number] {
    const { column, step, maxCost } = this;
    return [Math.max(column.min, step), Math.min(column.max, maxCost)];
  }

  /** By ware, how many times the side pays its price. Last comes whatever else it pays. */
  paidBy(side: Side): number[] {
    return listedOn(side)
      .map((member) => this.paidFor(member))
      .reduce((sums, paid) => sums.map((sum, at) => sum + paid[at]));
  }

  gameAt(prices: readonly number[]): Game {
    const edits = this.wares.map(({ target }, at) => ({ target, to: prices[at] }));
    return applyEdits(this.game, edits);
  }

  private paidFor(member: Member): number[] {
    const key = writeItem(this.game, member, 1);
    let paid = this.paid.get(key);
    if (!paid) {
      // The side may come from a game with other prices.
      const { stats } = member.fixed.length > 0 ? member : allFighters(this.game)[member.row];
      const original = { ...member, stats };
      const cost = this.cost(original);
      const times = this.wares.map(({ dearer }) => Number((dearer(original) - cost).toFixed(9)));
      const rest = times.reduce((left, count, at) => left - count * this.wares[at].price, cost);
      paid = [...times, Number(rest.toFixed(6))];
      this.paid.set(key, paid);
    }
    return paid;
  }
}
