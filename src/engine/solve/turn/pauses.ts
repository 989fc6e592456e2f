import { WhoWinsError } from "../../../core/error.js";
import { grouped } from "../../../core/text.js";
import { apply, number } from "../../plan/expressions.js";
import type { ChooseStep } from "../../plan/plan.js";
import { closedSizesFor } from "../../plan/secrets.js";
import { habitsPick } from "../../runtime/picker.js";
import { MOST_PAIRS, type PickTable } from "../minimax/choice-chain.js";
import type { ChoicePoint } from "../prepare/prepared-script.js";
import { OverBudget } from "../support/budget.js";
import type { Reader } from "./reader.js";
import type { SolveContext } from "./solve-context.js";
import { FIXED, type World } from "./worlds.js";

/** One fighter's part in a pause. */
export interface Menu {
  readonly fighter: number;
  readonly options: readonly number[];
  /** The index of the habit's pick. */
  readonly habit: number;
}

/** A script that has stopped at a choice, with all that it will still read except the fighters' substates. */
export interface Pause {
  /** Pauses are numbered from 1. */
  readonly id: number;
  readonly point: ChoicePoint;
  /** In the order of the step's pickers. */
  readonly menus: readonly Menu[];
  readonly table: PickTable;
  /** By variable: the marks and the live registers that have been written. */
  readonly held: ReadonlyMap<number, number>;
}

/** What a pause costs to make and keep, in steps, besides one for each number in it. */
const UPKEEP = 100;

const WOULD_PEEK =
  "Best play sees everything, so it cannot make this choice while the other side holds a card in a closed pile. If both sides may see the pile, give it `open: true`. If not, use the play `learned`, which sees only what a player does.";

/** Stops worlds at choices, and starts them again with the picks made. */
export class Pauses {
  private readonly context: SolveContext;
  private readonly all: Pause[] = [];
  private readonly known: Map<ChooseStep, Map<string, Pause>> = new Map();

  constructor(context: SolveContext) {
    this.context = context;
  }

  at(id: number): Pause {
    return this.all[id - 1];
  }

  /** Leaves each world with the id of its pause in the choice variable. The picker sees every die. */
  stop(point: ChoicePoint, arriving: World[], reader: Reader): World[] {
    const worlds = point.pools.reduce((all, variable) => this.reveal(variable, all), arriving);
    const { layout, eventCount } = this.context;
    const { eventLoop } = point;
    const { plan } = this.context.state;
    const closed = point.step.pickers.flatMap(({ side }) => closedSizesFor(plan, side));
    for (const world of worlds) {
      if (closed.some((size) => reader.exact(apply(">", size, number(0)), world))) {
        const { file, line, column } = plan.choices[point.step.site].at;
        throw new WhoWinsError("limit", [
          { message: WOULD_PEEK, position: { file, line, column } },
        ]);
      }
      if (eventLoop && !eventCount.isKept) {
        world.values[layout.firstRegister + eventLoop.counter] = eventLoop.from;
      }
      const written = point.variables.filter((variable) => world.sources[variable] >= FIXED);
      const held = new Map(
        written.map((variable) => [variable, reader.exactVariable(variable, world) + 0]),
      );
      const menus = this.menusIn(point.step, world, reader);
      world.values[layout.choiceVariable] = this.enrol(point, menus, held).id;
    }
    return worlds;
  }

  /** Makes a world that starts at the pause's substates go on with the picks of one pair in its table. */
  resume({ point, menus, table, held }: Pause, pair: number, world: World): void {
    const picks = [Math.floor(pair / table.counts[1]), pair % table.counts[1]];
    const picked = point.step.pickers.map(({ side, register }, seat) => [
      this.context.layout.firstRegister + register,
      menus[seat].options[picks[side - 1]],
    ]);
    for (const [variable, value] of [...held, ...picked]) {
      world.values[variable] = value;
      world.sources[variable] = FIXED;
    }
  }

  private reveal(variable: number, worlds: World[]): World[] {
    const { pools, budget, layout } = this.context;
    const variables = [...Array(layout.width).keys()];
    return worlds.flatMap((world) => {
      if (world.sources[variable] !== FIXED || !pools.has(world.values[variable])) {
        return world;
      }
      return pools.reveal(world.values[variable]).flatMap(({ chance, pool }) => {
        budget.spendSteps(2 + (layout.width >> 2));
        const next = this.context.worlds.branch(world, chance, variables);
        next.values[variable] = pool;
        return chance > 0 ? next : [];
      });
    });
  }

  private menusIn({ pickers }: ChooseStep, world: World, reader: Reader): Menu[] {
    const offers = this.context.queues.entriesOf(world.values[this.context.layout.choiceVariable]);
    return pickers.map(({ fighter }, seat) => {
      const own = offers.filter((offer) => offer[0] === seat);
      return {
        fighter: reader.exact(fighter, world),
        options: own.map((offer) => offer[1]),
        habit: habitsPick(own.map((offer) => offer[2])),
      };
    });
  }

  private enrol(point: ChoicePoint, menus: readonly Menu[], held: Pause["held"]): Pause {
    const known = this.known.get(point.step) ?? new Map<string, Pause>();
    const key = keyOf(menus, held);
    let pause = known.get(key);
    this.context.budget.spendSteps(10 + (key.length >> 2) + (pause ? 0 : UPKEEP));
    if (!pause) {
      pause = { id: this.all.length + 1, point, menus, table: tableOf(point.step, menus), held };
      this.all.push(pause);
      this.known.set(point.step, known.set(key, pause));
    }
    return pause;
  }
}

function keyOf(menus: readonly Menu[], held: Pause["held"]): string {
  let key = "";
  for (const { fighter, habit, options } of menus) {
    key += `${fighter} ${habit} ${options};`;
  }
  for (const [variable, value] of held) {
    key += ` ${variable}=${value}`;
  }
  return key;
}

function tableOf({ pickers }: ChooseStep, menus: readonly Menu[]): PickTable {
  const [first, second] = [1, 2].map(
    (side): Menu | undefined => menus[pickers.findIndex((picker) => picker.side === side)],
  );
  const counts = [first?.options.length ?? 1, second?.options.length ?? 1] as const;
  if (counts[0] * counts[1] > MOST_PAIRS) {
    throw new OverBudget(`a choice can be made in more than ${grouped(MOST_PAIRS)} ways`);
  }
  return { counts, preferred: [first?.habit ?? 0, second?.habit ?? 0] };
}
