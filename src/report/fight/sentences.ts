import type { CardPlace, CardsEvent, FightEvent } from "../../core/events.js";
import { counted, listed, printable } from "../../core/text.js";
import { isPlural } from "../parts/sides.js";
import { firstFew, showPick, showValue } from "../parts/values.js";

export interface Sentence {
  /** What it tells of, for a front end to colour it by. */
  readonly kind:
    | "ability"
    | "roll"
    | "harm"
    | "heal"
    | "say"
    | "out"
    | "back"
    | "arrival"
    | "event"
    | "note";
  readonly text: string;
  /** How far it is indented under the events that it belongs to, if at all. */
  readonly depth?: number;
}

type EventOf<Type> = Extract<FightEvent, { type: Type }>;

/** A sentence that the next few changes to its `subject` may still add `details` to. */
interface OpenSentence extends Sentence {
  readonly subject?: number;
  readonly details?: string[];
}

const MOST_LISTED = 20;
/** Past this many cards, copies are given as a count. */
const MOST_SPELT_OUT = 8;

/** The events of one turn in words. Every text is safe to print. */
export function tell(
  events: readonly FightEvent[],
  names: readonly string[],
  health: string,
): Sentence[] {
  const drafts: OpenSentence[] = [];
  events.forEach((event, index) => {
    if (event.type !== "change") {
      drafts.push(...draft(event, names, health));
    } else if (!isToldByAttack(event, events[index - 1], events[index + 1], health)) {
      addChange(drafts, event, names[event.fighter], health);
    }
  });
  return drafts.map(({ kind, text, details }) => {
    const whole = details?.length ? `${text} (${details.join(", ")})` : text;
    return { kind, text: printable(/[.!?…]$/.test(whole) ? whole : `${whole}.`) };
  });
}

function draft(event: FightEvent, names: readonly string[], health: string): OpenSentence[] {
  if (event.type === "order") {
    const order = event.order.map((fighter) => names[fighter]);
    return [{ kind: "note", text: `The order is ${firstFew(order, MOST_LISTED)}` }];
  }
  const name = "fighter" in event ? names[event.fighter] : "";
  switch (event.type) {
    case "ability":
      return [
        {
          kind: "ability",
          text: `${name} uses ${event.name}`,
          subject: event.fighter,
          details: [],
        },
      ];
    case "choice":
      return showChoice(event, name).map((text) => ({ kind: "ability", text }));
    case "roll": {
      const { owner = event.fighter } = event;
      const who = owner === null ? "A roll of" : `${names[owner]} rolls`;
      const isEmpty = event.result === null && event.faces.length === 0;
      return isEmpty ? [] : [{ kind: "roll", text: `${who} ${event.dice}: ${showRoll(event)}` }];
    }
    case "cards":
      return [
        {
          kind: event.how === "roll" && !event.to ? "roll" : "note",
          text: showCards(event, names),
        },
      ];
    case "attack":
      return [{ kind: "harm", text: `${name} hits ${names[event.target]} ${showBlow(event)}` }];
    case "say":
      return [{ kind: "say", text: `${name}: ${event.text}` }];
    case "summon": {
      const life = `${health} ${showValue(event.state[health])}`;
      return [{ kind: "arrival", text: `${name} summons ${names[event.summoned]} (${life})` }];
    }
    case "wave": {
      const newcomers = event.fighters.map((fighter) => names[fighter]);
      const text = `Wave ${event.wave} enters: ${firstFew(newcomers, MOST_LISTED)}`;
      return [{ kind: "arrival", text }];
    }
    case "ending":
      return [{ kind: "event", text: `This ends the fight: ${event.name}` }];
    case "out":
      return [{ kind: "out", text: `${name} is out!` }];
    case "back":
      return [{ kind: "back", text: `${name} stands again!` }];
    default:
      return [];
  }
}

