import { apply, number, TRUE } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { classOf } from "./fighters.js";
import { hasPresence, isPresent, setPresence, summonSeatsOf } from "./presence.js";
import { asEachRole, eachFighter, facingFirstFoe, isInPlay } from "./seating.js";
import { eachSummon } from "./slots.js";

/** Fixes the round's order, unless that is done once, before the first round. */
export function fixOrder(build: Builder): void {
  const { initiative, gauge, exchange } = build.rulebook;
  if (build.fightFields.orderIsRolled !== undefined) {
    build.when(
      build.fightField("orderIsRolled"),
      () => placeNewSummons(build, "trailing"),
      () => {
        build.script("order", number(0), () => {
          build.store(build.fightField("orderIsRolled"), TRUE);
          eachSummon(build, (fighter) =>
            build.when(isPresent(build, fighter), () => setPresence(build, fighter, "placed")),
          );
        });
        rollInitiative(build);
      },
    );
  } else if (!gauge && !exchange) {
    placeNewSummons(build, "placed");
    if (initiative?.each === "round") {
      rollInitiative(build);
    }
  }
}

export function rollInitiative(build: Builder): void {
  if (build.rulebook.gauge) {
    return;
  }
  const roll = (me: Expression): void => {
    const { initiative } = classOf(build, me);
    build.formula("initiative", me, () =>
      initiative ? facingFirstFoe(build, me).value(initiative) : number(0),
    );
  };
  const body = build.capture(() =>
    eachFighter(build, (fighter) =>
      build.when(build.reachesFallen ? isPresent(build, fighter) : isInPlay(build, fighter), () =>
        asEachRole(build, fighter, roll),
      ),
    ),
  );
  build.emit({ do: "order", body, randomTies: build.rulebook.initiative?.ties === "random" });
}

function placeNewSummons(build: Builder, presence: "placed" | "trailing"): void {
  if (summonSeatsOf(build).length === 0) {
    return;
  }
  const isNew = (fighter: Expression): Expression => hasPresence(build, fighter, "unplaced");
  const count = build.register();
  build.set(count, number(0));
  eachSummon(build, (fighter) => build.set(count, apply("+", count, isNew(fighter))));
  build.when(apply(">", count, number(0)), () =>
    build.script("order", number(0), () =>
      eachSummon(build, (fighter) =>
        build.when(isNew(fighter), () => setPresence(build, fighter, presence)),
      ),
    ),
  );
}
