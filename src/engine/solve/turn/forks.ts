import type { Box } from "./boxes.js";
import type { Reader } from "./reader.js";
import type { SolveContext } from "./solve-context.js";
import { FIXED, type World } from "./worlds.js";

/** A variable's new value: the offset, plus what its source started at unless that is `FIXED`. */
export interface Write {
  readonly variable: number;
  readonly source: number;
  readonly offset: number;
}

/** One way that some steps can end. */
export interface Result {
  readonly chance: number;
  readonly steps: number;
  readonly writes: readonly Write[];
}

/** All that some steps can do from any start in a box. */
export interface BoxEffect {
  readonly box: Box;
  readonly results: readonly Result[];
  /** The chance of the ways that were too faint to follow. */
  readonly dropped: number;
  readonly mostSteps: number;
}

/** The most numbers that the worlds of one turn may hold at once. */
const MOST_HELD = 16_000_000;

/** Makes several worlds of one, by a roll or a known effect, and adds up the ways that it leaves out. */
export class Forks {
  /** The chance of all the ways that were too faint to follow. */
  dropped: number = 0;
  /** What one more world costs, in steps. */
  readonly branchCost: number;
  private readonly context: SolveContext;
  private readonly reader: Reader;

  constructor(context: SolveContext, reader: Reader) {
    this.context = context;
    this.reader = reader;
    this.branchCost = 2 + (context.layout.width >> 4);
  }

  follows(world: World, chance: number): boolean {
    const joint = world.chance * chance;
    const faint = joint === 0 || joint < this.context.faintest;
    this.dropped += faint ? joint : 0;
    return !faint;
  }

  branch(world: World, chance: number, kept: readonly number[], into: World[]): World {
    const { budget, layout } = this.context;
    budget.spendSteps(this.branchCost);
    if (into.length * (layout.width + 8) > MOST_HELD) {
      throw budget.overrun("steps");
    }
    const next = this.context.worlds.branch(world, chance, kept);
    into.push(next);
    return next;
  }

  /** Takes a world that lies in the effect's box through each of its results. */
  apply(effect: BoxEffect, world: World, kept: readonly number[], into: World[]): void {
    this.setAside(world, effect.box);
    this.followResults(effect, world, kept, into);
  }

  /** Takes a world through every combination of the results of independent effects, whose boxes all hold it. */
  applyTogether(effects: readonly BoxEffect[], world: World, kept: readonly number[]): World[] {
    for (const { box } of effects) {
      this.setAside(world, box);
    }
    let worlds = [world];
    for (const effect of effects) {
      const into: World[] = [];
      for (const each of worlds) {
        this.followResults(effect, each, kept, into);
      }
      worlds = into;
    }
    return worlds;
  }

  /** The last result takes over the world itself, so the values that it starts from are kept apart. */
  private setAside(world: World, box: Box): void {
    const { values, sources } = this.context.worlds.scratch;
    this.reader.confine(world, box);
    for (const { variable } of box) {
      values[variable] = world.values[variable];
      sources[variable] = world.sources[variable];
    }
  }

  private followResults(
    { results, dropped }: BoxEffect,
    world: World,
    kept: readonly number[],
    into: World[],
  ): void {
    const { values, sources } = this.context.worlds.scratch;
    this.dropped += world.chance * dropped;
    for (let index = 0; index < results.length; index++) {
      const { chance, steps, writes } = results[index];
      if (this.follows(world, chance)) {
        const isLast = index === results.length - 1;
        const next = isLast
          ? this.reuse(world, chance, into)
          : this.branch(world, chance, kept, into);
        next.steps += steps;
        for (const { variable, source, offset } of writes) {
          next.values[variable] = source === FIXED ? offset : values[source] + offset;
          next.sources[variable] = source === FIXED ? FIXED : sources[source];
        }
      }
    }
  }

  private reuse(world: World, chance: number, into: World[]): World {
    this.context.budget.spendSteps(1);
    world.chance *= chance;
    into.push(world);
    return world;
  }
}
