import type { Position } from "../../../core/error.js";
import { groupBy } from "../../../core/group-by.js";
import type { FighterClass } from "../../../rules/model.js";
import { NOBODY, type ValueType } from "../../../rules/program.js";
import { roleOf, type Seat } from "../../lineup.js";
import {
  anyOf,
  apply,
  both,
  either,
  FALSE,
  number,
  onWholes,
  TRUE,
} from "../../plan/expressions.js";
import type { Expression, Steps } from "../../plan/plan.js";
import { forEither, isAlike } from "./alike.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import type { PlanWriter } from "./plan-writer.js";
import { isPresent, unlessPresence } from "./presence.js";

// A fighter in a script is one of a known few. Where that is one, later steps name it outright.

/** The seat that stands for all whom `fighter` may be. */
export function seatOf(writer: PlanWriter, fighter: Expression): Seat {
  return writer.seats[writer.among(fighter)[0]];
}

export function classOf(writer: PlanWriter, fighter: Expression): FighterClass {
  return writer.rulebook.classes[seatOf(writer, fighter).class];
}

/** Runs `write` unless the fighter is nobody. */
export function ifSomebody(
  writer: PlanWriter,
  fighter: Expression,
  write: (somebody: Expression) => void,
): void {
  const pinned = writer.pin(fighter);
  writer.when(isSomebody(writer, pinned), () => write(withoutNobody(writer, pinned)));
}

export function requireSomebody(writer: PlanWriter, fighter: Expression, at: Position): Expression {
  const pinned = writer.pin(fighter);
  const orSummon =
    writer.rulebook.summonSlots > 0 ? ", or a summon found no free slot or has gone" : "";
  writer.require(
    isSomebody(writer, pinned),
    at,
    "nobody",
    () =>
      `This reads from nobody: the list had no such fighter${orSummon}. Check first, with any(...) or != nobody.`,
  );
  return withoutNobody(writer, pinned);
}

function isSomebody(writer: PlanWriter, fighter: Expression): Expression {
  return writer.among(fighter).includes(NOBODY) ? onWholes("!=", fighter, number(NOBODY)) : TRUE;
}

export function withoutNobody(writer: PlanWriter, fighter: Expression): Expression {
  const among = writer.among(fighter).filter((one) => one !== NOBODY);
  // With nobody left the steps that follow are never reached, so any fighter will do.
  return among.length > 0 ? outright(writer, narrowed(fighter, among)) : number(0);
}

function narrowed(fighter: Expression, among: readonly number[]): Expression {
  return fighter.op === "register" ? { ...fighter, among } : fighter;
}

/**
 * The fighter as a number, if it can be only one who is alone on its side. One of a team stays in
 * its register, so that its steps can be shared with the rest of the team.
 */
export function outright(writer: PlanWriter, fighter: Expression): Expression {
  const among = writer.among(fighter);
  const hasAlly = (one: number): boolean =>
    writer.seats.some(({ side }, other) => other !== one && side === writer.seats[one].side);
  return among.length === 1 && (among[0] === NOBODY || !hasAlly(among[0]))
    ? number(among[0])
    : fighter;
}

/** Writes the steps once for each side and class that the fighter may have. */
export function byRole(
  writer: PlanWriter,
  fighter: Expression,
  write: (one: Expression) => void,
): void {
  const roles = groupBy(writer.among(fighter), (one) => roleOf(writer.seats[one]));
  if (roles.length === 1) {
    write(fighter);
    return;
  }
  // Classes mostly share their rules, and then one copy serves them all.
  const arms: { among: number[]; steps: Steps }[] = [];
  for (const among of roles) {
    const steps = writer.section(() => write(narrowed(fighter, among)));
    const twin = arms.find((arm) => isAlike(arm.steps, steps));
    if (twin) {
      twin.among.push(...among);
      twin.steps = forEither(twin.steps, steps);
    } else {
      arms.push({ among: [...among], steps });
    }
  }
  const dispatch = (index: number): Steps => {
    const { among, steps } = arms[index];
    return index === arms.length - 1
      ? steps
      : [{ do: "if", test: isAmong(fighter, among), yes: steps, no: dispatch(index + 1) }];
  };
  writer.inline(dispatch(0));
}

