import { LIMITS } from "../../../rules/limits.js";
import { Fault } from "../../plan/fault.js";
import type { DrawStep, FightStep, Loop, Step, StepOf, Steps } from "../../plan/plan.js";
import type { FightState } from "../../runtime/fight-state.js";
import { signedKeep } from "../../runtime/roller.js";
import type { Work } from "../../work.js";
import type { Budget } from "../support/budget.js";
import type { Distribution, Distributions } from "./distributions.js";
import { isPlainDraw } from "./late-draws.js";
import type { Layout } from "./layout.js";
import type { Liveness } from "./liveness.js";
import type { Pools, Reading } from "./pools.js";
import type { Reader } from "./reader.js";
import { branch, FIXED, merge, type World } from "./worlds.js";

/** What all the runs of one match's scripts share. */
export interface Setting {
  readonly state: FightState;
  readonly layout: Layout;
  readonly budget: Budget;
  readonly distributions: Distributions;
  readonly pools: Pools;
  /** A way that a turn can go is not followed if its chance is under this. */
  readonly faintest: number;
}

/** The most numbers that the worlds of one turn may hold at once. */
const MOST_HELD = 16_000_000;

/** Runs a script in every way that its dice can fall, joining the ways that come together again. */
export class Branching {
  /** The chance of all the ways that were too faint to follow. */
  dropped: number = 0;
  private readonly setting: Setting;
  private readonly reader: Reader;
  private readonly liveness: Liveness;
  private readonly firstRegister: number;
  private readonly leaving: World[][] = [];

  constructor(setting: Setting, reader: Reader, liveness: Liveness) {
    this.setting = setting;
    this.reader = reader;
    this.liveness = liveness;
    this.firstRegister = setting.layout.firstRegister;
  }

  *run(steps: Steps, entering: World[]): Work<World[]> {
    let live = this.liveness.before(steps);
    let worlds = steps.length > 0 ? this.merge(entering, live) : entering;
    for (const step of steps) {
      if (worlds.length === 0) {
        break;
      }
      const before = worlds;
      this.setting.budget.spendSteps(1 + worlds.length);
      if (this.setting.budget.takePause()) {
        yield 0;
      }
      worlds = isNesting(step) ? yield* this.nest(step, worlds) : this.step(step, worlds);
      const after = this.liveness.after(step);
      // Worlds can only meet where something that told them apart has gone.
      const lost = live.some((register) => !after.includes(register));
      if (lost || overwrites(step, live, after) || (worlds !== before && !isPlainDraw(step))) {
        worlds = this.merge(worlds, after);
      }
      live = after;
    }
    return worlds;
  }

  private merge(worlds: World[], live: readonly number[]): World[] {
    this.setting.budget.spendSteps((worlds.length * (this.firstRegister + live.length)) >> 4);
    return merge(worlds, this.firstRegister, live);
  }

  private step(step: Exclude<Step, Nesting>, worlds: World[]): World[] {
    const { reader } = this;
    const { state, layout } = this.setting;
    switch (step.do) {
      case "set":
        for (const world of worlds) {
          this.put(world, step.register, reader.read(step.value, world), reader.source);
        }
        return worlds;
      case "store":
        for (const world of worlds) {
          const slot = layout.slotOfCell[reader.cell(step.place, world)];
          world.values[slot] = reader.read(step.value, world) + 0;
          world.sources[slot] = reader.source;
        }
        return worlds;
      case "draw":
        return this.spread(worlds, (world, into) => this.draw(step, world, into));
      case "copyPool":
        return this.spread(worlds, (world, into) => this.copyPool(step, world, into));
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
      case "notice":
        state.noticed[step.site] = 1;
        return worlds;
      case "ability":
        state.fired[step.ability] = 1;
        return worlds;
      case "aim":
      case "say":
        return worlds;
      default:
        throw new TypeError(`A script cannot ${(step satisfies FightStep).do}.`);
    }
  }

  private *nest(step: Nesting, worlds: World[]): Work<World[]> {
    if (step.do === "loop") {
      return yield* this.loop(step, worlds);
    }
    if (step.do === "group") {
      return yield* this.run(step.body, worlds);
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

  private *loop({ counter, from, below, body }: Loop, entering: World[]): Work<World[]> {
    const finished: World[] = [];
    let worlds = entering;
    for (let pass = from; worlds.length > 0; pass++) {
      const going: World[] = [];
      for (const world of worlds) {
        this.put(world, counter, pass, FIXED);
        (pass < this.reader.exact(below, world) ? going : finished).push(world);
      }
      worlds = yield* this.run(body, going);
    }
    return finished;
  }

  private spread(worlds: World[], split: (world: World, into: World[]) => void): World[] {
    const into: World[] = [];
    for (const world of worlds) {
      split(world, into);
    }
    return into;
  }

  private draw({ draw, inputs, register }: DrawStep, world: World, into: World[]): void {
    const { distributions, pools, state } = this.setting;
    const [a, b] = inputs.map((input) => this.reader.exact(input, world));
    const from = ({ least, chances }: Distribution): void =>
      chances.forEach((chance, offset) => {
        if (this.follows(world, chance)) {
          this.put(this.branch(world, chance, into), register, least + offset, FIXED);
        }
      });
    switch (draw.kind) {
      case "dice":
        from(distributions.dice(a, b, signedKeep(draw.keep), draw.explodes));
        break;
      case "stat":
        from(distributions.stat(state.codec.dice[a]));
        break;
      case "between":
        from(distributions.uniform(a, b));
        break;
      case "pick":
        from(distributions.uniform(0, a - 1));
        break;
      case "chance":
        from({ least: 0, chances: Float64Array.of(1 - a, a) });
        break;
      case "pool":
        this.put(world, register, pools.unread(a, b), FIXED);
        into.push(world);
        break;
      default: {
        const pool = world.values[this.firstRegister + draw.pool];
        for (const reading of draw.kind === "nth" ? pools.nth(pool, a) : pools.hits(pool, a, b)) {
          if (this.follows(world, reading.chance)) {
            const next = this.branch(world, reading.chance, into);
            this.put(next, draw.pool, reading.pool, FIXED);
            this.put(next, register, reading.answer, FIXED);
          }
        }
      }
    }
  }

  private copyPool(step: Extract<Step, { do: "copyPool" }>, world: World, into: World[]): void {
    const pool = world.values[this.firstRegister + step.from];
    const shared = this.liveness.after(step).includes(step.from);
    const readings: readonly Reading[] = shared
      ? this.setting.pools.settle(pool)
      : [{ chance: 1, pool, answer: 0 }];
    for (const reading of readings) {
      const next = this.branch(world, reading.chance, into);
      this.put(next, step.from, reading.pool, FIXED);
      this.put(next, step.register, reading.pool, FIXED);
    }
  }

  private follows(world: World, chance: number): boolean {
    const faint = chance === 0 || world.chance * chance < this.setting.faintest;
    this.dropped += faint ? world.chance * chance : 0;
    return !faint;
  }

  private branch(world: World, chance: number, into: World[]): World {
    const { budget, layout } = this.setting;
    budget.spendSteps(2 + (layout.width >> 4));
    if (into.length * (layout.width + 8) > MOST_HELD) {
      throw budget.overrun("steps");
    }
    const next = branch(world, chance);
    into.push(next);
    return next;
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

function overwrites(step: Step, before: readonly number[], after: readonly number[]): boolean {
  return "register" in step
    ? before.includes(step.register) || !after.includes(step.register)
    : step.do === "store";
}

function append(worlds: World[], more: readonly World[]): void {
  for (const world of more) {
    worlds.push(world);
  }
}
