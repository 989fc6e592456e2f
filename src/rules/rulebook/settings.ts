import { grouped } from "../../core/text.js";
import { LIMITS } from "../limits.js";
import type { Rulebook } from "../model.js";
import { isEmptyNode, readOptional, refuse, type YamlNode } from "../yaml/node.js";
import { parseNumber, readText } from "../yaml/values.js";
import { readRosterKey } from "./sections/file-keys.js";
import { type InitiativeSettings, readInitiative } from "./sections/initiative.js";
import type { RulebookKeys } from "./sections/keys.js";
import { Labels } from "./sections/names.js";

type Settings = Pick<
  Rulebook,
  "name" | "about" | "roster" | "rosterReading" | "rounds" | "summonSlots" | "exchange" | "sides"
> &
  InitiativeSettings;

/** The keys that hold a single setting or a line of text. */
export function readSettings(keys: RulebookKeys): Settings {
  const text = (key: "name" | "about"): string | null =>
    readOptional(keys[key], (node) =>
      isEmptyNode(node) ? null : readText(node, `\`${key}\``).text.trim(),
    );
  for (const key of keys.exchange ? (["turn", "initiative"] as const) : []) {
    readOptional(keys[key], (node) =>
      refuse(
        node,
        `An \`exchange\` runs once a round for both sides, so there is no \`${key}\` beside it. Keep one of the two.`,
      ),
    );
  }
  const roster = readOptional(keys.roster, readRosterKey);
  return {
    name: text("name"),
    about: text("about"),
    roster: roster?.file ?? null,
    rosterReading: roster?.reading ?? {},
    rounds: readOptional(keys.rounds, readRounds),
    summonSlots: readOptional(keys.summons, readSummonSlots) ?? 0,
    sides: readOptional(keys.sides, readSides),
    exchange: keys.exchange !== undefined,
    ...(readOptional(keys.initiative, readInitiative) ?? {
      initiative: null,
      gauge: null,
      by: null,
    }),
  };
}

function readRounds(node: YamlNode): number {
  const rounds = parseNumber(readText(node, "`rounds`").text) ?? 0;
  return Number.isInteger(rounds) && rounds >= 1 && rounds <= LIMITS.rounds
    ? rounds
    : refuse(
        node,
        `\`rounds\` is a whole number from 1 to ${grouped(LIMITS.rounds)}, written without commas. For no cap, leave the line out.`,
      );
}

function readSummonSlots(node: YamlNode): number {
  const most = LIMITS.summonSlots;
  const slots = (node.kind === "text" && parseNumber(node.text)) || 0;
  return Number.isInteger(slots) && slots >= 1 && slots <= most
    ? slots
    : refuse(
        node,
        `\`summons\` is how many summoned fighters each side can have at once: a whole number from 1 to ${most}. A script says who, as in \`summon("Wolf")\`.`,
      );
}

function readSides(node: YamlNode): Rulebook["sides"] {
  if (node.kind !== "list" || node.items.length !== 2) {
    refuse(
      node,
      "`sides` names the two roles, the first side's first, as in `sides: [attacker, defender]`. A fight has just two sides, though each may be a team.",
    );
  }
  const labels = new Labels();
  const role = (index: number, owner: string): string =>
    labels.claim(readText(node.items[index], "A side's name"), owner);
  return [role(0, "the first side"), role(1, "the second side")];
}
