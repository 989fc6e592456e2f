import type { Position } from "../../core/error.js";
import type { Block, Formula, Routine, Statement } from "../program.js";
import type { Source } from "../yaml/source.js";

/** The picks that may be made on one way through some script, by `me` and by `foe`. */
interface Picks {
  readonly mine: Position | null;
  readonly theirs: Position | null;
}

/** Null for a way that has returned. */
type Way = Picks | null;

const NONE: Picks = { mine: null, theirs: null };

/** Gives a notice where both sides can call `choose` on one way through an exchange. */
export function noticeOpenPicks(source: Source, exchange: Block): void {
  const finder = new PickFinder();
  finder.picksIn(exchange);
  if (finder.clash) {
    const [first, second] = finder.clash;
    const where = first.line === second.line ? "" : `, on line ${first.line}`;
    source.notice(
      second,
      `Both sides call \`choose\` in one exchange, so the one that picks second knows the other's pick${where}. If they pick at once and in secret, write \`let mine, theirs = chooseBoth(...)\`.`,
    );
  }
}

class PickFinder {
  /** The first pick found that is followed by one of the other side's, and that one. */
  clash: readonly [Position, Position] | null = null;
  private readonly ofRoutines: Map<Routine, Picks> = new Map();

  picksIn(body: Block): Picks {
    const returned: Way[] = [];
    return either([this.follow(body, NONE, returned), ...returned]) ?? NONE;
  }

  /** The picks after this part, given those before. The ways that return in it go to `returned`. */
  private follow(node: unknown, before: Way, returned: Way[]): Way {
    if (before === null || !(node instanceof Object)) {
      return before;
    }
    const through = (nodes: readonly unknown[], from: Way = before): Way =>
      nodes.reduce<Way>((way, inner) => this.follow(inner, way, returned), from);
    const part = node as Formula | Statement;
    switch (part.kind) {
      case "choose":
      case "chooseYes":
        return this.joined(before, { mine: part.at, theirs: null });
      case "if": {
        const tested = through([part.test]);
        return either([through([part.yes], tested), through([part.no], tested)]);
      }
      case "return":
        returned.push(through([part.value]));
        return null;
      case "call": {
        const called = either(part.routines.map((routine) => routine && this.ofRoutine(routine)));
        const { mine, theirs } = called ?? NONE;
        const seen = { me: { mine, theirs }, foe: { mine: theirs, theirs: mine } };
        const { kind } = part.of;
        const picks = kind === "me" || kind === "foe" ? seen[kind] : NONE;
        return this.joined(through([part.of, part.inputs]) ?? before, picks);
      }
      case "for":
      case "repeat":
        // The body may not run at all, and so not return.
        return either([before, through(Object.values(part))]);
      default:
        return through(Object.values(node));
    }
  }

  private ofRoutine(routine: Routine): Picks {
    const picks = this.ofRoutines.get(routine) ?? this.picksIn(routine.body);
    this.ofRoutines.set(routine, picks);
    return picks;
  }

  private joined(before: Picks, next: Picks): Picks {
    for (const [first, second] of [
      [before.mine, next.theirs],
      [before.theirs, next.mine],
    ]) {
      this.clash ??= first && second && [first, second];
    }
    return either([before, next]) ?? NONE;
  }
}

function either(ways: readonly Way[]): Way {
  const open = ways.filter((way) => way !== null);
  const first = (whose: keyof Picks): Position | null =>
    open.find((way) => way[whose])?.[whose] ?? null;
  return open.length > 0 ? { mine: first("mine"), theirs: first("theirs") } : null;
}
