import type { Outcome } from "../../outcome.js";
import { Liveness } from "../../plan/liveness.js";
import { isOperation, OPERATIONS } from "../../plan/operations.js";
import type {
  Expression,
  Loop,
  Plan,
  Script,
  ScriptStep,
  Step,
  StepOf,
  Steps,
} from "../../plan/plan.js";
import type { StandingSet } from "./standing-set.js";

/** A script, and the fighter who is to run it. */
export interface Cue {
  readonly script: Script;
  readonly fighter: number;
  /** Numbers the pairs of a script and a fighter, from 0. */
  readonly id: number;
}

export interface Initiative {
  readonly rolls: readonly Cue[];
  readonly randomTies: boolean;
}

/** A point in the order of play. With the fighters' substates and the round, it makes a state. */
export interface Moment {
  // Just one of `turn`, `initiative` and `outcome` is not null.
  /** A turn, or any other script that can change the fighters. */
  readonly turn: Cue | null;
  readonly initiative: Initiative | null;
  readonly outcome: Outcome | null;
  readonly id: number;
  readonly standing: StandingSet;
  /** Whether it is the first moment of a round. Where rounds are not counted, every turn may be. */
  readonly opensRound: boolean;
  /** Whether a fight ends here instead, if the round just played was the cap's. */
  readonly isAfterRound: boolean;
  readonly cursor: Cursor;
  /** What follows a turn, by who then stands. Most turns change nothing, and take `usual`. */
  usual: Moment | null;
  unusual: Map<StandingSet, Moment> | null;
  /** What `pastIdleTurn` gives, once it has been asked. */
  pastIdle: Moment | null;
}

/** What is left to run, innermost first. Frames never change, so moments can share them. */
interface StepsLeft {
  readonly steps: Steps;
  readonly next: number;
  /** The step whose body this is. */
  readonly of: Step | null;
  readonly outer: StepsLeft | null;
}

/** All that the order of play remembers. */
interface Cursor {
  left: StepsLeft | null;
  readonly registers: number[];
  order: readonly number[];
  /** Those of the order whose place has not yet come in this round. */
  waiting: readonly number[];
}

/**
 * Follows the plan's order of play from each moment to the next. That depends on the fighters only
 * through who is standing and the signals, so it is worked out once for each moment and set, whatever their substates.
 */
export class Schedule {
  readonly moments: Moment[] = [];
  private readonly plan: Plan;
  /** Whether the turns just go round and round, so that orders which are rotations of each other are one. */
  private readonly isCircular: boolean;
  private readonly liveness: Liveness;
  private readonly known: Map<string, Moment> = new Map();
  private readonly stepNumbers: Map<Step, number> = new Map();
  private readonly cues: Map<Script, Cue[]> = new Map();
  private cueCount: number = 0;

  constructor(plan: Plan, countsRounds: boolean) {
    const [only, ...more] = plan.round;
    const isOnlyTurns = only?.do === "places" && only.again && more.length === 0;
    this.isCircular = !countsRounds && isOnlyTurns && plan.lastDistinctRound === 1;
    this.plan = plan;
    this.liveness = new Liveness([...plan.entry, ...plan.start, ...plan.round], []);
  }

  /** `goesOn` is false where the setup has decided the fight. */
  start(standing: StandingSet, goesOn: boolean): Moment {
    const left = enter(
      goesOn ? [...this.plan.entry, ...this.plan.start] : this.plan.verdict,
      null,
      null,
    );
    return this.follow({ left, registers: [], order: [], waiting: [] }, standing, !goesOn);
  }

  /** What follows a roll of initiative that came out in this order. */
  afterOrder({ cursor, standing }: Moment, order: readonly number[]): Moment {
    return this.follow({ ...cursor, registers: [...cursor.registers], order }, standing, false);
  }

