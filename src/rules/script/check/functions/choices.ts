import {
  type ChoiceWording,
  type Formula,
  isRow,
  type ListChoice,
  type Statement,
} from "../../../program.js";
import { abandon } from "../../../yaml/source.js";
import type { SyntaxOf } from "../../syntax/syntax.js";
import { IN_HABIT } from "../scope/effects.js";
import type { Scope } from "../scope/scope.js";
import { typeName } from "../scope/types.js";
import { checkSelection } from "./lists.js";

export const CHOICE_FUNCTIONS: readonly string[] = ["choose", "chooseOrNone", "chooseBoth"];

const BOTH_EXAMPLE = "`let mine, theirs = chooseBoth(m in moves, m.power)`";

/** `choose` or `chooseOrNone`, or a `chooseBoth` that stands where it cannot. */
export function checkChoice(scope: Scope, node: SyntaxOf<"call">): Formula {
  if (node.name === "chooseBoth") {
    scope.refuse(node, `\`chooseBoth\` gives two picks, so name them both: ${BOTH_EXAMPLE}.`);
  }
  const [subject, habit, ...extra] = node.inputs;
  const isMisshapen = !subject || extra.length > 0 || habit?.member || habit?.where;
  if (node.name === "chooseOrNone" && (isMisshapen || subject.value.kind === "word")) {
    scope.refuse(
      node,
      "`chooseOrNone` takes a list and a habit, as in `chooseOrNone(c in hand where c.cost <= energy, c.damage)`. Without the habit, it picks at random.",
    );
  }
  if (isMisshapen) {
    scope.refuse(
      node,
      '`choose` takes a list and a habit, as in `choose(e in foes, e.atk)`, or a question and a habit, as in `choose("Run away", hp < 5)`. Without the habit, it picks at random.',
    );
  }
  noteChoice(scope, node);
  const at = scope.position(node);
  if (subject.value.kind !== "word" || subject.member || subject.where) {
    const choice = checkListChoice(scope, node);
    const { type } = choice.from.member;
    if (choice.orNone && type !== "fighter" && !isRow(type)) {
      scope.refuse(
        node,
        `Only a fighter or a row can be \`nobody\`, and each of these options is ${typeName(type)}. Use \`choose\`, with an option that stands for none.`,
      );
    }
    return { kind: "choose", type, at, choice };
  }
  if (habit?.value.kind === "word") {
    scope.refuse(
      habit.value,
      'After a question comes the habit\'s answer, as in `choose("Run away", hp < 5)`. To choose among words, list them in an `anyOf` stat, and write `choose(m in moves)`.',
    );
  }
  if (subject.value.text.trim() === "") {
    scope.refuse(subject.value, 'Say what is being decided, as in `choose("Run away", hp < 5)`.');
  }
  return {
    kind: "chooseYes",
    type: "boolean",
    at,
    habit: habit ? scope.restricted(IN_HABIT, () => scope.typed(habit.value, "boolean")) : null,
    wording: { ...wordingOf(scope, node), subject: subject.value.text },
  };
}

export function checkChooseBoth(scope: Scope, line: SyntaxOf<"letBoth">): Statement {
  const checked = scope.descend(line.at, () => checkBothChoices(scope, line));
  if (!checked) {
    for (const name of line.names) {
      scope.bind(name, { local: null, isLoopName: false });
    }
    return abandon();
  }
  const at = scope.position(line);
  const { type } = checked.own.from.member;
  const [mine, theirs] = [[checked.own], checked.foes].map((choices, seat) => {
    const local = { name: line.names[seat].name, type, reassigned: false };
    scope.bind(line.names[seat], { local, isLoopName: false });
    for (const choice of choices) {
      scope.checker.origins.add(local, { kind: "choose", type, at, choice });
    }
    return local;
  });
  return { kind: "chooseBoth", at, mine, theirs, ...checked };
}

function checkBothChoices(
  scope: Scope,
  line: SyntaxOf<"letBoth">,
): { own: ListChoice; foes: ListChoice[] } {
  const { value: node } = line;
  const isBuiltIn = !scope.class.actions.has("chooseBoth");
  if (node.kind !== "call" || node.of || node.name !== "chooseBoth" || !isBuiltIn) {
    return scope.refuse(
      line.names[1],
      `A \`let\` names one value, so give each a line of its own. Only the built-in \`chooseBoth\` gives two, as in ${BOTH_EXAMPLE}.`,
    );
  }
  const [subject, habit, ...extra] = node.inputs;
  if (!subject || subject.value.kind === "word" || extra[0] || habit?.member || habit?.where) {
    scope.refuse(
      node,
      `\`chooseBoth\` takes a list and a habit, as in ${BOTH_EXAMPLE}. For a yes or a no, choose from \`range(0, 1)\`.`,
    );
  }
  noteChoice(scope, node);
  scope.requireFoe(node);
  const own = checkListChoice(scope, node);
  const foe: Formula = { kind: "foe", type: "fighter", at: scope.position(node) };
  const scopes = scope.checker.book.classes.map((fighterClass) => scope.runBy(fighterClass));
  const foes = scopes.map((theirs) => checkListChoice(theirs, node));
  scope.addCall(
    node,
    scopes.map(({ summary }) => summary),
    foe,
  );
  return { own, foes };
}

function noteChoice(scope: Scope, node: SyntaxOf<"call">): void {
  scope.note("chooses", node);
  scope.checker.callsChoose = true;
}

function checkListChoice(scope: Scope, node: SyntaxOf<"call">): ListChoice {
  const [list, habit] = node.inputs;
  if (habit && !list.member) {
    scope.refuse(
      list.value,
      `Name the option that the habit scores, as in \`${node.name}(each in ${oneLine(list)}, ...)\`. For a yes or a no, put a question first, in quotes.`,
    );
  }
  return scope.block(() => ({
    from: checkSelection(scope, list),
    habit: habit ? scope.restricted(IN_HABIT, () => scope.typed(habit.value, "number")) : null,
    orNone: node.name === "chooseOrNone",
    wording: wordingOf(scope, node),
  }));
}

function wordingOf(scope: Scope, node: SyntaxOf<"call">): ChoiceWording {
  const [subject, habit] = node.inputs;
  return {
    at: scope.position(node),
    subject: oneLine(subject),
    habit: habit ? oneLine(habit) : null,
  };
}

function oneLine({ text }: { readonly text: string }): string {
  return text.replace(/\s+/g, " ").trim();
}
