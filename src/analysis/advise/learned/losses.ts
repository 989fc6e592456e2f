import { groupBy } from "../../../core/group-by.js";
import { NOBODY } from "../../../rules/program.js";
import { POSITIONS_SHOWN } from "../choice/advice.js";
import { type AdvisedPosition, positionAt } from "../choice/policy.js";
import type { Quantity } from "../choice/quantities.js";
import type { MetPositions } from "./met-positions.js";

/** A kind of slip that was met fewer times than this says more of the estimates than of the habit. */
const FEWEST_MET = 5;
/** To lose a smaller share of the span of all results in a fight is no loss. */
const SLIGHT_GAP = 0.0005;

/**
 * Where the habit loses most. In a large match hardly a position comes up twice, so slips are
 * grouped by who makes them and what is picked in place of what. A typical one stands for each group.
 */
export function lossesOf(
  positions: MetPositions,
  quantities: readonly Quantity[],
): AdvisedPosition[] {
  const { costs, gains, worths, span } = positions;
  /** How far a position is from showing this cost, with learned play's pick as the one worth most. */
  const oddness = (position: number, cost: number): number =>
    Math.abs(costs[position] - cost) +
    Math.max(...positions.offersAt(position, worths)) -
    gains[position];
  const visits = positions.visitsUnder("habit");
  const slips = [...visits.keys()].filter(
    (position) => visits[position] > 0 && costs[position] !== 0,
  );
  return groupBy(slips, (position) => kindOfSlip(positions, position))
    .map((group) => ({ group, total: group.reduce((sum, position) => sum + costs[position], 0) }))
    .filter(
      ({ group, total }) =>
        group.length >= FEWEST_MET && total * visits[group[0]] > SLIGHT_GAP * span,
    )
    .sort((a, b) => b.total - a.total)
    .slice(0, POSITIONS_SHOWN)
    .map(({ group, total }) => {
      const cost = total / group.length;
      const typical = group.reduce((a, b) => (oddness(b, cost) < oddness(a, cost) ? b : a));
      const telling = tellingAt(positions, quantities, typical);
      return { ...positionAt(positions, telling, typical, visits[typical] * group.length), cost };
    });
}

/** Which of several like foes is struck says nothing, so fighters as options are not told apart. */
function kindOfSlip(positions: MetPositions, position: number): string {
  const { site, simulator, shares } = positions;
  const { fighter, options, habit } = positions.menuAt(position);
  const own = positions.offersAt(position, shares);
  const picks =
    site.type === "fighter" ? [] : [options[habit], options[own.indexOf(Math.max(...own))]];
  return String([simulator.state.memberOf[fighter], ...picks]);
}

/** Of a party's many values: the picker's own, the scripts' and the others' health, unless they are 0 or nobody. */
function tellingAt(
  positions: MetPositions,
  quantities: readonly Quantity[],
  position: number,
): Quantity[] {
  const { fighter } = positions.menuAt(position);
  return quantities.filter(({ values, of, type }) => {
    const isTelling = !of || of.fighter === fighter || of.field === positions.game.rulebook.health;
    const isAmount = type === "number" || type === "boolean";
    const isBlank = isAmount ? of && values[position] === 0 : values[position] === NOBODY;
    return isTelling && !isBlank;
  });
}