export function valueByRole(
  writer: PlanWriter,
  fighter: Expression,
  type: ValueType,
  compute: (one: Expression) => Expression,
): Expression {
  if (new Set(writer.among(fighter).map((one) => roleOf(writer.seats[one]))).size === 1) {
    return compute(fighter);
  }
  const result = new ResultRegister(writer, type);
  byRole(writer, fighter, (one) => result.fill(compute(one)));
  return result.value;
}

/** A number that each seat has, for a fighter who is pinned. The seat is found by halving. */
export function valueBySeat(
  writer: PlanWriter,
  fighter: Expression,
  numberAt: (seat: number) => number,
): Expression {
  const amongOnly = (seats: readonly number[]): Expression => {
    const first = numberAt(seats[0]);
    if (seats.every((seat) => numberAt(seat) === first)) {
      return number(first);
    }
    if (seats.every((seat) => numberAt(seat) - seat === first - seats[0])) {
      return apply("+", fighter, number(first - seats[0]));
    }
    const half = seats.length >> 1;
    const isBefore = apply("<", fighter, number(seats[half]));
    return either(isBefore, amongOnly(seats.slice(0, half)), amongOnly(seats.slice(half)));
  };
  return amongOnly(writer.among(fighter));
}

/** Who holds a field for this fighter: itself, or for a shared var, the first of its side. */
export function holderOf(writer: PlanWriter, fighter: Expression, field: number): Expression {
  if (!writer.rulebook.shared.some((shared) => shared.field === field)) {
    return fighter;
  }
  const firstOfSide = (seat: number): number =>
    writer.seats.findIndex(({ side }) => side === writer.seats[seat].side);
  const holders = [...new Set(writer.among(fighter).map(firstOfSide))];
  return holders.length === 1
    ? number(holders[0])
    : narrowed(writer.pin(valueBySeat(writer, fighter, firstOfSide)), holders);
}

export function isStanding(context: ScriptContext, fighter: Expression): Expression {
  const { writer } = context;
  if (writer.around.settingUp === "everyone") {
    return isPresent(writer, fighter);
  }
  if (context.inMeasure) {
    return writer.field(fighter, writer.layout.standingField);
  }
  return byOutRule(writer, fighter, (one) =>
    apply("not", outOf(context.enter(one, number(NOBODY)))),
  );
}

/** `valueByRole` for what depends on a class only through `out`. Every look and list of fighters asks this. */
export function byOutRule(
  writer: PlanWriter,
  fighter: Expression,
  compute: (one: Expression) => Expression,
): Expression {
  return writer.hasOneOutRule ? compute(fighter) : valueByRole(writer, fighter, "boolean", compute);
}

/** Whether the script's own fighter is out. An empty seat is, and one whose vars are being set is not. */
export function outOf(own: ScriptContext): Expression {
  const { writer, me } = own;
  const out = (): Expression => own.value(classOf(writer, me).out);
  return unlessPresence(writer, me, "absent", TRUE, () =>
    writer.around.settingUp === "newcomer"
      ? unlessPresence(writer, me, "entering", FALSE, out)
      : out(),
  );
}

function isAmong(fighter: Expression, among: readonly number[]): Expression {
  const members = new Set(among);
  const firsts = among.filter((one) => !members.has(one - 1));
  return anyOf(
    firsts.map((first) => {
      let last = first;
      while (members.has(last + 1)) {
        last++;
      }
      return first === last
        ? onWholes("==", fighter, number(first))
        : both(onWholes(">=", fighter, number(first)), onWholes("<=", fighter, number(last)));
    }),
  );
}
