import { BUILT_IN_EVENTS, type Formula, NOBODY } from "../../rules/program.js";
import { apply, both, number, TRUE } from "../plan/expressions.js";
import type { Expression, Register } from "../plan/plan.js";
import { NO_FOE, ResultRegister, type ScriptContext } from "./context.js";
import { finishEntering, setEnteringVars } from "./entering.js";
import { outright, seatOf } from "./fighters.js";
import { hasPresence, setPresence } from "./presence.js";
import { enqueue } from "./queue.js";
import { setWait } from "./waits.js";

const START = BUILT_IN_EVENTS.indexOf("start");

/** The fighter who is summoned, or nobody. A slot has a seat for each kind, of which one is taken at most. */
export function lowerSummon(
  context: ScriptContext,
  { name, words }: Extract<Formula, { kind: "summon" }>,
): Expression {
  const { build } = context;
  const { seats, rulebook } = build;
  const { side } = seatOf(build, context.me);
  const own = [...seats.keys()].filter((one) => seats[one].side === side && seats[one].summon);
  const word = build.pin(context.value(name));
  const result = new ResultRegister(build, "fighter");
  result.fill(number(NOBODY));
  const kinds = [...new Set(words)].map((it) => ({
    word: it,
    among: own.filter((one) => seats[one].summon?.name === rulebook.words[it]),
  }));
  if (kinds.length === 0) {
    return result.value;
  }
  const slot = firstFreeSlot(context, own);
  build.when(apply("!=", slot, number(NOBODY)), () =>
    build.byWord(word, kinds, ({ among }) => {
      const seat = { ...build.register(), among };
      build.set(seat, apply("+", slot, number(among[0] - own[0])));
      bringIn(context.enter(outright(build, seat), NO_FOE), context.me);
      result.fill(seat);
    }),
  );
  return result.value;
}

/** Its first seat, or nobody. */
function firstFreeSlot({ build }: ScriptContext, seats: readonly number[]): Register {
  const { summonSlots } = build.rulebook;
  const kindCount = seats.length / summonSlots;
  const first = build.register();
  build.block((leave) => {
    build.uncountedLoop(0, number(summonSlots), (slot) => {
      build.set(first, apply("+", apply("*", slot, number(kindCount)), number(seats[0])));
      let isFree = TRUE;
      for (let kind = 0; kind < kindCount; kind++) {
        const seat = { ...build.register(), among: seats };
        build.set(seat, apply("+", first, number(kind)));
        isFree = both(isFree, hasPresence(build, seat, "absent"));
      }
      build.when(isFree, leave);
    });
    build.set(first, number(NOBODY));
  });
  return first;
}

function bringIn(own: ScriptContext, summoner: Expression): void {
  const { build, me } = own;
  setPresence(build, me, "entering");
  setEnteringVars(own);
  finishEntering(own, summoner);
  if (build.rulebook.gauge) {
    setWait(own, build.rulebook.gauge);
  }
  enqueue(build, START, me);
}
