import { checkObject, checkSeed, refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { hasBestPlay, type Plays } from "../../core/play.js";
import { newSeed } from "../../core/random.js";
import { grouped, quote } from "../../core/text.js";
import type { Practice } from "../../engine/learn/learn.js";
import type { Learnt, Policy } from "../../engine/learn/network/policy.js";
import { budgetOf } from "../runner/budget.js";

/** How odds are found. */
export interface MethodOptions {
  /** `auto`, the default, is exact where the budget allows and sampled elsewhere. */
  readonly method?: "auto" | "exact" | "sampled";
  /** How many fights to play where a match is sampled. */
  readonly samples?: number;
  /** Instead, sample until every chance is known this closely: 0.001 is ±0.1 points. */
  readonly precision?: number;
  /** How many times as long as usual `learned` play practises. */
  readonly budget?: number;
  /** Repeats a run that rolled dice. Default: a new one. */
  readonly seed?: string | null;
}

/** What one match may cost, unless the user's options ask for more. */
export interface Allowance {
  /** Of the solver's full budget, and of the sampler's. */
  readonly share: number;
  readonly samples: number;
  /** Whether to work out how long exact fights last, beyond the mean. */
  readonly lengths: boolean;
}

/** Checked options, with every default filled in. */
export interface Method extends Allowance {
  readonly kind: "auto" | "exact" | "sampled";
  readonly precision: number | null;
  /** Sampling stops short after this much work. */
  readonly effort: number;
  readonly seed: string;
  readonly budget: number;
  /** Under `learned`: what was learnt of a match like this one, from which practice starts. */
  readonly from?: Policy;
  readonly only?: Practice["only"];
  /** Set where this very match has been practised already. */
  readonly learnt?: Learnt;
  /** Set to have the swapped match solved too, where that is little more work. */
  readonly alsoSwapped?: boolean;
  /** Set where the mean of the rounds is not wanted either, which can save most of a solve. */
  readonly ignoresRounds?: boolean;
}

const MOST_SAMPLES = 1_000_000_000;
const FINEST_PRECISION = 0.0001;
/** Some seconds' worth, in the units of `Simulator.effort`. */
const FULL_EFFORT = 400_000_000;

/** The options that any question may have, as a program without types might give them. */
export function checkOptions(options: object): void {
  checkObject(options, "The options");
  const { seed, signal, ...rest } = options as Record<string, unknown>;
  if (typeof seed !== "number") {
    checkSeed(seed);
  }
  if ((signal ?? null) !== null && typeof (signal as AbortSignal).throwIfAborted !== "function") {
    throw refusal("The signal", "an AbortSignal, such as a controller's `signal`", signal);
  }
  for (const name of ["onProgress", "onPractice", "onProvisional", "onPatch"]) {
    if ((rest[name] ?? null) !== null && typeof rest[name] !== "function") {
      throw refusal(`The option ${name}`, "a function", rest[name]);
    }
  }
}

export function chooseMethod(options: MethodOptions, allowance: Allowance): Method {
  checkOptions(options);
  const { method: kind = "auto", samples, precision } = options;
  const refuse = (rule: string, value: unknown): never => {
    throw new WhoWinsError("input", `${rule}, not ${quote(String(value))}.`);
  };
  if (!["auto", "exact", "sampled"].includes(kind)) {
    refuse('The method is "auto", "exact" or "sampled"', kind);
  }
  if (samples !== undefined && !(Number.isInteger(samples) && within(samples, 1, MOST_SAMPLES))) {
    refuse(`The number of samples is a whole number from 1 to ${grouped(MOST_SAMPLES)}`, samples);
  }
  if (precision !== undefined && !within(precision, FINEST_PRECISION, 0.5)) {
    refuse("The precision is from 0.0001 to 0.5 (0.01% to 50%)", precision);
  }
  if (samples !== undefined && precision !== undefined) {
    throw new WhoWinsError("input", "Give a number of samples or a precision, but not both.");
  }
  const asked = samples !== undefined || precision !== undefined;
  return {
    kind,
    share: kind === "exact" ? 1 : allowance.share,
    samples: samples ?? allowance.samples,
    lengths: allowance.lengths,
    precision: precision ?? null,
    effort: asked ? Infinity : FULL_EFFORT * allowance.share,
    seed: seedOf(options),
    budget: budgetOf(options),
  };
}

/** Best play cannot fall back on sampling, so each of its matches may take the solver's whole budget. */
export function methodUnder(plays: Plays | undefined, method: Method): Method {
  return hasBestPlay(plays) ? { ...method, share: 1 } : method;
}

export function seedOf({ seed }: Pick<MethodOptions, "seed">): string {
  return String(seed ?? newSeed());
}

function within(value: unknown, low: number, high: number): boolean {
  return typeof value === "number" && value >= low && value <= high;
}
