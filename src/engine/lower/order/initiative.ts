import { apply, number, TRUE } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import { classOf } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { hasPresence, isPresent, setPresence, summonSeatsOf } from "../emit/presence.js";
import { asEachRole, eachFighter, facingFirstFoe, isInPlay } from "./seating.js";
import { eachSummon } from "./slots.js";

/** Fixes the round's order, unless that is done once, before the first round. */
export function fixOrder(writer: PlanWriter): void {
  const { initiative, gauge, exchange } = writer.rulebook;
  if (writer.layout.fightFields.orderIsRolled !== undefined) {
    writer.when(
      writer.fightField("orderIsRolled"),
      () => placeNewSummons(writer, "trailing"),
      () => {
        writer.script("order", number(0), () => {
          writer.store(writer.fightField("orderIsRolled"), TRUE);
          eachSummon(writer, (fighter) =>
            writer.when(isPresent(writer, fighter), () => setPresence(writer, fighter, "placed")),
          );
        });
        rollInitiative(writer);
      },
    );
  } else if (!gauge && !exchange) {
    placeNewSummons(writer, "placed");
    if (initiative?.each === "round") {
      rollInitiative(writer);
    }
  }
}

export function rollInitiative(writer: PlanWriter): void {
  if (writer.rulebook.gauge) {
    return;
  }
  const roll = (me: Expression): void => {
    const { initiative } = classOf(writer, me);
    writer.formula("initiative", me, () =>
      initiative ? facingFirstFoe(writer, me).value(initiative) : number(0),
    );
  };
  const body = writer.capture(() =>
    eachFighter(writer, (fighter) =>
      writer.when(
        writer.ordersFallen ? isPresent(writer, fighter) : isInPlay(writer, fighter),
        () => asEachRole(writer, fighter, roll),
      ),
    ),
  );
  writer.emit({ do: "order", body, randomTies: writer.rulebook.initiative?.ties === "random" });
}

function placeNewSummons(writer: PlanWriter, presence: "placed" | "trailing"): void {
  if (summonSeatsOf(writer).length === 0) {
    return;
  }
  const isNew = (fighter: Expression): Expression => hasPresence(writer, fighter, "unplaced");
  const count = writer.variable(number(0));
  eachSummon(writer, (fighter) => writer.set(count, apply("+", count, isNew(fighter))));
  writer.when(apply(">", count, number(0)), () =>
    writer.script("order", number(0), () =>
      eachSummon(writer, (fighter) =>
        writer.when(isNew(fighter), () => setPresence(writer, fighter, presence)),
      ),
    ),
  );
}
