import type { ChoiceAdvice } from "../../analysis/advise/choice/advice.js";
import type { AdvisedOption, AdvisedPosition } from "../../analysis/advise/choice/policy.js";
import { counted, listed, quote } from "../../core/text.js";
import { tellSubject } from "../fight/by-hand.js";
import { type Block, blocks, charts, prose, type Said, section } from "../parts/blocks.js";
import { mean, percent, SLIGHT } from "../parts/figures.js";
import { figures, table, words } from "../parts/table.js";
import { showPick } from "../parts/values.js";
import { type Ladder, SAME } from "./ladder.js";
import { positionsOf } from "./positions.js";

/** Of a long list of options, only those that are picked, and the best of the rest, are shown. */
const MOST_OPTIONS = 6;

export function choiceBlocks(ladder: Ladder, choice: ChoiceAdvice): Block[] {
  const { side, units, aim, isExact, isHabitBest } = ladder;
  const { matters, mixes, losses, policy, line, positions } = choice;
  const place = words("At", positionsOf(choice));
  const visits = figures("Comes up", showVisits);
  return section(
    `${tellSubject(choice)} (line ${line}${isExact ? `, ${counted(positions, "position")}` : ""})`,
    prose(
      "text",
      ...tellOptions(choice),
      matters && isHabitBest && `The habit already does as well as ${ladder.play} play.`,
    ),
    matters && [
      !isHabitBest && ruleBlocks(ladder, choice),
      policy && isExact && charts([{ kind: "policy", policy, aim }], null),
      table(`The mixes of ${side.name}`, mixes, [
        { ...place, heading: "Best play mixes at" },
        visits,
        words("Mix", showMix),
      ]),
      prose("text", tellPredictable(losses)),
      table(
        `Where the habit of ${side.name} loses most`,
        losses,
        [
          { ...place, heading: `The habit loses most at${isExact ? "" : " places like"}` },
          visits,
          figures(isExact ? "Costs" : "Costs about", ({ cost }) => ({
            text: units.gap(cost),
            tone: "strong",
          })),
        ],
        { detail: (position) => tellWorths(ladder, position) },
      ),
    ],
  );
}

/** What shows that a choice is not a real one. */
function tellOptions({ matters, neverBest, alwaysBest, kind }: ChoiceAdvice): Said[] {
  if (!matters) {
    return ["It makes no difference what is picked, so this is not a real choice."];
  }
  const subject = (names: readonly string[]): string =>
    `${listed(names.map(showPick).map(quote), "and")} ${names.length > 1 ? "are" : "is"}`;
  const where = kind === "yesOrNo" ? "" : " where offered";
  return [
    alwaysBest.length > 0 &&
      `${subject(alwaysBest)} always best${where}, so that is no real choice.`,
    // Where one ability is always best, it goes without saying that using none is not.
    neverBest.length > Number(kind === "ability" && alwaysBest.length > 0) &&
      kind !== "yesOrNo" &&
      `${subject(neverBest)} never worth picking.`,
  ];
}

/** The rule of thumb, what its simplicity costs, and where to paste it. */
function ruleBlocks(ladder: Ladder, { rule, line, unreadable }: ChoiceAdvice): Block[] {
  const { side, units, play } = ladder;
  const { text, paste, ability, keepsHabit, forOneSide } = rule;
  const others = side.choices.length > 1 ? ", with the other choices left to habit" : "";
  const beside = ladder.beats(side.best, rule)
    ? `${units.gap(ladder.gain(side.best, rule))} ${ladder.hasAim ? "worse than" : "short of"} ${play} play`
    : ladder.beats(rule, side.best)
      ? `which is better than ${play} play`
      : `as ${play} play does`;
  const where =
    ability === null
      ? `In place of the choice on line ${line}`
      : `Make the \`when\` of ${ability} also require`;
  const [, always] = /: (always|never)$/.exec(text) ?? [];
  const names = unreadable.map((name) => `\`${name}\``);
  return blocks(
    keepsHabit
      ? prose("text", "No rule of thumb was found that does better than the habit.")
      : prose(
          "text",
          `Rule of thumb: ${always ? `Always say ${always === "always" ? "yes" : "no"}` : text}.`,
          `That ${ladder.verb} ${ladder.tell(rule)}, ${beside}${others}.`,
          paste === null && "It cannot be pasted for one side alone.",
        ),
    !keepsHabit &&
      paste !== null && [
        prose("text", `${where}:`),
        { kind: "code", text: paste },
        forOneSide && prose("text", "It tests `side`, so that the other side plays as before."),
      ],
    names.length > 0 &&
      prose(
        "text",
        `The habit cannot read ${listed(names, "and")} here.`,
        `Pass ${names.length > 1 ? "them" : "it"} to the action, and a better rule may be found.`,
      ),
  );
}

/** For secret picks that cost more than their worths show. Otherwise null. */
function tellPredictable(losses: readonly AdvisedPosition[]): string | null {
  if (losses.every(({ predictable }) => predictable < SLIGHT)) {
    return null;
  }
  return losses.every(({ cost, predictable }) => cost - predictable < SLIGHT)
    ? "The cost is in being predictable. The habit's pick is worth as much as any, until the other side expects it."
    : "Part of the cost is in being predictable. The habit's pick has its worth only until the other side expects it.";
}

function tellWorths(ladder: Ladder, { options, cost, predictable }: AdvisedPosition): string {
  const sign = ladder.hasAim && ladder.side.side === 2 ? -1 : 1;
  const shown = options
    .toSorted((a, b) => sign * (b.worth - a.worth))
    .filter(({ best, habit }, rank) => rank < MOST_OPTIONS || best > 0 || habit === 1);
  const left = options.length - shown.length;
  const worths = `${ladder.isExact ? "Worth" : "Worth about"}: ${shown.map((it) => showOption(ladder, it)).join(", ")}${left > 0 ? `, and ${left} more` : ""}`;
  const isPart = Math.min(predictable, cost - predictable) >= SLIGHT;
  return isPart ? `${worths}. Being predictable costs ${ladder.units.gap(predictable)}.` : worths;
}

/** Its worth, and whether good play and the habit take it: "no 52.8% (best)". */
function showOption({ play, units }: Ladder, { name, worth, best, habit }: AdvisedOption): string {
  const told = (who: string, share: number): string[] =>
    share < SAME ? [] : [share > 1 - SAME ? who : `${who} ${percent(share)}`];
  const pickers = [...told(play, best), ...told("habit", habit)].join(", ");
  return `${showName(name)} ${units.cell(worth).text}${pickers ? ` (${pickers})` : ""}`;
}

/** "shoot 33.3%, block 66.7%". */
function showMix({ options }: AdvisedPosition): string {
  const picked = options.filter(({ best }) => best >= SAME);
  return picked.map(({ name, best }) => `${showName(name)} ${percent(best)}`).join(", ");
}

/** An option that is a number would run into the figure after it. */
function showName(name: string): string {
  return /\d$/.test(name) ? quote(name) : showPick(name);
}

/** "once in 12 fights", "2.5 times a fight". A position may come round again, so this is no chance. */
function showVisits({ visits }: AdvisedPosition): string {
  const rough = Number(visits.toPrecision(2));
  if (rough < 0.55) {
    return `once in ${mean(Math.round(Number((1 / visits).toPrecision(2))))} fights`;
  }
  if (rough < 0.95) {
    return `${Math.round(10 * rough)} times in 10 fights`;
  }
  const times = mean(Number(rough.toFixed(1)));
  return `${{ 1: "once", 2: "twice" }[times] ?? `${times} times`} a fight`;
}
