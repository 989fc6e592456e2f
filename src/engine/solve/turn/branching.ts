import { LIMITS } from "../../../rules/limits.js";
import { Fault } from "../../plan/fault.js";
import type { Liveness } from "../../plan/liveness.js";
import type {
  ChooseStep,
  Expression,
  FightStep,
  Loop,
  QueueStep,
  RollStep,
  Step,
  StepOf,
  Steps,
} from "../../plan/plan.js";
import { queueOf } from "../../plan/steps.js";
import type { Work } from "../../work.js";
import { isPlainRoll } from "../prepare/late-rolls.js";
import { isEventLoop } from "../prepare/prepared-script.js";
import { Forks } from "./forks.js";
import type { Reader } from "./reader.js";
import type { SolveContext } from "./solve-context.js";
import { FIXED, type World } from "./worlds.js";

type RunGroup = (group: StepOf<"group">, worlds: World[]) => Work<World[]>;

/** Runs a script in every way that its dice can fall, joining the ways that come together again. */
export class Branching {
  /** The worlds that have come to an open choice. */
  readonly stopped: Map<ChooseStep, World[]> = new Map();
  readonly liveness: Liveness;
  readonly forks: Forks;
  private readonly context: SolveContext;
  readonly reader: Reader;
  private readonly runGroup: RunGroup;
  private readonly firstRegister: number;
  private readonly leaving: World[][] = [];

  constructor(context: SolveContext, reader: Reader, liveness: Liveness, runGroup: RunGroup) {
    this.context = context;
    this.reader = reader;
    this.liveness = liveness;
    this.runGroup = runGroup;
    this.forks = new Forks(context, reader);
    this.firstRegister = context.layout.firstRegister;
  }

  *run(steps: Steps, entering: World[], from: number = 0): Work<World[]> {
    let live = from === 0 ? this.liveness.before(steps) : this.liveness.after(steps[from - 1]);
    let worlds = steps.length > from && entering.length > 1 ? this.merge(entering, live) : entering;
    for (let index = from; index < steps.length && worlds.length > 0; index++) {
      const step = steps[index];
      const before = worlds;
      this.context.budget.spendSteps(1 + worlds.length);
      if (this.context.budget.isTimeToYield()) {
        yield 0;
      }
      worlds = isNesting(step) ? yield* this.nest(step, worlds) : this.step(step, worlds);
      const after = this.liveness.after(step);
      // After the last step, the caller merges.
      if (
        worlds.length > 1 &&
        step !== steps.at(-1) &&
        mayMeet(step, live, after, worlds !== before)
      ) {
        worlds = this.merge(worlds, after);
      }
      live = after;
    }
    return worlds;
  }

  /** Runs what follows the last step of the path, for worlds that have all stopped there together. */
  *resume(steps: Steps, [step, ...path]: Steps, entering: World[]): Work<World[]> {
    let worlds = entering;
    if (step.do === "if") {
      worlds = yield* this.resume(step.yes.includes(path[0]) ? step.yes : step.no, path, worlds);
    } else if (step.do === "block") {
      this.leaving[step.label] = [];
      worlds = (yield* this.resume(step.body, path, worlds)).concat(this.leaving[step.label]);
    } else if (step.do === "loop") {
      const pass = worlds[0].values[this.firstRegister + step.counter];
      worlds = yield* this.loop(step, yield* this.resume(step.body, path, worlds), pass + 1);
    }
    return yield* this.run(steps, worlds, steps.indexOf(step) + 1);
  }

  private merge(worlds: World[], live: readonly number[]): World[] {
    const variables = this.context.layout.variablesWith(live);
    this.context.budget.spendSteps((worlds.length * variables.length) >> 4);
    return this.context.worlds.merge(worlds, variables);
  }

  private step(step: Exclude<Step, Nesting>, worlds: World[]): World[] {
    const { reader } = this;
    const { state, layout, queues } = this.context;
    switch (step.do) {
      case "set":
        for (const world of worlds) {
          this.put(world, step.register, reader.read(step.value, world), reader.source);
        }
        return worlds;
      case "store":
        for (const world of worlds) {
          const variable = layout.variableAt[reader.address(step.place, world)];
          world.values[variable] = reader.read(step.value, world) + 0;
          world.sources[variable] = reader.source;
        }
        return worlds;
      case "roll":
        return this.roll(step, worlds);
      case "copyPool":
        return this.copyPool(step, worlds);
      case "enqueue":
      case "peek":
      case "dequeue":
        for (const world of worlds) {
          this.useQueue(step, world);
        }
        return worlds;
      case "leave":
        append(this.leaving[step.label], worlds);
        return [];
      case "spend":
        for (const world of worlds) {
          world.steps += step.steps;
          if (world.steps > LIMITS.steps) {
            throw new Fault(step.site, []);
          }
        }
        return worlds;
      case "fault":
        throw new Fault(
          step.site,
          step.values.map((value) => reader.read(value, worlds[0])),
        );
      case "note":
        state.noted[step.what] = 1;
        return worlds;
      case "ability":
        state.fired[step.ability] = 1;
        return worlds;
      case "look":
      case "entered":
      case "event":
      case "target":
      case "say":
      case "cards":
      case "sees":
      case "picked":
        return worlds;
      case "offer":
        for (const world of worlds) {
          const offer = [
            step.seat,
            reader.exact(step.option, world),
            reader.exact(step.habit, world),
          ];
          world.values[layout.choiceVariable] = queues.add(
            world.values[layout.choiceVariable],
            offer,
          );
        }
        return worlds;
      case "choose":
        this.stopped.set(step, (this.stopped.get(step) ?? []).concat(worlds));
        return [];
      default:
        throw new TypeError(`A script cannot ${(step satisfies FightStep).do}.`);
    }
  }

