import { gameOf, pair } from "../lab.js";

export const ROLES = "sides: [one, other]\n";
export const ONE_EACH = pair(1, 1);
export const BRIEFLY = { budget: 0.04, samples: 20_000, seed: "1" };

/** A game of one exchange, which the first side wins if `wins` holds after the `lines`. */
export function wager(lines: string, wins: string, more = "") {
  const script = `${lines}\nif ${wins} { foe.hp = 0 } else { hp = 0 }`.replaceAll("\n", "\n  ");
  return gameOf(`${ROLES}${more}exchange: |\n  ${script}`, ONE_EACH);
}

export const BET = wager(
  "let red = d3\nlet black = d4",
  'chance(if(choose("Bet", false), (red + black - 1) / 6, 0.4))',
);

/** The first side wins by matching: always on a 1, and half the time on a 2. */
export const PENNIES = wager(
  "let mine, theirs = chooseBoth(n in range(1, 2), n)",
  "mine == theirs and chance(1 / mine)",
);

export const RACE = gameOf(
  `${ROLES}turn: foe.hp -= if(choose("Gamble", true), d8 - 1, 3)`,
  pair(20, 20),
);

/** Each side holds a High or a Low that the other cannot see, unless the hands are `open`. */
export function cardGame(lines: string, open = false) {
  return gameOf(
    `sheets: { cards: { stats: { rank: } } }
stats: { hp: , deck: { anyOf: cards } }
vars: { hand: { pile: cards, open: ${open} } }
${ROLES}turn: |
  draw(deck, hand)
  draw(foe.deck, foe.hand)
  ${lines.replaceAll("\n", "\n  ")}
  if chance(wins) { foe.hp = 0 } else { hp = 0 }
actions: { calls: 'return choose("Call", true)' }`,
    'name,hp,deck\nA,1,"Low, High"\nB,1,"Low, High"',
    undefined,
    { cards: "name,rank\nLow,0\nHigh,1" },
  );
}
