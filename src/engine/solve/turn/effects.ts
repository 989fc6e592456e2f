import { LIMITS } from "../../../rules/limits.js";
import type { Liveness } from "../../plan/liveness.js";
import type { Script, StepOf, Steps } from "../../plan/plan.js";
import type { Work } from "../../work.js";
import type { SplitGroup } from "../prepare/independent-parts.js";
import { type PreparedScript, prepare } from "../prepare/prepared-script.js";
import { type Box, BoxTree } from "./boxes.js";
import { Branching } from "./branching.js";
import type { BoxEffect } from "./forks.js";
import { type Pause, Pauses } from "./pauses.js";
import { Reader } from "./reader.js";
import type { SolveContext } from "./solve-context.js";
import { FIXED, offsetOf, type World } from "./worlds.js";

export interface Run {
  readonly box: Box;
  /** By pair of a pause's table. A script's start has one. */
  readonly pairs: readonly (readonly World[])[];
}

/** What is known of a group, and whether memoising more of it pays. All of it is counted in steps. */
interface GroupRecord {
  readonly tree: BoxTree<BoxEffect>;
  /** What running it in place has cost, and for how many worlds. */
  cost: number;
  worlds: number;
  /** What may still be spent on memoising it. */
  credit: number;
}

/** A rough count of the numbers that the groups' effects may hold before they are dropped. */
const MOST_REMEMBERED = 4_000_000;
/** The share of a group's cost so far that may be spent on memoising it, before that has saved anything. */
const RISKED = 1 / 8;
/** More worlds than this go through a split group together, since they may meet on the way. */
const MOST_WORLDS_SPLIT = 16;

/**
 * Works out what scripts do. Many worlds, in many turns, reach a group with the same inputs, so its
 * effect is memoised, as a whole script's is. But worlds that run it together can meet on the way,
 * which may be cheaper. So a group is memoised only out of a share of that cost and from what it saves.
 */
export class Effects {
  /** The most that any one script has lost in ways too faint to follow. */
  mostDropped: number = 0;
  readonly context: SolveContext;
  readonly pauses: Pauses;
  private readonly groups: Map<Steps, GroupRecord> = new Map();
  private remembered: number = 0;
  /** The reader of the script that was run last. */
  private reader: Reader | null = null;

  constructor(context: SolveContext) {
    this.context = context;
    this.pauses = new Pauses(context);
  }

  /** The worlds in which the script can end or pause. Its answer, if it has one, is the same all over the box. */
  *ofScript(script: Script, fighter: number, start: readonly number[]): Work<Run> {
    const ready = prepare(script, this.context.state.plan, this.context.layout);
    const branching = this.scriptBranching(ready, start);
    const world = this.worldAt(start);
    if (script.fighter.op === "register") {
      const variable = this.context.layout.firstRegister + script.fighter.index;
      world.values[variable] = fighter;
      world.sources[variable] = FIXED;
    }
    const ends = this.collect(ready, branching, yield* branching.run(ready.steps, [world]));
    return { box: branching.reader.box(), pairs: [ends] };
  }

  /** The worlds in which the rest of a paused script can end or pause again, after each pair of picks. */
  *ofPause(script: Script, pause: Pause, start: readonly number[]): Work<Run> {
    const ready = prepare(script, this.context.state.plan, this.context.layout);
    const branching = this.scriptBranching(ready, start);
    const pairs: World[][] = [];
    for (let pair = 0; pair < pause.table.counts[0] * pause.table.counts[1]; pair++) {
      const world = this.worldAt(start);
      this.pauses.resume(pause, pair, world);
      const ends = yield* branching.resume(ready.steps, pause.point.path, [world]);
      pairs.push(this.collect(ready, branching, ends));
    }
    return { box: branching.reader.box(), pairs };
  }

  /** Whether what the latest script has done so far holds for just one value at this address. */
  hasPinned(address: number): boolean {
    const variable = this.context.layout.variableAt[address];
    return this.reader?.box().some((it) => it.variable === variable && it.low === it.high) ?? false;
  }

  private scriptBranching({ liveness }: PreparedScript, start: readonly number[]): Branching {
    const branching = this.branching(liveness, start, []);
    this.reader = branching.reader;
    return branching;
  }

  private worldAt(start: readonly number[]): World {
    const { worlds, layout } = this.context;
    const world = worlds.startingAt(start);
    world.values[layout.choiceVariable] = 0;
    world.sources[layout.choiceVariable] = FIXED;
    return world;
  }

  /** Joins the worlds that have ended, and those that have stopped at a choice. */
  private collect(
    { answers, points }: PreparedScript,
    branching: Branching,
    ends: World[],
  ): World[] {
    const { layout, worlds } = this.context;
    const { reader, stopped } = branching;
    const answerVariables = answers.map((register) => layout.firstRegister + register);
    for (const variable of answerVariables) {
      for (const end of ends) {
        reader.exactVariable(variable, end);
      }
    }
    const paused = [...points.values()].flatMap((point) =>
      this.pauses.stop(point, stopped.get(point.step) ?? [], reader),
    );
    stopped.clear();
    this.mostDropped = Math.max(this.mostDropped, branching.forks.dropped);
    const kept = [...Array(layout.roundVariable).keys(), layout.choiceVariable, ...answerVariables];
    return worlds.merge(ends.concat(paused), kept);
  }

