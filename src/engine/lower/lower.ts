import type { Rulebook } from "../../rules/model.js";
import { type Formula, NOBODY } from "../../rules/program.js";
import type { Codec } from "../codec.js";
import { type Seat, seatKey } from "../lineup.js";
import { number } from "../plan/expressions.js";
import { ANSWER, type Expression, ME, type Plan, type Role, type Steps } from "../plan/plan.js";
import { Builder } from "./builder.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { classOf, groupBy, ifSomebody } from "./fighters.js";
import { Frame } from "./frame.js";
import { firstFoe } from "./lists.js";

/** Writes out a rulebook for the fighters in these seats. */
export function lower(rulebook: Rulebook, codec: Codec, seats: readonly Seat[]): Plan {
  const build = new Builder(rulebook, codec, seats);
  const groups = groupBy(seats.keys(), (fighter) => seatKey(seats[fighter]));
  const roles = groups.map((among) =>
    lowerRole(build, among.length === 1 ? number(among[0]) : { op: "register", index: ME, among }),
  );
  return {
    roles,
    roleOf: seats.map((_, fighter) => groups.findIndex((group) => group.includes(fighter))),
    changing: build.changing.map((fields) => [...fields].sort((a, b) => a - b)),
    firstCount: seats.filter((seat) => seat.side === 1).length,
    fieldCount: build.fieldCount,
    registerCount: build.registerCount,
    tables: build.tables,
    sites: build.sites,
    lines: build.lines,
    reachesFallen: build.reachesFallen,
    lastDistinctRound: build.lastDistinctRound,
    direct: build.direct,
  };
}

function lowerRole(build: Builder, me: Expression): Role {
  const { vars, out, initiative, target, turn } = classOf(build, me);
  const alone = new Frame(build, me, number(NOBODY));
  const facingFirstFoe = (): ScriptContext => alone.enter(me, firstFoe(alone, out.at));
  const script = (write: () => void): Steps => build.capture(() => build.scoped(write));
  const answer = (value: Expression): void => build.emit({ do: "set", register: ANSWER, value });

  build.settingUp = true;
  const setup = script(() => {
    const context = facingFirstFoe();
    for (const { field, value } of vars) {
      build.scoped(() => build.store(build.field(me, field), context.value(value)));
    }
  });
  build.settingUp = false;

  return {
    setup,
    out: script(() => answer(alone.value(out))),
    initiative: script(() => answer(initiative ? facingFirstFoe().value(initiative) : number(0))),
    turn: script(() => {
      const context = facingFirstFoe();
      const foe = target ? chooseTarget(context, target) : context.foe;
      build.emit({ do: "aim", target: foe });
      alone.enter(me, foe).run(turn);
    }),
  };
}

function chooseTarget(context: ScriptContext, target: Formula): Expression {
  const { build } = context;
  const chosen = new ResultRegister(build, "fighter");
  chosen.fill(context.foe);
  ifSomebody(build, context.value(target), (somebody) => chosen.fill(somebody));
  const among = build.among(chosen.value);
  return among.length === 1 ? number(among[0]) : chosen.value;
}