  afterTurn(moment: Moment, standing: StandingSet): Moment {
    const isUsual = standing === moment.standing;
    let next = isUsual ? moment.usual : moment.unusual?.get(standing);
    if (!next) {
      const { cursor } = moment;
      next = this.follow({ ...cursor, registers: [...cursor.registers] }, standing, false);
      if (isUsual) {
        moment.usual = next;
      } else {
        moment.unusual = (moment.unusual ?? new Map()).set(standing, next);
      }
    }
    return next;
  }

  /**
   * What may stand for a moment whose script does nothing: the next, which then opens the round if this
   * one did. A state can open one round at most, so in some cases it is the moment itself.
   */
  pastIdleTurn(moment: Moment): Moment {
    if (!moment.pastIdle) {
      const { cursor, standing, opensRound, isAfterRound } = moment;
      const next = this.afterTurn(moment, standing);
      const isBetweenRounds =
        isAfterRound || (opensRound && (next.opensRound || next.isAfterRound));
      moment.pastIdle =
        !next.turn || isBetweenRounds
          ? moment
          : this.follow(
              { ...cursor, registers: [...cursor.registers] },
              standing,
              false,
              opensRound,
            );
    }
    return moment.pastIdle;
  }

  /** The order without what makes no difference to the states, given who stands. */
  distinctOrder(order: readonly number[], stands: readonly boolean[]): number[] {
    const kept = order.filter((fighter) => this.matters(fighter, stands));
    return this.isCircular ? startingAt(kept, Math.min(...kept)) : kept;
  }

  private matters(fighter: number, stands: readonly boolean[]): boolean {
    return this.plan.reachesFallen || stands[fighter];
  }

  private follow(
    cursor: Cursor,
    standing: StandingSet,
    hasStopped: boolean,
    hasOpenedRound: boolean = false,
  ): Moment {
    const { plan } = this;
    const { registers } = cursor;
    const rolls: Cue[] = [];
    let [isOver, opensRound, isAfterRound] = [hasStopped, hasOpenedRound, false];
    for (;;) {
      if (!cursor.left && isOver) {
        const outcome = evaluate(plan.outcome, registers, standing) as Outcome;
        return this.moment({ outcome }, null, cursor, standing, false);
      }
      opensRound ||= !cursor.left;
      const { steps, next, of, outer } = cursor.left ?? enter(plan.round, null, null);
      const step = steps[next];
      cursor.left = step ? { steps, next: next + 1, of, outer } : outer;
      if (!step) {
        if (of?.do === "order") {
          cursor.order = [];
          return this.moment(
            { initiative: { rolls, randomTies: of.randomTies } },
            of,
            cursor,
            standing,
            opensRound,
          );
        }
        if (of?.do === "loop" || of?.do === "places") {
          repeat(
            of,
            of.do === "loop" && of.site !== undefined ? 0 : registers[of.counter] + 1,
            cursor,
            standing,
          );
        }
        continue;
      }
      switch (step.do) {
        case "set":
          registers[step.register] = evaluate(step.value, registers, standing);
          break;
        case "if":
          cursor.left = enter(
            evaluate(step.test, registers, standing) ? step.yes : step.no,
            step,
            cursor.left,
          );
          break;
        case "loop":
          repeat(step, step.from, cursor, standing);
          break;
        case "places":
          cursor.waiting = cursor.order;
          cursor.order = step.again ? cursor.order : [];
          repeat(step, 0, cursor, standing);
          break;
        case "block":
        case "order":
          cursor.left = enter(step.body, step, cursor.left);
          break;
        case "leave":
          cursor.left = outside(step.label, cursor.left);
          break;
        case "stop":
          isOver = true;
          cursor.left = enter(plan.verdict, null, null);
          break;
        case "stopAtCap":
          isAfterRound = true;
          break;
        case "look":
          break;
        case "script": {
          const fighter = evaluate(step.fighter, registers, standing);
          if (step.answer === null) {
            const turn = this.cue(step, fighter);
            return this.moment({ turn, isAfterRound }, step, cursor, standing, opensRound);
          }
          if (step.kind === "initiative") {
            rolls.push(this.cue(step, fighter));
          } else {
            registers[step.answer] = Number(!standing.stands[fighter]);
          }
          break;
        }
        default:
          throw new TypeError(`Only a script can ${(step satisfies ScriptStep).do}.`);
      }
    }
  }

