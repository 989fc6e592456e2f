import { didYouMean } from "../../core/names.js";
import type { Formula, Selection } from "../program.js";
import { FOR_EACH_MEMBER } from "./effects.js";
import type { Scope } from "./scope.js";
import type { Argument, Written } from "./syntax.js";

const LISTS: readonly string[] = ["foes", "allies", "fallen"];

const LIST_ONLY = { first: "fighter", random: "fighter", count: "number", any: "boolean" } as const;
const WITH_FORMULA = { lowest: "fighter", highest: "fighter", sum: "number" } as const;

export const LIST_FUNCTIONS: readonly string[] = [
  ...Object.keys(LIST_ONLY),
  ...Object.keys(WITH_FORMULA),
];

export function isList(name: string): name is Selection["list"] {
  return LISTS.includes(name);
}

/** Binds the member's name, so call it inside `scope.block`. */
export function checkSelection(scope: Scope, { member: name, value, where }: Argument): Selection {
  if (value.kind !== "name" || !isList(value.name)) {
    const hint = value.kind === "name" ? didYouMean(value.name, LISTS) : "";
    return scope.refuse(value, `A list of fighters belongs here: foes, allies or fallen.${hint}`);
  }
  if (where && !name) {
    scope.refuse(
      value,
      `Name the fighter that \`where\` asks about, as in \`each in ${value.name} where each.hp < 10\`. A bare stat is always the acting fighter's own.`,
    );
  }
  scope.note("outside", value);
  const member = { type: "fighter", reassigned: false } as const;
  if (name) {
    scope.bind(name, { local: member, isLoopName: true });
  }
  const filter = where && scope.restricted(FOR_EACH_MEMBER, () => scope.typed(where, "boolean"));
  return { list: value.name, member, where: filter };
}

export function checkListFunction(scope: Scope, node: Written<"call">): Formula {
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
    return {
      kind,
      type: LIST_ONLY[kind],
      at,
      from: scope.block(() => checkSelection(scope, inputs[0])),
    };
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
    return { kind, type: WITH_FORMULA[kind], at, from, by };
  });
}
