import type { Rulebook } from "../../rules/model.js";
import { BUILT_IN_EVENTS } from "../../rules/program.js";
import type { Codec } from "../codec.js";
import { abilitiesOf, type Seat } from "../lineup.js";
import type { ListShapes } from "../list-shapes.js";
import { number } from "../plan/expressions.js";
import type { Plan, Steps } from "../plan/plan.js";
import { withSecrets } from "../plan/secrets.js";
import { Survey } from "../plan/survey.js";
import { layOutFields } from "./emit/fields.js";
import { PlanWriter } from "./emit/plan-writer.js";
import { rollInitiative } from "./order/initiative.js";
import { enter, playRound } from "./order/order-of-play.js";
import { look, sidesOf } from "./order/seating.js";
import { keepStartingValues, loadStats, setVars } from "./order/setup.js";
import { outcomeOf, stopIfDecided } from "./order/verdict.js";
import { lowerReadings } from "./readings.js";
import { mayTellSides } from "./symmetry.js";

/** Writes out a whole fight under this rulebook, for the fighters in these seats. */
export function lowerFight(
  rulebook: Rulebook,
  codec: Codec,
  seats: readonly Seat[],
  shapes: ListShapes,
): Plan {
  const layout = layOutFields(rulebook, codec, seats, shapes);
  const write = (ordersFallen: boolean): Plan =>
    writePlan(new PlanWriter(rulebook, codec, seats, layout, ordersFallen));
  // Those who are out need a place in the order only if they can be reached, which the plan may show.
  const isSure = keepsFallenInReach(rulebook, seats);
  const plan = write(isSure);
  const hasOrder = rulebook.initiative !== null || rulebook.gauge !== null;
  return withSecrets(plan.reachesFallen && !isSure && hasOrder ? write(true) : plan);
}

/** A var may hold one who is out, and `turnWhileOut` runs for one. */
function keepsFallenInReach({ fields, classes }: Rulebook, seats: readonly Seat[]): boolean {
  const event = BUILT_IN_EVENTS.indexOf("turnWhileOut");
  return (
    fields.some(({ type }) => type === "fighter") ||
    seats.some((seat) => classes[seat.class].events[event].length > 0)
  );
}

function writePlan(writer: PlanWriter): Plan {
  const { rulebook, seats, layout } = writer;
  const { countedLists, fightFields, presenceField, standingField } = layout;
  const section = (write: (writer: PlanWriter) => void): Steps =>
    writer.section(() => write(writer));
  const outcome = writer.register();
  const vars = section(setVars);
  const entry = section(enter);
  const isOrderEarly =
    rulebook.initiative?.each === "fight" && fightFields.orderIsRolled === undefined;
  const start = isOrderEarly ? section(rollInitiative) : [];
  const round = section(playRound);
  const verdict = section(() => {
    look(writer);
    writer.set(outcome, outcomeOf(writer));
  });
  const readings = lowerReadings(writer);
  const inPlay = new Survey(seats.length, [...entry, ...start, ...round, ...verdict]);
  const setup = section(() => {
    loadStats(writer);
    writer.inline(vars);
    keepStartingValues(writer, [
      ...inPlay.startRead.flatMap((it) => [...it]),
      ...readings.startFields.flat(),
    ]);
    for (const field of Object.values(fightFields)) {
      writer.store(writer.field(number(0), field), number(0));
    }
    (entry.length > 0 ? look : stopIfDecided)(writer);
  });
  const inSetup = new Survey(seats.length, setup);
  return {
    setup,
    entry,
    start,
    round,
    verdict,
    outcome,
    readings,
    fighterCount: seats.length,
    firstCount: sidesOf(writer)[0].length,
    listed: [...seats.keys()].filter((one) => !seats[one].summon),
    statCount: rulebook.stats.length,
    countedLists,
    fightFields,
    presenceField,
    signals: [
      presenceField,
      fightFields.ending,
      fightFields.orderIsRolled,
      fightFields.next,
    ].filter((field) => typeof field === "number"),
    constantCount: rulebook.constants.length,
    sharedFields: rulebook.shared.flatMap(({ field }) => {
      const list = countedLists.find(({ stat }) => stat === field);
      return list?.cards ? [field, list.cards.sizeField, ...list.countFields] : field;
    }),
    healthField: rulebook.health,
    startHealthField: layout.startCopies.get(rulebook.health) ?? null,
    standingField,
    fieldCount: Math.max(
      inPlay.fieldCount,
      inSetup.fieldCount,
      ...readings.fields.flat().map((it) => it + 1),
    ),
    registerCount: writer.registerCount,
    abilityCount: abilitiesOf(rulebook).length,
    ...writer.catalog.lists,
    changing: inPlay.stored.map((fields, seat) =>
      [...new Set([...fields, ...(seat === 0 ? Object.values(fightFields) : [])])]
        .filter((field) => field < standingField)
        .sort((a, b) => a - b),
    ),
    reachesFallen:
      writer.ordersFallen ||
      inPlay.listsFallen ||
      inSetup.listsFallen ||
      readings.fields.flat().some((field) => field === rulebook.gauge?.field),
    lastDistinctRound: inPlay.lastDistinctRound ?? 1,
    readsSide: mayTellSides(rulebook, seats),
    fieldsInRuns: new Set([...inPlay.inRuns, ...inSetup.inRuns]),
    direct: inPlay.direct && inSetup.direct,
  };
}
