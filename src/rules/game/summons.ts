import { type Problem, WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { allFighters, findFighter, unknownFighter } from "../fighter-names.js";
import { LIMITS } from "../limits.js";
import type { Fighter, Game, Member, Summonable } from "../model.js";

/** The rows that these fighters may summon, and that those may summon in turn. */
export function summonsFor(game: Game, fighters: readonly Fighter[]): Member[] {
  const { summonable } = game.rulebook;
  const classes = new Set(fighters.map((fighter) => fighter.class));
  const found = new Map<Summonable, Member>();
  // A set's loop also visits what is added on the way.
  for (const summoner of classes) {
    for (const wanted of summonable) {
      if (wanted.byClasses.includes(summoner) && !found.has(wanted)) {
        const row = findFighter(game, wanted.name);
        if (row === undefined) {
          throw new WhoWinsError("rulebook", [missing(game, wanted)]);
        }
        const fighter = allFighters(game)[row];
        found.set(wanted, { ...fighter, row, fixed: [], summonedAs: wanted.name });
        classes.add(fighter.class);
      }
    }
  }
  return summonable.flatMap((wanted) => found.get(wanted) ?? []);
}

/** The roster must have each fighter that one of its own may summon. */
export function checkSummonable(game: Game): void {
  const classes = new Set(allFighters(game).map((fighter) => fighter.class));
  const problems = game.rulebook.summonable
    .filter(({ byClasses }) => byClasses.some((summoner) => classes.has(summoner)))
    .filter(({ name }) => isMissing(game, name))
    .slice(0, LIMITS.problems)
    .map((wanted) => missing(game, wanted));
  if (problems.length > 0) {
    throw new WhoWinsError("rulebook", problems);
  }
}

function isMissing(game: Game, name: string): boolean {
  try {
    return findFighter(game, name) === undefined;
  } catch (error) {
    // A bad row is an error only for a question that needs it.
    if (error instanceof WhoWinsError) {
      return false;
    }
    throw error;
  }
}

function missing(game: Game, { name, at, heldBy }: Summonable): Problem {
  const cause = heldBy ? `, and ${quote(heldBy)} can be ${quote(name)}` : "";
  const message = `This summons a fighter of the roster${cause}. ${unknownFighter(game, name).message}`;
  return { message, position: at };
}
