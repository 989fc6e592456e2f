import { LIMITS } from "../../rules/limits.js";
import { NOBODY } from "../../rules/program.js";
import { withoutDeadSteps } from "../plan/dead-steps.js";
import { apply, both, known, number } from "../plan/expressions.js";
import { FORGIVING } from "../plan/operations.js";
import {
  type Compound,
  ENTRY_HEAD,
  type Expression,
  type Loop,
  Noted,
  type Plan,
  type Step,
  type StepOf,
  type Steps,
} from "../plan/plan.js";
import { hasOpenChoice, mapStep, someStep, substituted } from "../plan/steps.js";
import { Facts } from "./facts.js";
import {
  ANYTHING,
  INT32,
  isBounded,
  isWithin,
  overlap,
  type Range,
  rangeOfRoll,
  SMALL,
  truthOf,
  wholes,
} from "./ranges.js";

export interface TightPlan extends Plan {
  /** Whether every value that is stored fits in 32 bits. */
  readonly storesInt32: boolean;
}

const MOST_PASSES = 16;
/** A loop of known length is written out if that takes no more steps than this. */
const LARGEST_UNROLLED = 100;
const INTEGER_RESULTS: ReadonlySet<string> = new Set(
  "+ - * negate abs mod floor ceil round trunc rosterStat constant sheetCell".split(" "),
);
const NATURAL: Range = wholes(0, INT32.high);
/** A pile is checked against its limit just after cards have come into it. */
const CARD_COUNTS: Range = wholes(0, 2 * LIMITS.cards);
/** Up to here, no quotient of whole numbers is near enough to the next for `floor` to forgive it. */
const DIVISORS: Range = wholes(1, 1_000_000);

/**
 * Rewrites a plan for inputs, as `InputRanges` lists them, that lie in these ranges. It drops the checks that
 * cannot fail and what only a replay needs, and marks the arithmetic that stays within 32 bits,
 * which JavaScript engines do much faster. A whole number that is stored must be `SMALL`: the new
 * plan faults where it is not, so a fault in it means only that the original must play that fight.
 *
 * This is abstract interpretation over intervals. What holds at the head of each loop is first
 * taken to be what holds on entering it, and is widened by what holds at the end of its body. The
 * result is sound once a pass over the whole plan widens nothing. Null if that takes too long.
 */
export function tighten(plan: Plan, inputs: readonly Range[]): TightPlan | null {
  const loopHeads = new Map<Steps, Facts>();
  const atStart = new Facts(plan, inputs);
  // Whoever makes an open choice sees who stands, and names that no step may read.
  const isWatched = hasOpenChoice([...plan.entry, ...plan.start, ...plan.round]);
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const pass = new TighteningPass(atStart.copy(), loopHeads, isWatched);
    const tight = pass.plan(plan);
    if (!pass.widened) {
      const [setup, entry, start, round] = [tight.setup, tight.entry, tight.start, tight.round].map(
        (steps) => (isWatched ? steps : withoutDeadSteps(steps, [])),
      );
      return { ...tight, setup, entry, start, round };
    }
  }
  return null;
}

class TighteningPass {
  widened: boolean = false;
  /** What holds after the steps so far. Null if they never get that far. */
  private facts: Facts | null;
  private readonly loopHeads: Map<Steps, Facts>;
  private readonly exits: Map<number | "stop", Facts[]> = new Map([["stop", []]]);
  private storesInt32: boolean = true;
  private keepsLooks: boolean;

  constructor(facts: Facts, loopHeads: Map<Steps, Facts>, keepsLooks: boolean) {
    this.keepsLooks = keepsLooks;
    this.facts = facts;
    this.loopHeads = loopHeads;
  }

  plan(plan: Plan): TightPlan {
    const setup = this.steps(plan.setup);
    const entry = this.steps(plan.entry);
    const start = this.steps(plan.start);
    const round = this.repeated(plan.round, 0);
    this.facts = Facts.join([this.facts, ...(this.exits.get("stop") ?? [])]);
    this.keepsLooks = true;
    const verdict = this.steps(plan.verdict);
    return { ...plan, setup, entry, start, round, verdict, storesInt32: this.storesInt32 };
  }

