import type { FightEvent } from "../../core/events.js";
import { grouped, printable } from "../../core/text.js";
import { few, showValue } from "../parts/values.js";
import { type Sentence, tell } from "./sentences.js";

/** The part of a log that one step of a replay tells. */
export interface Scene {
  /** A `place` is one fighter's turn with its events, or what it has instead while it is out. */
  readonly kind: "opening" | "round" | "place" | "roundEnd" | "wave" | "skip";
  /** Whose place it is. */
  readonly fighter: number | null;
  /** The index in the log of its first entry. */
  readonly from: number;
  readonly events: FightEvent[];
}

/** What one turn or event did itself. */
interface Passage {
  /** Null for a turn, or for what comes before any. */
  readonly title: string | null;
  readonly cause: Passage | null;
  readonly depth: number;
  readonly events: FightEvent[];
}

/** Deeper events are indented no further. */
const DEEPEST = 4;
const MOST_WAITS_SHOWN = 3;

export function splitIntoScenes(events: readonly FightEvent[]): Scene[] {
  const scenes: Scene[] = [];
  events.forEach((event, from) => {
    const opened = sceneOpenedBy(event, scenes.at(-1));
    if (opened || from === 0) {
      scenes.push({ kind: "opening", fighter: null, ...opened, from, events: [] });
    }
    scenes[scenes.length - 1].events.push(event);
  });
  return scenes;
}

function sceneOpenedBy(
  event: FightEvent,
  current: Scene | undefined,
): Pick<Scene, "kind" | "fighter"> | null {
  if (event.type === "round" || event.type === "wave" || event.type === "skip") {
    return { kind: event.type, fighter: null };
  }
  if (event.type === "time") {
    return { kind: event.next === null ? "roundEnd" : "place", fighter: event.next };
  }
  const name = event.type === "event" ? event.name : event.type;
  if (name === "roundEnd") {
    return current?.kind === "roundEnd" ? null : { kind: "roundEnd", fighter: null };
  }
  const opensPlace = event.type === "turn" || name === "turnStart" || name === "turnWhileOut";
  if (!opensPlace || !("fighter" in event)) {
    return null;
  }
  // The time, or `turnStart`, may have opened this place already.
  const isOpen =
    current?.fighter === event.fighter && !current.events.some(({ type }) => type === "turn");
  return isOpen ? null : { kind: "place", fighter: event.fighter };
}

/** A scene in words, in the order that it happened. Each event is indented under what caused it. */
export function tellScene(scene: Scene, names: readonly string[], health: string): Sentence[] {
  const passages = passagesOf(scene, names);
  const told = new Map<Passage, Sentence[]>();
  for (const passage of passages) {
    const sentences = tell(passage.events, names, health);
    // An event that did nothing is shown only if it led to one that did.
    for (let it = sentences.length > 0 ? passage : null; it && !told.has(it); it = it.cause) {
      told.set(it, it === passage ? sentences : []);
    }
  }
  const latestAt: Passage[] = [];
  return passages
    .filter((passage) => told.has(passage))
    .flatMap((passage) => {
      const { title, cause, depth } = passage;
      const isUnderCause = !cause || (depth <= DEEPEST && latestAt[depth - 1] === cause);
      latestAt.length = Math.min(latestAt.length, depth);
      latestAt[depth] = passage;
      const from = isUnderCause ? "" : `, from ${cause.title ?? "the turn"}`;
      const heading: Sentence[] = title ? [{ kind: "event", text: `${title}${from}:` }] : [];
      const shown = Math.min(depth, DEEPEST);
      return [...indented(heading, shown - 1), ...indented(told.get(passage) ?? [], shown)];
    });
}

function indented(sentences: readonly Sentence[], depth: number): readonly Sentence[] {
  return depth > 0 ? sentences.map((sentence) => ({ ...sentence, depth })) : sentences;
}

function passagesOf({ kind, events, from }: Scene, names: readonly string[]): Passage[] {
  let passage: Passage = { title: null, cause: null, depth: 0, events: [] };
  const byIndex = new Map([[-1, passage]]);
  // Before the opening's first event, only a gauge's first waits can change.
  let isTimePassing = kind === "opening";
  events.forEach((event, offset) => {
    if (event.type === "turn") {
      passage = { title: null, cause: null, depth: 0, events: [] };
    } else if (event.type === "event") {
      const inputs = event.inputs.length > 0 ? `(${event.inputs.map(showValue).join(", ")})` : "";
      const title = printable(`${names[event.fighter]}'s ${event.name}${inputs} event`);
      const cause = (event.cause !== null && byIndex.get(event.cause)) || null;
      passage = { title, cause, depth: (cause?.depth ?? 0) + 1, events: [] };
    }
    if (event.type === "turn" || event.type === "event" || event.type === "time") {
      byIndex.set(from + offset, passage);
      isTimePassing = event.type === "time";
    }
    // The note on who is next tells of the waits that time has lowered.
    if (!isTimePassing || event.type !== "change") {
      passage.events.push(event);
    }
  });
  return [...new Set(byIndex.values())];
}

/** "Next: Ox in 37, then Hare and Fox in 63." */
export function tellWhoIsNext(waiting: readonly { name: string; wait: number }[]): Sentence {
  const waits = [...new Set(waiting.map(({ wait }) => wait))].sort((a, b) => a - b);
  const groups = waits.slice(0, MOST_WAITS_SHOWN).map((wait) => {
    const names = waiting.filter((it) => it.wait === wait).map(({ name }) => name);
    return `${few(names)} ${wait === 0 ? "at once" : `in ${grouped(wait)}`}`;
  });
  return { kind: "note", text: `Next: ${groups.join(", then ")}.` };
}
