import type { Learnt } from "../../engine/learn/network/policy.js";
import type { Match } from "../../engine/lineup.js";
import type { Game } from "../../rules/model.js";
import { assess } from "../assess/assess.js";
import { costOf } from "../assess/examine.js";
import { methodFrom, practiceOf } from "../assess/learned.js";
import type { Method } from "../assess/method.js";
import type { Runner } from "../runner/runner.js";

/** The share of a finalist's practice that a build gets while it is only a candidate. */
const ROUGH = 1 / 4;
/** Of the sampler's budget. Any less than all of it also makes the practice brief. */
const SHARE = 1 / 2;

/** Under `learned`: practises one build in full, so that each other starts from what that learnt. */
export class Coach {
  /** What the usual practice of a match takes, in the units of `costOf`. */
  private readonly usualCost: number;
  /** By the side of the fight that the build is. */
  private readonly learnt: ReadonlyMap<number, Learnt | undefined>;

  private constructor(learnt: Coach["learnt"], usualCost: number) {
    this.learnt = learnt;
    this.usualCost = usualCost;
  }

  static async train(
    runner: Runner,
    game: Game,
    matches: ReadonlyMap<number, Match>,
    method: Method,
  ): Promise<Coach> {
    const findings = await assess(runner, game, [...matches.values()], { ...method, share: 1 });
    const learnt = new Map([...matches.keys()].map((place, at) => [place, findings[at].learnt]));
    return new Coach(learnt, costOf(findings[0]) / method.budget);
  }

  costOf(method: Method, isFinal: boolean): number {
    return this.usualCost * practiceOf(this.methodFor(0, method, isFinal)).budget;
  }

  methodFor(place: number, method: Method, isFinal: boolean): Method {
    return {
      ...methodFrom(this.learnt.get(place), method),
      share: SHARE,
      budget: method.budget * (isFinal ? 1 : ROUGH),
    };
  }
}
