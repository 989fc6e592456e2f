import type { Formula } from "../../../program.js";
import type { FormulaSyntax, SyntaxOf } from "../../syntax/syntax.js";
import { namedBy, possibleWords } from "../scope/possible-words.js";
import type { Scope } from "../scope/scope.js";
import { known, typeName } from "../scope/types.js";
import { isOwnName } from "./lists.js";

/** The roster is not read yet, so its rulebook keeps a list of the fighters that it must have. */
export function checkSummon(
  scope: Scope,
  [input]: readonly FormulaSyntax[],
  call: SyntaxOf<"call">,
): Formula {
  const { checker } = scope;
  const { book } = checker;
  if (book.summonSlots === 0) {
    scope.refuse(
      call,
      "`summon` needs room. Add a line such as `summons: 4` to the rulebook: how many summoned fighters each side can have at once.",
    );
  }
  if (input.kind === "name" && /^\p{Lu}/u.test(input.name) && !isOwnName(scope, input.name)) {
    scope.refuse(input, `A fighter's name goes in quotes, as in \`summon("${input.name}")\`.`);
  }
  const name = known(scope.formula(input));
  if (name.type !== "word") {
    scope.refuse(
      input,
      `\`summon\` takes the name of a fighter in the roster, as in \`summon("Wolf")\`, but this is ${typeName(name.type)}.`,
    );
  }
  scope.note("changes", call);
  const words: number[] = [];
  checker.afterAll(() => {
    for (const [word, origin] of possibleWords(checker, name, call.at)) {
      const summonable = checker.summonable.get(word) ?? {
        ...namedBy(checker, name, word, origin),
        byClasses: [],
      };
      const byClasses = [...new Set([...summonable.byClasses, book.classes.indexOf(scope.class)])];
      checker.summonable.set(word, { ...summonable, byClasses });
      words.push(word);
    }
  });
  return { kind: "summon", type: "fighter", at: scope.position(call), name, words };
}
