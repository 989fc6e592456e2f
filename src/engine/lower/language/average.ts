import type { Formula } from "../../../rules/program.js";
import { meanOfRoll } from "../../dice/mean.js";
import { apply, known, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { countAndSides, endsOfBetween } from "../emit/dice.js";
import { requireSomebody } from "../emit/fighters.js";
import { cellIn } from "./rows.js";

export function lowerAverage(
  context: ScriptContext,
  { roll }: Formula & { kind: "average" },
): Expression {
  const { writer } = context;
  const halfOf = (value: Expression): Expression => apply("/", value, number(2));
  switch (roll.kind) {
    case "field": {
      const owner = requireSomebody(writer, context.value(roll.of), roll.at);
      return { op: "diceMean", operands: [writer.field(owner, roll.field, roll.start)] };
    }
    case "cell":
      return { op: "diceMean", operands: [cellIn(context, roll)] };
    case "between": {
      const [low, high] = endsOfBetween(context, roll);
      return halfOf(apply("+", low, high));
    }
    case "dice": {
      const [many, faces] = countAndSides(context, roll);
      const [count, sides] = [known(many), known(faces)];
      if (roll.faces && !roll.keep) {
        return apply(
          "*",
          many,
          number(meanOfRoll({ ...roll, count: 1, sides: roll.faces.length })),
        );
      }
      return count !== undefined && sides !== undefined && (roll.keep || roll.explodes)
        ? number(meanOfRoll({ ...roll, count, sides }))
        : halfOf(apply("*", many, apply("+", faces, number(1))));
    }
  }
}