  private *nest(step: Nesting, worlds: World[]): Work<World[]> {
    if (step.do === "loop") {
      return yield* this.loop(step, worlds, step.from);
    }
    if (step.do === "group") {
      return yield* this.runGroup(step, worlds);
    }
    if (step.do === "block") {
      this.leaving[step.label] = [];
      return (yield* this.run(step.body, worlds)).concat(this.leaving[step.label]);
    }
    const yes: World[] = [];
    const no: World[] = [];
    for (const world of worlds) {
      (this.reader.exact(step.test, world) ? yes : no).push(world);
    }
    const passed = yes.length === 0 && step.no.length === 0;
    return passed ? worlds : (yield* this.run(step.yes, yes)).concat(yield* this.run(step.no, no));
  }

  private *loop(step: Loop, entering: World[], from: number): Work<World[]> {
    const { counter, below, body } = step;
    const runsEvents = isEventLoop(step);
    const finished: World[] = [];
    let worlds = entering;
    for (let pass = from; worlds.length > 0; pass++) {
      const going: World[] = [];
      for (const world of worlds) {
        this.put(world, counter, pass, FIXED);
        (pass < this.reader.exact(below, world) ? going : finished).push(world);
      }
      this.context.eventCount.noteStretch(runsEvents ? pass + 1 : 0);
      worlds = yield* this.run(body, going);
    }
    return finished;
  }

  private roll(step: RollStep, worlds: World[]): World[] {
    const { roll, inputs, register } = step;
    const { distributions, pools, state, layout } = this.context;
    const kept = layout.variablesWith(this.liveness.after(step));
    const into: World[] = [];
    for (const world of worlds) {
      const [a, b, c] = inputs.map((input) => this.reader.exact(input, world));
      if (roll.kind === "pool") {
        this.put(world, register, pools.unread(a, b), FIXED);
        into.push(world);
        continue;
      }
      if ("pool" in roll) {
        const pool = this.reader.exact({ op: "register", index: roll.pool }, world);
        for (const reading of pools.roll(roll, pool, a, b)) {
          if (this.forks.follows(world, reading.chance)) {
            const next = this.forks.branch(world, reading.chance, kept, into);
            this.put(next, roll.pool, reading.pool, FIXED);
            this.put(next, register, reading.answer, FIXED);
          }
        }
      } else {
        const { least, chances } = distributions.of(roll, [a, b, c], state.codec);
        for (let offset = 0; offset < chances.length; offset++) {
          if (this.forks.follows(world, chances[offset])) {
            this.put(
              this.forks.branch(world, chances[offset], kept, into),
              register,
              least + offset,
              FIXED,
            );
          }
        }
      }
      this.context.worlds.release(world);
    }
    return into;
  }

  private copyPool(step: StepOf<"copyPool">, worlds: World[]): World[] {
    const { pools, layout } = this.context;
    const live = this.liveness.after(step);
    const into: World[] = [];
    for (const world of worlds) {
      const pool = this.reader.exact({ op: "register", index: step.from }, world);
      for (const reading of live.includes(step.from) ? pools.settle(pool) : [{ chance: 1, pool }]) {
        const next = this.forks.branch(world, reading.chance, layout.variablesWith(live), into);
        this.put(next, step.from, reading.pool, FIXED);
        this.put(next, step.register, reading.pool, FIXED);
      }
    }
    return into;
  }

  private useQueue(step: QueueStep, world: World): void {
    const { queues } = this.context;
    const exact = (value: Expression): number => this.reader.exact(value, world);
    const queue = exact(queueOf(step));
    if (step.do === "enqueue") {
      this.put(world, step.queue, queues.add(queue, step.values.map(exact)), FIXED);
    } else if (step.do === "dequeue") {
      this.put(world, step.queue, queues.remove(queue, exact(step.position)), FIXED);
    } else {
      const entry = queues.at(queue, exact(step.position));
      for (const [part, register] of step.registers.entries()) {
        this.put(world, register, entry[part], FIXED);
      }
    }
  }

  private put(world: World, register: number, value: number, source: number): void {
    world.values[this.firstRegister + register] = value;
    world.sources[this.firstRegister + register] = source;
  }
}

type Nesting = StepOf<"if" | "loop" | "block" | "group">;

function isNesting(step: Step): step is Nesting {
  return step.do === "if" || step.do === "loop" || step.do === "block" || step.do === "group";
}

/** Worlds can only meet where something that told them apart has gone, or where ways come together. */
function mayMeet(
  step: Step,
  before: readonly number[],
  after: readonly number[],
  haveMoved: boolean,
): boolean {
  const overwrites =
    "register" in step
      ? before.includes(step.register) || !after.includes(step.register)
      : step.do === "store";
  const isLost = before.some((register) => !after.includes(register));
  return isLost || overwrites || (haveMoved && !isPlainRoll(step));
}

function append(worlds: World[], more: readonly World[]): void {
  for (const world of more) {
    worlds.push(world);
  }
}
