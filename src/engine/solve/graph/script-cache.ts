import { finish, type Work } from "../../work.js";
import { BoxTree } from "../turn/boxes.js";
import type { Effects, Run } from "../turn/effects.js";
import type { Pause } from "../turn/pauses.js";
import type { World } from "../turn/worlds.js";
import { type Change, Changes } from "./changes.js";
import type { IdleTurns } from "./idle-turns.js";
import type { Cue } from "./schedule.js";
import { isSameWay, stirWay, type Way, type Ways } from "./ways.js";

/** A rough count of the numbers that the cache may hold before it is emptied. */
const MOST_REMEMBERED = 8_000_000;

/** What the fighters' scripts do, worked out once for each box of states. */
export class ScriptCache {
  private readonly effects: Effects;
  private readonly idleTurns: IdleTurns | null;
  /** By the id of a cue, and of a pause. */
  private trees: BoxTree<Ways>[] = [];
  private pauseTrees: BoxTree<Ways>[] = [];
  private changes: Changes[] = [];
  private readonly byHash: Map<number, Ways> = new Map();
  private readonly found: Change[] = [];
  private remembered: number = 0;
  private count: number = 0;
  private learning: Work<Ways> | null = null;

  constructor(effects: Effects, idleTurns: IdleTurns | null) {
    this.effects = effects;
    this.idleTurns = idleTurns;
    this.forget();
  }

  /**
   * From the script's start, or from a pause in it. Null if it is still being worked out: give up
   * the thread, and then ask the same again.
   */
  ofTurn(cue: Cue, pause: Pause | null, state: number[]): Ways | null {
    const known = this.treeOf(cue, pause).find(state);
    if (known) {
      return known;
    }
    this.learning ??= this.learn(cue, pause, state);
    const step = this.learning.next();
    this.learning = step.done ? null : this.learning;
    return step.done ? step.value : null;
  }

  ofInitiative(cue: Cue, state: number[]): Ways {
    return this.treeOf(cue, null).find(state) ?? finish(this.learn(cue, null, state));
  }

  private treeOf(cue: Cue, pause: Pause | null): BoxTree<Ways> {
    const trees = pause ? this.pauseTrees : this.trees;
    const { id } = pause ?? cue;
    trees[id] ??= new BoxTree();
    return trees[id];
  }

  private *learn(cue: Cue, pause: Pause | null, state: number[]): Work<Ways> {
    const { effects } = this;
    if (this.changes.reduce((sum, { size }) => sum + size, this.remembered) > MOST_REMEMBERED) {
      this.forget();
    }
    const run = yield* pause
      ? effects.ofPause(cue.script, pause, state)
      : effects.ofScript(cue.script, cue.fighter, state);
    const learnt = this.shared(this.waysIn(run, cue, state));
    this.remembered += 60 * run.box.length;
    if (!pause) {
      this.idleTurns?.note(cue, run.box, learnt.ways);
    }
    this.treeOf(cue, pause).add(state, run.box, learnt);
    return learnt;
  }

  /** Many boxes have the same ways. With one copy of those, they stay in the processor's cache. */
  private shared(ways: readonly Way[]): Ways {
    const hash = ways.reduce(stirWay, 0) >> 2;
    let known = this.byHash.get(hash);
    if (
      known?.ways.length !== ways.length ||
      !known.ways.every((it, at) => isSameWay(it, ways[at]))
    ) {
      known = { id: this.count++, ways };
      this.byHash.set(hash, known);
      this.remembered += 20 * ways.length;
    }
    return known;
  }

  private waysIn({ pairs }: Run, { script }: Cue, state: number[]): Way[] {
    const { layout, worlds } = this.effects.context;
    const ways: Way[] = [];
    for (const [pair, ends] of pairs.entries()) {
      for (const end of ends) {
        const { chance, values } = end;
        const changes = this.changesIn(end, state);
        const answer = script.answer === null ? 0 : values[layout.firstRegister + script.answer];
        ways.push({ chance, changes, answer, pause: values[layout.choiceVariable] | 0, pair });
        worlds.release(end);
      }
    }
    return ways;
  }

  private changesIn(end: World, state: number[]): Change[] {
    const { changes, found } = this;
    let count = 0;
    for (let fighter = 0; fighter < changes.length; fighter++) {
      const change = changes[fighter].in(end, state);
      if (change) {
        found[count++] = change;
      }
    }
    // Millions of these are kept, and a slice has no spare room, as a filtered array does.
    return found.slice(0, count);
  }

  private forget(): void {
    const { firstVariable } = this.effects.context.layout;
    this.changes = firstVariable
      .slice(1)
      .map((to, at) => new Changes(at, firstVariable[at], to - firstVariable[at]));
    this.trees = [];
    this.pauseTrees = [];
    this.byHash.clear();
    this.remembered = 0;
  }
}
