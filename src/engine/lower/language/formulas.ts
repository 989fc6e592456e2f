import { listed, quote } from "../../../core/text.js";
import type { Rulebook } from "../../../rules/model.js";
import type { Call, Formula } from "../../../rules/program.js";
import { listingOf } from "../../lineup.js";
import { apply, either, FALSE, known, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import { ResultRegister, type ScriptContext } from "../emit/context.js";
import { emitRoll, lowerRoll } from "../emit/dice.js";
import {
  classOf,
  holderOf,
  ifSomebody,
  isStanding,
  requireSomebody,
  valueByRole,
  valueBySeat,
} from "../emit/fighters.js";
import { useAbility } from "./abilities.js";
import { lowerOperation } from "./arithmetic.js";
import { lowerAverage } from "./average.js";
import { callForValue } from "./calls.js";
import { lowerCardMove, lowerPile } from "./cards.js";
import { chooseFromList, chooseYes } from "./choices.js";
import { countsOf } from "./lists/counts.js";
import { lowerListFunction } from "./lists/lists.js";
import { lowerCell, lowerRowNamed } from "./rows.js";
import { lowerSummon } from "./summon.js";

export function lowerFormula(context: ScriptContext, formula: Formula): Expression {
  const { writer } = context;
  const { at } = formula;
  switch (formula.kind) {
    case "literal":
      return number(formula.value);
    case "constant":
      return { op: "constant", index: formula.index };
    case "local":
      return context.locals.get(formula.local) ?? FALSE;
    case "me":
      return context.me;
    case "foe":
      return context.foe;
    case "side":
    case "listed": {
      const { kind, of } = formula;
      const owner = requireSomebody(writer, context.value(of), at);
      return valueBySeat(writer, owner, (seat) =>
        kind === "side" ? writer.seats[seat].side : listingOf(writer.seats, seat),
      );
    }
    case "roundNumber":
      return { op: "roundNumber" };
    case "field": {
      const { field, start } = formula;
      const owner = requireSomebody(writer, context.value(formula.of), at);
      const value = writer.field(holderOf(writer, owner, field), field, start);
      if (context.inMeasure && field === writer.rulebook.health) {
        return apply("max", value, number(0));
      }
      return writer.rulebook.stats[field]?.type === "dice"
        ? emitRoll(context, { kind: "stat" }, [value], owner)
        : value;
    }
    case "cell":
      return lowerCell(context, formula);
    case "rowNamed":
      return lowerRowNamed(context, formula);
    case "rowCount":
      return countsOf(context, formula.list).of(writer.pin(context.value(formula.row)));
    case "size":
      return countsOf(context, formula.list).size();
    case "pile":
      return lowerPile(writer, formula);
    case "cards":
      return lowerCardMove(context, formula);
    case "byWord":
      return lowerByWord(context, formula);
    case "class":
      return valueByRole(
        writer,
        requireSomebody(writer, context.value(formula.of), at),
        "word",
        (one) => writer.word(classOf(writer, one).name),
      );
    case "standing": {
      const standing = writer.variable(FALSE);
      ifSomebody(writer, context.value(formula.of), (one) =>
        writer.set(standing, isStanding(context, one)),
      );
      return standing;
    }
    case "summon":
      return lowerSummon(context, formula);
    case "useAbility":
      return useAbility(context, formula.of, at);
    case "choose":
      return chooseFromList(context, formula.choice);
    case "chooseYes":
      return chooseYes(context, formula);
    case "call":
      return context.inMeasure && readsHealth(writer.rulebook, formula)
        ? context.value({ ...formula, kind: "field", field: writer.rulebook.health, start: false })
        : callForValue(context, formula, formula.type, at);
    case "operation":
      return lowerOperation(context, formula);
    case "if":
      return lowerIf(context, formula);
    case "lookup":
      return lowerLookup(context, formula);
    case "dice":
    case "pool":
    case "between":
    case "chance":
    case "nth":
    case "hits":
    case "reroll":
    case "explode":
      return lowerRoll(context, formula);
    case "average":
      return lowerAverage(context, formula);
    case "range":
    case "unknown":
      throw new TypeError(`The checker lets no ${formula.kind} formula stand as a value.`);
    case "first":
    case "random":
    case "count":
    case "any":
    case "lowest":
    case "highest":
    case "sum":
      return lowerListFunction(context, formula);
  }
}

function readsHealth({ classes }: Rulebook, { routines }: Call): boolean {
  return classes.some(
    ({ health }, index) => health?.kind === "call" && health.routines[index] === routines[index],
  );
}

function lowerIf(context: ScriptContext, formula: Extract<Formula, { kind: "if" }>): Expression {
  const { writer } = context;
  const test = context.value(formula.test);
  const answer = known(test);
  if (answer !== undefined) {
    return context.value(answer ? formula.yes : formula.no);
  }
  const result = new ResultRegister(writer, formula.type);
  const [yes, no] = [formula.yes, formula.no].map((branch) =>
    writer.section(() => result.fill(context.value(branch))),
  );
  const [yesStep, noStep] = [yes[0], no[0]];
  const plain = formula.type !== "fighter" && yes.length === 1 && no.length === 1;
  if (plain && yesStep.do === "set" && noStep.do === "set") {
    return either(test, yesStep.value, noStep.value);
  }
  writer.emit({ do: "if", test, yes, no });
  return result.value;
}

function lowerByWord(context: ScriptContext, formula: Formula & { kind: "byWord" }): Expression {
  const { writer } = context;
  const word = writer.pin(context.value(formula.word));
  const result = new ResultRegister(writer, formula.type);
  writer.byWord(word, formula.cases, ({ value }) => result.fill(context.value(value)));
  return result.value;
}

function lowerLookup(
  context: ScriptContext,
  { name, table, keys, at }: Extract<Formula, { kind: "lookup" }>,
): Expression {
  const { writer } = context;
  const operands = context.values(keys).map((key) => writer.pin(key));
  const entry = writer.pin({ op: "lookup", table: writer.catalog.table(table), operands });
  const { codec } = writer;
  const explain = (values: readonly number[]): string => {
    const shown = values.map((value, level) =>
      quote(String(codec.decode(value, keys[level].type, []))),
    );
    return `The table ${quote(name)} has no entry for ${listed(shown, "and")}. Add one, or a "default".`;
  };
  writer.require(apply("isFinite", entry), at, "lookup", explain, ...operands);
  return entry;
}
