import type { FightEvent, FighterState, FightResult } from "../core/events.js";
import { counted, grouped, listed, printable } from "../core/text.js";
import { firstFew, type Sentence, showValue, tell } from "./sentences.js";

/** One frame of a replay. Its lists are in the order of the result's `fighters`. */
export interface ReplayStep {
  /** "Round 3 · Tron". */
  readonly heading: string;
  readonly round: number;
  /** Whose turn it is, and against whom. Null for initiative and for rounds left out of the log. */
  readonly actor: number | null;
  readonly target: number | null;
  readonly sentences: readonly Sentence[];
  /** After the step. */
  readonly states: readonly FighterState[];
  readonly standing: readonly boolean[];
}

export interface Replay {
  /** Safe to print, and told apart where two fighters share one. */
  readonly names: readonly string[];
  readonly steps: readonly ReplayStep[];
  readonly verdict: string;
}

/** Any fight, turn by turn, in words that suit a terminal and a page alike. */
export function narrate(result: FightResult): Replay {
  const names = distinctNames(result);
  const states = result.fighters.map(({ start }) => start);
  const standing = standingAtStart(result);
  const steps: ReplayStep[] = [];
  let round = 0;
  for (const events of splitIntoSteps(result.events)) {
    const opening = events[0];
    const from = round + 1;
    for (const event of events) {
      if (event.type === "round") {
        round = event.round;
      } else if (event.type === "change") {
        states[event.fighter] = { ...states[event.fighter], [event.stat]: event.to };
      } else if (event.type === "out" || event.type === "back") {
        standing[event.fighter] = event.type === "back";
      } else if (event.type === "skip") {
        round += event.rounds;
        states.splice(0, states.length, ...event.states);
        standing.splice(0, standing.length, ...event.standing);
      }
    }
    const sentences = tell(events, names, result.health);
    const turn = opening.type === "turn" ? opening : undefined;
    let heading = round > 0 ? `Round ${grouped(round)}` : "Before the fight";
    if (opening.type === "skip") {
      heading = showRounds(from, from + opening.rounds - 1);
      const text = `The fight goes on for ${counted(opening.rounds, "round")} that the log leaves out.`;
      sentences.unshift({ kind: "note", text });
    } else if (turn) {
      heading += turn.exchange ? "" : ` · ${names[turn.fighter]}`;
      if (events.every(({ type }) => type === "turn" || type === "roll")) {
        sentences.push({ kind: "note", text: "Nothing changes." });
      }
    }
    if (sentences.length > 0) {
      steps.push({
        heading,
        round,
        actor: turn?.fighter ?? null,
        target: turn?.target ?? null,
        sentences,
        states: [...states],
        standing: [...standing],
      });
    }
  }
  return { names, steps, verdict: verdict(result) };
}

/** "Tron wins in 9 rounds with 24 of 180 hp left." */
export function verdict(result: FightResult): string {
  const rounds = counted(result.rounds, "round");
  const when = result.turns === 0 ? "before the first turn" : `in ${rounds}`;
  switch (result.ending) {
    case "win":
      return victory(result, when);
    case "draw":
      return `It's a draw: both sides are out ${when}.`;
    case "cap":
      return `It's a draw: both sides still stand after ${rounds}, the limit.${withoutCap(result)}`;
    case "endless": {
      const { from, to } = result.loop ?? { from: result.rounds, to: result.rounds };
      const repeats = from === to ? "repeats" : "repeat";
      return `Nobody wins: the fight never ends. ${showRounds(from, to)} ${repeats} for ever.`;
    }
    case "unfinished":
      return `Nobody has won after ${rounds}, so the fight was stopped.`;
  }
}

function withoutCap(result: FightResult): string {
  if (!result.uncapped) {
    return "";
  }
  const { winner, ending } = result.uncapped;
  const rounds = counted(result.uncapped.rounds, "round");
  if (winner) {
    return ` Without it, ${distinctNames(result)[winner - 1]} would win in ${rounds}.`;
  }
  return ending === "endless"
    ? " Without it, the fight would never end."
    : ` Without it, nobody would have won after ${rounds}, the most that are ever played.`;
}

function victory(result: FightResult, when: string): string {
  const names = distinctNames(result).filter(
    (_, index) => result.fighters[index].side === result.winner,
  );
  const winners = result.fighters.filter(({ side }) => side === result.winner);
  const total = (moment: "start" | "state"): string =>
    showValue(
      winners.reduce((sum, each) => sum + Math.max(0, Number(each[moment][result.health])), 0),
    );
  const who = names.length > 4 ? firstFew(names, 3) : listed(names, "and");
  const left = `${total("state")} of ${total("start")} ${printable(result.health)} left`;
  return `${who} ${names.length === 1 ? "wins" : "win"} ${when} with ${left}.`;
}

function showRounds(from: number, to: number): string {
  return from === to ? `Round ${grouped(from)}` : `Rounds ${grouped(from)} to ${grouped(to)}`;
}

/** The log, cut wherever a round, a turn or a gap begins. */
function splitIntoSteps(events: readonly FightEvent[]): FightEvent[][] {
  const all: FightEvent[][] = [];
  for (const event of events) {
    if (all.length === 0 || ["round", "turn", "skip"].includes(event.type)) {
      all.push([]);
    }
    all[all.length - 1].push(event);
  }
  return all;
}

/** A fighter can begin a fight out. The log shows that only by what happens to it first. */
function standingAtStart({ fighters, events }: FightResult): boolean[] {
  const standing = fighters.map((fighter) => fighter.standing);
  for (const event of events.toReversed()) {
    if (event.type === "out" || event.type === "back" || event.type === "turn") {
      standing[event.fighter] = event.type !== "back";
    }
  }
  return standing;
}

function distinctNames({ fighters }: FightResult): string[] {
  const names = fighters.map(({ name }) => printable(name));
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} (${names.slice(0, index + 1).filter((other) => other === name).length})`,
  );
}
