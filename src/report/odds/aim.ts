import type { MeasureOdds } from "../../analysis/assess/measures.js";
import type { MatchOdds } from "../../analysis/odds/odds.js";
import { listed, quote } from "../../core/text.js";
import { type Block, blocks, paragraph, prose } from "../parts/blocks.js";
import type { ReportRules } from "../parts/rules.js";
import { withVerb } from "../parts/sides.js";
import { unitsOf } from "../parts/units.js";

/** An aim that is offered gives up no more than this share of a win for the whole range of a measure. */
const SHARE_OF_A_WIN = 0.1;

/** What the aim comes to, and which measures good play leaves to the habit. It takes the sides' short names. */
export function aimBlocks(odds: MatchOdds, rules: ReportRules): Block[] {
  const loose = odds.measures.filter(({ followsHabit }) => followsHabit);
  const names = listed(
    loose.map(({ name }) => quote(name)),
    "and",
  );
  const nameable = loose.find(({ name }) => /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(name));
  return blocks(
    prose("text", tellAim(odds)),
    loose.length > 0 &&
      prose(
        "text",
        `Best play is indifferent between some picks that change ${names}, so ${loose.length > 1 ? "those measures still follow" : "that measure still follows"} the habit.`,
        !nameable &&
          "To play for a measure too, give it a name of one word, and use that in an `aim`.",
      ),
    nameable && offerAim(odds, nameable, rules),
  );
}

/** An aim that is a measure has its figure told with the measure's. */
function tellAim({ aim, play, sides, dice, measures }: MatchOdds): string | null {
  if (!aim) {
    return null;
  }
  const { name, tell, wants } = unitsOf(aim.formula);
  const isMeasure = measures.some((it) => it.name === name);
  const players = sides
    .map(
      (side, at) =>
        `${withVerb(side, "plays")} to ${wants[at]} ${isMeasure ? `\`${name}\`` : "it"}`,
    )
    .filter((_, at) => play[at] === "best" || play[at] === "learned");
  const value =
    aim.mean === null
      ? "has no value, since no fight ends"
      : `${dice ? "averages" : "comes to"} ${tell(aim.mean, aim.uncertainty)}`;
  return paragraph(
    !isMeasure && `The aim, \`${name}\`, ${value}.`,
    players.length > 0 && `${players.join(", and ")}.`,
  );
}

/** More of a measure is taken to be good unless the first side has less of it when it wins. */
function offerAim({ aim }: MatchOdds, measure: MeasureOdds, rules: ReportRules): Block[] {
  const { name, distribution, meanByWinner } = measure;
  const [ifWon, ifLost] = meanByWinner;
  const isGood =
    ifWon !== null && ifLost !== null ? ifWon > ifLost : ifWon === null && ifLost === null;
  const range = (distribution.at(-1)?.value ?? 0) - distribution[0].value || 1;
  const divisor = 10 ** Math.max(0, Math.ceil(Math.log10(range / SHARE_OF_A_WIN)));
  const isYesOrNo = rules.measures.some((it) => it.name === name && it.type === "boolean");
  const term = `${isYesOrNo ? `if(${name}, 1, 0)` : name}${divisor > 1 ? ` / ${divisor}` : ""}`;
  const [sign, other] = isGood ? ["+", "-"] : ["-", "+"];
  return blocks(
    prose(
      "text",
      `To have the first side play for ${isGood ? "more" : "less"} of ${quote(name)} too, write this, or with \`${other}\` for ${isGood ? "less" : "more"}:`,
    ),
    { kind: "code", text: `aim: ${aim?.formula ?? "score"} ${sign} ${term}` },
  );
}
