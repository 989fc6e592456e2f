import type { ChoiceAdvice } from "../../analysis/advise/choice/advice.js";
import type { AdvisedPosition } from "../../analysis/advise/choice/policy.js";
import type { FighterState, Value } from "../../core/events.js";
import { printable } from "../../core/text.js";
import { possessive } from "../parts/sides.js";
import { showValue, showValues } from "../parts/values.js";

const LONGEST_POSITION = 80;
/** A stat of a fighter who is known by name, as in a party. */
const NAMED_STAT = /^(?!(?:me|foe)\.)(.+)\.([^.()"]+)$/;

/** Where positions are long, a list is shown only if the pick is from it. The CSV has them whole. */
export function positionsOf(choice: ChoiceAdvice): (at: AdvisedPosition) => string {
  const { subject, losses, mixes } = choice;
  const all = [...losses, ...mixes].map(({ values }) => values);
  const isCut = (name: string): boolean =>
    all.some((values) => showValues(values).length > LONGEST_POSITION) &&
    all.some((values) => String(values[name]).includes(", ")) &&
    !subject.split(" ").includes(name);
  return ({ values }) => {
    const kept = Object.entries(values).filter(([name]) => !isCut(name));
    const more = kept.length < Object.keys(values).length ? " …" : "";
    return showPosition(Object.fromEntries(kept)) + more || "every time";
  };
}

/** "hp 15, foe.hp 18", or in a party "Thief's pick in round 2: Thief (hp 9, mana 2), Imp 1 (hp 7)". */
function showPosition({ fighter, roundNumber, ...values }: FighterState): string {
  const byName = new Map<string, Record<string, Value>>();
  for (const [name, value] of Object.entries(values)) {
    const [, owner = "", stat = name] = NAMED_STAT.exec(name) ?? [];
    byName.set(owner, { ...byName.get(owner), [stat]: value });
  }
  const fighters = [...byName].flatMap(([owner, stats]) =>
    owner ? `${printable(owner)} (${showValues(stats)})` : [],
  );
  const who = fighter === undefined ? "" : `${possessive(showValue(fighter))} pick`;
  const when = roundNumber === undefined ? "" : `round ${showValue(roundNumber)}`;
  const join = (separator: string, ...parts: string[]): string =>
    parts.filter(Boolean).join(separator);
  const facts = join("; ", showValues(byName.get("") ?? {}), fighters.join(", "));
  return join(": ", join(" in ", who, when), facts);
}
