import { type Formula, type ListChoice, NOBODY, type Statement } from "../../../rules/program.js";
import { apply, FALSE, number, TRUE } from "../../plan/expressions.js";
import { type ChoiceSite, type Expression, Noted } from "../../plan/plan.js";
import { ResultRegister, type ScriptContext } from "../emit/context.js";
import { emitRoll } from "../emit/dice.js";
import { byRole, requireSomebody, seatOf } from "../emit/fighters.js";
import { bind } from "./calls.js";
import { noteFallenIn } from "./lists/fighter-lists.js";
import { anyOne, extreme, firstOf, openList, requireMember } from "./lists/lists.js";

// Under `habit` a choice is the steps of `highest`, and under `random` those of `random`. Only a
// side whose play is open has `offer` and `choose` steps, and only where it has several options.

/** One fighter about to pick from a list. */
interface ListPicker {
  readonly context: ScriptContext;
  readonly choice: ListChoice;
  readonly result: ResultRegister;
}

const ZERO = number(0);
const ONE = number(1);

export function chooseFromList(context: ScriptContext, choice: ListChoice): Expression {
  const { writer } = context;
  const picker = { context, choice, result: new ResultRegister(writer, choice.from.member.type) };
  const site = siteOf(context, choice, "list");
  writer.scoped(() => pickAlone(picker, site));
  logPick(picker, site);
  return picker.result.value;
}

export function chooseYes(
  context: ScriptContext,
  { habit, wording }: Extract<Formula, { kind: "chooseYes" }>,
): Expression {
  const { writer, me } = context;
  const site = writer.catalog.choice({
    ...wording,
    kind: "yesOrNo",
    type: "boolean",
    member: null,
  });
  const { play, side } = seatOf(writer, me);
  const answer = writer.register();
  if (play !== "habit") {
    writer.emit({ do: "note", what: Noted.choice });
  }
  if (play === "open") {
    const yes = habit ? writer.pin(habitOf(context, habit)) : FALSE;
    writer.emit(
      { do: "offer", seat: 0, option: TRUE, habit: yes },
      { do: "offer", seat: 0, option: FALSE, habit: habit ? apply("not", yes) : FALSE },
      {
        do: "choose",
        site,
        random: !habit,
        pickers: [{ side, fighter: me, register: answer.index }],
        locals: context.namedValues(),
      },
    );
  } else if (play === "habit" && habit) {
    writer.set(answer, habitOf(context, habit));
  } else {
    writer.set(answer, emitRoll(context, { kind: "pick" }, [number(2)]));
  }
  writer.emit({ do: "picked", site, fighter: me, option: answer });
  return answer;
}

export function chooseBoth(
  context: ScriptContext,
  { mine, theirs, own, foes, at }: Extract<Statement, { kind: "chooseBoth" }>,
): void {
  const { writer, me } = context;
  const results = [mine, theirs].map(({ type }) => new ResultRegister(writer, type));
  const site = siteOf(context, own, "secret");
  writer.scoped(() =>
    byRole(writer, requireSomebody(writer, context.foe, at), (foe) => {
      const swapped = context.enter(foe, me);
      for (const [local, value] of context.locals) {
        swapped.locals.set(local, value);
      }
      const pickers = [
        { context, choice: own, result: results[0] },
        { context: swapped, choice: foes[seatOf(writer, foe).class], result: results[1] },
      ];
      pickInSecret(pickers, site);
      for (const picker of pickers) {
        logPick(picker, site);
      }
    }),
  );
  bind(context, mine, results[0].value);
  bind(context, theirs, results[1].value);
}

function pickInSecret(pickers: readonly ListPicker[], site: number): void {
  const { writer } = pickers[0].context;
  const [first, second] = pickers.map(({ context }) => seatOf(writer, context.me));
  if (first.play !== "open" || second.play !== "open" || first.side === second.side) {
    // An open pick comes before the other side's roll, so that it cannot depend on it.
    for (const picker of first.play !== "open" && second.play === "open"
      ? pickers.toReversed()
      : pickers) {
      pickAlone(picker, site);
    }
    return;
  }
  const [mine, theirs] = pickers.map(takeFirst);
  writer.when(
    mine,
    () =>
      writer.when(
        theirs,
        () => offerAndChoose(pickers, site),
        () => offerAndChoose([pickers[0]], site),
      ),
    () => writer.when(theirs, () => offerAndChoose([pickers[1]], site)),
  );
}