  private branching(
    liveness: Liveness,
    start: readonly number[],
    minor: readonly boolean[],
  ): Branching {
    const { context } = this;
    context.budget.spendSteps(50 + context.layout.width);
    const reader = new Reader(context.state, context.layout, start, minor);
    const branching: Branching = new Branching(context, reader, liveness, (group, worlds) =>
      "parts" in group && worlds.length <= MOST_WORLDS_SPLIT
        ? this.runParts(group as SplitGroup, worlds, branching)
        : this.runGroup(group, worlds, branching),
    );
    return branching;
  }

  /** `kept` are the variables that matter after the group. */
  private *learnGroup(
    body: Steps,
    world: World,
    outer: Branching,
    kept: readonly number[],
    liveness: Liveness = outer.liveness,
  ): Work<BoxEffect> {
    const { worlds } = this.context;
    const start = world.values;
    const branching = this.branching(liveness, start, outer.reader.minorIn(world));
    const ends = worlds.merge(yield* branching.run(body, [worlds.startingAt(start)]), kept);
    const results = ends.map((end) => {
      const writes = kept
        .map((variable) => ({
          variable,
          source: end.sources[variable],
          offset: offsetOf(end, variable, start),
        }))
        .filter(
          ({ variable, source, offset }) =>
            source >= FIXED && (source !== variable || offset !== 0),
        );
      worlds.release(end);
      return { chance: end.chance, steps: end.steps, writes };
    });
    const mostSteps = results.reduce((most, { steps }) => Math.max(most, steps), 0);
    return { box: branching.reader.box(), results, dropped: branching.forks.dropped, mostSteps };
  }

  private *runGroup(group: StepOf<"group">, worlds: World[], outer: Branching): Work<World[]> {
    const { budget, layout } = this.context;
    const { body } = group;
    const record = this.recordOf(body);
    const costInPlace = record.cost / record.worlds;
    const kept = layout.variablesWith(outer.liveness.after(group));
    const ended: World[] = [];
    const left: World[] = [];
    for (const world of worlds) {
      let effect = record.tree.find(world.values);
      if (!effect && record.credit > 0) {
        const before = budget.steps;
        effect = yield* this.learnGroup(body, world, outer, kept);
        record.credit -= budget.steps - before;
        this.remember(record, world, effect);
      }
      const saving = effect ? costInPlace - outer.forks.branchCost * effect.results.length : 0;
      if (effect && saving > 0 && world.steps + effect.mostSteps <= LIMITS.steps) {
        record.credit += saving;
        outer.forks.apply(effect, world, kept, ended);
      } else {
        left.push(world);
      }
      if (budget.isTimeToYield()) {
        yield 0;
      }
    }
    if (left.length === 0) {
      return ended;
    }
    const before = budget.steps;
    const others = yield* outer.run(body, left);
    record.cost += budget.steps - before;
    record.worlds += left.length;
    record.credit += (budget.steps - before) * RISKED;
    return ended.concat(others);
  }

  private *runParts(group: SplitGroup, worlds: World[], outer: Branching): Work<World[]> {
    const kept = this.context.layout.variablesWith(outer.liveness.after(group));
    let ended: World[] = [];
    for (const world of worlds) {
      const effects: BoxEffect[] = [];
      for (const { steps, outputs, liveness } of group.parts) {
        const record = this.recordOf(steps);
        let effect = record.tree.find(world.values);
        if (!effect) {
          effect = yield* this.learnGroup(steps, world, outer, outputs, liveness);
          this.remember(record, world, effect);
        }
        effects.push(effect);
      }
      const mostSteps = effects.reduce((sum, effect) => sum + effect.mostSteps, world.steps);
      ended = ended.concat(
        mostSteps > LIMITS.steps
          ? yield* outer.run(group.body, [world])
          : outer.forks.applyTogether(effects, world, kept),
      );
    }
    return ended;
  }

  private recordOf(body: Steps): GroupRecord {
    const record = this.groups.get(body) ?? { tree: new BoxTree(), cost: 0, worlds: 0, credit: 0 };
    this.groups.set(body, record);
    return record;
  }

  private remember({ tree }: GroupRecord, world: World, effect: BoxEffect): void {
    this.remembered += sizeOf(effect);
    if (this.remembered > MOST_REMEMBERED) {
      for (const record of this.groups.values()) {
        record.tree.clear();
      }
      this.remembered = 0;
    }
    tree.add(world.values, effect.box, effect);
  }
}

/** About how many numbers' worth of memory it takes. */
function sizeOf({ box, results }: BoxEffect): number {
  return results.reduce((sum, { writes }) => sum + 12 + 7 * writes.length, 40 * box.length);
}
