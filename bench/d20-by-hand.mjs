// The d20 duel of the odds benchmark, written by hand for those two fighters and nothing else.
// Prints the first one's share of wins, and the seconds that the fights took.
import { now } from "./clock.mjs";

const FIGHTS = Number(process.argv[2]);

const state = Int32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x12345678);

/** xoshiro128**, as the library uses, but with no care for the bias of scaling it. */
function die(sides) {
  const b = state[1];
  const c = state[2] ^ state[0];
  const d = state[3] ^ b;
  state[0] ^= d;
  state[1] = b ^ c;
  state[2] = c ^ (b << 9);
  state[3] = (d << 11) | (d >>> 21);
  const scaled = Math.imul(b, 5);
  const word = Math.imul((scaled << 7) | (scaled >>> 25), 9);
  return (Math.imul(word >>> 15, sides) >> 17) + 1;
}

function blow(needed, sides, bonus) {
  const roll = die(20);
  if (roll === 20) {
    return die(sides) + die(sides) + bonus;
  }
  return roll >= needed ? die(sides) + bonus : 0;
}

function knightWins() {
  let knight = 200;
  let barbarian = 200;
  if (die(20) < die(20) + 1) {
    knight -= blow(13, 12, 3);
  }
  for (;;) {
    barbarian -= blow(8, 8, 3);
    if (barbarian <= 0) {
      return 1;
    }
    knight -= blow(13, 12, 3);
    if (knight <= 0) {
      return 0;
    }
  }
}

const started = now();
let wins = 0;
for (let fight = 0; fight < FIGHTS; fight++) {
  wins += knightWins();
}
const seconds = now() - started;
console.log(JSON.stringify({ first: wins / FIGHTS, seconds }));
