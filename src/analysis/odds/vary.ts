import { WhoWinsError } from "../../core/error.js";
import type { Value } from "../../core/events.js";
import { hasLearnedPlay, type Plays, playsOf } from "../../core/play.js";
import { withDistinctSides } from "../../engine/lineup.js";
import { noticesOf } from "../../engine/play/notices.js";
import type { Game } from "../../rules/model.js";
import { assess, PARALLEL_SHARE } from "../assess/assess.js";
import { isWorthEstimating } from "../assess/dice.js";
import { isSeeded } from "../assess/examine.js";
import { type MeasuredFigures, measuredFiguresOf } from "../assess/measures.js";
import { type Allowance, chooseMethod, type Method, methodUnder } from "../assess/method.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { parseMatch } from "../match.js";
import { fromSamples, type ProvisionalOptions, withProvisional } from "../runner/provisional.js";
import { Runner, type RunOptions } from "../runner/runner.js";
import { parseAxis, plainValue, pointsOf } from "./axis.js";
import { editedTrial, methodForEdits } from "./edited-trial.js";
import { type EndingOdds, endingOddsOf } from "./endings.js";
import { metChoiceIn, type OddsOptions } from "./odds.js";

export interface VaryPoint extends MeasuredFigures {
  /** One for each axis. */
  readonly values: readonly Value[];
  readonly endings: readonly EndingOdds[];
}

export interface Variation {
  readonly format: 1;
  readonly sides: readonly [first: string, second: string];
  readonly play: Plays;
  /** False where no point leaves anything to chance. */
  readonly dice: boolean;
  readonly axes: readonly { readonly target: string; readonly values: readonly Value[] }[];
  /** Of two axes, the second runs faster. */
  readonly points: readonly VaryPoint[];
  /** Null where nothing was sampled. */
  readonly seed: string | null;
  readonly notices: readonly string[];
}

const EACH_POINT: Allowance = { share: PARALLEL_SHARE, samples: 20_000, lengths: false };

/** The odds of a match along one or two axes, each written as in `Knight.hp=10..60`. */
export async function vary(
  game: Game,
  first: string,
  second: string,
  over: readonly string[],
  options: OddsOptions & ProvisionalOptions<Variation> = {},
): Promise<Variation> {
  const asked = chooseMethod(options, EACH_POINT);
  const plays = playsOf(options);
  const method = methodUnder(plays, asked);
  const match = parseMatch(game, first, second, plays);
  if (!Array.isArray(over) || over.length < 1 || over.length > 2) {
    throw new WhoWinsError("input", "Vary one thing for a table, or two for a grid.");
  }
  const axes = over.map((text) => parseAxis(game, match, String(text)));
  const points = pointsOf(game, match, axes);
  const trials = points.map((edits) => editedTrial(game, match, edits));
  checkOneFighter(game.rulebook, trials);
  const named = withDistinctSides(trials[0]);
  const find = async (run: RunOptions, how: Method): Promise<Variation> => {
    const runner = Runner.start(run);
    // The match's own practice is as long as that of four edits.
    const split = hasLearnedPlay(plays) ? 4 / (4 + trials.length) : 0;
    const forEdits = await methodForEdits(runner.part(0, split), game, match, how);
    const findings = await assess(runner.part(split, 1), game, trials, forEdits);
    return {
      format: 1,
      sides: [named.first.name, named.second.name],
      play: plays,
      dice: findings.some(({ dice }) => dice),
      axes: axes.map(({ name, values }) => ({ target: name, values: values.map(plainValue) })),
      points: findings.map((finding, index) => ({
        values: points[index].map(({ to }) => plainValue(to)),
        ...measuredFiguresOf(game.rulebook, finding),
        endings: endingOddsOf(game.rulebook, finding),
      })),
      seed: findings.some(isSeeded) ? method.seed : null,
      notices: noticesOf(game.rulebook, plays, metChoiceIn(findings)),
    };
  };
  return withProvisional(
    options,
    async function* (signal) {
      if (isWorthEstimating(game, match)) {
        const { seed } = method;
        yield* fromSamples(signal, (rough) =>
          find(rough, chooseMethod({ ...rough, seed }, EACH_POINT)),
        );
      }
    },
    () => find(options, method),
  );
}
