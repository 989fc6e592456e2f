import type { Rulebook } from "../../rules/model.js";
import { Codec } from "../codec.js";
import { type Seat, seatKey } from "../lineup.js";
import type { ListShapes } from "../list-shapes.js";
import { lowerFight } from "../lower/fight.js";
import type { InputRanges } from "../optimise/input-ranges.js";
import { type TightPlan, tighten } from "../optimise/tighten.js";
import type { ChooseStep, Plan, Step } from "../plan/plan.js";
import { scratchFieldsAmong } from "../plan/scratch-fields.js";
import { everyStepOf, someStep } from "../plan/steps.js";
import {
  type AimCode,
  compileAim,
  compileReadings,
  hasReadings,
  type ReadingsCode,
} from "./readings.js";
import { compileRoundByRound, type RoundByRound } from "./round-by-round.js";
import { compileSeries, type Series } from "./series.js";

/** The fast code for one set of input ranges. */
interface FastForms {
  readonly plan: TightPlan | null;
  counts?: Series;
  nothing?: Series;
  open?: RoundByRound;
}

/** A JavaScript engine would not optimise the series of a plan with more steps than this. */
const LARGEST_FAST_PLAN = 20_000;
/** For each step of a plan, making its fast form costs about as much as that saves in this much play. */
const EFFORT_A_STEP = 500;
/** With its code, a step holds about a kilobyte, so kept line-ups are dropped past this many. */
const MOST_STEPS_KEPT = 150_000;
/** A question goes back and forth between a few line-ups, so these are kept however large. */
const FEWEST_LINEUPS_KEPT = 8;

/** A rulebook made ready for one line-up. Each form of the code is generated when first needed. */
export class CompiledLineup {
  readonly rulebook: Rulebook;
  readonly codec: Codec;
  readonly seats: readonly Seat[];
  readonly plan: Plan;
  /** False where no fight of this line-up can turn on chance. */
  readonly mayRoll: boolean;
  /** Whether a side has choices that the solver or a person must make. */
  readonly isOpen: boolean;
  readonly chooseSteps: readonly ChooseStep[];
  /** Whether events could follow each other, or one round go on, for ever. */
  readonly mayRunAway: boolean;
  /** The abilities that it has, as indexes into `abilitiesOf`. */
  readonly abilities: readonly number[];
  /** Null where there is nothing to read. */
  readonly readings: ReadingsCode | null;
  readonly aim: AimCode;
  readonly stepCount: number;
  /** What is still to be played in the general form, in the units of `Simulator.effort`. Both give the same fights. */
  effortBeforeFastForm: number;
  private readonly fast: Map<string, FastForms> = new Map();
  private general?: RoundByRound;
  private withLog?: RoundByRound;
  private scratch?: readonly number[];

  constructor(rulebook: Rulebook, codec: Codec, seats: readonly Seat[], shapes: ListShapes) {
    this.rulebook = rulebook;
    this.codec = codec;
    this.seats = seats;
    this.plan = lowerFight(rulebook, codec, seats, shapes);
    const steps = everyStepOf(this.plan);
    this.mayRoll = steps.some(isLeftToChance);
    this.chooseSteps = steps.filter((step) => step.do === "choose");
    this.isOpen = this.chooseSteps.length > 0;
    this.mayRunAway = rulebook.gauge !== null || steps.some((step) => step.do === "enqueue");
    this.abilities = steps.flatMap((step) => (step.do === "ability" ? step.ability : []));
    this.readings = hasReadings(this.plan) ? compileReadings(this.plan, rulebook.endings) : null;
    this.aim = compileAim(this.plan);
    this.stepCount = steps.length;
    this.effortBeforeFastForm = steps.some(isUncountedWhenFast) ? 0 : EFFORT_A_STEP * steps.length;
  }

  get roundByRound(): RoundByRound {
    this.general ??= compileRoundByRound(this.plan, { tells: "counts", isFollowed: true });
    return this.general;
  }

  get logged(): RoundByRound {
    this.withLog ??= compileRoundByRound(this.plan, { tells: "log", isFollowed: true });
    return this.withLog;
  }

  /** The stats and vars that mean nothing between scripts. None where a script can pause at a choice. */
  get scratchFields(): readonly number[] {
    this.scratch ??= this.isOpen
      ? []
      : scratchFieldsAmong(this.plan, [...this.rulebook.fields.keys()]);
    return this.scratch;
  }

  /** Null where there is no fast form. One that tells nothing of turns and abilities is faster. */
  series(inputs: InputRanges, tells: "counts" | "nothing"): Series | null {
    const forms = this.isOpen ? null : this.fastForms(inputs);
    if (!forms?.plan) {
      return null;
    }
    forms[tells] ??= compileSeries(forms.plan, tells);
    return forms[tells];
  }

  /** The fast form of a line-up with open choices. Whoever picks must find the fight in its state. */
  openRounds(inputs: InputRanges): RoundByRound {
    const forms = this.fastForms(inputs);
    forms.open ??= compileRoundByRound(forms.plan ?? this.plan, { tells: "counts" });
    return forms.open;
  }

  private fastForms(inputs: InputRanges): FastForms {
    let forms = this.fast.get(inputs.key);
    if (!forms) {
      const isLarge = this.stepCount > LARGEST_FAST_PLAN;
      forms = { plan: isLarge ? null : tighten(this.plan, inputs.ranges) };
      this.fast.set(inputs.key, forms);
    }
    return forms;
  }
}

/** Best play mixes its picks where they are secret, and may where the habit is to pick at random. */
function isLeftToChance(step: Step): boolean {
  return (
    step.do === "roll" ||
    (step.do === "order" && step.randomTies) ||
    (step.do === "choose" && (step.random || step.pickers.length > 1))
  );
}

/** The fast form leaves such loops out of a fight's effort, which must not depend on what was played before. */
function isUncountedWhenFast(step: Step): boolean {
  return (
    step.do === "script" && step.kind === "out" && someStep(step.body, (it) => it.do === "spend")
  );
}

interface RulebookCache {
  readonly codec: Codec;
  readonly lineups: Map<string, CompiledLineup>;
}

const caches: WeakMap<Rulebook, RulebookCache> = new WeakMap();

function cacheOf(rulebook: Rulebook): RulebookCache {
  const cache = caches.get(rulebook) ?? { codec: new Codec(rulebook), lineups: new Map() };
  caches.set(rulebook, cache);
  return cache;
}

export function codecOf(rulebook: Rulebook): Codec {
  return cacheOf(rulebook).codec;
}

/** Generating code costs hundreds of fights, so each line-up's is kept with its rulebook. */
export function compiledFor(
  rulebook: Rulebook,
  seats: readonly Seat[],
  shapes: ListShapes,
): CompiledLineup {
  const { codec, lineups } = cacheOf(rulebook);
  const key = `${seats.map(seatKey)} ${JSON.stringify(shapes)}`;
  let lineup = lineups.get(key);
  if (!lineup) {
    const stepsKept = [...lineups.values()].reduce((sum, kept) => sum + kept.stepCount, 0);
    if (stepsKept > MOST_STEPS_KEPT && lineups.size >= FEWEST_LINEUPS_KEPT) {
      lineups.clear();
    }
    lineup = new CompiledLineup(rulebook, codec, seats, shapes);
    lineups.set(key, lineup);
  }
  return lineup;
}
