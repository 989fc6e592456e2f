import type { Rulebook } from "../../model.js";
import type { Declarations } from "../../script/check/scope/declarations.js";
import { parseFormula } from "../../script/syntax/parse.js";
import type { FormulaSyntax } from "../../script/syntax/syntax.js";
import { readOptional, refuse, type YamlMap, type YamlNode } from "../../yaml/node.js";
import { parseNumber, readKeys, readOneOf, readText } from "../../yaml/values.js";
import { INITIATIVE_KEYS } from "./keys.js";

/** Without the key all three are null. With it there is a formula, and one of the other two. */
export interface InitiativeSettings {
  readonly initiative: Rulebook["initiative"];
  readonly gauge: Declarations["gauge"];
  /** Under a gauge, the formula for a wait. */
  readonly by: FormulaSyntax | null;
}

type InitiativeKeys = Partial<Record<(typeof INITIATIVE_KEYS)[number], YamlNode>>;

const GAUGE_EXAMPLE = "`initiative: { wait: 10000 / speed, round: 100 }`";

export function readInitiative(node: YamlNode): InitiativeSettings {
  const keys: InitiativeKeys =
    node.kind === "map" ? readKeys(node, "`initiative`", INITIATIVE_KEYS) : { by: node };
  const ties =
    readOptional(keys.ties, (it) => readOneOf(it, "`ties`", ["listed", "random"] as const)) ??
    "listed";
  if (keys.wait && node.kind === "map") {
    const round = readRoundLength(node, keys);
    const { key } = node.entries[node.entries.findIndex(({ value }) => value === keys.wait)];
    return { initiative: null, gauge: { key, round, ties }, by: parseFormula(keys.wait) };
  }
  if (keys.round) {
    refuse(
      keys.round,
      `\`round\` is how long a round lasts under a speed gauge, so it needs \`wait\`, as in ${GAUGE_EXAMPLE}. To roll again each round, write \`each: round\`.`,
    );
  }
  const each = readOptional(keys.each, (it) =>
    readOneOf(it, "`each`", ["fight", "round"] as const),
  );
  return {
    initiative: { each: each ?? "fight", ties },
    gauge: null,
    by: parseFormula(
      keys.by ??
        refuse(
          node,
          "`initiative` needs `by:` and a formula, such as `by: speed`. To let `ties` alone decide, write `by: 0`.",
        ),
    ),
  };
}

/** Whether this is an `initiative` that leaves `each` to its default. */
export function lacksEach(node: YamlNode | undefined): boolean {
  const keys = node?.kind === "map" ? node.entries.map(({ key }) => key.text) : [];
  return node !== undefined && !keys.includes("each") && !keys.includes("wait");
}

function readRoundLength(node: YamlMap, keys: InitiativeKeys): number {
  for (const key of ["by", "each"] as const) {
    readOptional(keys[key], (it) =>
      refuse(
        it,
        `Under a speed gauge the lowest \`wait\` goes next, so there is no \`${key}\` beside it. Keep one of the two.`,
      ),
    );
  }
  const written =
    keys.round ??
    refuse(node, `A speed gauge needs \`round\`, the time that one lasts, as in ${GAUGE_EXAMPLE}.`);
  const length = parseNumber(readText(written, "`round`").text) ?? 0;
  return Number.isSafeInteger(length) && length >= 1
    ? length
    : refuse(written, "`round` is a whole number, 1 or more, written without commas.");
}
