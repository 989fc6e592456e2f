import type { Rulebook } from "../../rules/model.js";
import { Facts } from "../optimise/facts.js";
import { exactly, FINITE, isWithin, type Range, SMALL } from "../optimise/ranges.js";
import { Tightener } from "../optimise/tighten.js";
import { known } from "../plan/expressions.js";
import { everyStep, type Plan, type Role, type Steps } from "../plan/plan.js";
import { cellOf } from "../runtime/fight-state.js";

const FIGHTERS: readonly number[] = [0, 1];
const BOUNDS: readonly Range[] = [{ ...SMALL, low: 0 }, SMALL];
/** A bound that is still too tight after these costs speed, but no answer changes. */
const MOST_PASSES = 5;

/** One field of one fighter. */
export interface Slot {
  readonly fighter: number;
  readonly field: number;
  readonly cell: number;
  readonly start: number;
  readonly changes: boolean;
}

export interface Turn {
  readonly steps: Steps;
  /** The `out` of each fighter whom the turn changes. */
  readonly outs: readonly Steps[];
}

/** A duel's scripts, each tightened for the place where it runs. The lists are by fighter. */
export interface DuelPlan {
  /** The ranges of the stats and then the constants. */
  readonly inputs: readonly Range[];
  readonly setup: Steps;
  readonly out: readonly Steps[];
  readonly initiative: readonly Steps[];
  readonly turn: readonly Turn[];
}

export function slotsOf(rulebook: Rulebook, plan: Plan): Slot[] {
  return FIGHTERS.flatMap((fighter) =>
    rulebook.fields.map((_, field) => ({
      fighter,
      field,
      cell: cellOf(plan, fighter, field),
      start: cellOf(plan, fighter, field, true),
      changes: plan.changing[fighter].includes(field),
    })),
  );
}

/** Null if the line-up is no duel, or if no fight with such inputs gets to start. */
export function planDuel(
  rulebook: Rulebook,
  plan: Plan,
  inputs: readonly Range[],
): DuelPlan | null {
  if (plan.roleOf.length !== 2 || !plan.direct) {
    return null;
  }
  const slots = slotsOf(rulebook, plan);
  const roles = FIGHTERS.map((fighter) => plan.roles[plan.roleOf[fighter]]);
  const width = rulebook.stats.length;
  const given = new Facts(plan);
  for (const [index, range] of inputs.slice(width).entries()) {
    given.set(`k${index}`, range);
  }
  const ready = given.copy();
  for (const { cell, field } of slots) {
    given.set(`c${cell}`, field < width ? inputs[field] : exactly(0));
  }
  const opening = new Tightener(given, new Map());
  const setup = opening.steps(roles.flatMap((role) => role.setup));
  if (!opening.facts) {
    return null;
  }

  const bounds = new Map<string, Range>();
  for (const { cell, start, changes } of slots) {
    const range = opening.facts.of(`c${cell}`);
    ready.set(`c${start}`, range).set(`c${cell}`, range);
    if (changes) {
      bounds.set(`c${cell}`, BOUNDS.find((bound) => isWithin(range, bound)) ?? FINITE);
    }
  }
  // A cell is hoped to stay as it starts, until a pass sees that it may go negative or take a fraction.
  for (let pass = 1; ; pass++) {
    const { wider, ...fight } = planFight(roles, ready, bounds);
    if (wider.size === 0 || pass === MOST_PASSES) {
      return { inputs, setup, ...fight };
    }
    for (const [cell, bound] of wider) {
      bounds.set(cell, bound);
    }
  }
}

function planFight(
  roles: readonly Role[],
  ready: Facts,
  bounds: ReadonlyMap<string, Range>,
): Omit<DuelPlan, "inputs" | "setup"> & Pick<Tightener, "wider"> {
  const always = ready.copy();
  for (const [cell, bound] of bounds) {
    always.set(cell, bound);
  }
  const standing = roles.reduce<Facts | null>(
    (facts, { out: [step, ...more] }) =>
      step.do === "set" && more.length === 0 ? (facts?.given(step.value, false) ?? null) : facts,
    always,
  );
  const tightener = new Tightener(always, bounds);
  const from = (facts: Facts | null, steps: Steps): Steps => {
    tightener.facts = facts?.copy() ?? null;
    return tightener.steps(steps);
  };
  return {
    out: roles.map(({ out }) => from(always, out)),
    initiative: roles.map(({ initiative }) => from(standing, initiative)),
    turn: roles.map(({ turn }) => {
      const steps = from(standing, turn);
      const after = tightener.facts;
      const touched = roles.filter((_, fighter) => after && changes(turn, fighter));
      return { steps, outs: touched.map(({ out }) => from(after, out)) };
    }),
    wider: tightener.wider,
  };
}

function changes(steps: Steps, fighter: number): boolean {
  return everyStep(steps).some(
    (step) => step.do === "store" && known(step.place.fighter) === fighter,
  );
}
