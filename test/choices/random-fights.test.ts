// Plays seeded random games by hand, with any pick at each question.
import { expect, test } from "vitest";
import { RunningReplay } from "../../src/cli/views/by-hand.js";
import { replayLines } from "../../src/cli/views/replay.js";
import { createGame, fightByHand, parseRoster, parseRulebook } from "../../src/lab.js";
import { randomGame } from "../reference/random/game.js";

const GAMES = Number(process.env.WHOWINS_RANDOM_GAMES ?? 24);
const MIXES = ["secrets", "events teams", "sheets endings", "gauge events", "summons", "waves"];
const PLAYS = ["me,habit", "me,me", "random,me", "me,random", "habit,me"];

/** The cast, the health bars and who is next depend on how much of the fight is known. */
const story = (lines: string[]) =>
  lines.slice(lines.indexOf("")).filter((line) => !/[█░]|Next:/.test(line));

test("a fight told between its questions is the fight told whole", () => {
  let picks = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const parts = ["choices", ...MIXES[seed % MIXES.length].split(" ")];
    const { rules, roster, sheets, sides } = randomGame(`by hand ${seed}`, parts);
    const rulebook = parseRulebook(rules);
    const game = createGame(rulebook, parseRoster(roster, rulebook, { sheets }), { rounds: 4 });
    const running = new RunningReplay(true);
    let played = fightByHand(game, ...sides, { play: PLAYS[seed % PLAYS.length], seed: "1" });
    const told = [...running.lines(played)];
    while (played.question) {
      const { options } = played.question;
      played = played.pick(options[picks++ % options.length].key);
      told.push(...running.lines(played));
    }
    const whole = [...replayLines(played.fight, { full: true })];
    expect(story(told), `game ${seed}\n${rules}`).toEqual(story(whole));
  }
  expect(picks).toBeGreaterThan(GAMES);
});
