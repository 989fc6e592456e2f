import { didYouMean } from "../../../../core/names.js";
import { listed } from "../../../../core/text.js";
import type { FighterList, Formula, Selection, ValueType } from "../../../program.js";
import type { Argument, FormulaSyntax, Name, SyntaxOf } from "../../syntax/syntax.js";
import { FOR_EACH_MEMBER } from "../scope/effects.js";
import { hintForSheet } from "../scope/row-values.js";
import type { Scope } from "../scope/scope.js";
import { isList, known, literalOf, typeOfMember } from "../scope/types.js";
import { checkWhole } from "./dice.js";

export const FIGHTER_LISTS: readonly string[] = ["foes", "allies", "fallen", "everyone"];

/** The type that each function gives. Null is that of the list's members. */
const LIST_ONLY = { first: null, random: null, count: "number", any: "boolean" } as const;
const WITH_FORMULA = { lowest: null, highest: null, sum: "number" } as const;

export const LIST_FUNCTIONS: readonly string[] = [
  ...Object.keys(LIST_ONLY),
  ...Object.keys(WITH_FORMULA),
];

/** Whether the rulebook uses a name, for any class. Its own names hide the language's newer ones. */
export function isOwnName(scope: Scope, name: string): boolean {
  return (
    scope.locals.has(name) ||
    scope.meaningOf(name) !== null ||
    scope.checker.book.classes.some(({ vars, derived }) => vars.has(name) || derived.has(name))
  );
}

export function isFighterList(scope: Scope, name: string): name is FighterList {
  return FIGHTER_LISTS.includes(name) && !isOwnName(scope, name);
}

/** Binds the member's name, so call it inside `scope.block`. */
export function checkSelection(scope: Scope, { member: name, value, where }: Argument): Selection {
  const { list, type } = checkList(scope, value);
  if (where && !name) {
    scope.refuse(
      value,
      type === "fighter"
        ? `Name the fighter that \`where\` asks about, as in \`each in ${list} where each.hp < 10\`. A bare stat is always the acting fighter's own.`
        : "Name the member that `where` asks about, by writing `each in` before the list.",
    );
  }
  const member = { name: name?.name ?? null, type, reassigned: false };
  if (typeof list !== "string") {
    scope.checker.origins.add(member, list);
  }
  if (name) {
    scope.bind(name, { local: member, isLoopName: true });
  }
  const filter = where && scope.restricted(FOR_EACH_MEMBER, () => scope.typed(where, "boolean"));
  return { list, member, where: filter };
}

/** A list, and the type of its members. */
function checkList(
  scope: Scope,
  node: FormulaSyntax,
): { list: Selection["list"]; type: ValueType } {
  const name = node.kind === "name" ? node.name : null;
  if (name !== null && isFighterList(scope, name)) {
    scope.note("outside", node);
    return { list: name, type: "fighter" };
  }
  const isUnknown = name !== null && !scope.locals.has(name) && !scope.meaningOf(name);
  const list = isUnknown ? null : known(scope.formula(node));
  if (list && isList(list.type)) {
    return { list, type: typeOfMember(list.type) };
  }
  const { book, fieldTypes } = scope.checker;
  const own = [...book.fields].flatMap(([each, field]) =>
    isList(fieldTypes[field] ?? "unknown") ? each : [],
  );
  const lists = [...FIGHTER_LISTS, ...own];
  const hint = isUnknown ? hintForSheet(book, name) || didYouMean(name, lists) : "";
  return scope.refuse(
    node,
    `A list belongs here: ${listed([...lists, "range(1, n)"], "or")}.${hint}`,
  );
}

export function checkRange(scope: Scope, inputs: readonly FormulaSyntax[], call: Name): Formula {
  const [low, high] = inputs.map((input) => checkWhole(scope, input, "Each end of `range`"));
  const [from, to] = [low, high].map(literalOf);
  const at = scope.position(call);
  if (from !== null && to !== null && from > to) {
    scope.refuse(
      call,
      `This range is empty, since it only counts up. To count down, write \`for n in range(${to}, ${from}) by n { ... }\`.`,
    );
  }
  return { kind: "range", type: "numbers", at, low, high };
}

export function checkListFunction(scope: Scope, node: SyntaxOf<"call">): Formula {
  const { name, inputs } = node;
  const at = scope.position(node);
  if (name in LIST_ONLY) {
    const kind = name as keyof typeof LIST_ONLY;
    if (inputs.length !== 1) {
      const advice =
        kind === "random" ? " For a random number, write `between(1, 10)` or `chance(30%)`." : "";
      scope.refuse(
        node,
        `\`${kind}\` takes one list, as in \`${kind}(foes)\` or \`${kind}(e in foes where e.hp < 10)\`.${advice}`,
      );
    }
    if (kind === "random") {
      scope.note("rolls", node);
    }
    const from = scope.block(() => checkSelection(scope, inputs[0]));
    return { kind, type: LIST_ONLY[kind] ?? from.member.type, at, from };
  }
  const kind = name as keyof typeof WITH_FORMULA;
  const [list, formula] = inputs;
  if (inputs.length !== 2 || !list.member || formula.member || formula.where) {
    const advice =
      kind === "sum" ? "" : ` To compare numbers, use \`${kind === "lowest" ? "min" : "max"}\`.`;
    scope.refuse(
      node,
      `\`${kind}\` takes a list and a formula, as in \`${kind}(e in foes, e.hp)\` or \`${kind}(e in foes where e.hp > 5, e.hp)\`.${advice}`,
    );
  }
  return scope.block(() => {
    const from = checkSelection(scope, list);
    const by = scope.restricted(FOR_EACH_MEMBER, () => scope.typed(formula.value, "number"));
    return { kind, type: WITH_FORMULA[kind] ?? from.member.type, at, from, by };
  });
}
