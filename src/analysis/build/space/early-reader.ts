import { WhoWinsError } from "../../../core/error.js";
import { codecOf } from "../../../engine/compile/compiled-lineup.js";
import { listShapesOf } from "../../../engine/list-shapes.js";
import { Fault } from "../../../engine/plan/fault.js";
import { FighterTable } from "../../../engine/play/fighter-table.js";
import type { Simulator } from "../../../engine/play/simulator.js";
import type { EarlyFormula } from "../../../rules/build-rules.js";
import type { Fighter, Game, Rulebook } from "../../../rules/model.js";

/** Compiled code is kept by rulebook, so each formula's is made once. */
const rulebooks: WeakMap<Rulebook, Map<EarlyFormula, Rulebook>> = new WeakMap();

/**
 * Works out a build's `cost` or `where`. The engine does it, as the one measure of a fight in which
 * nothing happens, so a formula means here just what it does in a script.
 */
export class EarlyReader {
  private readonly game: Game;
  private readonly seated: Map<string, { table: FighterTable; simulator: Simulator }> = new Map();

  constructor(game: Game, formula: EarlyFormula) {
    const known = rulebooks.get(game.rulebook) ?? new Map<EarlyFormula, Rulebook>();
    const rulebook = known.get(formula) ?? onlyReading(game.rulebook, formula);
    rulebooks.set(game.rulebook, known.set(formula, rulebook));
    this.game = { ...game, rulebook };
  }

  /** With the first of these as `me`, and all as `allies`. `describe` names them if it fails. */
  read(fighters: readonly Fighter[], describe: () => string): number {
    const { rulebook } = this.game;
    const { table, simulator } = this.seat(fighters);
    const { lineup, state } = simulator;
    const width = rulebook.stats.length;
    codecOf(rulebook)
      .stats(fighters)
      .forEach((value, at) => {
        table.setStat(Math.floor(at / width), at % width, value);
      });
    try {
      simulator.setUp(state, 0);
      return lineup.readings?.(state, 1).measures[0] ?? NaN;
    } catch (error) {
      if (!(error instanceof Fault)) {
        throw error;
      }
      const { at, explain } = state.plan.sites[error.site];
      const names = fighters.map(({ name }) => name);
      const message = `${explain(error.values, names)}\nIt happened with ${describe()}, before any fight.`;
      throw new WhoWinsError("fault", [{ message, position: at }]);
    }
  }

  private seat(fighters: readonly Fighter[]): { table: FighterTable; simulator: Simulator } {
    const { longest, inPlay } = listShapesOf(this.game.rulebook, fighters);
    const key = `${fighters.map((it) => it.class)} ${longest} ${inPlay.join(";")}`;
    let seated = this.seated.get(key);
    if (!seated) {
      const table = new FighterTable(this.game, fighters, "");
      // A fight needs a second side, which the formula cannot read.
      seated = { table, simulator: table.simulator([...fighters.keys()], [0]) };
      this.seated.set(key, seated);
    }
    return seated;
  }
}

function onlyReading(rulebook: Rulebook, { byClass, fields, at }: EarlyFormula): Rulebook {
  const isRead = ({ field }: { field: number }): boolean => fields.includes(field);
  // Lists whose cards move are compiled for each set of rows, which would be for each build.
  const readsPile = rulebook.cardLists.some((list) => list.pile && isRead(list));
  return {
    ...rulebook,
    cardLists: readsPile ? rulebook.cardLists : [],
    shared: rulebook.shared.filter(isRead),
    summonSlots: 0,
    aim: null,
    classes: rulebook.classes.map((rules, index) => ({
      ...rules,
      vars: rules.vars.filter(isRead),
      health: fields.includes(rulebook.health) ? rules.health : null,
      out: { kind: "literal", type: "boolean", value: 0, at },
      turn: [],
      aim: null,
      front: null,
      events: rules.events.map(() => []),
      measures: [byClass[index]],
    })),
  };
}
