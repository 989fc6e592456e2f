import type { FightEvent, FighterRecord, FighterState, FightResult } from "../../core/events.js";
import { counted, grouped, listed, printable, quote } from "../../core/text.js";
import { few, showValue } from "../parts/values.js";
import { type Scene, splitIntoScenes, tellScene, tellWhoIsNext } from "./scenes.js";
import type { Sentence } from "./sentences.js";

/** One frame of a replay. Its lists are in the order of the replay's `cast`. */
export interface ReplayStep {
  /** "Round 3 · Tron". */
  readonly heading: string;
  readonly round: number;
  /** Whose turn it is, and against whom. Null where it is nobody's, and `target` also if the fighter fell first. */
  readonly actor: number | null;
  readonly target: number | null;
  readonly sentences: readonly Sentence[];
  /** After the step. */
  readonly states: readonly FighterState[];
  readonly standing: readonly boolean[];
  /** Who is in the fight at any time in the step. A summon or a later wave may not be. */
  readonly present: readonly boolean[];
}

export interface Replay {
  /** The result's fighters, and then its summons. */
  readonly cast: readonly FighterRecord[];
  /** Who is in the fight before the first step. */
  readonly presentAtStart: readonly boolean[];
  /** Safe to print, and told apart where two fighters share one. */
  readonly names: readonly string[];
  readonly steps: readonly ReplayStep[];
  readonly verdict: string;
  /** What the rules' measures came to. Null where there are none. */
  readonly measures: string | null;
}

/** Any fight, turn by turn, in words that suit a terminal and a page alike. */
export function narrate(result: FightResult): Replay {
  const names = distinctNames(result);
  const cast = castOf(result);
  const presentAtStart = cast.map(({ wave }, index) => index < result.fighters.length && !wave);
  const states = cast.map(({ start }) => start);
  const standing = standingAtStart(result).map((stands, index) => stands && presentAtStart[index]);
  const present = [...presentAtStart];
  const steps: ReplayStep[] = [];
  let round = 0;
  const scenes = splitIntoScenes(result.events);
  const hasGauge = result.events.some(({ type }) => type === "time");
  const actsWhileOut = result.events.some((event) => isEvent(event, "turnWhileOut"));
  for (const scene of scenes) {
    const { events } = scene;
    const before = round;
    const seen = [...present];
    const enter = (fighter: number, state: FighterState): void => {
      states[fighter] = state;
      standing[fighter] = present[fighter] = seen[fighter] = true;
    };
    for (const event of events) {
      if (event.type === "round") {
        round = event.round;
      } else if (event.type === "change") {
        states[event.fighter] = { ...states[event.fighter], [event.stat]: event.to };
      } else if (event.type === "cards") {
        for (const { fighter, stat, holds } of event.to ? [event.from, event.to] : [event.from]) {
          states[fighter] = { ...states[fighter], [stat]: holds };
        }
      } else if (event.type === "out" || event.type === "back") {
        standing[event.fighter] = event.type === "back";
      } else if (event.type === "summon") {
        enter(event.summoned, event.state);
      } else if (event.type === "wave") {
        for (const [index, fighter] of event.fighters.entries()) {
          enter(fighter, event.states[index]);
        }
      } else if (event.type === "gone") {
        present[event.fighter] = false;
      } else if (event.type === "skip") {
        round += event.rounds;
        Object.assign(states, event.states);
        Object.assign(standing, event.standing);
        Object.assign(seen, Object.assign(present, event.present));
      }
    }
    const sentences = [...tellSkip(events[0]), ...tellScene(scene, names, result.health)];
    const turn = events.find((event) => event.type === "turn");
    const isUnderWay = result.waiting && scene === scenes.at(-1);
    if (turn && !isUnderWay && sentences.every(({ kind }) => kind === "roll")) {
      sentences.push({ kind: "note", text: "Nothing changes." });
    }
    if (hasGauge && (sentences.length > 0 || scene.kind === "opening") && scene !== scenes.at(-1)) {
      const waiting = [...cast.keys()]
        .filter((one) => present[one] && (standing[one] || actsWhileOut))
        .map((one) => ({ name: names[one], wait: Number(states[one].wait) }));
      sentences.push(tellWhoIsNext(waiting));
    }
    if (sentences.length > 0 || isUnderWay) {
      steps.push({
        heading: headingOf(scene, names, before, round),
        round,
        actor: turn || events.some((event) => isEvent(event, "turnStart")) ? scene.fighter : null,
        target: turn && turn.target >= 0 ? turn.target : null,
        sentences,
        states: [...states],
        standing: [...standing],
        present: seen,
      });
    }
  }
  return {
    cast,
    presentAtStart,
    names,
    steps,
    verdict: verdict(result),
    measures: tellReadings(result),
  };
}

