import { NOBODY, type Statement } from "../../rules/program.js";
import { ENDING_OUTCOMES, Outcome } from "../outcome.js";
import { apply, either, FALSE, number } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import type { ScriptContext } from "./context.js";
import { ifSomebody, valueBySeat } from "./fighters.js";

// The fight's `ending` field is 0 until `endFight` is called. `endingIn` says what it holds then.

export function endFight(
  context: ScriptContext,
  { ending, winner, at }: Extract<Statement, { kind: "endFight" }>,
): void {
  const { build } = context;
  const place = build.fightField("ending");
  const end = (outcome: Expression): void =>
    build.when(apply("==", place, number(0)), () =>
      build.store(place, apply("+", outcome, number((ending + 1) * ENDING_OUTCOMES))),
    );
  if (!winner) {
    end(number(Outcome.draw));
    return;
  }
  const fighter = build.pin(context.value(winner));
  build.require(
    apply("!=", fighter, number(NOBODY)),
    at,
    "winner",
    () =>
      "This ends the fight as a win for the side of nobody. Check first, with != nobody, or for no winner, give only the label.",
  );
  ifSomebody(build, fighter, (one) =>
    end(
      valueBySeat(build, one, (seat) =>
        build.seats[seat].side === 1 ? Outcome.first : Outcome.second,
      ),
    ),
  );
}

export function wasEnded(build: Builder): Expression {
  return build.rulebook.endings.length > 0
    ? apply("!=", build.fightField("ending"), number(0))
    : FALSE;
}

/** An `endFight` outranks how the fight would otherwise come out. */
export function withEnding(build: Builder, otherwise: Expression): Expression {
  if (build.rulebook.endings.length === 0) {
    return otherwise;
  }
  const outcome = apply("mod", build.fightField("ending"), number(ENDING_OUTCOMES));
  return either(wasEnded(build), outcome, otherwise);
}
