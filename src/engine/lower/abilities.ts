import type { Position } from "../../core/error.js";
import type { Ability } from "../../rules/model.js";
import type { Formula } from "../../rules/program.js";
import { abilitiesOf } from "../lineup.js";
import { apply, FALSE, number, TRUE } from "../plan/expressions.js";
import { type Expression, NO_ABILITY, type Register } from "../plan/plan.js";
import type { ScriptContext } from "./context.js";
import { draw } from "./dice.js";
import { byRole, classOf, ifSomebody, seatOf } from "./fighters.js";

/** `index` is into `abilitiesOf`. */
type VisitAbility = (ability: Ability, index: number) => void;

const ZERO = number(0);
const ONE = number(1);

/** Whether an ability ran. */
export function useAbility(context: ScriptContext, of: Formula, at: Position): Expression {
  const { build } = context;
  const ran = build.register();
  build.set(ran, FALSE);
  ifSomebody(build, context.value(of), (user) =>
    byRole(build, user, (one) => {
      const inner = context.enter(one);
      const run: VisitAbility = (ability, index) => {
        build.emit({ do: "ability", fighter: one, ability: index });
        inner.run(ability.body);
        build.set(ran, TRUE);
      };
      build.block((leave) => {
        const runAndLeave: VisitAbility = (ability, index) => {
          run(ability, index);
          leave();
        };
        if (seatOf(build, one).play === "habit") {
          eachThatApplies(inner, at, runAndLeave);
        } else if (ownAbilities(inner).length > 0) {
          const pick = pickAbility(inner, at);
          for (const [ability, index] of ownAbilities(inner)) {
            build.when(apply("==", pick, number(index)), () => runAndLeave(ability, index));
          }
        }
      });
    }),
  );
  return ran;
}

/** One of the abilities that apply, or none. */
function pickAbility(context: ScriptContext, at: Position): Register {
  const { build, me } = context;
  const { play, side } = seatOf(build, me);
  const site = build.choiceSite({
    at,
    kind: "ability",
    subject: "useAbility()",
    habit: null,
    type: "number",
    member: null,
  });
  const pick = build.register();
  const count = build.register();
  build.set(pick, number(NO_ABILITY));
  build.set(count, ZERO);
  eachThatApplies(context, at, () => build.set(count, apply("+", count, ONE)));
  build.when(apply(">", count, ZERO), () => {
    build.meetChoice(at);
    if (play === "open") {
      // The scores are equal, so the habit's pick is the first.
      const offer = (index: number): void =>
        build.emit({ do: "offer", seat: 0, option: number(index), habit: ZERO });
      eachThatApplies(context, at, (_, index) => offer(index));
      offer(NO_ABILITY);
      const pickers = [{ side, fighter: me, register: pick.index }];
      build.emit({ do: "choose", site, random: false, pickers, locals: context.namedValues() });
    } else {
      const toSkip = draw(context, { kind: "pick" }, [apply("+", count, ONE)]);
      eachThatApplies(context, at, (_, index) => {
        build.when(apply("==", toSkip, ZERO), () => build.set(pick, number(index)));
        build.set(toSkip, apply("-", toSkip, ONE));
      });
    }
    build.emit({ do: "picked", site, fighter: me, option: pick });
  });
  return pick;
}

/** In order of priority, which the fighter's own list of moves sets if it has one. */
function eachThatApplies(context: ScriptContext, at: Position, visit: VisitAbility): void {
  const { build, me } = context;
  const attemptEach = (isNext: (ability: Ability) => Expression): void => {
    for (const [ability, index] of ownAbilities(context)) {
      build.when(isNext(ability), () =>
        build.when(context.value(ability.when), () => visit(ability, index)),
      );
    }
  };
  const field = build.rulebook.stats.findIndex((stat) => stat.type === "abilities");
  if (field < 0) {
    attemptEach(() => TRUE);
    return;
  }
  const moves = build.pin(build.field(me, field));
  build.loop(at, 0, build.pin({ op: "listLength", operands: [moves] }), (counter) => {
    const move = build.pin({ op: "listItem", operands: [moves, counter] });
    attemptEach((ability) => apply("==", move, build.word(ability.name)));
  });
}

/** Each with its index into `abilitiesOf`. */
function ownAbilities({ build, me }: ScriptContext): [Ability, number][] {
  const seat = seatOf(build, me);
  const first = abilitiesOf(build.rulebook).findIndex((ability) => ability.class === seat.class);
  return classOf(build, me)
    .abilities.map((ability, index): [Ability, number] => [ability, first + index])
    .filter(([ability]) => ability.name !== seat.without);
}
