import type { Rulebook } from "../../rules/model.js";
import { Outcome } from "../outcome.js";
import { known } from "../plan/expressions.js";
import { ANSWER, everyStep, type Plan, type Role, type Steps } from "../plan/plan.js";
import { cellOf, type Stage } from "../play/stage.js";
import { DuelPrinter, narrowed } from "./duel-printer.js";
import { link } from "./link.js";

/**
 * Plays up to `rounds` rounds between the fighters whose stats start at `rows[a]` and `rows[b]`,
 * and leaves their health on the stage. It gives -1 for a fault, and `cap` if both still stand.
 */
export type Duel = (
  stage: Stage,
  rows: Float64Array,
  a: number,
  b: number,
  rounds: number,
) => Outcome | -1;

const FIGHTERS: readonly number[] = [0, 1];

/** The fast way to play one against one: a single function, with both fighters in variables. */
export function compileDuel(rulebook: Rulebook, plan: Plan): Duel | null {
  if (plan.roleOf.length !== 2 || !plan.direct) {
    return null;
  }
  const printer = new DuelPrinter(plan);
  const fields = FIGHTERS.flatMap((fighter) =>
    rulebook.fields.map((_, field) => ({
      cell: cellOf(plan, fighter, field),
      start: cellOf(plan, fighter, field, true),
      from: field < rulebook.stats.length ? narrowed(`rows[${"ab"[fighter]} + ${field}]`) : 0,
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
    fields.map(({ cell, from }) => `let c${cell} = ${from};`),
    "let roundNumber = 1, spent = 0;",
    setup,
    fields.map(({ cell, start }) => `const c${start} = c${cell};`),
    printer.hoistedValues(),
    fight,
    "stage.steps = spent;",
    Array.from(printer.abilities, (ability) => `if (fired${ability}) fired[${ability}] = 1;`),
    fields
      .filter(({ isHealth }) => isHealth)
      .map(({ cell, start }) => `cells[${cell}] = c${cell}; cells[${start}] = c${start};`),
    `return out0 ? (out1 ? ${Outcome.draw} : ${Outcome.second}) : out1 ? ${Outcome.first} : ${Outcome.cap};`,
  ];
  return link<Duel>(plan, `(stage, rows, a, b, rounds) => {\n${lines.flat().join("\n")}\n}`);
}

/** The rounds, as `Referee` runs them. They leave `out0` and `out1`, and the counts on the stage. */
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

  const turnsEach = exchange ? 1 : 2;
  const round = initiative
    ? `${initiative.each === "round" ? order() : ""}
for (let place = 0; place < 2; place++) {
if (place === leader) {\n${turn(0, "place + 1")}\n} else {\n${turn(1, "place + 1")}\n}
}`
    : `${turn(0, "1")}\n${exchange ? "" : turn(1, "2")}`;
  return `let turns = ${turnsEach}, leader = 0, out0 = false, out1 = false;
fight: {
${stopIfOut(FIGHTERS, "0")}
${initiative?.each === "fight" ? order() : ""}
for (;; roundNumber++) {
${round}
if (roundNumber >= rounds) break;
}
}
${FIGHTERS.map((fighter) => ifOut(fighter, `out${fighter} = true;`)).join("\n")}
stage.round = turns === 0 ? 0 : roundNumber;
stage.turns = (roundNumber - 1) * ${turnsEach} + turns;`;
}

function roleOf(plan: Plan, fighter: number): Role {
  return plan.roles[plan.roleOf[fighter]];
}

function changes(steps: Steps, fighter: number): boolean {
  return everyStep(steps).some(
    (step) => step.do === "store" && known(step.place.fighter) === fighter,
  );
}
