import type { Rulebook } from "../../../rules/model.js";
import { everyPartOf, fieldsStoredBy } from "../../../rules/parts.js";
import { BUILT_IN_EVENTS, type BuiltInEvent } from "../../../rules/program.js";
import type { Codec } from "../../codec.js";
import { isLate, type Seat } from "../../lineup.js";
import type { ListShapes } from "../../list-shapes.js";
import type { FightField, Plan } from "../../plan/plan.js";

/** The fields that a line-up needs besides its rulebook's own. */
export interface FieldLayout
  extends Pick<Plan, "countedLists" | "presenceField" | "fightFields" | "standingField"> {
  /** One who enters late sets its vars' starting values in play. By var, the field that holds that. */
  readonly startCopies: ReadonlyMap<number, number>;
  /** By stat, the most rows that a cell lists. */
  readonly longestLists: readonly number[];
  /** The stats that a freed slot must have put back. */
  readonly assignedStats: readonly number[];
}

export function layOutFields(
  rulebook: Rulebook,
  codec: Codec,
  seats: readonly Seat[],
  { longest: longestLists, inPlay }: ListShapes,
): FieldLayout {
  const hasLate = seats.some(isLate);
  let next = rulebook.fields.length;
  const run = (length: number): number[] => Array.from({ length }, () => next++);
  const { changingLists, cardLists, fields, sheets } = rulebook;
  const counted = new Set([...changingLists, ...cardLists.map(({ field }) => field)]);
  return {
    countedLists: [...counted].map((stat) => {
      const list = cardLists.find(({ field }) => field === stat);
      if (!list) {
        return { stat, countFields: run(longestLists[stat]), cards: null };
      }
      const rows = inPlay[sheets.indexOf(codec.sheetOf(fields[stat].type))];
      const cards = { ...list, rows: codec.indexedList(rows), sizeField: next++ };
      return { stat, countFields: run(rows.length), cards };
    }),
    startCopies: new Map((hasLate ? startingVarsOf(rulebook) : []).map((field) => [field, next++])),
    presenceField: hasLate ? next++ : null,
    fightFields: Object.fromEntries(fightFieldsOf(rulebook, seats).map((name) => [name, next++])),
    standingField: next,
    longestLists,
    assignedStats: hasLate ? assignedStatsOf(rulebook) : [],
  };
}

function fightFieldsOf(rulebook: Rulebook, seats: readonly Seat[]): FightField[] {
  const { endings, gauge, initiative, classes } = rulebook;
  const has = (event: BuiltInEvent): boolean =>
    classes.some(({ events }) => events[BUILT_IN_EVENTS.indexOf(event)].length > 0);
  const hasWaves = seats.some(({ wave }) => wave > 0);
  const isNeeded: Record<FightField, boolean> = {
    ending: endings.length > 0,
    orderIsRolled: initiative?.each === "fight" && (has("roundStart") || seats.some(isLate)),
    next: gauge !== null,
    elapsed: gauge !== null,
    timeCut: gauge !== null && hasWaves,
    turnUnderWay: hasWaves && has("turnEnd"),
  };
  return (Object.keys(isNeeded) as FightField[]).filter((name) => isNeeded[name]);
}

/** The vars whose starting values are read, and the health unless it is a stat. */
function startingVarsOf({ classes, stats, shared, health }: Rulebook): number[] {
  const read = everyPartOf(classes).flatMap((part) =>
    part.kind === "field" && part.start ? part.field : [],
  );
  return [...new Set([health, ...read])].filter(
    (field) => field >= stats.length && !shared.some((it) => it.field === field),
  );
}

/** The stats to which some script assigns. */
function assignedStatsOf({ classes, stats }: Rulebook): number[] {
  const assigned = everyPartOf(classes)
    .flatMap(fieldsStoredBy)
    .map(({ field }) => field);
  return [...new Set(assigned)].filter((field) => field < stats.length);
}
