import { refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { ALL_PLAYS, hasBestPlay, hasLearnedPlay, type Plays, readPlays } from "../../core/play.js";
import { counted, grouped } from "../../core/text.js";
import { viewersOf } from "../../engine/plan/secrets.js";
import { AwaitingPick, type Fight } from "../../engine/play/replay.js";
import type { FightState } from "../../engine/runtime/fight-state.js";
import { within } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { checkOptions, seedOf } from "../assess/method.js";
import type { Limits } from "../assess/practice.js";
import { finishInView } from "../runner/in-view.js";
import type { FightOptions } from "./fight.js";
import type { Guide } from "./guide.js";
import { HandMatch } from "./hand-match.js";
import { measuredReplay } from "./measured-replay.js";
import { ownResult } from "./own-result.js";
import { readPick, wordsIn, wordsInPick } from "./picks.js";
import {
  type ChoicePoint,
  type FightPosition,
  type OptionWorth,
  positionAt,
  type Question,
  questionOf,
} from "./question.js";
import { type JudgedQuestion, likeliestOf, type Review, reviewOf } from "./review.js";

export interface ByHandOptions extends FightOptions {
  /** `me` for one side or both, as in `"me,best"`. Default: `"me,habit"`. */
  readonly play?: string | Plays;
  /** The first picks, as a list or as `--picks` takes them. */
  readonly picks?: string | readonly string[];
}

/** A question that a person has answered, and how the fighters stood then. */
export interface MadePick {
  readonly question: Question;
  readonly position: FightPosition;
  /** An index into the question's options. */
  readonly option: number;
}

/** Gives the index of the option to take as the fight's pick of this `index`, or -1 to wait for one. */
type GivenPicks = (question: Question, index: number) => number;

/** Each pick plays the fight again from its seed, so the time grows as the square of their number. */
const MOST_PICKS = 5_000;
/** A review spends little on a pick that learned play agrees with, since that costs nothing. */
const PLAYING_ON = {
  worth: { fights: 4_000, effort: 6_000_000 },
  slip: { fights: 2_000, effort: 3_000_000 },
  agreed: { fights: 200, effort: 200_000 },
};

/** A fight in which a person makes the choices of one side, or two people those of both. */
export function fightByHand(
  game: Game,
  first: string,
  second: string,
  options: ByHandOptions = {},
): FightByHand {
  checkOptions(options);
  const plays = readPlays(options.play ?? "me,habit", ALL_PLAYS);
  if (!plays.includes("me")) {
    throw refusal("The play", '"me" for at least one side, as in "me,best"', plays.join(","));
  }
  const picks = options.picks ?? [];
  if (typeof picks !== "string" && !Array.isArray(picks)) {
    throw refusal("The picks", 'text or a list, such as "y,n,y"', picks);
  }
  const match = new HandMatch(game, first, second, plays, options);
  return playWords(match, seedOf(options), wordsIn(String(picks)));
}

/** One playing of the fight takes a run of keys. Any other answer is read against its question. */
function playWords(match: HandMatch, seed: string, words: string[]): FightByHand {
  for (;;) {
    const played = new FightByHand(match, seed, (asked, index) =>
      optionByKey(asked, words.slice(index)),
    );
    const { question, picks } = played;
    const rest = words.slice(picks.length);
    if (rest.length === 0) {
      return played;
    }
    if (!question) {
      const problem = `The fight is over after ${counted(picks.length, "pick")}, but more were given. Picks replay a fight only with its own seed, sides and rules.`;
      throw new WhoWinsError("input", problem);
    }
    const answer = rest.slice(0, wordsInPick(question, rest));
    const place = `Pick ${grouped(picks.length + 1)} does not fit this fight. `;
    const { key } = question.options[readPick(question, answer.join(" "), place)];
    words.splice(picks.length, answer.length, key);
  }
}

/** A fight up to a person's next pick, or to its end. It never changes: `pick` gives another. */
export class FightByHand {
  /** All that has happened, and that both sides may know. */
  readonly fight: Fight;
  readonly seed: string;
  /** Null once the fight is over. */
  readonly question: Question | null = null;
  /** The names of the stats and vars that can change, which with the health are the position. */
  readonly changing: readonly string[];
  /** @internal */
  readonly made: MadePick[];
  private readonly match: HandMatch;

  /** @internal It plays the picks that were `made`, and then those that are `given`. */
  constructor(match: HandMatch, seed: string, given: GivenPicks, made: readonly MadePick[] = []) {
    this.match = match;
    this.seed = seed;
    this.made = [...made];
    const fields = match.changingFields;
    let open: Question | null = null;
    const guide = hasBestPlay(match.plays) || this.estimated ? match.guide() : null;
    const fight = this.play(guide, ({ index, point, ask }) => {
      if (index === this.made.length) {
        const question = ask();
        const option = given(question, index);
        if (option < 0) {
          open = question;
          throw new AwaitingPick();
        }
        this.made.push({ question, option, position: positionAt(point, fields) });
      }
      return this.made[index].option;
    });
    this.question = open;
    this.fight = open ? { ...fight, waiting: true } : fight;
    this.changing = fields.slice(1).map((field) => match.game.rulebook.fields[field].name);
  }

  get sides(): [first: string, second: string] {
    const { first, second } = this.match.sides;
    return [first.name, second.name];
  }

  /** Whether the worths and the review are estimates, as they are against `learned`. */
  get estimated(): boolean {
    return hasLearnedPlay(this.match.plays);
  }

  /** The formula in whose units they are. Null where they are scores. */
  get aim(): string | null {
    return this.match.game.rulebook.aim?.formula ?? null;
  }

  /** The key of each pick so far. With the seed, they replay the fight. */
  get picks(): string[] {
    return this.made.map(({ question, option }) => question.options[option].key);
  }

  /** The fight after this answer: an option's key, its name, or the start of its name. */
  pick(answer: string | number): FightByHand {
    const option = readPick(this.openQuestion(), String(answer));
    const given: GivenPicks = (_, index) => (index === this.made.length ? option : -1);
    return new FightByHand(this.match, this.seed, given, this.made);
  }

  /** What each option of the question is worth. It solves the match, and throws if that is out of reach. */
  worths(): readonly OptionWorth[] {
    const { side } = this.openQuestion();
    const [judged] = this.judgeQuestions(this.made.length, () => PLAYING_ON.worth);
    return judged.worths.map((it) => ({
      ...it,
      worth: ownResult(this.match.game.rulebook, side - 1, it.worth),
    }));
  }

  /** What each pick cost, and how much was luck. Null if none was made, or there is no aim to read. */
  review(): Review | null {
    if (this.question) {
      throw new WhoWinsError("input", "The fight is not over, so it cannot be reviewed yet.");
    }
    const { aim, winner } = this.fight;
    const hasResult = this.aim === null || aim !== undefined;
    const guide = this.made.length > 0 && hasResult ? this.match.guide() : null;
    return (
      guide &&
      reviewOf({
        rulebook: this.match.game.rulebook,
        side: this.match.plays[0] === "me" ? 1 : 2,
        guide,
        estimated: this.estimated,
        winner,
        aim: aim?.value,
        judged: this.judgeQuestions(0, ({ worths }, index, option) => {
          const [taken, best] = [this.made[index].option, likeliestOf(worths)];
          const isCompared = option === taken || option === best;
          return isCompared ? PLAYING_ON[taken === best ? "agreed" : "slip"] : null;
        }),
        options: this.made.map(({ option }) => option),
      })
    );
  }

  private openQuestion(): Question {
    if (!this.question) {
      throw new WhoWinsError("input", "The fight is over, so there is nothing to pick.");
    }
    return this.question;
  }

  /**
   * The questions from this index on, with their worths. Where those come of playing on, `limitsOf`
   * says how far an option's is sampled, if at all.
   */
  private judgeQuestions(
    from: number,
    limitsOf: (question: JudgedQuestion, index: number, option: number) => Limits | null,
  ): JudgedQuestion[] {
    const { match, seed } = this;
    const guide = match.guide();
    const judged: JudgedQuestion[] = [];
    this.play(guide, ({ index, ask, worths }) => {
      judged[index] = { question: ask(), worths };
      if (index === this.made.length) {
        throw new AwaitingPick();
      }
      return this.made[index].option;
    });
    const taken = this.made.map(({ option }) => option);
    return judged.slice(from).map((question, at, { length }) => ({
      ...question,
      worths: question.worths.map((known, option) => {
        const limits = limitsOf(question, from + at, option);
        if (!(limits && guide?.playOn)) {
          return known;
        }
        const picks = [...taken.slice(0, from + at), option];
        const work = guide.playOn(match.simulatorFor(seed), picks, limits);
        const { mean, uncertainty } = finishInView(
          within(work, at / length, (at + 1) / length),
          match.watchers,
        );
        return Number.isNaN(mean) ? known : { ...known, worth: mean, uncertainty };
      }),
    }));
  }

  /** Following a guide rolls nothing, so the dice fall the same with it or without. */
  private play(guide: Guide | null, person: Person): Fight {
    const { game, sides, plays } = this.match;
    const simulator = this.match.simulatorFor(this.seed);
    const follower = guide?.follow(simulator);
    const { lineup, names } = simulator;
    const viewers = viewersOf(lineup.plan, plays);
    simulator.state.decide = (choice, state) => {
      const byHand = choice.step.pickers.map(({ side }) => plays[side - 1] === "me");
      const judgement = follower?.judge(choice, state);
      const picks = follower && byHand.includes(false) ? follower.decide(choice, state) : [];
      return byHand.map((isByHand, seat) => {
        if (!isByHand) {
          return picks[seat];
        }
        const secretOrder = byHand[0] && byHand[1] ? (seat === 0 ? 1 : 2) : null;
        const point = { game, lineup, names, state, choice, viewers };
        return person({
          index: countPick(state),
          point,
          ask: () => questionOf(point, seat, secretOrder),
          worths: judgement?.[seat] ?? [],
        });
      });
    };
    return measuredReplay(simulator, sides, this.seed);
  }
}

/**
 * Gives the index of the option that a person takes as the fight's pick of this `index`. A replay
 * plays its fight several times, so each is asked for more than once.
 */
type Person = (asked: {
  readonly index: number;
  readonly point: ChoicePoint;
  readonly ask: () => Question;
  readonly worths: readonly OptionWorth[];
}) => number;

function countPick({ picker }: FightState): number {
  if (picker.madeByHand >= MOST_PICKS) {
    const problem = `A fight played by hand may have at most ${grouped(MOST_PICKS)} picks.`;
    throw new WhoWinsError("limit", problem);
  }
  return picker.madeByHand++;
}

/** The option whose key is the first of these words, unless they spell a longer name. Otherwise -1. */
function optionByKey(question: Question, words: readonly string[]): number {
  const startsName = wordsInPick(question, words) > 1;
  return startsName ? -1 : question.options.findIndex(({ key }) => key === words[0]);
}
