import type { Position } from "../../core/error.js";
import type { FighterClass } from "../../rules/model.js";
import { NOBODY, type ValueType } from "../../rules/program.js";
import { roleOf, type Seat } from "../lineup.js";
import { anyOf, apply, either, FALSE, number, TRUE, within } from "../plan/expressions.js";
import type { Expression, Steps } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { isPresent, unlessPresence } from "./presence.js";

// A fighter in a script is one of a known few. Where that is one, later steps name it outright.

/** The seat that stands for all whom `fighter` may be. */
export function seatOf(build: Builder, fighter: Expression): Seat {
  return build.seats[build.among(fighter)[0]];
}

export function classOf(build: Builder, fighter: Expression): FighterClass {
  return build.rulebook.classes[seatOf(build, fighter).class];
}

/** Runs `write` unless the fighter is nobody. */
export function ifSomebody(
  build: Builder,
  fighter: Expression,
  write: (somebody: Expression) => void,
): void {
  const pinned = build.pin(fighter);
  build.when(isSomebody(build, pinned), () => write(withoutNobody(build, pinned)));
}

export function requireSomebody(build: Builder, fighter: Expression, at: Position): Expression {
  const pinned = build.pin(fighter);
  const orSummon =
    build.rulebook.summonSlots > 0 ? ", or a summon found no free slot or has gone" : "";
  build.require(
    isSomebody(build, pinned),
    at,
    "nobody",
    () =>
      `This reads from nobody: the list had no such fighter${orSummon}. Check first, with any(...) or != nobody.`,
  );
  return withoutNobody(build, pinned);
}

function isSomebody(build: Builder, fighter: Expression): Expression {
  return build.among(fighter).includes(NOBODY) ? apply("!=", fighter, number(NOBODY)) : TRUE;
}

export function withoutNobody(build: Builder, fighter: Expression): Expression {
  const among = build.among(fighter).filter((one) => one !== NOBODY);
  // With nobody left the steps that follow are never reached, so any fighter will do.
  return among.length > 1 ? narrowed(fighter, among) : number(among[0] ?? 0);
}

function narrowed(fighter: Expression, among: readonly number[]): Expression {
  return fighter.op === "register" ? { ...fighter, among } : fighter;
}

/** The fighter as a number, if it can be only one. */
export function outright(build: Builder, fighter: Expression): Expression {
  const among = build.among(fighter);
  return among.length === 1 ? number(among[0]) : fighter;
}

/** Writes the steps once for each side and class that the fighter may have. */
export function byRole(
  build: Builder,
  fighter: Expression,
  write: (one: Expression) => void,
): void {
  const roles = groupBy(build.among(fighter), (one) => roleOf(build.seats[one]));
  if (roles.length === 1) {
    write(fighter);
    return;
  }
  const arms = roles.map((among) => ({
    among,
    steps: build.capture(() => build.scoped(() => write(narrowed(fighter, among)))),
  }));
  // Classes mostly share their rules, and then one copy serves them all.
  const distinct = groupBy(arms, ({ steps }) =>
    JSON.stringify(steps, (key, value: unknown) => (key === "among" ? undefined : value)),
  );
  const dispatch = (index: number): Steps => {
    const alike = distinct[index];
    if (index === distinct.length - 1) {
      return alike[0].steps;
    }
    const test = isAmong(
      fighter,
      alike.flatMap((arm) => arm.among),
    );
    return [{ do: "if", test, yes: alike[0].steps, no: dispatch(index + 1) }];
  };
  build.inline(dispatch(0));
}

export function valueByRole(
  build: Builder,
  fighter: Expression,
  type: ValueType,
  compute: (one: Expression) => Expression,
): Expression {
  if (new Set(build.among(fighter).map((one) => roleOf(build.seats[one]))).size === 1) {
    return compute(fighter);
  }
  const result = new ResultRegister(build, type);
  byRole(build, fighter, (one) => result.fill(compute(one)));
  return result.value;
}

/** A number that each seat has, for a fighter who is pinned. The seat is found by halving. */
export function valueBySeat(
  build: Builder,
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
  return amongOnly(build.among(fighter));
}

/** Who holds a field for this fighter: itself, or for a shared var, the first of its side. */
export function holderOf(build: Builder, fighter: Expression, field: number): Expression {
  if (!build.rulebook.shared.some((shared) => shared.field === field)) {
    return fighter;
  }
  const firstOfSide = (seat: number): number =>
    build.seats.findIndex(({ side }) => side === build.seats[seat].side);
  const holders = [...new Set(build.among(fighter).map(firstOfSide))];
  return holders.length === 1
    ? number(holders[0])
    : narrowed(build.pin(valueBySeat(build, fighter, firstOfSide)), holders);
}

export function isStanding(context: ScriptContext, fighter: Expression): Expression {
  const { build } = context;
  if (build.settingUp) {
    return isPresent(build, fighter);
  }
  if (context.inMeasure) {
    return build.field(fighter, build.standingField);
  }
  return valueByRole(build, fighter, "boolean", (one) =>
    apply("not", outOf(context.enter(one, number(NOBODY)))),
  );
}

/** Whether the script's own fighter is out. An empty seat is, and one whose vars are being set is not. */
export function outOf(own: ScriptContext): Expression {
  const { build, me } = own;
  const out = (): Expression => own.value(classOf(build, me).out);
  return unlessPresence(build, me, "absent", TRUE, () =>
    build.entering ? unlessPresence(build, me, "entering", FALSE, out) : out(),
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
      return within(fighter, first, last);
    }),
  );
}

function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return [...groups.values()];
}
