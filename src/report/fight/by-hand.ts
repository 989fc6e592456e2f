import type { FightByHand, MadePick } from "../../analysis/fight/by-hand.js";
import type { ChoiceOption, OptionWorth, Question } from "../../analysis/fight/question.js";
import type { Review } from "../../analysis/fight/review.js";
import { grouped, printable } from "../../core/text.js";
import { type Block, prose, section } from "../parts/blocks.js";
import { percent, withError } from "../parts/figures.js";
import { opening, possessive, type SideNames } from "../parts/sides.js";
import { figures, table, words } from "../parts/table.js";
import { type Units, unitsOf } from "../parts/units.js";
import { howMany, showPick, showValues } from "../parts/values.js";

const SMALLEST_MIX = 1e-6;
const MOST_SLIPS = 10;

/** What a fight's worths are. */
export type WorthKind = Pick<FightByHand, "aim" | "estimated">;

export function tellWorths({ aim, estimated }: WorthKind): string {
  const { name, wants } = unitsOf(aim);
  const what = name === null ? "your score" : `the mean of ${name}`;
  const play = estimated ? "as learned play does" : "your best";
  const scale =
    aim === null
      ? "a win counts 1, and a fight that nobody wins a half"
      : `the first side plays to ${wants[0]} it, and the second to ${wants[1]} it`;
  return `A worth ${estimated ? "estimates" : "is"} ${what} if you pick that and then play ${play}: ${scale}.`;
}

/** "71.7%", or sampled "about 71.7% ±1.4", or as a guess "roughly 72%". */
export function showWorth(
  { worth, uncertainty }: OptionWorth,
  { aim, estimated }: WorthKind,
): string {
  const { text, note } = unitsOf(aim).cell(worth, uncertainty);
  if (estimated && uncertainty === undefined) {
    return `roughly ${aim === null ? `${Math.round(100 * worth)}%` : text}`;
  }
  return estimated ? `about ${withError(text, note)}` : text;
}

/** "Test your luck?", "Pick from moves" or "Pick a number in secret". */
export function tellSubject({ kind, subject }: Pick<Question, "kind" | "subject">): string {
  if (kind === "yesOrNo") {
    return printable(/[.!?…]$/.test(subject) ? subject : `${subject}?`);
  }
  const list = subject.replace(/^\S+ in /, "").replace(/ where .*/, "");
  const manner = kind === "secret" ? " in secret" : "";
  const pick = list.startsWith("range(") ? `a number${manner}` : `from ${list}${manner}`;
  return kind === "ability" ? "Use an ability?" : printable(`Pick ${pick}`);
}

/** Who is asked what, and what the script has named so far: "Ann (roll 4): Hold?" */
export function tellQuestion(question: Question): string {
  const known = showValues(question.locals);
  return `${printable(question.fighter)}${known && ` (${known})`}: ${tellSubject(question)}`;
}

/** Whether best or learned play takes an option, once that is known, and whether the habit does. */
export function notesOn(
  { habit }: ChoiceOption,
  { estimated }: WorthKind,
  { mix }: Pick<OptionWorth, "mix"> = { mix: 0 },
): string {
  const play = estimated ? "learned" : "best";
  const best = mix > 1 - SMALLEST_MIX ? play : `${play} ${percent(mix)} of the time`;
  return [mix >= SMALLEST_MIX && best, habit && "habit"].filter(Boolean).join(", ");
}

/** A fight that is over, with each pick that was made in it. `sides` are their short names. */
export interface ReviewedFight {
  readonly review: Review;
  readonly made: readonly MadePick[];
  readonly sides: SideNames;
  readonly aim: string | null;
}

/** How the fight got from its odds to its result, and then the picks that cost something, dearest first. */
export function reviewReport({ review, made, sides, aim }: ReviewedFight): Block[] {
  const { estimated } = review;
  const units = unitsOf(aim);
  const slips = review.picks
    .map((pick, index) => ({ ...pick, made: made[index] }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
  return section(
    estimated ? "Review, by estimates" : "Review",
    table("From the start to the result", accountOf(review, sides, units), [
      words("", ([label]) => opening(label)),
      figures("", ([, figure]) => figure),
    ]),
    prose("text", tellSlips(slips.length, made.length)),
    table(
      "The picks that cost something",
      slips,
      [
        figures("Cost", ({ cost, uncertainty }) => ({
          ...units.cell(cost, uncertainty),
          text: units.gap(cost),
          tone: "strong",
        })),
        figures("Round", ({ round }) => grouped(round)),
        words("Picked", ({ pick, side }) => ({ text: showPick(pick), tone: side })),
        words(estimated ? "Learned" : "Best", ({ best }) => showPick(best)),
      ],
      { lead: MOST_SLIPS, detail: (slip) => tellPosition(slip.made) },
    ),
    estimated &&
      prose(
        "aside",
        "These costs are estimates, against the pick of learned play, which may not be the best. One within its error may be nothing.",
      ),
  );
}

function accountOf(
  { side, start, cost, otherCost, luck, score, aim, estimated, picks }: Review,
  sides: SideNames,
  { name, tell, change }: Units,
): [label: string, figure: string][] {
  const [own, other] = (side === 1 ? sides : sides.toReversed()).map(possessive);
  const hasOther = picks.some((pick) => pick.side !== side);
  const gained = (gain: number): string => change(aim !== null && side === 2 ? -gain : gain);
  return [
    [
      `${name === null ? `${own} score` : `Mean ${name}`} with ${estimated ? "learned" : "best"} play`,
      tell(start),
    ],
    [hasOther ? `${own} picks` : "Your picks", gained(-cost)],
    ...(hasOther ? [[`${other} picks`, gained(otherCost)] as [string, string]] : []),
    ["Luck", gained(luck)],
    [`The result: ${["a loss", "nobody wins", "a win"][2 * score]}`, tell(aim ?? score)],
  ];
}

function tellSlips(slips: number, all: number): string {
  return all === 1
    ? `The one pick cost ${slips === 0 ? "nothing" : "something"}.`
    : `${howMany(slips, all, "pick")} cost ${slips === 0 ? "anything" : "something"}.`;
}

/** "Ann (roll 4): Hold? Ann had hp 9; Bob had hp 7." */
function tellPosition({ question, position }: MadePick): string {
  const fighters = position.map(({ name, values }) => `${name} had ${showValues(values)}`);
  const asked = tellQuestion(question).replace(/[^.!?…]$/u, "$&.");
  return printable(`${asked} ${fighters.join("; ")}.`);
}
