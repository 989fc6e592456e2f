import type { DodgeballGame } from "../../games/dodgeball/game.js";
import type { DodgeballOdds } from "../../games/dodgeball/odds.js";
import { tellThrow, tellWinner } from "../../report/fight/dodgeball.js";
import { colours, flow, outputWidth } from "../output.js";

const PIECE_LENGTH = 8192;
const LONGEST_BAR = 30;

/** The circle at the start and after each throw. The full game also says how each throw ended. */
export function* circlePieces(players: number, game: DodgeballGame): Generator<string> {
  const isOut = new Uint8Array(players + 1);
  let holder = 1;
  yield* circle(isOut, holder);
  for (const thrown of game) {
    if (game.seed !== null) {
      yield `${colours.dim(flow(`  ${tellThrow(thrown)}`, process.stdout, 2))}\n`;
    }
    if (thrown.out !== null) {
      isOut[thrown.out] = 1;
    }
    holder = thrown.next;
    yield* circle(isOut, holder);
  }
  yield `${tellWinner(holder)}\n`;
}

export function* orderLines(game: DodgeballGame): Generator<string> {
  let holder = 1;
  for (const { out, next } of game) {
    if (out !== null) {
      yield String(out);
    }
    holder = next;
  }
  yield tellWinner(holder);
}

export function* oddsLines({ players, odds, endless }: DodgeballOdds): Generator<string> {
  if (endless > 0) {
    yield "Nobody wins: every throw misses, so the game never ends.";
    return;
  }
  const best = odds.reduce((most, chance) => Math.max(most, chance));
  const seatWidth = Math.max("Player".length, String(players).length);
  // Enough places to tell seats apart, however thinly the chance is spread.
  const places = Math.max(4, String(players).length + 1);
  const chanceWidth = "100.%".length + places;
  const longest = Math.max(0, Math.min(LONGEST_BAR, outputWidth() - seatWidth - chanceWidth - 4));
  yield `${"Player".padStart(seatWidth)}  ${"Wins".padStart(chanceWidth)}`;
  for (let seat = 1; seat <= players; seat++) {
    const chance = odds[seat - 1];
    const figure = `${(100 * chance).toFixed(places)}%`.padStart(chanceWidth);
    const bar = "█".repeat(Math.round((longest * chance) / best));
    yield `${String(seat).padStart(seatWidth)}  ${figure}${bar && `  ${colours.cyan(bar)}`}`;
  }
}

/** One line, in pieces, since a large circle would not fit in one string. */
function* circle(isOut: Uint8Array, holder: number): Generator<string> {
  let piece = "";
  let space = "";
  for (let seat = 1; seat < isOut.length; seat++) {
    if (!isOut[seat]) {
      piece += space + (seat === holder ? `${seat}*` : seat);
      space = " ";
      if (piece.length >= PIECE_LENGTH) {
        yield piece;
        piece = "";
      }
    }
  }
  yield `${piece}\n`;
}
