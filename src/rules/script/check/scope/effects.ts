import { quote } from "../../../../core/text.js";
import type { Source } from "../../../yaml/source.js";

/**
 * Something that a script does which not every place allows. `outside` is a look at anything but
 * the fighter itself, `theirVar` a read of another's var, and a number a read of that var of its own.
 */
export type Effect =
  "rolls" | "chooses" | "changes" | "outside" | "standing" | "theirVar" | "sharedVar" | number;

/** Where a script first has an effect: at `origin`, or at `at` by calling `through`. */
export interface Cause {
  readonly at: number;
  readonly origin: number;
  readonly through: string | null;
}

export type EffectCauses = Map<Effect, Cause>;

/** Gives the reason that a place refuses an effect, or null where it allows it. */
export type Restriction = (effect: Effect) => string | null;

export function addEffect(effects: EffectCauses, effect: Effect, cause: Cause): void {
  if (!effects.has(effect)) {
    effects.set(effect, cause);
  }
}

export function enforce(source: Source, effects: EffectCauses, restriction: Restriction): void {
  for (const [effect, { at, origin, through }] of effects) {
    const reason = restriction(effect);
    if (reason) {
      const how =
        through && ` It does so through ${quote(through)}, on line ${source.lineAt(origin).line}.`;
      source.report(at, `${reason}${how ?? ""}`);
    }
  }
}

export function changesNothing(place: string): Restriction {
  return (effect) =>
    effect === "changes" ? `${place} may only look at the fight, but this changes it.` : null;
}

export function choosesNothing(place: string): Restriction {
  return (effect) =>
    effect === "chooses"
      ? `${place} may not make a choice, but this does. Choose in a script, and keep the pick in a \`let\` or a var.`
      : changesNothing(place)(effect);
}

export function onlyReads(place: string, advice: string): Restriction {
  return (effect) =>
    effect === "rolls"
      ? `${place} may not roll dice or pick at random, but this does. ${advice}`
      : choosesNothing(place)(effect);
}

const LET_IT_FIRST = "Roll first, as in `let roll = d6`, and use that name here.";

export const FOR_EACH_MEMBER: Restriction = onlyReads(
  "A formula asked of each member of a list",
  LET_IT_FIRST,
);
export const IN_HABIT: Restriction = onlyReads(
  "A habit",
  `${LET_IT_FIRST} To pick at random, leave the habit out.`,
);
export const IN_AVERAGE: Restriction = (effect) =>
  effect === "rolls"
    ? "`average` cannot work out the mean of a roll in this place. It takes dice that are added, subtracted or multiplied, or divided by a plain number, as in `average(2d6 + 1)`."
    : choosesNothing("`average`")(effect);
export const IN_SAY: Restriction = onlyReads("A formula inside `say`", LET_IT_FIRST);
export const IN_WHEN: Restriction = onlyReads("An ability's `when`", "Roll in its `do` instead.");
export const IN_DERIVED: Restriction = onlyReads(
  "A derived value",
  "Make it an action that returns the roll.",
);

export const IN_EVENT_ORDER: Restriction = onlyReads(
  "`eventOrder`",
  "To leave the order to chance, write `ties: random`.",
);

export const IN_FRONT: Restriction = onlyReads(
  "`front`",
  "Roll in a script, keep the result in a var, and read that.",
);

function readsOnlyItself(place: string): Restriction {
  return (effect) => {
    if (effect === "sharedVar") {
      return `${place} may not read a shared var. Copy what it needs into a var of each fighter.`;
    }
    return effect === "outside" || effect === "standing"
      ? `${place} may read only the fighter's own stats, vars and derived values, with constants and tables, but this reads something else.`
      : onlyReads(place, "Roll in the turn, and keep the result in a var.")(effect);
  };
}

/** `wait` is that var's field, under a speed gauge. */
export function inOut(wait: number | undefined): Restriction {
  return (effect) =>
    effect === wait
      ? "`out` may not read `wait`, which changes between turns, where nobody can fall. Set a var in an event, and read that."
      : readsOnlyItself("`out`")(effect);
}

export function inHealth(ownField: number): Restriction {
  return (effect) =>
    effect === ownField
      ? "The health cannot be worked out from its own starting value."
      : readsOnlyItself("The health")(effect);
}

/** `unset` names each var that has no value yet, by its field. */
export function inVars(unset: ReadonlyMap<number, string>): Restriction {
  return (effect) => {
    if (typeof effect === "number") {
      const name = unset.get(effect);
      return name
        ? `Vars are set in order, and this reads ${quote(name)} before it is set. A var can use only those above it.`
        : null;
    }
    if (effect === "theirVar") {
      return "A var's starting formula may read other fighters' stats, but this reads one of their vars, which may not be set yet.";
    }
    if (effect === "standing") {
      return "A var's starting formula may not ask who is standing, because that is decided only once the vars are set.";
    }
    return onlyReads(
      "A var's starting formula",
      "Roll in the `start` event, under `events`.",
    )(effect);
  };
}
