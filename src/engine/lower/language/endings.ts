import { NOBODY, type Statement } from "../../../rules/program.js";
import { ENDING_OUTCOMES, Outcome } from "../../outcome.js";
import { apply, either, FALSE, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { ifSomebody, valueBySeat } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";

// The fight's `ending` field is 0 until `endFight` is called. `endingIn` says what it holds then.

export function endFight(
  context: ScriptContext,
  { ending, winner, at }: Extract<Statement, { kind: "endFight" }>,
): void {
  const { writer } = context;
  const place = writer.fightField("ending");
  const end = (outcome: Expression): void =>
    writer.when(apply("==", place, number(0)), () =>
      writer.store(place, apply("+", outcome, number((ending + 1) * ENDING_OUTCOMES))),
    );
  if (!winner) {
    end(number(Outcome.draw));
    return;
  }
  const fighter = writer.pin(context.value(winner));
  writer.require(
    apply("!=", fighter, number(NOBODY)),
    at,
    "winner",
    () =>
      "This ends the fight as a win for the side of nobody. Check first, with != nobody, or for no winner, give only the label.",
  );
  ifSomebody(writer, fighter, (one) =>
    end(
      valueBySeat(writer, one, (seat) =>
        writer.seats[seat].side === 1 ? Outcome.first : Outcome.second,
      ),
    ),
  );
}

export function wasEnded(writer: PlanWriter): Expression {
  return writer.rulebook.endings.length > 0
    ? apply("!=", writer.fightField("ending"), number(0))
    : FALSE;
}

/** An `endFight` outranks how the fight would otherwise come out. */
export function withEnding(writer: PlanWriter, otherwise: Expression): Expression {
  if (writer.rulebook.endings.length === 0) {
    return otherwise;
  }
  const outcome = apply("mod", writer.fightField("ending"), number(ENDING_OUTCOMES));
  return either(wasEnded(writer), outcome, otherwise);
}
