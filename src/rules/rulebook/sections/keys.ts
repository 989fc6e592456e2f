import { LIST_KEYS } from "../../model.js";
import type { YamlNode } from "../../yaml/node.js";

// The keys of each part of a rulebook. A test holds the JSON Schema to these.

export const CLASS_KEYS = [
  "aliases",
  "vars",
  "derived",
  "actions",
  "abilities",
  "events",
  "target",
  "turn",
] as const;

export const RULEBOOK_KEYS = [
  "format",
  "name",
  "about",
  "roster",
  "sheets",
  "stats",
  "constants",
  "tables",
  "vars",
  "shared",
  "derived",
  "health",
  "out",
  "rounds",
  "summons",
  "sides",
  "measures",
  "aim",
  "initiative",
  "front",
  "target",
  "turn",
  "exchange",
  "actions",
  "abilities",
  "events",
  "eventOrder",
  "classes",
  "builds",
] as const;

export const FILE_KEYS = ["file", "sheet", "encoding", ...LIST_KEYS, "skipBadRows"] as const;

export const SHEET_KEYS = ["stats", ...FILE_KEYS.filter((key) => key !== "class")] as const;

export const STAT_KEYS = [
  "type",
  "oneOf",
  "anyOf",
  "min",
  "max",
  "default",
  "refill",
  "aliases",
] as const;

export const PILE_KEYS = ["pile", "start", "open", "refill"] as const;

export const STAT_TYPES = ["integer", "number", "boolean", "dice"] as const;

export const ABILITY_KEYS = ["when", "do"] as const;

export const INITIATIVE_KEYS = ["by", "each", "ties", "wait", "round"] as const;

export const EVENT_ORDER_KEYS = ["by", "ties"] as const;

export type RulebookKeys = Partial<Record<(typeof RULEBOOK_KEYS)[number], YamlNode>>;
