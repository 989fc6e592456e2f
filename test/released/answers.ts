import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const GAMES = join(import.meta.dirname, "format-1", "games");
const FIGURES = ["first", "second", "draw", "cap", "endless", "meanRounds", "margin"];

// Only what the release had, so that a field added since then changes nothing.
const EVENT_FIELDS =
  "type round order fighter target name dice faces result stat from to text".split(" ");

function gameOf(lab, name: string, rounds) {
  if (!readdirSync(GAMES).includes(name)) {
    const game = lab.builtinGame(name);
    return rounds === undefined ? game : { ...game, rounds };
  }
  const rulebook = lab.parseRulebook(readFileSync(join(GAMES, name, "whowins.yaml"), "utf8"));
  const file = readdirSync(join(GAMES, name)).find((each) => each.endsWith("sv"));
  const roster = lab.parseRoster(readFileSync(join(GAMES, name, file)), rulebook);
  return lab.createGame(rulebook, roster, { rounds });
}

function figuresIn(odds) {
  return [
    ...FIGURES.map((name) => odds[name]),
    ...odds.fighters.flatMap(({ standing, health }) => [standing, health]),
  ];
}

/** What a build of `whowins/lab` answers to one line of answers.jsonl. */
export async function answerOf(lab, { game: name, rounds, first, second, ask, seed }) {
  const game = gameOf(lab, name, rounds);
  if (ask === "fight") {
    const fight = lab.fight(game, first, second, { seed });
    const log = JSON.stringify(fight.events, EVENT_FIELDS) + JSON.stringify(fight.fighters);
    const checksum = createHash("sha256").update(log).digest("hex").slice(0, 16);
    return [fight.ending, fight.winner, fight.rounds, fight.turns, checksum];
  }
  const odds = await lab.odds(game, first, second, { method: ask, seed, samples: 500 });
  const lengths = odds.lengths?.histogram.flatMap(({ from, share }) => [from, share]) ?? [];
  return [...figuresIn(odds), ...figuresIn(odds.swapped), ...lengths];
}
