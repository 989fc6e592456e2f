import { quote } from "../../../../core/text.js";
import { LIMITS } from "../../../limits.js";
import {
  type CardMove,
  type FieldRead,
  type Formula,
  isRowList,
  sheetNameOf,
} from "../../../program.js";
import type { FormulaSyntax, SyntaxOf } from "../../syntax/syntax.js";
import type { Scope } from "../scope/scope.js";
import { known, typeName, typeOfMember } from "../scope/types.js";
import { checkWhole } from "./dice.js";

type Call = SyntaxOf<"call">;

export function checkPile(scope: Scope, name: string, node: SyntaxOf<"pile">): Formula {
  const type = scope.checker.cardLists.declarePile(name, node);
  return { kind: "pile", type, at: scope.position(node), start: node.start.text };
}

export function checkSize(scope: Scope, [input]: readonly FormulaSyntax[], call: Call): Formula {
  const advice = " For how many members any other list has, use `count`.";
  const list = checkCardList(scope, input, call, advice);
  return { kind: "size", type: "number", at: scope.position(call), list };
}

/** A `draw`, `roll`, `move` or `moveAll`. Its type is that of its cards, whether or not it gives one. */
export function checkCardMove(scope: Scope, inputs: readonly FormulaSyntax[], call: Call): Formula {
  const verb = call.name as CardMove["verb"];
  const [source, target, many] = verb === "move" ? inputs.slice(1) : inputs;
  const advice =
    verb === "roll"
      ? " Dice with numbers need no `roll`: write `2d6`, or the name of a dice stat."
      : "";
  const from = checkCardList(scope, source, call, advice);
  const example = `${verb}(${call.inputs[0].text.trim()}, hand, 3)`;
  const where = verb.startsWith("move") ? "" : ` How many comes after the pile: \`${example}\`.`;
  const to = target ? checkCardList(scope, target, call, where) : null;
  if (to && to.type !== from.type) {
    scope.refuse(
      target,
      `This list holds rows of ${quote(sheetNameOf(to.type))}, so it cannot take those of ${quote(sheetNameOf(from.type))}. Name a pile that is declared with \`pile: ${sheetNameOf(from.type)}\`.`,
    );
  }
  const { cardLists } = scope.checker;
  const taken = verb === "roll" ? null : from;
  if (taken?.start || to?.start) {
    scope.refuse(
      to?.start ? target : source,
      "A list after `start` is from when the fight began, and cannot be changed. Leave out `start`.",
    );
  }
  cardLists.noteMove(taken?.field ?? null, to?.field ?? null);
  if (verb === "draw" || verb === "roll") {
    scope.note("rolls", call);
  }
  if (taken || to || (cardLists.hasRefill(from.field) && !from.start)) {
    scope.note("changes", call);
  }
  const type = typeOfMember(from.type);
  const card = verb === "move" ? scope.typed(inputs[0], type) : null;
  const [what, most] = verb === "roll" ? ["rolls", LIMITS.dice] : ["cards", LIMITS.cards];
  const count = many ? checkWhole(scope, many, `The number of ${what}`, 0, most) : null;
  return { kind: "cards", type, at: scope.position(call), verb, card, from, to, count };
}

/** Refuses a move that stands where a value is wanted, unless it gives a card. */
export function requireCard(scope: Scope, move: CardMove, call: Call): void {
  if (move.count) {
    scope.refuse(
      call,
      `With a count, \`${move.verb}\` gives nothing. Put it on a line of its own, and then go through the pile. For one card, leave the count out.`,
    );
  }
  if (move.verb.startsWith("move")) {
    scope.refuse(call, `\`${move.verb}\` gives nothing. Put it on a line of its own.`);
  }
}

function checkCardList(
  scope: Scope,
  node: FormulaSyntax,
  call: Call,
  advice: string,
): Formula & FieldRead {
  const isOfFighters = node.kind === "name" && ["foes", "allies", "fallen"].includes(node.name);
  const list = isOfFighters ? null : known(scope.formula(node));
  return list?.kind === "field" && isRowList(list.type)
    ? list
    : scope.refuse(
        node,
        `\`${call.name}\` needs a pile here, or a stat that lists a sheet's rows, but this is ${list ? typeName(list.type) : "a list of fighters"}.${advice}`,
      );
}
