import { createGame, fight, parseRoster, parseRulebook } from "../../src/lab.js";
import { readCaseFile } from "../cases.js";

export const WEAPONS = {
  "whowins.yaml": readCaseFile("weapons/whowins.yaml"),
  "roster.csv": readCaseFile("weapons/roster.csv"),
  "weapons.csv": readCaseFile("weapons/weapons.csv"),
};

export function gameWith(rules: string, roster: string | Uint8Array, sheets = {}) {
  const rulebook = parseRulebook(rules);
  return createGame(rulebook, parseRoster(roster, rulebook, { sheets }));
}

export function weaponsGame() {
  return gameWith(WEAPONS["whowins.yaml"], WEAPONS["roster.csv"], {
    weapons: WEAPONS["weapons.csv"],
  });
}

export const GEAR = `name,might,damage,kind,tags,ammo
Club,2,3,blunt,,none
Javelin,3,1d6,sharp,"light, thrown",none
Bow,5,1d8,sharp,light,Arrow
Arrow,1,1,sharp,,none`;

export const PAIR = `name,hp,blunt,sharp,weapon,pack,traits
Ann,10,1,2,Club,"Javelin x3, Club, Arrow x2","drain, slow"
Bob,10,7,8,,,`;

/** Rules of one round, in which only the first fighter does anything. */
export function armoury(script: string, others = "") {
  return `format: 1
sheets:
  gear:
    stats:
      might:
      damage: { type: dice }
      kind: { oneOf: [blunt, sharp] }
      tags: { anyOf: [thrown, light] }
      ammo: { oneOf: [Arrow, none] }
stats:
  hp:
  blunt:
  sharp:
  weapon: { oneOf: gear }
  pack: { anyOf: gear }
  traits: { anyOf: [slow, drain] }
health: hp
rounds: 1
exchange: |
  ${script.replaceAll("\n", "\n  ")}
${others}
`;
}

export function played(script: string, others = "", first = "Ann", second = "Bob") {
  return fight(gameWith(armoury(script, others), PAIR, { gear: GEAR }), first, second, {
    seed: "s",
  });
}

/** What the script says, with a bar between lines. */
export function said(...given: Parameters<typeof played>) {
  return played(...given)
    .events.flatMap((event) => (event.type === "say" ? event.text : []))
    .join("|");
}
