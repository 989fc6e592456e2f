import { WhoWinsError } from "../../core/error.js";
import { BY_HABIT } from "../../core/play.js";
import { type Match, swapSides } from "../../engine/lineup.js";
import type { Game } from "../../rules/model.js";
import type { Runner } from "../runner/runner.js";
import { assess } from "./assess.js";
import { type Finding, isSampled } from "./examine.js";
import type { Method } from "./method.js";

/** The match as it was asked for, and with it the swapped one where that is little more work. */
export async function assessListed(
  runner: Runner,
  game: Game,
  match: Match,
  method: Method,
): Promise<Finding> {
  const alsoSwapped = game.rulebook.sides === null;
  return (await assess(runner, game, [match], { ...method, alsoSwapped }))[0];
}

/** Null where the sides cannot be swapped. Nobody asked for that match, so a limit that it meets is a notice. */
export async function assessSwapped(
  runner: Runner,
  game: Game,
  match: Match,
  method: Method,
  listed: Finding,
): Promise<{ finding: Finding | null; notices: string[] }> {
  if (game.rulebook.sides) {
    return { finding: null, notices: [] };
  }
  if (listed.swapped || isMirror(match, listed)) {
    return { finding: listed.swapped ?? listed, notices: [] };
  }
  // What the solver could not do in one order, it will not do in the other.
  const kind = isSampled(listed) ? "sampled" : method.kind;
  try {
    const [finding] = await assess(runner, game, [swapSides(match)], {
      ...method,
      kind,
      lengths: false,
      learnt: undefined,
    });
    return { finding, notices: [] };
  } catch (error) {
    if (error instanceof WhoWinsError && error.code === "limit") {
      return { finding: null, notices: [`With the sides swapped: ${error.message}`] };
    }
    throw error;
  }
}

/** Names choose the dice, so sides that differ in nothing else are alike only where none were sampled. */
function isMirror({ first, second, plays = BY_HABIT }: Match, listed: Finding): boolean {
  const [one, other] = [first, second].map(({ members }) =>
    JSON.stringify(members.map((it) => [it.class, it.stats, it.wave, it.summonedAs])),
  );
  const isAlike = first.name === second.name || (listed.method === "exact" && one === other);
  return isAlike && plays[0] === plays[1];
}
