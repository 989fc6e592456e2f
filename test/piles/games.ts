import { fight } from "../../src/lab.js";
import { narrate } from "../../src/report/fight/replay.js";
import { gameWith } from "../sheets/games.js";

const CARDS = "name,power\nJab,1\nUnused,9\nMaul,3\nCurse,0";

const ROSTER = `name,hp,deck
Ann,10,"Maul, Jab x2"
Bob,10,"Curse x2, Jab"`;

export const PILES = `vars:
  hand: { pile: cards }
  discard: { pile: cards, open: true }
  shown: nobody`;

/** One round, in which only the first fighter does anything. The script starts on line 10. */
export function cardGame(
  script: string,
  { piles = PILES, deck = "", roster = ROSTER, cards = CARDS } = {},
) {
  const rules = `format: 1
sheets:
  cards: { stats: { power: } }
  runes: { stats: { glow: } }
stats:
  hp:
  deck: { anyOf: cards${deck} }
rounds: 1
exchange: |
  ${script.replaceAll("\n", "\n  ")}
health: hp
${piles}`;
  return gameWith(rules, roster, { cards, runes: "name,glow\nFehu,1" });
}

export function sentencesOf(result) {
  return narrate(result).steps.flatMap(({ sentences }) => sentences.map(({ text }) => text));
}

export function told(script: string, options = {}) {
  return sentencesOf(fight(cardGame(script, options), "Ann", "Bob", { seed: "s" }));
}