function headingOf(
  { kind, fighter, events }: Scene,
  names: readonly string[],
  before: number,
  round: number,
): string {
  if (kind === "skip") {
    return showRounds(before + 1, round);
  }
  if (round === 0) {
    return "Before the fight";
  }
  if (kind === "wave" || kind === "roundEnd") {
    return `${kind === "wave" ? "After" : "End of"} round ${grouped(round)}`;
  }
  const [opening] = events;
  const isOwn = fighter !== null && !(opening.type === "turn" && opening.exchange);
  const time = opening.type === "time" ? ` · time ${grouped(opening.time)}` : "";
  return `Round ${grouped(round)}${isOwn ? ` · ${names[fighter]}` : ""}${time}`;
}

function tellSkip(event: FightEvent): Sentence[] {
  if (event.type !== "skip") {
    return [];
  }
  const text = `The fight goes on for ${counted(event.rounds, "round")} that the log leaves out.`;
  return [{ kind: "note", text }];
}

function isEvent(event: FightEvent, name: string): boolean {
  return event.type === "event" && event.name === name;
}

/** "Tron wins in 9 rounds with 24 of 180 hp left." */
export function verdict(result: FightResult): string {
  const rounds = counted(result.rounds, "round");
  const when = result.turns === 0 ? "before the first turn" : `in ${rounds}`;
  if (result.endedBy !== undefined) {
    const end = result.winner ? victory(result, when) : `It's a draw: the fight ends ${when}`;
    return `${end} (${printable(result.endedBy)}).`;
  }
  switch (result.ending) {
    case "win":
      return `${victory(result, when)}.`;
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
      return result.waiting
        ? "The fight waits for a pick."
        : `Nobody has won after ${rounds}, so the fight was stopped.`;
  }
}

function tellReadings({ measures = [], aim }: FightResult): string | null {
  const readings = measures.map(
    ({ name, type, value }) =>
      `${quote(name)} is ${type === "boolean" ? value === 1 : showValue(value)}`,
  );
  readings.push(...(aim ? [`the aim is ${showValue(aim.value)}`] : []));
  return readings.length > 0 ? `At the end, ${listed(readings, "and")}.` : null;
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
    (_, index) => result.fighters[index]?.side === result.winner,
  );
  const winners = result.fighters.filter(({ side }) => side === result.winner);
  const total = (moment: "start" | "state"): string =>
    showValue(
      winners.reduce((sum, each) => sum + Math.max(0, Number(each[moment][result.health])), 0),
    );
  const who = few(names);
  const left = `${total("state")} of ${total("start")} ${printable(result.health)} left`;
  const summons = (result.summons ?? []).filter((it) => it.side === result.winner && it.standing);
  const help = summons.length > 0 ? ` and ${counted(summons.length, "summon")} standing` : "";
  return `${who} ${names.length === 1 ? "wins" : "win"} ${when} with ${left}${help}`;
}

function showRounds(from: number, to: number): string {
  return from === to ? `Round ${grouped(from)}` : `Rounds ${grouped(from)} to ${grouped(to)}`;
}

/** A fighter can begin a fight out. The log shows that only by what happens to it first. */
function standingAtStart(result: FightResult): boolean[] {
  const standing = castOf(result).map((fighter) => fighter.standing);
  for (const event of result.events.toReversed()) {
    if (event.type === "out" || event.type === "back" || event.type === "turn") {
      standing[event.fighter] = event.type !== "back";
    }
  }
  return standing;
}

function castOf({ fighters, summons = [] }: FightResult): FighterRecord[] {
  return [...fighters, ...summons];
}

function distinctNames(result: FightResult): string[] {
  const names = castOf(result).map(({ name }) => printable(name));
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} (${names.slice(0, index + 1).filter((other) => other === name).length})`,
  );
}
