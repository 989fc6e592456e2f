import { type Expression, everyStep, type Step, type Steps } from "../../plan/plan.js";

/** The registers that are still to be read, as bits. Worlds that agree on those are one world. */
type Live = bigint;

export class Liveness {
  private readonly afterSteps: Map<Step, readonly number[]> = new Map();
  private readonly beforeBlocks: Map<Steps, readonly number[]> = new Map();
  private readonly atLabels: Live[] = [];

  constructor(steps: Steps, readAtEnd: readonly number[]) {
    this.block(
      steps,
      readAtEnd.reduce((live, register) => live | bit(register), 0n),
    );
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
    switch (step.do) {
      case "if":
        return readBy(step) | this.block(step.yes, after) | this.block(step.no, after);
      case "block":
        this.atLabels[step.label] = after;
        return this.block(step.body, after);
      case "leave":
        return this.atLabels[step.label];
      case "fault":
        return readBy(step);
      case "loop": {
        // Whatever the loop reads from outside it, or needs on leaving early, lives through every pass.
        const outside = bit(step.counter) - 1n;
        const needed = everyStep([step]).reduce(
          (live, inner) =>
            live | readBy(inner) | (inner.do === "leave" ? (this.atLabels[inner.label] ?? 0n) : 0n),
          after,
        );
        this.block(step.body, (needed & outside) | bit(step.counter));
        return needed & outside;
      }
      default:
        return ("register" in step ? after & ~bit(step.register) : after) | readBy(step);
    }
  }
}

export function readBy(step: Step): Live {
  switch (step.do) {
    case "set":
      return readIn([step.value]);
    case "copyPool":
      return bit(step.from);
    case "store":
      return readIn([step.place, step.value]);
    case "draw":
      return readIn(step.inputs) | ("pool" in step.draw ? bit(step.draw.pool) : 0n);
    case "if":
      return readIn([step.test]);
    case "loop":
      return readIn([step.below]);
    case "fault":
      return readIn(step.values);
    default:
      return 0n;
  }
}

function readIn(expressions: readonly Expression[]): Live {
  let live = 0n;
  for (const expression of expressions) {
    if (expression.op === "register") {
      live |= bit(expression.index);
    } else if (expression.op === "field") {
      live |= readIn([expression.fighter]);
    } else if ("operands" in expression) {
      live |= readIn(expression.operands);
    }
  }
  return live;
}

export function bit(register: number): Live {
  return 1n << BigInt(register);
}

function registersIn(live: Live): number[] {
  return [...live.toString(2)]
    .reverse()
    .flatMap((digit, register) => (digit === "1" ? [register] : []));
}
