import { everyPart, fieldsStoredBy, type Part, partsOf } from "../../parts.js";
import type { Call, Routine } from "../../program.js";
import type { Linting } from "./lint.js";

/**
 * How far a side's latest pick has got. It is `shown` once it has been handed to the other side, or
 * the other side has been changed since: the picks are then plainly made one after the other.
 */
const Pick = { none: 0, unshown: 1, shown: 2 } as const;

/** What holds on one way through a script, for its own fighter and for its foe. Null once it has returned. */
type Way = readonly [mine: number, theirs: number] | null;

/** Both sides call `choose` in one exchange, as if at once, though the second would see the first's pick. */
export function lintOpenPicks(linting: Linting): void {
  const finder = new PickFinder(linting);
  for (const { turn } of linting.book.exchange ? linting.rules.classes : []) {
    finder.script(turn, [Pick.none, Pick.none]);
  }
}

class PickFinder {
  readonly #linting: Linting;
  readonly #afterRoutines: Map<Routine, Map<string, Way>> = new Map();

  constructor(linting: Linting) {
    this.#linting = linting;
  }

  script(body: readonly Part[], before: Way): Way {
    const returned: Way[] = [];
    return either([this.#through(body, before, returned), ...returned]);
  }

  #through(parts: readonly Part[], before: Way, returned: Way[]): Way {
    return parts.reduce((way, part) => way && this.#after(part, way, returned), before);
  }

  #after(part: Part, before: Way, returned: Way[]): Way {
    if (part.kind === "if") {
      const tested = this.#through([part.test], before, returned);
      return either(
        [part.yes, part.no].map((arm) => this.#through([arm].flat(), tested, returned)),
      );
    }
    const way = this.#through(partsOf(part), before, returned);
    if (!way || part.kind === "for" || part.kind === "repeat") {
      // A loop's body may not run at all.
      return either([before, way]);
    }
    const [mine, theirs] = way;
    switch (part.kind) {
      case "return":
        returned.push(way);
        return null;
      case "assign": {
        const changes = (whom: string): boolean =>
          fieldsStoredBy(part).some(({ of }) => of.kind === whom);
        return [shownIf(mine, changes("foe")), shownIf(theirs, changes("me"))];
      }
      case "call":
        return this.#afterCall(part, way);
      case "choose":
      case "chooseYes": {
        const locals = everyPart(partsOf(part), false).filter(({ kind }) => kind === "local");
        if (theirs === Pick.unshown && !this.#holdsPick(locals)) {
          this.#linting.report(
            part.at,
            "Both sides call `choose` in one exchange, so the one that picks second would know the other's pick. If they pick at once and in secret, write `let mine, theirs = chooseBoth(...)`. If it is meant to know, hand it the first pick, as in `foe.answer(pick)`.",
          );
        }
        return [Pick.unshown, theirs];
      }
      default:
        return way;
    }
  }

  #afterCall({ of, inputs, routines }: Call, before: NonNullable<Way>): Way {
    if (of.kind !== "me" && of.kind !== "foe") {
      return before;
    }
    const turned = (way: Way): Way => way && (of.kind === "me" ? way : [way[1], way[0]]);
    const [callees, others] = turned(before) ?? before;
    const isHanded = others === Pick.unshown && this.#holdsPick(everyPart(inputs, false));
    const entry: Way = [callees, shownIf(others, isHanded)];
    return turned(either(routines.map((routine) => routine && this.#afterRoutine(routine, entry))));
  }

  #afterRoutine(routine: Routine, before: Way): Way {
    const known = this.#afterRoutines.get(routine) ?? new Map<string, Way>();
    const after = known.get(`${before}`) ?? this.script(routine.body, before);
    this.#afterRoutines.set(routine, known.set(`${before}`, after));
    return after;
  }

  #holdsPick(parts: readonly Part[]): boolean {
    const origins = parts.flatMap((it) => ("type" in it ? [...this.#linting.origins.of(it)] : []));
    return everyPart(origins, false).some(({ kind }) => kind === "choose" || kind === "chooseYes");
  }
}

function shownIf(pick: number, isShown: boolean): number {
  return pick === Pick.unshown && isShown ? Pick.shown : pick;
}

function either(ways: readonly Way[]): Way {
  const open = ways.filter((way) => way !== null);
  const furthest = (side: 0 | 1): number => Math.max(...open.map((way) => way[side]));
  return open.length > 0 ? [furthest(0), furthest(1)] : null;
}
