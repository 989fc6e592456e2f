import type { Plan, Script, Steps } from "../../plan/plan.js";
import { finish, type Work } from "../../work.js";
import { BoxTree } from "./boxes.js";
import { Branching, type Setting } from "./branching.js";
import { withLateDraws } from "./late-draws.js";
import { Liveness } from "./liveness.js";
import { isShiftable, Reader } from "./reader.js";
import { FIXED, merge, type World } from "./worlds.js";

/** A fighter's new row: each value is its offset, plus the starting value of its source if it has one. */
export interface Change {
  readonly fighter: number;
  readonly sources: readonly number[];
  readonly offsets: readonly number[];
  /** Whether it reads no other fighter, so that one row always leads to the same. */
  readonly local: boolean;
  /** For `Rows`: by row, the row that it leads to plus 1, or 0 if that is not known. */
  kept: Int32Array;
  uses: number;
}

export interface Result {
  readonly chance: number;
  readonly changes: readonly Change[];
  readonly answer: number;
}

/** All that a script can do from some box of states. */
export interface Effect {
  readonly id: number;
  readonly results: readonly Result[];
}

/** A rough count of the numbers that a match's remembered effects may hold before they are dropped. */
const MOST_REMEMBERED = 12_000_000;

const NOTHING_KEPT = new Int32Array(0);

interface Prepared {
  readonly steps: Steps;
  readonly liveness: Liveness;
}

const prepared: WeakMap<Script, Prepared> = new WeakMap();

function prepare(written: Script): Prepared {
  const steps = withLateDraws(written.body);
  const ready = {
    steps,
    liveness: new Liveness(steps, written.answer === null ? [] : [written.answer]),
  };
  prepared.set(written, ready);
  return ready;
}

/** Works out what the fighters' turns and initiative do, once for each box of states. */
export class Effects {
  /** The most that any one script has lost in ways too faint to follow. */
  mostDropped: number = 0;
  private readonly plan: Plan;
  private readonly setting: Setting;
  /** By which slots hold fractions, since a range of whole numbers says nothing about those. */
  private readonly trees: Map<string, BoxTree<Effect>[]> = new Map();
  private remembered: number = 0;
  private count: number = 0;
  private lesson: Work<Effect> | null = null;

  constructor(plan: Plan, setting: Setting) {
    this.plan = plan;
    this.setting = setting;
  }

  /** Null if it is still being worked out: ask again, about the same turn, after a pause. */
  ofTurn(script: Script, fighter: number, state: Float64Array): Effect | null {
    const tree = this.treeFor(2 * fighter, state);
    const known = tree.find(state);
    if (known) {
      return known;
    }
    this.lesson ??= this.learn(script, fighter, state, tree);
    const step = this.lesson.next();
    this.lesson = step.done ? null : this.lesson;
    return step.done ? step.value : null;
  }

  ofInitiative(script: Script, fighter: number, state: Float64Array): Effect {
    const tree = this.treeFor(2 * fighter + 1, state);
    return tree.find(state) ?? finish(this.learn(script, fighter, state, tree));
  }

  private treeFor(script: number, state: Float64Array): BoxTree<Effect> {
    let fractions = "";
    for (let slot = 0; slot < state.length; slot++) {
      if (!isShiftable(state[slot])) {
        fractions += `${slot},`;
      }
    }
    let trees = this.trees.get(fractions);
    if (!trees) {
      trees = [];
      this.trees.set(fractions, trees);
    }
    trees[script] ??= new BoxTree();
    return trees[script];
  }

  private *learn(
    script: Script,
    fighter: number,
    state: Float64Array,
    tree: BoxTree<Effect>,
  ): Work<Effect> {
    const { plan, setting } = this;
    const { layout, state: stage, budget } = setting;
    const { steps, liveness } = prepared.get(script) ?? prepare(script);
    budget.spendSteps(50 + layout.width);

    const values = Array.from({ length: layout.width }, (_, slot) => state[slot] ?? 0);
    const sources = values.map((_, slot) => (slot < layout.stateSlots ? slot : FIXED));
    if (script.fighter.op === "register") {
      values[layout.firstRegister + script.fighter.index] = fighter;
    }
    const reader = new Reader(plan, stage, layout, state);
    const branching = new Branching(setting, reader, liveness);
    const worlds = yield* branching.run(steps, [{ chance: 1, steps: 0, values, sources }]);
    this.mostDropped = Math.max(this.mostDropped, branching.dropped);
    const results = (script.answer === null ? merge(worlds, layout.stateSlots, []) : worlds).map(
      (world) => ({
        chance: world.chance,
        changes: this.changesIn(world, state),
        answer:
          script.answer !== null
            ? reader.exact({ op: "register", index: script.answer }, world)
            : 0,
      }),
    );

    const effect = { id: this.count++, results };
    tree.add(state, reader.box, effect);
    this.remembered += (results.length + 2) * (40 + 2 * layout.stateSlots);
    if (this.remembered > MOST_REMEMBERED) {
      this.trees.clear();
      this.remembered = 0;
    }
    return effect;
  }

  private changesIn({ values, sources }: World, state: Float64Array): Change[] {
    const { firstSlot } = this.setting.layout;
    const changes: Change[] = [];
    for (let fighter = 0; fighter < firstSlot.length - 1; fighter++) {
      const [from, to] = [firstSlot[fighter], firstSlot[fighter + 1]];
      const own = sources.slice(from, to);
      const offsets = own.map(
        (source, index) => values[from + index] - (source === FIXED ? 0 : state[source]),
      );
      if (own.some((source, index) => source !== from + index || offsets[index] !== 0)) {
        const local = own.every((source) => source === FIXED || (source >= from && source < to));
        changes.push({ fighter, sources: own, offsets, local, kept: NOTHING_KEPT, uses: 0 });
      }
    }
    return changes;
  }
}
