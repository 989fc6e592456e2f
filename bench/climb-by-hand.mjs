// The game of test/cases/climb by its habit, written for that game alone, with an ordered deck.
import { now } from "./clock.mjs";

// Jab, Parry, Maul and Feint.
const COST = [1, 1, 2, 1];
const DAMAGE = [3, 0, 8, 2];
const GUARD = [0, 3, 0, 0];
const DRAWS = [0, 0, 0, 1];
const DECK = Int8Array.of(0, 0, 0, 1, 1, 1, 2, 3);
const BITES = [3, 6, 6, 9];

let seed = 2463534242;
function below(bound) {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return Math.imul(seed >>> 16, bound) >>> 16;
}

let [deck, discard] = [new Int8Array(8), new Int8Array(8)];
const hand = new Int8Array(8);
let [inDeck, inHand, inDiscard] = [0, 0, 0];

function draw(count) {
  for (let drawn = 0; drawn < count && inDeck + inDiscard > 0; drawn++) {
    if (inDeck === 0) {
      const empty = deck;
      deck = discard;
      discard = empty;
      inDeck = inDiscard;
      inDiscard = 0;
    }
    const at = below(inDeck);
    hand[inHand++] = deck[at];
    deck[at] = deck[--inDeck];
  }
}

/** The place in the hand of the habit's card, or -1. */
function pick(energy) {
  let best = -1;
  let bestScore = 0;
  for (let at = 0; at < inHand; at++) {
    const score = 2 * DAMAGE[hand[at]] + GUARD[hand[at]];
    if (COST[hand[at]] <= energy && score > bestScore) {
      best = at;
      bestScore = score;
    }
  }
  return best;
}

function climberWins() {
  deck.set(DECK);
  inDeck = DECK.length;
  inHand = inDiscard = 0;
  for (let hp = 18, foeHp = 34; hp > 0; ) {
    const bite = BITES[below(4)];
    let block = 0;
    draw(4);
    for (let energy = 3, at = pick(energy); at >= 0; at = pick(energy)) {
      const card = hand[at];
      energy -= COST[card];
      foeHp -= DAMAGE[card];
      block += GUARD[card];
      if (foeHp <= 0) {
        return 1;
      }
      hand[at] = hand[--inHand];
      draw(DRAWS[card]);
      discard[inDiscard++] = card;
    }
    while (inHand > 0) {
      discard[inDiscard++] = hand[--inHand];
    }
    hp -= Math.max(0, bite - block);
  }
  return 0;
}

const fights = Number(process.argv[2]);
const started = now();
let wins = 0;
for (let fight = 0; fight < fights; fight++) {
  wins += climberWins();
}
console.log(JSON.stringify({ first: wins / fights, fights, seconds: now() - started }));
