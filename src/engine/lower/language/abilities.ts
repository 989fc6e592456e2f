import type { Position } from "../../../core/error.js";
import type { Ability } from "../../../rules/model.js";
import type { Formula } from "../../../rules/program.js";
import { abilitiesOf } from "../../lineup.js";
import { apply, FALSE, number, TRUE } from "../../plan/expressions.js";
import { type Expression, NO_ABILITY, Noted, type Register } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { emitRoll } from "../emit/dice.js";
import { byRole, classOf, ifSomebody, seatOf } from "../emit/fighters.js";

/** `index` is into `abilitiesOf`. */
type VisitAbility = (ability: Ability, index: number) => void;

const ZERO = number(0);
const ONE = number(1);

/** Whether an ability ran. */
export function useAbility(context: ScriptContext, of: Formula, at: Position): Expression {
  const { writer } = context;
  const ran = writer.variable(FALSE);
  ifSomebody(writer, context.value(of), (user) =>
    byRole(writer, user, (one) => {
      const inner = context.enter(one);
      const run: VisitAbility = (ability, index) => {
        writer.emit({ do: "ability", fighter: one, ability: index });
        inner.run(ability.body);
        writer.set(ran, TRUE);
      };
      writer.block((leave) => {
        const runAndLeave: VisitAbility = (ability, index) => {
          run(ability, index);
          leave();
        };
        if (seatOf(writer, one).play === "habit") {
          eachThatApplies(inner, at, runAndLeave);
        } else if (ownAbilities(inner).length > 0) {
          const pick = pickAbility(inner, at);
          for (const [ability, index] of ownAbilities(inner)) {
            writer.when(apply("==", pick, number(index)), () => runAndLeave(ability, index));
          }
        }
      });
    }),
  );
  return ran;
}

/** One of the abilities that apply, or none. */
function pickAbility(context: ScriptContext, at: Position): Register {
  const { writer, me } = context;
  const { play, side } = seatOf(writer, me);
  const site = writer.catalog.choice({
    at,
    kind: "ability",
    subject: "useAbility()",
    habit: null,
    type: "number",
    member: null,
  });
  const pick = writer.register();
  const count = writer.register();
  writer.set(pick, number(NO_ABILITY));
  writer.set(count, ZERO);
  eachThatApplies(context, at, () => writer.set(count, apply("+", count, ONE)));
  writer.when(apply(">", count, ZERO), () => {
    writer.emit({ do: "note", what: Noted.choice });
    if (play === "open") {
      // The scores are equal, so the habit's pick is the first.
      const offer = (index: number): void =>
        writer.emit({ do: "offer", seat: 0, option: number(index), habit: ZERO });
      eachThatApplies(context, at, (_, index) => offer(index));
      offer(NO_ABILITY);
      const pickers = [{ side, fighter: me, register: pick.index }];
      writer.emit({ do: "choose", site, random: false, pickers, locals: context.namedValues() });
    } else {
      const toSkip = emitRoll(context, { kind: "pick" }, [apply("+", count, ONE)]);
      eachThatApplies(context, at, (_, index) => {
        writer.when(apply("==", toSkip, ZERO), () => writer.set(pick, number(index)));
        writer.set(toSkip, apply("-", toSkip, ONE));
      });
    }
    writer.emit({ do: "picked", site, fighter: me, option: pick });
  });
  return pick;
}

/** Visits the abilities in order of priority, which the fighter's own list of moves sets if it has one. */
function eachThatApplies(context: ScriptContext, at: Position, visit: VisitAbility): void {
  const { writer, me } = context;
  const attemptEach = (isNext: (ability: Ability) => Expression): void => {
    for (const [ability, index] of ownAbilities(context)) {
      writer.when(isNext(ability), () =>
        writer.when(context.value(ability.when), () => visit(ability, index)),
      );
    }
  };
  const field = writer.rulebook.stats.findIndex((stat) => stat.type === "abilities");
  if (field < 0) {
    attemptEach(() => TRUE);
    return;
  }
  const moves = writer.pin(writer.field(me, field));
  writer.loop(at, 0, writer.pin({ op: "listLength", operands: [moves] }), (counter) => {
    const move = writer.pin({ op: "listItem", operands: [moves, counter] });
    attemptEach((ability) => apply("==", move, writer.word(ability.name)));
  });
}

/** The abilities that the fighter has, each with its index into `abilitiesOf`. */
function ownAbilities({ writer, me }: ScriptContext): [Ability, number][] {
  const seat = seatOf(writer, me);
  const first = abilitiesOf(writer.rulebook).findIndex((ability) => ability.class === seat.class);
  return classOf(writer, me)
    .abilities.map((ability, index): [Ability, number] => [ability, first + index])
    .filter(([ability]) => ability.name !== seat.without);
}
