import type { Rulebook } from "../../rules/model.js";
import { Outcome } from "../outcome.js";
import { known } from "../plan/expressions.js";
import { ANSWER, everyStep, type Plan, type Role, type Steps } from "../plan/plan.js";
import { cellOf, type Stage } from "../play/stage.js";
import { DuelPrinter, narrowed } from "./duel-printer.js";
import { link } from "./link.js";

/**
 * Plays the fighter in row `first` against those in `seconds`, from index `next`, for up to `rounds`
 * rounds each, and puts each outcome at the same index of `outcomes`. It stops for a pause, or after
 * a fight that it cannot settle, and gives the index to go on from. The last fight is left on the stage.
 */
export type Duel = (
  stage: Stage,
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

const FIGHTERS: readonly number[] = [0, 1];

/** The fast way to play one against one: a single function, with both fighters in variables. */
export function compileDuel(rulebook: Rulebook, plan: Plan, watching: boolean): Duel | null {
  if (plan.roleOf.length !== 2 || !plan.direct) {
    return null;
  }
  const printer = new DuelPrinter(plan, watching);
  const width = rulebook.stats.length;
  const fields = FIGHTERS.flatMap((fighter) =>
    rulebook.fields.map((_, field) => ({
      cell: cellOf(plan, fighter, field),
      start: cellOf(plan, fighter, field, true),
      from: field >= width ? 0 : fighter === 0 ? `a${field}` : narrowed(`rows[b + ${field}]`),
      changes: plan.changing[fighter].includes(field),
      isHealth: field === rulebook.health,
    })),
  );
  const setup = FIGHTERS.map((fighter) => printer.script(roleOf(plan, fighter).setup));
  printer.hoistFrom(
    new Set(fields.flatMap(({ cell, start, changes }) => (changes ? [start] : [cell, start]))),
  );
  const fight = printFight(rulebook, plan, printer);
  const lines = [
    printer.preamble(),
    printer.spareVariables(),
    rulebook.constants.map((_, index) => `const k${index} = ${narrowed(`constants[${index}]`)};`),
    rulebook.stats.map((_, at) => `const a${at} = ${narrowed(`rows[first * ${width} + ${at}]`)};`),
    `const stalled = rounds === stage.cap ? ${Outcome.cap} : ${UNSETTLED};`,
    "next |= 0, rounds |= 0;",
    "series: for (let effort = 0; ; ) {",
    `const b = seconds[next] * ${width};`,
    fields.map(({ cell, from }) => `let c${cell} = ${from};`),
    "let roundNumber = 1, spent = 0;",
    setup,
    fields.map(({ cell, start }) => `const c${start} = c${cell};`),
    printer.hoistedValues(),
    fight,
    `const outcome = out0 ? (out1 ? ${Outcome.draw} : ${Outcome.second}) : out1 ? ${Outcome.first} : stalled;`,
    `if (outcome === ${UNSETTLED}) break;`,
    "outcomes[next++] = outcome;",
    `if (next < seconds.length && (effort += roundNumber + spent) < ${ROUNDS_BETWEEN_PAUSES}) continue;`,
    "stage.round = turns === 0 ? 0 : roundNumber;",
    `stage.turns = (roundNumber - 1) * ${rulebook.exchange ? 1 : 2} + turns;`,
    "stage.steps = spent;",
    fields
      .filter(({ isHealth }) => isHealth)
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
function printFight({ initiative, exchange }: Rulebook, plan: Plan, printer: DuelPrinter): string {
  const ifOut = (fighter: number, then: string): string => {
    const steps = roleOf(plan, fighter).out;
    return steps.length === 1 && steps[0].do === "set"
      ? `if (${printer.test(steps[0].value)}) { ${then} }`
      : `${printer.script(steps)}\nif (r${ANSWER} !== 0) { ${then} }`;
  };
  const stopIfOut = (fighters: readonly number[], turns: string): string =>
    fighters.map((fighter) => ifOut(fighter, `turns = ${turns}; break fight;`)).join("\n");
  const turn = (fighter: number, place: string): string => {
    const steps = roleOf(plan, fighter).turn;
    const touched = FIGHTERS.filter((each) => changes(steps, each));
    return `${printer.script(steps)}\n${stopIfOut(touched, place)}`;
  };
  const order = (): string => `${printer.script(roleOf(plan, 0).initiative)}
const score = r${ANSWER};
${printer.script(roleOf(plan, 1).initiative)}
leader = score === r${ANSWER} ? ${initiative?.ties === "random" ? "1 - roller.pick(2)" : 0} : score > r${ANSWER} ? 0 : 1;`;

  const round = initiative
    ? `${initiative.each === "round" ? order() : ""}
for (let place = 0; place < 2; place++) {
if (place === leader) {\n${turn(0, "place + 1")}\n} else {\n${turn(1, "place + 1")}\n}
}`
    : `${turn(0, "1")}\n${exchange ? "" : turn(1, "2")}`;
  return `let turns = ${exchange ? 1 : 2}, leader = 0, out0 = false, out1 = false;
fight: {
${stopIfOut(FIGHTERS, "0")}
${initiative?.each === "fight" ? order() : ""}
for (;; roundNumber++) {
${round}
if (roundNumber >= rounds) break;
}
}
${FIGHTERS.map((fighter) => ifOut(fighter, `out${fighter} = true;`)).join("\n")}`;
}

function roleOf(plan: Plan, fighter: number): Role {
  return plan.roles[plan.roleOf[fighter]];
}

function changes(steps: Steps, fighter: number): boolean {
  return everyStep(steps).some(
    (step) => step.do === "store" && known(step.place.fighter) === fighter,
  );
}
