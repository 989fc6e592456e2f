import { Fault } from "../../plan/fault.js";
import type { Plan } from "../../plan/plan.js";
import { everyStep } from "../../plan/steps.js";
import { type Chain, EXPANDED, OPENS_ROUND } from "../markov/chain.js";
import { componentsOf } from "../markov/components.js";

/** The gauge's fault, with the earliest state of the loop in which time stands still. */
export class Stall extends Fault {
  readonly state: number;

  constructor(site: number, state: number) {
    super(site, [1]);
    this.state = state;
  }
}

/**
 * Throws the gauge's fault if the chain so far has a loop with no way out in which no round opens.
 * Time can never pass there, since enough of it would end the round.
 */
export function requireTimeToPass(chain: Chain, plan: Plan): void {
  const [site] = everyStep(plan.round).flatMap((step) =>
    step.do === "loop" ? (step.site ?? []) : [],
  );
  if (site === undefined) {
    return;
  }
  const { kinds, targets, firstEdge, lastEdge } = chain;
  const { states, endOf, first } = componentsOf(chain);
  const staysInRound = (state: number): boolean =>
    (kinds[state] & (EXPANDED | OPENS_ROUND)) === EXPANDED &&
    targets.subarray(firstEdge[state], lastEdge[state]).every((to) => endOf[to] === endOf[state]);
  for (let next = first; next < states.length; next = endOf[states[next]]) {
    const component = states.subarray(next, endOf[states[next]]);
    if (component.every(staysInRound)) {
      throw new Stall(
        site,
        component.reduce((a, b) => Math.min(a, b)),
      );
    }
  }
}
