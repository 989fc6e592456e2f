import { finish, type Work } from "../../work.js";
import { BoxTree } from "../turn/boxes.js";
import type { Effects } from "../turn/effects.js";
import { type Change, Changes } from "./changes.js";
import type { Cue } from "./schedule.js";

/** One way that a script can end. */
export interface Way {
  readonly chance: number;
  readonly changes: readonly Change[];
  readonly answer: number;
}

/** All that a script can do from some box of states. */
export interface Ways {
  readonly id: number;
  readonly ways: readonly Way[];
}

/** A rough count of the numbers that the cache may hold before it is emptied. */
const MOST_REMEMBERED = 8_000_000;

/** What the fighters' scripts do, worked out once for each box of states. */
export class ScriptCache {
  private readonly effects: Effects;
  /** By cue. */
  private trees: BoxTree<Ways>[] = [];
  private changes: Changes[] = [];
  private remembered: number = 0;
  private count: number = 0;
  private learning: Work<Ways> | null = null;

  constructor(effects: Effects) {
    this.effects = effects;
    this.forget();
  }

  /** Null if it is still being worked out: ask again, about the same turn, after a pause. */
  ofTurn(cue: Cue, state: number[]): Ways | null {
    const known = this.treeAt(cue.id).find(state);
    if (known) {
      return known;
    }
    this.learning ??= this.learn(cue, state);
    const step = this.learning.next();
    this.learning = step.done ? null : this.learning;
    return step.done ? step.value : null;
  }

  ofInitiative(cue: Cue, state: number[]): Ways {
    return this.treeAt(cue.id).find(state) ?? finish(this.learn(cue, state));
  }

  private treeAt(index: number): BoxTree<Ways> {
    this.trees[index] ??= new BoxTree();
    return this.trees[index];
  }

  private *learn({ script, fighter, id }: Cue, state: number[]): Work<Ways> {
    const { layout, worlds } = this.effects.context;
    if (this.changes.reduce((sum, { size }) => sum + size, this.remembered) > MOST_REMEMBERED) {
      this.forget();
    }
    const { box, ends } = yield* this.effects.ofScript(script, fighter, state);
    const ways = ends.map((end) => {
      const changes = this.changes.map((each) => each.in(end, state)).filter((it) => it !== null);
      const answer = script.answer === null ? 0 : end.values[layout.firstRegister + script.answer];
      worlds.release(end);
      return { chance: end.chance, changes: changes, answer };
    });
    this.remembered += 20 * ways.length + 60 * box.length;
    const learnt = { id: this.count++, ways };
    this.treeAt(id).add(state, box, learnt);
    return learnt;
  }

  private forget(): void {
    const { firstSlot } = this.effects.context.layout;
    this.changes = firstSlot
      .slice(1)
      .map((to, at) => new Changes(at, firstSlot[at], to - firstSlot[at]));
    this.trees = [];
    this.remembered = 0;
  }
}