  private cue(script: Script, fighter: number): Cue {
    const cues = this.cues.get(script) ?? [];
    this.cues.set(script, cues);
    cues[fighter] ??= { script, fighter, id: this.cueCount++ };
    return cues[fighter];
  }

  /** Forgets those whose place no longer matters, so that orders which differ only in them are one. */
  private moment(
    { turn = null, initiative = null, outcome = null, isAfterRound = false }: Partial<Moment>,
    at: Step | null,
    cursor: Cursor,
    standing: StandingSet,
    opensRound: boolean,
  ): Moment {
    const matters = (fighter: number): boolean =>
      at !== null && this.matters(fighter, standing.stands);
    cursor.order = cursor.order.filter(matters);
    cursor.waiting = cursor.waiting.filter(matters);
    let key = standing.key;
    if (at) {
      this.stepNumbers.set(at, this.stepNumbers.get(at) ?? this.stepNumbers.size);
      const live = this.liveness.after(at).map((register) => cursor.registers[register]);
      const place =
        this.isCircular && turn
          ? startingAt(cursor.order, turn.fighter)
          : `${cursor.order} ${cursor.waiting} ${opensRound}`;
      key += ` ${this.stepNumbers.get(at)} ${turn?.fighter} ${live} ${place}`;
    }
    let moment = this.known.get(key);
    if (!moment) {
      const id = this.moments.length;
      moment = {
        turn,
        initiative,
        outcome,
        id,
        standing,
        opensRound: opensRound || (this.isCircular && turn !== null),
        isAfterRound,
        cursor,
        usual: null,
        unusual: null,
        pastIdle: null,
      };
      this.moments.push(moment);
      this.known.set(key, moment);
    }
    return moment;
  }
}

function enter(steps: Steps, of: Step | null, outer: StepsLeft | null): StepsLeft {
  return { steps, next: 0, of, outer };
}

function startingAt(order: readonly number[], fighter: number): number[] {
  return [...order.slice(order.indexOf(fighter)), ...order.slice(0, order.indexOf(fighter))];
}

function outside(label: number, left: StepsLeft | null): StepsLeft | null {
  const isTarget = left?.of?.do === "block" && left.of.label === label;
  return left && (isTarget ? left.outer : outside(label, left.outer));
}

/** Starts the next pass, if there is one. */
function repeat(
  step: Loop | StepOf<"places">,
  count: number,
  cursor: Cursor,
  standing: StandingSet,
): void {
  const { registers, waiting } = cursor;
  if (step.do === "loop" ? count < evaluate(step.below, registers, standing) : waiting.length > 0) {
    registers[step.counter] = step.do === "loop" ? count : waiting[0];
    cursor.waiting = step.do === "loop" ? waiting : waiting.slice(1);
    cursor.left = enter(step.body, step, cursor.left);
  }
}

function evaluate(
  expression: Expression,
  registers: readonly number[],
  standing: StandingSet,
): number {
  if (expression.op === "field") {
    return standing.statuses[evaluate(expression.fighter, registers, standing)].signals[
      expression.field
    ];
  }
  if (expression.op === "number" || expression.op === "register") {
    return expression.op === "number" ? expression.value : registers[expression.index];
  }
  const operands = "operands" in expression ? expression.operands : [];
  const [a, b, c] = operands.map((operand) => evaluate(operand, registers, standing));
  if (expression.op === "if") {
    return a ? b : c;
  }
  if (!isOperation(expression.op)) {
    throw new TypeError(`Only a script can read a ${expression.op}.`);
  }
  return OPERATIONS[expression.op](a, b);
}