  private steps(steps: Steps): Step[] {
    const tight: Step[] = [];
    for (const step of withOutsInTests(steps)) {
      for (const result of this.facts ? this.step(step, this.facts) : []) {
        tight.push(result);
      }
    }
    return tight;
  }

  private step(step: Step, facts: Facts): Steps {
    const tight = (): Step =>
      mapStep(
        step,
        (expression) => tightened(expression, facts),
        (block) => this.steps(block),
      );
    switch (step.do) {
      case "set":
        return this.assign(tight(), step.register, facts.rangeOf(step.value));
      case "copyPool":
        return this.assign(step, step.register, ANYTHING);
      case "roll": {
        const inputs = step.inputs.map((input) => facts.rangeOf(input));
        return this.assign(tight(), step.register, rangeOfRoll(step.roll, inputs));
      }
      case "choose":
        for (const { register } of step.pickers) {
          this.assign(step, register, ANYTHING);
        }
        return [step];
      case "peek": {
        const peek = tight();
        for (const [part, register] of step.registers.entries()) {
          this.assign(peek, register, part < ENTRY_HEAD ? wholes(NOBODY, SMALL.high) : ANYTHING);
        }
        return [peek];
      }
      case "store":
        return this.store(step, facts);
      case "if":
        return this.branch(step, facts);
      case "loop":
        return this.loop(step, facts);
      case "places":
        return [{ ...step, body: this.repeated(step.body, step.counter, wholes(0, SMALL.high)) }];
      case "block": {
        const exits: Facts[] = [];
        this.exits.set(step.label, exits);
        const block = tight();
        this.facts = Facts.join([this.facts, ...exits]);
        return [block];
      }
      case "leave":
      case "stop":
        this.exits.get(step.do === "leave" ? step.label : "stop")?.push(facts);
        this.facts = null;
        return [step];
      case "stopAtCap":
        this.exits.get("stop")?.push(facts.copy());
        return [step];
      case "fault":
        this.facts = null;
        return [step];
      case "look": {
        // Before the end, a look matters only if working out who is out can fail.
        const before = facts.copy();
        const body = this.steps(step.body);
        const matters = this.keepsLooks || someStep(body, (inner) => inner.do === "fault");
        this.facts = matters ? this.facts : before;
        return matters ? body : [];
      }
      case "script":
        return step.kind === "out" ? this.steps(step.body) : [tight()];
      case "group":
        return this.steps(step.body);
      case "entered":
      case "event":
      case "target":
      case "say":
      case "cards":
      case "sees":
      case "picked":
        return [];
      case "note":
        return step.what === Noted.choice ? [step] : [];
      case "order":
      case "enqueue":
      case "dequeue":
      case "spend":
      case "ability":
      case "offer":
        return [tight()];
    }
  }

  private assign(step: Step, index: number, range: Range): Steps {
    this.facts?.set({ op: "register", index }, range);
    return [step];
  }

  private store(step: StepOf<"store">, facts: Facts): Steps {
    const value = tightened(step.value, facts);
    const range = facts.rangeOf(step.value);
    if (step.ofCards) {
      facts.set(step.place, CARD_COUNTS);
      return [{ ...step, value: apply("int32", value) }];
    }
    const held = (range.whole && overlap(range, SMALL)) || range;
    this.storesInt32 &&= isWithin(held, SMALL);
    facts.set(step.place, held);
    if (isWithin(range, held)) {
      return [{ ...step, value }];
    }
    const bound = (op: "<=" | ">=", limit: number, isSure: boolean): Expression =>
      isSure ? number(1) : { op, operands: [value, number(limit)], strict: true };
    const test = both(
      bound(">=", held.low, range.low >= held.low),
      bound("<=", held.high, range.high <= held.high),
    );
    return [
      { do: "if", test, yes: [], no: [{ do: "fault", site: 0, values: [] }] },
      { ...step, value: apply("int32", value) },
    ];
  }

  private branch(step: StepOf<"if">, facts: Facts): Steps {
    const test = tightened(step.test, facts);
    const ifYes = facts.copy().given(step.test, true);
    const ifNo = facts.given(step.test, false);
    const bothOpen = ifYes !== null && ifNo !== null;
    this.facts = ifYes;
    const yes = this.steps(step.yes);
    const afterYes = this.facts;
    this.facts = ifNo;
    const no = this.steps(step.no);
    this.facts = Facts.join([afterYes, this.facts]);
    return bothOpen ? [{ do: "if", test, yes, no }] : [...yes, ...no];
  }

