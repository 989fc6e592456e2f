import { readWhole, type Whole } from "../../games/checks.js";
import { readChances } from "../../games/dodgeball/chances.js";
import {
  type DodgeballGame,
  type DodgeballOptions,
  dodgeball,
} from "../../games/dodgeball/game.js";
import { COUNT, PLAYERS } from "../../games/dodgeball/limits.js";
import { dodgeballOdds } from "../../games/dodgeball/odds.js";
import { dodgeballWinner } from "../../games/dodgeball/winner.js";
import { tellWinner } from "../../report/fight/dodgeball.js";
import { Dialogue, type DialogueOptions } from "../dialogue.js";
import { notice, noticeSeed, printJson, printLines, writeAll } from "../output.js";
import { circlePieces, oddsLines, orderLines } from "../views/dodgeball.js";

interface DodgeballFlags extends DodgeballOptions, DialogueOptions {
  readonly winner?: boolean;
  readonly order?: boolean;
  readonly odds?: boolean;
}

/** Past this many players, all the circles come to megabytes. */
const CROWD = 1000;

export async function run(operands: readonly string[], options: DodgeballFlags): Promise<void> {
  // A wrong chance is refused before any question is asked.
  const { hit, miss } = readChances(options);
  const [players, count] = await readCircle(operands, options);
  const isSimple = hit + miss === 0;

  if (options.odds) {
    const result = dodgeballOdds(players, count, options);
    return options.json ? printJson(result) : printLines(oddsLines(result));
  }

  // The simple game's winner needs no game, and so no limit on the players.
  const game = isSimple && options.winner ? undefined : dodgeball(players, count, options);
  const seed = game?.seed ?? null;
  const findWinner = (): number =>
    game && !isSimple ? lastHolder(game) : dodgeballWinner(players, count);
  if (options.json) {
    const eliminated = game && !options.winner ? seatsOut(game) : undefined;
    await printJson({ format: 1, players, count, winner: findWinner(), eliminated, seed });
  } else if (!game || options.winner) {
    await printLines([tellWinner(findWinner())]);
  } else if (options.order) {
    await printLines(orderLines(game));
  } else {
    if (players > CROWD) {
      notice("Every circle of so many players is a lot to print: --winner and --order say less.");
    }
    await writeAll(circlePieces(players, game));
  }
  noticeSeed(seed, options);
}

async function readCircle(
  operands: readonly string[],
  options: DodgeballFlags,
): Promise<[number, number]> {
  let dialogue: Dialogue | undefined;
  const read = (
    given: string | undefined,
    whole: Whole,
    prompt: string,
    sample: string,
  ): number | Promise<number> => {
    if (given !== undefined) {
      return readWhole(given, whole);
    }
    dialogue ??= new Dialogue(options);
    const about = whole.name.toLowerCase();
    return dialogue.ask({ prompt, about, read: (text) => readWhole(text, whole), sample });
  };
  return [
    await read(operands[0], PLAYERS, "Number of players? ", "8"),
    await read(operands[1], COUNT, "Players to count to find the target? ", "3"),
  ];
}

function lastHolder(game: DodgeballGame): number {
  let holder = 1;
  for (const { next } of game) {
    holder = next;
  }
  return holder;
}

function* seatsOut(game: DodgeballGame): Generator<number> {
  for (const { out } of game) {
    if (out !== null) {
      yield out;
    }
  }
}
