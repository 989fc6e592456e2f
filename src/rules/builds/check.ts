import type { BuildRules, EarlyFormula } from "../build-rules.js";
import type { FighterClass } from "../model.js";
import { everyPart, type Part, selectionOf } from "../parts.js";
import type { Formula } from "../program.js";
import type { RulebookChecker } from "../script/check/rulebook-checker.js";
import { choosesNothing, type Restriction } from "../script/check/scope/effects.js";
import type { FormulaSyntax } from "../script/syntax/syntax.js";
import type { DeclaredBuild } from "./read.js";

/** The checker, and what it has made of the rest of the rulebook. */
interface Checked {
  readonly checker: RulebookChecker;
  readonly classes: readonly FighterClass[];
  readonly health: number;
}

interface Place {
  readonly name: string;
  readonly type: "number" | "boolean";
  readonly readsAllies: boolean;
}

const COST: Place = { name: "`cost`", type: "number", readsAllies: false };
const WHO: Place = { name: "A team's `where`", type: "boolean", readsAllies: false };
const WHERE: Place = { name: "A build's `where`", type: "boolean", readsAllies: true };

/** Checks a build's formulas for each class. Problems go to the rulebook's source. */
export function checkBuild(build: DeclaredBuild, checked: Checked): BuildRules {
  const early = (node: FormulaSyntax | null, place: Place): EarlyFormula | null =>
    node && checkEarly(node, place, checked);
  const { team, prices } = build;
  const cost = early(build.cost, COST);
  const isPrice = (part: Part): boolean =>
    prices?.sheet === null
      ? part.kind === "field" && part.field === prices.stat
      : part.kind === "cell" && part.sheet === prices?.sheet && part.stat === prices.stat;
  const inCost = partsBehind(cost?.byClass ?? [], checked);
  if (prices && !inCost.some((part) => isPrice(part) || part.kind === "unknown")) {
    const { source } = checked.checker.book;
    source.report(
      source.offsetOf(prices.at),
      `The \`cost\` does not read \`${prices.text}\`, so changing that would change no cost. Under \`prices\`, name the stat or the \`sheet.column\` that it adds up.`,
    );
  }
  return {
    ...build,
    cost,
    where: early(build.where, WHERE),
    team: team && { ...team, where: early(team.where, WHO) },
  };
}

function checkEarly(node: FormulaSyntax, place: Place, checked: Checked): EarlyFormula {
  const { checker } = checked;
  const { source, classes } = checker.book;
  const restriction: Restriction = (effect) =>
    effect === "rolls"
      ? `${place.name} may not roll dice, but this does. For their mean, use \`average\`.`
      : choosesNothing(place.name)(effect);
  const byClass = classes.map((declared) => {
    const scope = checker.scope(declared);
    return scope.restricted(restriction, () => scope.typed(node, place.type));
  });
  const parts = partsBehind(byClass, checked);
  const outside = parts.find((part) => outsideName(part, place) !== null);
  if (outside) {
    const isDirect = everyPart(byClass, false).includes(outside);
    const name = outsideName(outside, place);
    const advice =
      name === "allies"
        ? "Put a rule for the whole team in the build's own `where`."
        : `Use only a fighter's own stats${place.readsAllies ? ", `allies`" : ""} and constants.`;
    source.report(
      isDirect ? source.offsetOf(outside.at) : node.at,
      `${place.name} is read before the fight, so it cannot read \`${name}\`${isDirect ? "" : `, as this does on line ${outside.at.line}`}. ${advice}`,
    );
  }
  const fields = parts.flatMap((part) => (part.kind === "field" ? part.field : []));
  return { at: source.position(node.at), byClass, fields: [...new Set(fields)] };
}

/** The name by which a part looks at what only a fight has, if it does. */
function outsideName(part: Part, { readsAllies }: Place): string | null {
  const list = selectionOf(part)?.list;
  if (typeof list === "string") {
    return list === "allies" && readsAllies ? null : list;
  }
  return ["foe", "roundNumber", "side", "listed"].includes(part.kind) ? part.kind : null;
}

/** All that is worked out for these formulas, the starting values of the vars that they read included. */
function partsBehind(formulas: readonly Formula[], checked: Checked): Part[] {
  const parts = everyPart(formulas, true);
  const isRead = (field: number): boolean =>
    parts.some((part) => part.kind === "field" && part.field === field);
  const starts = checked.classes
    .flatMap(({ vars, health }) => [...vars, { field: checked.health, value: health }])
    .flatMap(({ field, value }) => (value && isRead(field) && !parts.includes(value) ? value : []));
  return starts.length > 0 ? partsBehind([...formulas, ...starts], checked) : parts;
}
