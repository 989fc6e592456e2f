import type { Rulebook } from "../../rules/model.js";
import { INT32, isWithin } from "../optimise/ranges.js";
import { Outcome } from "../outcome.js";
import { ANSWER, type Plan, type Steps } from "../plan/plan.js";
import type { FightState } from "../runtime/fight-state.js";
import { type DuelPlan, type Slot, slotsOf } from "./duel-plan.js";
import { DuelPrinter } from "./duel-printer.js";
import { link } from "./link.js";

/**
 * Plays the fighter in row `first` against those in `seconds`, from index `next`, for up to `rounds`
 * rounds each, and puts each outcome at the same index of `outcomes`. It stops for a pause, or after
 * a fight that it cannot settle, and gives the index to go on from. The last fight is left on the stage.
 */
export type Duel = (
  stage: FightState,
  rows: Float64Array,
  first: number,
  seconds: Int32Array,
  next: number,
  rounds: number,
  outcomes: Uint8Array,
) => number;

/** In place of an outcome, for a fight that met a fault or outlasted its rounds but not the cap. */
export const UNSETTLED = 100;
const ROUNDS_BETWEEN_PAUSES = 200_000;

/**
 * The fast way to play one against one: a single function, with both fighters in variables. It is
 * right only for stats, and then constants, that lie within the `inputs` of its scripts.
 */
export function compileDuel(
  rulebook: Rulebook,
  plan: Plan,
  scripts: DuelPlan,
  watching: boolean,
): Duel {
  const { inputs } = scripts;
  const printer = new DuelPrinter(plan, watching);
  const width = rulebook.stats.length;
  const slots = slotsOf(rulebook, plan);
  const read = (source: string, input: number): string =>
    isWithin(inputs[input], INT32) ? `${source} | 0` : source;
  const initial = ({ fighter, field }: Slot): string =>
    field >= width ? "0" : fighter === 0 ? `a${field}` : read(`rows[b + ${field}]`, field);
  const setup = printer.script(scripts.setup);
  printer.hoistFrom(
    new Set(slots.flatMap(({ cell, start, changes }) => (changes ? [start] : [cell, start]))),
  );
  const fight = printFight(rulebook, scripts, printer);
  const lines = [
    printer.preamble(),
    printer.spareVariables(),
    rulebook.constants.map((_, at) => `const k${at} = ${read(`constants[${at}]`, width + at)};`),
    rulebook.stats.map((_, at) => `const a${at} = ${read(`rows[first * ${width} + ${at}]`, at)};`),
    `const stalled = rounds === stage.cap ? ${Outcome.cap} : ${UNSETTLED};`,
    "next |= 0, rounds |= 0;",
    "series: for (let effort = 0; ; ) {",
    `const b = seconds[next] * ${width};`,
    slots.map((slot) => `let c${slot.cell} = ${initial(slot)};`),
    "let roundNumber = 1, spent = 0;",
    setup,
    slots.map(({ cell, start }) => `const c${start} = c${cell};`),
    printer.hoistedValues(),
    fight,
    `const outcome = out0 ? (out1 ? ${Outcome.draw} : ${Outcome.second}) : out1 ? ${Outcome.first} : stalled;`,
    `if (outcome === ${UNSETTLED}) break;`,
    "outcomes[next++] = outcome;",
    `if (next < seconds.length && (effort += roundNumber + spent) < ${ROUNDS_BETWEEN_PAUSES}) continue;`,
    "stage.round = turns === 0 ? 0 : roundNumber;",
    `stage.turns = (roundNumber - 1) * ${rulebook.exchange ? 1 : 2} + turns;`,
    "stage.steps = spent;",
    slots
      .filter(({ field }) => field === rulebook.health)
      .map(({ cell, start }) => `cells[${cell}] = c${cell}; cells[${start}] = c${start};`),
    "return next;",
    "}",
    `outcomes[next] = ${UNSETTLED};`,
    "return next + 1;",
  ];
  const parameters = "stage, rows, first, seconds, next, rounds, outcomes";
  return link<Duel>(plan, `(${parameters}) => {\n${lines.flat().join("\n")}\n}`);
}

/** The rounds, as `Referee` runs them. They leave `out0`, `out1` and the last round's `turns`. */
function printFight(
  { initiative, exchange }: Rulebook,
  scripts: DuelPlan,
  printer: DuelPrinter,
): string {
  const ifOut = (steps: Steps, then: string): string =>
    steps.length === 1 && steps[0].do === "set"
      ? `if (${printer.test(steps[0].value)}) { ${then} }`
      : `${printer.script(steps)}\nif (r${ANSWER} !== 0) { ${then} }`;
  const stopIfOut = (outs: readonly Steps[], turns: string): string =>
    outs.map((out) => ifOut(out, `turns = ${turns}; break fight;`)).join("\n");
  const turn = (fighter: number, place: string): string => {
    const { steps, outs } = scripts.turn[fighter];
    return `${printer.script(steps)}\n${stopIfOut(outs, place)}`;
  };
  const order = (): string => `${printer.script(scripts.initiative[0])}
const score = r${ANSWER};
${printer.script(scripts.initiative[1])}
leader = score === r${ANSWER} ? ${initiative?.ties === "random" ? "1 - roller.pick(2)" : 0} : score > r${ANSWER} ? 0 : 1;`;

  const round = initiative
    ? `${initiative.each === "round" ? order() : ""}
for (let place = 0; place < 2; place++) {
if (place === leader) {\n${turn(0, "place + 1")}\n} else {\n${turn(1, "place + 1")}\n}
}`
    : `${turn(0, "1")}\n${exchange ? "" : turn(1, "2")}`;
  return `let turns = ${exchange ? 1 : 2}, leader = 0, out0 = false, out1 = false;
fight: {
${stopIfOut(scripts.out, "0")}
${initiative?.each === "fight" ? order() : ""}
for (;; roundNumber++) {
${round}
if (roundNumber >= rounds) break;
}
}
${scripts.out.map((out, fighter) => ifOut(out, `out${fighter} = true;`)).join("\n")}`;
}
