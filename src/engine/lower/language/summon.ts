import { BUILT_IN_EVENTS, type Formula, NOBODY } from "../../../rules/program.js";
import { apply, both, number, TRUE } from "../../plan/expressions.js";
import type { Expression, Register } from "../../plan/plan.js";
import { NO_FOE, ResultRegister, type ScriptContext } from "../emit/context.js";
import { outright, seatOf } from "../emit/fighters.js";
import { hasPresence, setPresence } from "../emit/presence.js";
import { finishEntering, setEnteringVars } from "./entering.js";
import { enqueue } from "./queue.js";
import { setWait } from "./waits.js";

const START = BUILT_IN_EVENTS.indexOf("start");

/** The fighter who is summoned, or nobody. A slot has a seat for each kind, of which one is taken at most. */
export function lowerSummon(
  context: ScriptContext,
  { name, words }: Extract<Formula, { kind: "summon" }>,
): Expression {
  const { writer } = context;
  const { seats, rulebook } = writer;
  const { side } = seatOf(writer, context.me);
  const own = [...seats.keys()].filter((one) => seats[one].side === side && seats[one].summon);
  const word = writer.pin(context.value(name));
  const result = new ResultRegister(writer, "fighter");
  result.fill(number(NOBODY));
  const kinds = [...new Set(words)].map((it) => ({
    word: it,
    among: own.filter((one) => seats[one].summon?.name === rulebook.words[it]),
  }));
  if (kinds.length === 0) {
    return result.value;
  }
  const slot = firstFreeSlot(context, own);
  writer.when(apply("!=", slot, number(NOBODY)), () =>
    writer.byWord(word, kinds, ({ among }) => {
      const seat = { ...writer.register(), among };
      writer.set(seat, apply("+", slot, number(among[0] - own[0])));
      bringIn(context.enter(outright(writer, seat), NO_FOE), context.me);
      result.fill(seat);
    }),
  );
  return result.value;
}

/** The first seat of the side's first free slot, or nobody. */
function firstFreeSlot({ writer }: ScriptContext, seats: readonly number[]): Register {
  const { summonSlots } = writer.rulebook;
  const kindCount = seats.length / summonSlots;
  const first = writer.register();
  writer.block((leave) => {
    writer.uncountedLoop(0, number(summonSlots), (slot) => {
      writer.set(first, apply("+", apply("*", slot, number(kindCount)), number(seats[0])));
      let isFree = TRUE;
      for (let kind = 0; kind < kindCount; kind++) {
        const seat = { ...writer.register(), among: seats };
        writer.set(seat, apply("+", first, number(kind)));
        isFree = both(isFree, hasPresence(writer, seat, "absent"));
      }
      writer.when(isFree, leave);
    });
    writer.set(first, number(NOBODY));
  });
  return first;
}

function bringIn(own: ScriptContext, summoner: Expression): void {
  const { writer, me } = own;
  setPresence(writer, me, "entering");
  setEnteringVars(own);
  finishEntering(own, summoner);
  if (writer.rulebook.gauge) {
    setWait(own, writer.rulebook.gauge);
  }
  enqueue(writer, START, me);
}
