import type { Step, Steps } from "./plan.js";
import { everyExpression, everyStep, partsOf } from "./steps.js";

/** A set of registers, as bits. */
type Live = bigint;

/** Which registers are still to be read, at each point. Worlds that agree on those are one world. */
export class Liveness {
  private readonly afterSteps: Map<Step, readonly number[]> = new Map();
  private readonly beforeBlocks: Map<Steps, readonly number[]> = new Map();
  private readonly atLabels: Live[] = [];

  constructor(steps: Steps, readAtEnd: readonly number[]) {
    this.block(steps, bits(readAtEnd));
  }

  after(step: Step): readonly number[] {
    return this.afterSteps.get(step) ?? [];
  }

  before(block: Steps): readonly number[] {
    return this.beforeBlocks.get(block) ?? [];
  }

  private block(steps: Steps, after: Live): Live {
    let live = after;
    for (const step of steps.toReversed()) {
      this.afterSteps.set(step, registersIn(live));
      live = this.step(step, live);
    }
    this.beforeBlocks.set(steps, registersIn(live));
    return live;
  }

  private step(step: Step, after: Live): Live {
    if (step.do === "leave") {
      return this.atLabels[step.label];
    }
    if (step.do === "fault" || step.do === "stop") {
      return readBy(step);
    }
    if (step.do === "loop" || step.do === "places") {
      // Whatever the loop reads from outside it, or needs on leaving early, lives through every pass.
      const counter = bits([step.counter]);
      const needed = everyStep([step]).reduce(
        (live, inner) =>
          live | readBy(inner) | (inner.do === "leave" ? (this.atLabels[inner.label] ?? 0n) : 0n),
        after,
      );
      this.block(step.body, (needed & (counter - 1n)) | counter);
      return needed & (counter - 1n);
    }
    if (step.do === "block") {
      this.atLabels[step.label] = after;
    }
    if (step.do === "script" && step.answer !== null) {
      return this.block(step.body, after | bits([step.answer])) | readBy(step);
    }
    const { sets, blocks } = partsOf(step);
    const through = blocks.length === 0 ? after & ~bits(sets) : 0n;
    return blocks.reduce((live, block) => live | this.block(block, after), through | readBy(step));
  }
}

export function readBy(step: Step): Live {
  const parts = partsOf(step).reads.flatMap(everyExpression);
  return bits(parts.flatMap((part) => (part.op === "register" ? part.index : [])));
}

export function bits(registers: readonly number[]): Live {
  return registers.reduce((live, register) => live | (1n << BigInt(register)), 0n);
}

function registersIn(live: Live): number[] {
  return [...live.toString(2)]
    .reverse()
    .flatMap((digit, register) => (digit === "1" ? [register] : []));
}