/** "Climber draws Jab, Jab and Maul from deck into hand". */
function showCards(
  { fighter, how, count, cards, from, to }: CardsEvent,
  names: readonly string[],
): string {
  const name = names[fighter];
  const placeName = (place: CardPlace): string => {
    const isOwn = place.shared === "own" || place.fighter === fighter;
    const owner = place.shared ? "the other side" : names[place.fighter];
    return isOwn ? place.stat : `${owner}'s ${place.stat}`;
  };
  const each = cards?.flatMap((card) =>
    count > MOST_SPELT_OUT && card.count > 1
      ? `${card.name} x${card.count}`
      : Array<string>(card.count).fill(card.name),
  );
  const unseen = counted(count, how === "roll" ? "face" : "card");
  const some = each && each.length > MOST_LISTED ? firstFew(each, MOST_LISTED) : null;
  const what = each ? (some ?? listed(each, "and")) : unseen;
  const [source, target] = [placeName(from), to && placeName(to)];
  const into = target ? ` into ${target}` : "";
  switch (how) {
    case "draw":
      return `${name} draws ${what} from ${source}${into}`;
    case "roll":
      return `${name} rolls ${source}${into}: ${what}`;
    case "move":
      return `${name} moves ${what} from ${source} ${target ? `to ${target}` : "out of play"}`;
    case "refill":
      return `${name} shuffles ${source} into ${target} (${unseen})`;
  }
}

function showChoice({ kind, subject, pick, hidden }: EventOf<"choice">, name: string): string[] {
  if (hidden) {
    return [`${name} picks, unseen`];
  }
  // An ability that is picked has a sentence of its own.
  if (pick === null || kind === "ability") {
    return pick === null ? [`${name} uses no ability`] : [];
  }
  const about = kind === "yesOrNo" ? ` to "${subject}"` : kind === "secret" ? " in secret" : "";
  return [`${name} ${kind === "yesOrNo" ? "says" : "picks"} ${showPick(pick)}${about}`];
}

function showRoll({ faces, result }: EventOf<"roll">): string {
  const shown = firstFew(faces.map(String), MOST_LISTED);
  if (result === null) {
    return shown;
  }
  if (faces.length === 0 || (faces.length === 1 && faces[0] === result)) {
    return showValue(result);
  }
  const isSum = faces.reduce((sum, face) => sum + face, 0) === result;
  return isSum && faces.length <= MOST_LISTED
    ? `${faces.join(" + ")} = ${result}`
    : `${shown} → ${showValue(result)}`;
}

function showBlow({ damage, dodged, speedWorth = dodged }: EventOf<"attack">): string {
  const lost = damage - dodged;
  const [taken, dealt] = [`for ${showValue(lost)}`, `${showValue(damage)} damage`];
  const afterSpeed = `${dealt}, less ${showValue(speedWorth)} for speed`;
  if (speedWorth === dodged) {
    return dodged > 0 ? `${taken} (${afterSpeed})` : taken;
  }
  if (lost === 1 && damage - speedWorth < 1) {
    return `${taken} (${afterSpeed}, but the minimum is 1)`;
  }
  // Someone else's class may take damage by a rule of its own.
  return dodged === 0 ? taken : `${taken} (${dealt})`;
}

/** A blow's sentence already covers the wound that follows it and the bonus that it spent. */
function isToldByAttack(
  { fighter, stat }: EventOf<"change">,
  before: FightEvent | undefined,
  after: FightEvent | undefined,
  health: string,
): boolean {
  return stat === health
    ? before?.type === "attack" && before.target === fighter
    : after?.type === "attack" && after.fighter === fighter && stat === "bonus";
}

function addChange(
  drafts: OpenSentence[],
  change: EventOf<"change">,
  name: string,
  health: string,
): void {
  const { fighter, row } = change;
  const { from, to } = row ?? change;
  const stat = row ? `${row.name} count` : change.stat;
  const detail = `${stat} ${showValue(from)} → ${showValue(to)}`;
  const goes = `${stat} ${isPlural(stat) ? "go" : "goes"} from ${showValue(from)} to ${showValue(to)}`;
  const last = drafts.at(-1);
  if (stat === health && typeof from === "number" && typeof to === "number") {
    drafts.push({
      kind: to < from ? "harm" : "heal",
      text: `${name} ${to < from ? "loses" : "recovers"} ${showValue(Math.abs(to - from))}`,
      subject: fighter,
      details: [detail],
    });
  } else if (change.shared) {
    drafts.push({ kind: "note", text: `On ${name}'s side, ${goes}` });
  } else if (last?.details && last.subject === fighter) {
    last.details.push(detail);
  } else {
    drafts.push({ kind: "note", text: `${name}'s ${goes}` });
  }
}
