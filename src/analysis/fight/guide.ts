import { Random } from "../../core/random.js";
import type { Policy, SideIndex } from "../../engine/learn/network/policy.js";
import { playersOf } from "../../engine/learn/player.js";
import { Appraiser, appraise } from "../../engine/learn/worths.js";
import { addressOf } from "../../engine/plan/addresses.js";
import type { Plan } from "../../engine/plan/plan.js";
import { addressesHiddenFrom } from "../../engine/plan/secrets.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Decide, FightState } from "../../engine/runtime/fight-state.js";
import type { OpenChoice } from "../../engine/runtime/picker.js";
import type { BestPlay } from "../../engine/solve/best/best-play.js";
import { type Work, within } from "../../engine/work.js";
import { playBy } from "../assess/best-play.js";
import {
  type Limits,
  type MeanResult,
  meanResultOf,
  practiseMatch,
  resultUnder,
} from "../assess/practice.js";
import type { OnPractice } from "../runner/task.js";
import type { OptionWorth } from "./question.js";

/** Good play in a match that a person plays in. It makes the other side's picks, and judges the person's. */
export interface Guide {
  /** The first side's result with good play. */
  readonly start: number;
  /** How far a worth may be out, and still cost nothing. */
  readonly tolerance: number;
  /** Gives what is to be asked at each open choice of the simulator's fights. */
  follow(simulator: Simulator): Following;
  /** Where `judge` gives no worths: the first side's result after the person's picks in the simulator's fight. */
  readonly playOn?: (
    simulator: Simulator,
    picks: readonly number[],
    most: Limits,
  ) => Work<MeanResult>;
}

export interface Following {
  /** By picker and option, with the first side's result as the worth. It rolls nothing. */
  judge(choice: OpenChoice, state: FightState): readonly (readonly OptionWorth[])[];
  readonly decide: Decide;
}

const START = { fights: 4_000, effort: 20_000_000 };
/** Where the streams of luck start that no fight of a user's has. */
const FRESH_STREAMS = 2 ** 31;
/** An estimated cost under this share of the span of all results is noise. */
const NOISE = 0.005;

export function bestGuide(best: BestPlay): Guide {
  return {
    start: best.result,
    tolerance: 2 * best.tolerance,
    follow(simulator) {
      const follower = playBy(best, simulator);
      return {
        judge(choice, state) {
          const { worths, mixes } = follower.judge(choice, state);
          return worths.map((own, seat) =>
            own.map((worth, at) => ({ worth, mix: mixes[seat][at] })),
          );
        },
        decide: (choice, state) => follower.decide(choice, state),
      };
    },
  };
}

/**
 * Both sides practise. An option's worth is found by playing on from it, unless that would give away
 * the other side's hidden cards. Then it is learnt beforehand from what the person can see, more roughly.
 */
export function* learnedGuide(
  simulator: Simulator,
  person: SideIndex,
  budget: number,
  onPractice?: OnPractice,
): Work<Guide> {
  const { policy } = yield* within(practiseMatch(simulator, { budget }, onPractice), 0, 0.7);
  const hidesCards = keepsSecretsFrom(simulator.lineup.plan, person);
  const appraising = appraise(simulator, policy, person, hidesCards ? budget : 0);
  const appraisal = yield* within(appraising, 0.7, 0.95);
  return {
    start: (yield* within(resultUnder(policy, simulator, START), 0.95, 1)).mean,
    tolerance: 2 * appraisal.unit * NOISE,
    playOn: hidesCards
      ? undefined
      : (fight, picks, most) => playOn(fight, policy, person, picks, most),
    follow({ lineup }) {
      const players = playersOf(policy, lineup);
      const appraisers = new WeakMap<FightState, Appraiser>();
      return {
        judge(choice, state) {
          const appraiser = appraisers.get(state) ?? new Appraiser(appraisal, lineup, state);
          appraisers.set(state, appraiser);
          return choice.step.pickers.map(({ side }, seat) => {
            const options = side === person + 1 ? appraiser.optionsAt(choice, seat) : null;
            const unknown = { worth: appraisal.middle, chance: 0 };
            return choice.pickers[seat].options.map((_, at) => {
              const { worth, chance } = options?.[at] ?? unknown;
              return { worth, mix: chance };
            });
          });
        },
        decide: (choice, state) =>
          choice.step.pickers.map(({ side }, seat) =>
            side === person + 1 ? 0 : players[side - 1].pick(choice, seat, state),
          ),
      };
    },
  };
}

/** Whether the other side has hidden cards that can move. A monster's pile that stays empty hides nothing. */
function keepsSecretsFrom(plan: Plan, person: SideIndex): boolean {
  const hidden = new Set(addressesHiddenFrom(plan, person === 0 ? 1 : 2));
  return plan.changing.some((fields, seat) =>
    fields.some((field) => hidden.has(addressOf(plan, seat, field))),
  );
}

/** Each fight goes as the person's did up to their last pick, and from there on has luck of its own. */
function playOn(
  simulator: Simulator,
  policy: Policy,
  person: SideIndex,
  picks: readonly number[],
  most: Limits,
): Work<MeanResult> {
  const players = playersOf(policy, simulator.lineup);
  const spare = new Random("");
  let stream = FRESH_STREAMS;
  simulator.state.decide = (choice, state) => {
    const { picker, roller } = state;
    const { random } = roller;
    const isAsked = choice.step.pickers.some(({ side }) => side === person + 1);
    const index = isAsked ? picker.madeByHand++ : -1;
    if (index === picks.length - 1) {
      random.startStream(stream++);
    }
    return choice.step.pickers.map(({ side }, seat) => {
      const given = side === person + 1 ? picks[index] : undefined;
      // A player must see each of its side's choices, and may roll for a pick that the person did not.
      roller.random = given === undefined ? random : spare;
      const pick = players[side - 1].pick(choice, seat, state);
      roller.random = random;
      return given ?? pick;
    });
  };
  return meanResultOf(simulator, most, () => 0);
}