function pickAlone(picker: ListPicker, site: number): void {
  const { context, choice, result } = picker;
  const { writer } = context;
  const { play } = seatOf(writer, context.me);
  if (play === "open") {
    writer.when(takeFirst(picker), () => offerAndChoose([picker], site));
    return;
  }
  if (play === "random") {
    writer.when(hasSeveral(picker), () => writer.emit({ do: "note", what: Noted.choice }));
  }
  const habit = play === "habit" ? choice.habit : null;
  result.fill(writer.group(() => context.withOwnLocals(() => pickBy(context, choice, habit))));
}

/** Without a habit, the pick is at random. */
function pickBy(context: ScriptContext, choice: ListChoice, habit: Formula | null): Expression {
  const { writer } = context;
  const { from, orNone, wording } = choice;
  const picked = { type: from.member.type, at: wording.at };
  noteFallenIn(writer, from, false);
  const list = openList(context, from, picked.at);
  if (list.isSingle && !orNone) {
    return firstOf(writer, list, picked.type);
  }
  const scoreOf = (option: Expression): Expression => habitOf(context, habit, option);
  const pick = habit
    ? extreme(writer, list, picked.type, "highest", scoreOf, orNone ? ZERO : undefined)
    : anyOne(context, list, picked.type, orNone);
  return requireMember(writer, list, pick, picked);
}

/** A habit may read its option, and no other card that is hidden from its side. */
function habitOf(context: ScriptContext, habit: Formula | null, option?: Expression): Expression {
  const { writer } = context;
  if (option) {
    show(context, option);
  }
  const value = habit ? context.value(habit) : FALSE;
  if (habit) {
    show(context, value, writer.catalog.site(habit.at, "peek", explainPeek));
  }
  return value;
}

function explainPeek(): string {
  return "This habit reads cards that are hidden from the fighter who chooses. It may read its options, and the `size` of a closed pile. To let it see more, give the pile `open: true`, or reveal a card first: store it in a var, move it to an open pile, or `say` it.";
}

function show({ writer, me }: ScriptContext, value: Expression, site?: number): void {
  if (writer.rulebook.cardLists.some(({ isHidden }) => isHidden)) {
    writer.emit({ do: "sees", side: seatOf(writer, me).side, value, site });
  }
}

/** Picks the first option, which settles a list of one or none. Gives whether there are more. */
function takeFirst(picker: ListPicker): Expression {
  const { context, choice, result } = picker;
  const { from, wording } = choice;
  result.fill(context.value({ kind: "first", type: from.member.type, at: wording.at, from }));
  return hasSeveral(picker);
}

function hasSeveral({ context, choice: { from, orNone, wording } }: ListPicker): Expression {
  const count = context.value({ kind: "count", type: "number", at: wording.at, from });
  return apply(">", count, orNone ? ZERO : ONE);
}

function offerAndChoose(pickers: readonly ListPicker[], site: number): void {
  const { writer } = pickers[0].context;
  writer.emit({ do: "note", what: Noted.choice });
  for (const [index, { context, choice }] of pickers.entries()) {
    const seat = index === 0 ? 0 : 1;
    writer.scoped(() => context.withOwnLocals(() => offerEach(context, choice, seat)));
  }
  writer.emit({
    do: "choose",
    site,
    random: pickers[0].choice.habit === null,
    pickers: pickers.map(({ context, result }) => ({
      side: seatOf(writer, context.me).side,
      fighter: context.me,
      register: result.value.index,
    })),
    locals: pickers[0].context.namedValues(),
  });
}

function offerEach(context: ScriptContext, choice: ListChoice, seat: 0 | 1): void {
  const { writer } = context;
  // The first of the highest score is the habit's, so nobody scores 1 until an option is above 0.
  const ofNobody = choice.orNone && writer.variable(choice.habit ? ONE : ZERO);
  openList(context, choice.from, choice.wording.at).select((option) => {
    const score = habitOf(context, choice.habit, option);
    const habit = ofNobody ? writer.pin(score) : score;
    writer.emit({ do: "offer", seat, option, habit });
    if (ofNobody) {
      writer.when(apply(">", habit, ZERO), () => writer.set(ofNobody, ZERO));
    }
  });
  if (ofNobody) {
    writer.emit({ do: "offer", seat, option: number(NOBODY), habit: ofNobody });
  }
}

function siteOf(
  { writer }: ScriptContext,
  { from: { member }, orNone, wording }: ListChoice,
  kind: ChoiceSite["kind"],
): number {
  return writer.catalog.choice({
    ...wording,
    kind,
    type: member.type,
    member: member.name,
    orNone,
  });
}

function logPick({ context, result }: ListPicker, site: number): void {
  show(context, result.value);
  context.writer.emit({ do: "picked", site, fighter: context.me, option: result.value });
}
