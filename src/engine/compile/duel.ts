import type { Rulebook } from "../../rules/model.js";
import { Outcome } from "../outcome.js";
import { ANSWER, type Plan, type Steps } from "../plan/plan.js";
import { cellOf, type Stage } from "../play/stage.js";
import { link } from "./link.js";
import { Printer } from "./printer.js";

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

/** The fast way to play one against one: a single function, with both fighters in variables. */
export function compileDuel(rulebook: Rulebook, plan: Plan): Duel | null {
  if (plan.roleOf.length !== 2 || !plan.direct) {
    return null;
  }
  const printer = new Printer(plan, "duel");
  const fighters = [0, 1];
  const role = (fighter: number): Plan["roles"][number] => plan.roles[plan.roleOf[fighter]];
  const run = (steps: Steps): string => `steps = 0;\n${printer.steps(steps)}\nspent += steps;`;
  const eachField = (print: (fighter: number, field: number) => string): string =>
    fighters
      .flatMap((fighter) => rulebook.fields.map((_, field) => print(fighter, field)))
      .join("\n");

  const check = `${fighters.map((fighter) => `${run(role(fighter).out)}\nout${fighter} = r${ANSWER} !== 0;`).join("\n")}
if (out0 || out1) break fight;`;
  const turn = (fighter: number): string => `turns++;\n${run(role(fighter).turn)}`;
  const { initiative } = rulebook;
  const tie = initiative?.ties === "random" ? "1 - roller.pick(2)" : "0";
  const order = `${run(role(0).initiative)}
const score = r${ANSWER};
${run(role(1).initiative)}
leader = score === r${ANSWER} ? ${tie} : score > r${ANSWER} ? 0 : 1;`;

  let round = `${turn(0)}\n${check}\n${rulebook.exchange ? "" : `${turn(1)}\n${check}`}`;
  if (initiative) {
    round = `${initiative.each === "round" ? order : ""}
for (let place = 0; place < 2; place++) {
if (place === leader) {\n${turn(0)}\n} else {\n${turn(1)}\n}
${check}
}`;
  }
  const healthCells = fighters.flatMap((fighter) =>
    [false, true].map((start) => cellOf(plan, fighter, rulebook.health, start)),
  );

  return link<Duel>(
    plan,
    `(stage, rows, a, b, rounds) => {
${printer.preamble()}
${rulebook.constants.map((_, index) => `const k${index} = constants[${index}];`).join("\n")}
${eachField((fighter, field) => `let c${cellOf(plan, fighter, field)} = ${field < rulebook.stats.length ? `rows[${"ab"[fighter]} + ${field}]` : 0};`)}
let roundNumber = 1, turns = 0, spent = 0, leader = 0, out0 = false, out1 = false;
${fighters.map((fighter) => run(role(fighter).setup)).join("\n")}
${eachField((fighter, field) => `const c${cellOf(plan, fighter, field, true)} = c${cellOf(plan, fighter, field)};`)}
fight: {
${check}
${initiative?.each === "fight" ? order : ""}
for (;; roundNumber++) {
${round}
if (roundNumber >= rounds) break;
}
}
stage.round = turns === 0 ? 0 : roundNumber;
stage.turns = turns;
stage.steps = spent;
${healthCells.map((cell) => `cells[${cell}] = c${cell};`).join("\n")}
return out0 ? (out1 ? ${Outcome.draw} : ${Outcome.second}) : out1 ? ${Outcome.first} : ${Outcome.cap};
}`,
  );
}
