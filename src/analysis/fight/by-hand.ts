import { refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { ALL_PLAYS, type Plays, readPlays } from "../../core/play.js";
import { counted, grouped } from "../../core/text.js";
import type { Plan } from "../../engine/plan/plan.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { AwaitingPick, type Fight, replay } from "../../engine/play/replay.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Game } from "../../rules/model.js";
import { parseMatch } from "../match.js";
import { checkOptions, seedOf } from "../odds/method.js";
import type { FightOptions } from "./fight.js";
import { HandMatch, type OptionWorth } from "./hand-match.js";
import { measuredReplay } from "./measured-replay.js";
import { readPick, wordsIn, wordsInPick } from "./picks.js";
import { type ChoicePoint, type Question, questionOf } from "./question.js";
import { type MadePick, type Review, reviewOf } from "./review.js";

export interface ByHandOptions extends FightOptions {
  /** `me` for one side or both, as in `"me,best"`. Default: `"me,habit"`. */
  readonly play?: string | Plays;
  /** The first picks, as a list or as `--picks` takes them. */
  readonly picks?: string | readonly string[];
}

/** Each pick plays the fight again from its seed, so the work grows as the square of this. */
const MOST_PICKS = 5_000;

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
  const match = new HandMatch(game, parseMatch(game, first, second, plays), plays);
  const played = new FightByHand(match, seedOf(options), wordsIn(String(picks)));
  if (played.misfit !== null) {
    throw new WhoWinsError("input", played.misfit);
  }
  return played;
}

/** A fight up to a person's next pick, or to its end. It never changes: `pick` gives another. */
export class FightByHand {
  /** All that has happened, and that both sides may know. */
  readonly fight: Fight;
  readonly seed: string;
  /** Null once the fight is over. */
  question: Question | null = null;
  /** The names of the stats and vars that can change, which with the health are the position. */
  readonly changing: readonly string[];
  /** @internal Why some of the words that it was given were left unused. */
  misfit: string | null = null;
  private readonly match: HandMatch;
  private readonly made: MadePick[];
  private readonly unread: string[];

  /** @internal It plays the picks that are `made`, and then as many of the `words` as fit. */
  constructor(
    match: HandMatch,
    seed: string,
    words: readonly string[],
    made: readonly MadePick[] = [],
  ) {
    this.match = match;
    this.seed = seed;
    this.made = [...made];
    this.unread = [...words];
    const simulator = this.simulator();
    const fight = measuredReplay(simulator, match.sides, seed);
    this.fight = this.question ? { ...fight, waiting: true } : fight;
    const { plan, rulebook } = simulator.lineup;
    this.changing = rulebook.fields
      .filter((_, field) => field !== rulebook.health && canChange(plan, field))
      .map(({ name }) => name);
    if (this.unread.length > 0) {
      this.misfit ??= `The fight is over after ${counted(this.made.length, "pick")}, but more were given. Picks replay a fight only with its own seed, sides and rules.`;
    }
  }

  get sides(): [first: string, second: string] {
    const { first, second } = this.match.sides;
    return [first.name, second.name];
  }

  /** The key of each pick so far. With the seed, they replay the fight. */
  get picks(): string[] {
    return this.made.map(({ question, option }) => question.options[option].key);
  }

  /** The fight after this answer: an option's key, its name, or the start of its name. */
  pick(answer: string | number): FightByHand {
    const question = this.openQuestion();
    const made = [...this.made, { question, option: readPick(question, String(answer)) }];
    return new FightByHand(this.match, this.seed, [], made);
  }

  /** For each option of the question. It solves the match, and throws if that is out of reach. */
  worths(): readonly OptionWorth[] {
    this.openQuestion();
    return this.allWorths()[this.made.length];
  }

  /** What each pick cost, and how much was luck. It needs what `worths` does. */
  review(): Review {
    if (this.question) {
      throw new WhoWinsError("input", "The fight is not over, so it cannot be reviewed yet.");
    }
    return reviewOf({
      side: this.match.plays[0] === "me" ? 1 : 2,
      firstScore: this.match.best().score,
      winner: this.fight.winner,
      made: this.made,
      worths: this.allWorths(),
    });
  }

  private openQuestion(): Question {
    if (!this.question) {
      throw new WhoWinsError("input", "The fight is over, so there is nothing to pick.");
    }
    return this.question;
  }

  /** For each pick that was made, and then for the one that is due. */
  private allWorths(): (readonly OptionWorth[])[] {
    const worths: (readonly OptionWorth[])[] = [];
    const simulator = this.simulator((point, seat, index) => {
      worths[index] ??= this.match.worthsAt(point, seat);
    });
    replay(simulator, this.match.sides, this.seed);
    return worths;
  }

  private simulator(onAsk?: (point: ChoicePoint, seat: number, index: number) => void): Simulator {
    const { game, sides, plays } = this.match;
    const { simulator } = FighterTable.forMatch(game, sides, this.seed);
    const { names } = simulator;
    simulator.state.decide = (choice, state) => {
      const point = { game, names, state, choice };
      const byHand = choice.step.pickers.map(({ side }) => plays[side - 1] === "me");
      const picks = byHand.includes(false) ? this.match.best().decide(choice, state) : [];
      return byHand.map((isByHand, seat) => {
        if (!isByHand) {
          return picks[seat];
        }
        const index = state.picker.madeByHand++;
        onAsk?.(point, seat, index);
        const secretOrder = byHand[0] && byHand[1] ? (seat === 0 ? 1 : 2) : null;
        return this.made[index]?.option ?? this.readNext(questionOf(point, seat, secretOrder));
      });
    };
    return simulator;
  }

  /** Takes the next pick from the words that are unread, or else stops the fight at this question. */
  private readNext(question: Question): number {
    if (this.made.length >= MOST_PICKS) {
      const problem = `A fight played by hand may have at most ${grouped(MOST_PICKS)} picks.`;
      throw new WhoWinsError("limit", problem);
    }
    const answer = this.unread.splice(0, wordsInPick(question, this.unread)).join(" ");
    try {
      if (answer !== "") {
        const option = readPick(question, answer);
        this.made.push({ question, option });
        return option;
      }
    } catch (error) {
      this.misfit = `Pick ${grouped(this.made.length + 1)} does not fit this fight. ${(error as WhoWinsError).message}`;
      this.unread.length = 0;
    }
    this.question = question;
    throw new AwaitingPick();
  }
}

function canChange({ changing, countedLists }: Plan, field: number): boolean {
  const parts = [field, ...(countedLists.find(({ stat }) => stat === field)?.countFields ?? [])];
  return changing.some((fields) => parts.some((part) => fields.includes(part)));
}
