import type { Expression, Step, Steps } from "./plan.js";
import { blocksOf, everyStep, operandsOf, partsOf } from "./steps.js";

/** A set of registers, as bits. */
type Live = bigint;

/** Which registers are still to be read, at each point. Worlds that agree on those are one world. */
export class Liveness {
  /** After each step, and before each block. */
  private readonly live: Map<Step | Steps, Live> = new Map();
  /** The same as lists, made when they are asked for. */
  private readonly lists: Map<Step | Steps, readonly number[]> = new Map();
  private readonly atLabels: Live[] = [];

  constructor(steps: Steps, readAtEnd: readonly number[]) {
    this.block(steps, bits(readAtEnd));
  }

  after(step: Step): readonly number[] {
    return this.listAt(step);
  }

  before(block: Steps): readonly number[] {
    return this.listAt(block);
  }

  isAnyReadAfter(step: Step, registers: readonly number[]): boolean {
    return registers.length > 0 && ((this.live.get(step) ?? 0n) & bits(registers)) !== 0n;
  }

  private listAt(point: Step | Steps): readonly number[] {
    let list = this.lists.get(point);
    if (!list) {
      list = registersIn(this.live.get(point) ?? 0n);
      this.lists.set(point, list);
    }
    return list;
  }

  private block(steps: Steps, after: Live): Live {
    let live = after;
    for (let at = steps.length - 1; at >= 0; at--) {
      this.live.set(steps[at], live);
      live = this.step(steps[at], live);
    }
    this.live.set(steps, live);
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
      const entering = this.block(step.body, (needed & (counter - 1n)) | counter);
      // What each pass sets before it reads is not yet live, and may hold anything.
      return (after | entering | readBy(step)) & (counter - 1n);
    }
    if (step.do === "block") {
      this.atLabels[step.label] = after;
    }
    if (step.do === "script" && step.answer !== null) {
      return this.block(step.body, after | bits([step.answer])) | readBy(step);
    }
    const blocks = blocksOf(step);
    const through = blocks.length === 0 ? after & ~bits(partsOf(step).sets) : 0n;
    return blocks.reduce((live, block) => live | this.block(block, after), through | readBy(step));
  }
}

export function readBy(step: Step): Live {
  return readIn(partsOf(step).reads);
}

function readIn(expressions: readonly Expression[]): Live {
  let live = 0n;
  for (const part of expressions) {
    live |= part.op === "register" ? 1n << BigInt(part.index) : readIn(operandsOf(part));
  }
  return live;
}

export function bits(registers: readonly number[]): Live {
  return registers.reduce((live, register) => live | (1n << BigInt(register)), 0n);
}

function registersIn(live: Live): number[] {
  return [...live.toString(2)]
    .reverse()
    .flatMap((digit, register) => (digit === "1" ? [register] : []));
}