  private loop(step: Loop, facts: Facts): Steps {
    const { from, below, counter, body } = step;
    const count = (known(below) ?? Infinity) - from;
    let size = 0;
    if (!someStep(body, () => ++size * count > LARGEST_UNROLLED) && count < Infinity) {
      const passes = Array.from({ length: count }, (_, pass) => number(from + pass));
      return this.steps(
        passes.flatMap((value) => [{ do: "set", register: counter, value }, ...body]),
      );
    }
    const passes = wholes(from, Math.max(from, facts.rangeOf(below).high - 1));
    const limit = tightened(below, facts);
    return [{ ...step, below: limit, body: this.repeated(body, counter, passes) }];
  }

  /** A body that runs any number of times. The registers from `counter` on belong to one pass. */
  private repeated(body: Steps, counter: number, passes?: Range): Steps {
    if (!this.facts) {
      return [];
    }
    this.facts.forgetFrom(counter);
    const head = this.loopHeads.get(body) ?? this.facts;
    this.loopHeads.set(body, head);
    head.include(this.facts);
    this.facts = head.copy();
    if (passes) {
      this.facts.set({ op: "register", index: counter }, passes);
    }
    const tight = this.steps(body);
    this.facts?.forgetFrom(counter);
    this.widened = (this.facts !== null && head.include(this.facts)) || this.widened;
    this.facts = head.copy();
    return tight;
  }
}

/** Writes a simple `out` into the test that follows it, so that each branch learns about the fields. */
function withOutsInTests(steps: Steps): Steps {
  if (!steps.some((step) => step.do === "script")) {
    return steps;
  }
  const outs = new Map<number, Expression>();
  return steps.map((step) => {
    const [only, ...more] = step.do === "script" && step.kind === "out" ? step.body : [];
    if (only?.do === "set" && more.length === 0) {
      outs.set(only.register, only.value);
      return step;
    }
    const written = step.do === "if" ? { ...step, test: substituted(step.test, outs) } : step;
    outs.clear();
    return written;
  });
}

function tightened(expression: Expression, facts: Facts): Expression {
  const range = facts.rangeOf(expression);
  if (range.low === range.high) {
    return number(range.low);
  }
  const isCompound =
    "operands" in expression && expression.op !== "lookup" && expression.op !== "sheetCell";
  const rebuilt = isCompound ? withTightOperands(expression, facts) : expression;
  if (!INTEGER_RESULTS.has(expression.op) || !isWithin(range, INT32)) {
    return rebuilt;
  }
  return apply("int32", truncated(rebuilt, facts) ?? rebuilt);
}

function withTightOperands(expression: Compound, facts: Facts): Expression {
  const { op } = expression;
  const operands = expression.operands.map((operand) => tightened(operand, facts));
  const truth = op === "if" ? truthOf(facts.rangeOf(operands[0])) : undefined;
  if (truth !== undefined) {
    return operands[truth ? 1 : 2];
  }
  if (op === "if" && known(operands[1]) === 1 && known(operands[2]) === 0) {
    return operands[0];
  }
  const ranges = expression.operands.map((operand) => facts.rangeOf(operand));
  const strict = FORGIVING.has(op)
    ? operands.some((operand) => known(operand) === 0) || ranges.every(({ whole }) => whole)
    : ranges.every(isBounded);
  return { op, operands, strict: strict || expression.strict };
}

/** The operand, if this is a rounding that just cuts off its fraction. */
function truncated(rounding: Expression, facts: Facts): Expression | null {
  if (rounding.op !== "trunc" && rounding.op !== "floor") {
    return null;
  }
  const [operand] = rounding.operands;
  const isPlainQuotient =
    operand.op === "/" &&
    isWithin(facts.rangeOf(operand.operands[0]), NATURAL) &&
    isWithin(facts.rangeOf(operand.operands[1]), DIVISORS);
  return rounding.op === "trunc" || isPlainQuotient ? operand : null;
}
