import type { Local } from "../../../../rules/program.js";
import { FALSE, known, number } from "../../../plan/expressions.js";
import type { Expression, FieldAt, Step } from "../../../plan/plan.js";
import {
  everyExpression,
  everyStep,
  fieldsAt,
  fieldsReadBy,
  partsOf,
} from "../../../plan/steps.js";
import { ResultRegister, type ScriptContext } from "../../emit/context.js";
import type { PlanWriter } from "../../emit/plan-writer.js";

/** Writes steps that only read, and that see each field and local as it was at the snapshot. */
export type AsBefore = (write: () => void) => void;

/**
 * A `for` takes its list once. Where there is no room to note the members and their order, the loop
 * works them out as it goes, from copies of whatever its body changes. To learn what that is, the
 * loop is first written without any, and most often none is needed.
 */
export function withSnapshot(context: ScriptContext, write: (asBefore: AsBefore) => void): void {
  const { writer, locals } = context;
  const outer = [...locals].filter(([local]) => local.reassigned);
  const reading: Step[] = [];
  const trial = writer.capture(() =>
    writer.scoped(() =>
      write((read) => {
        const steps = writer.capture(read);
        everyStep(steps, reading);
        writer.inline(steps);
      }),
    ),
  );
  const isReading = new Set(reading);
  const changing = everyStep(trial).filter((step) => !isReading.has(step));
  const stored = changing.flatMap((step) => (step.do === "store" ? step.place : []));
  const places = reading.flatMap(fieldsReadBy).filter(({ start }) => !start);
  const fieldsRead = new Set(places.flatMap(fieldsAt));
  const fighters = [...writer.seats.keys()].filter((seat) =>
    places.some(({ fighter }) => (known(fighter) ?? seat) === seat),
  );
  const changed = stored
    .flatMap(fieldsAt)
    .filter((field) => fieldsRead.has(field) && field < writer.layout.standingField);
  // A run is copied whole and in order, so that its copies are a run too.
  const runs = places.map(fieldsAt).filter((run) => run.some((field) => changed.includes(field)));
  const fields = [...new Set([...changed, ...runs.flat()])].sort((a, b) => a - b);
  const registersRead = everyExpression(reading.flatMap((step) => partsOf(step).reads));
  const changedLocals = outer.filter(
    ([, value]) =>
      value.op === "register" &&
      registersRead.some((read) => read.op === "register" && read.index === value.index) &&
      changing.some((step) => partsOf(step).sets.includes(value.index)),
  );
  if (fields.length === 0 && changedLocals.length === 0) {
    writer.inline(trial);
    return;
  }
  const copies = changedLocals.map(([local, value]): [Local, Expression] => {
    const copy = new ResultRegister(writer, local.type);
    copy.fill(value);
    return [local, copy.value];
  });
  const bind = (values: readonly [Local, Expression][]): void => {
    for (const [local, value] of values) {
      locals.set(local, value);
    }
  };
  withCopiedFields(writer, fighters, fields, new Map(), (marks) =>
    write((read) => {
      bind(copies);
      writer.within({ copies: marks }, read);
      bind(changedLocals);
    }),
  );
}

/** Gives `write` the mark that holds a copy of each field. They are cleared after, so that worlds meet. */
function withCopiedFields(
  writer: PlanWriter,
  fighters: readonly number[],
  [field, ...others]: readonly number[],
  marks: ReadonlyMap<number, number>,
  write: (marks: ReadonlyMap<number, number>) => void,
): void {
  if (field === undefined) {
    write(marks);
    return;
  }
  writer.withMark((mark) => {
    const fill = (value: (place: FieldAt) => Expression): void => {
      for (const fighter of fighters) {
        writer.store(
          writer.field(number(fighter), mark),
          value(writer.field(number(fighter), field)),
        );
      }
    };
    fill((place) => place);
    withCopiedFields(writer, fighters, others, new Map([...marks, [field, mark]]), write);
    fill(() => FALSE);
  });
}
