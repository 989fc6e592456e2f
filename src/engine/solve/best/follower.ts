import { WhoWinsError } from "../../../core/error.js";
import { Pool } from "../../dice/roller.js";
import type { FightState } from "../../runtime/fight-state.js";
import type { OpenChoice } from "../../runtime/picker.js";
import { habitsPick } from "../../runtime/picker.js";
import type { Graph } from "../graph/graph.js";
import type { Pause } from "../turn/pauses.js";
import type { BestPlay, Judgement } from "./best-play.js";

/** How far a played fight has got in the graph. */
interface Place {
  /** `LOST` once it has left the states that were worked out. */
  state: number;
  /** The latest choice that it made there. */
  choice: OpenChoice | null;
}

const LOST = -1;

/** Follows played fights through a solved match's graph, so that their choices can be looked up. */
export class Follower {
  readonly best: BestPlay;
  private readonly graph: Graph;
  private readonly places: WeakMap<FightState, Place> = new WeakMap();

  constructor(best: BestPlay) {
    this.best = best;
    this.graph = best.graph;
  }

  /** Must be told as each script that can change the fighters begins. */
  watch(fight: FightState): void {
    const { graph } = this;
    const from = fight.picker.scripts === 1 ? null : this.placeOf(fight).state;
    const substates = graph.substates.map((own) => own.settled(own.substateIn(fight)));
    let state =
      from === null ? 0 : this.next(from, (it) => !graph.isPaused(it) && this.has(it, substates));
    while (state !== LOST && graph.momentOf(state).initiative) {
      const order = Array.from(fight.order.fighters.subarray(0, fight.order.count));
      const moment = graph.schedule.afterOrder(graph.momentOf(state), order);
      state = this.next(state, (it) => graph.momentOf(it) === moment);
    }
    this.places.set(fight, { state, choice: null });
  }

  /** Must be asked at each open choice, and may be asked again. It rolls nothing. */
  judge(choice: OpenChoice, fight: FightState): Judgement {
    const place = this.placeOf(fight);
    if (place.choice !== choice && (place.choice || !this.best.choiceAt(place.state))) {
      place.state = this.next(place.state, (state) => this.isAt(state, choice, fight));
    }
    place.choice = choice;
    const pause = this.best.choiceAt(place.state);
    if (!pause) {
      throw new WhoWinsError(
        "limit",
        "This fight has gone beyond the positions for which best play could be worked out.",
      );
    }
    return this.best.judge(place.state, pause);
  }

  /** Each picker's best pick, as an index into its options. A mix is drawn with the fight's own dice. */
  decide(choice: OpenChoice, fight: FightState): number[] {
    return this.judge(choice, fight).mixes.map((mix) => {
      const options = [...mix.keys()].filter((option) => mix[option] > 0);
      const drawn = options.find((option, at) => {
        const rest = options.slice(at).reduce((sum, other) => sum + mix[other], 0);
        return fight.roller.chance(mix[option] / rest);
      });
      return drawn ?? 0;
    });
  }

  private placeOf(fight: FightState): Place {
    return this.places.get(fight) ?? { state: LOST, choice: null };
  }

  private next(from: number, fits: (state: number) => boolean): number {
    const { targets, firstEdge, lastEdge } = this.graph.chain;
    return (
      (from === LOST ? LOST : targets.subarray(firstEdge[from], lastEdge[from]).find(fits)) ?? LOST
    );
  }

  private has(state: number, substates: readonly number[]): boolean {
    return substates.every(
      (substate, fighter) => this.graph.substateOf(state, fighter) === substate,
    );
  }

  private isAt(state: number, choice: OpenChoice, fight: FightState): boolean {
    const { graph } = this;
    const pause = graph.isPaused(state) ? graph.choiceAt(state) : null;
    if (pause?.point.step !== choice.step || !this.holds(pause, choice, fight)) {
      return false;
    }
    const substates = graph.substates.map((own, fighter) => {
      const substate = own.substateIn(fight);
      return graph.isOutForGood(graph.momentOf(state), fighter) ? own.settled(substate) : substate;
    });
    return this.has(state, substates);
  }

  private holds({ point, menus, held }: Pause, choice: OpenChoice, fight: FightState): boolean {
    const { layout, pools, queues, eventCount } = this.graph.effects.context;
    const isHeld = ([variable, value]: [number, number]): boolean => {
      if (variable < layout.firstRegister) {
        return fight.memory[layout.variableAt.indexOf(variable)] === value;
      }
      if (variable === point.queue) {
        return queues.entriesOf(value).every((entry, at) => `${entry}` === `${fight.queue.at(at)}`);
      }
      const register = variable - layout.firstRegister;
      if (register === point.eventLoop?.counter && !eventCount.isKept) {
        return true;
      }
      const own = choice.registers[register];
      return own instanceof Pool
        ? !point.pools.includes(variable) || pools.describes(value, own)
        : own === value;
    };
    const isOffered = menus.every(({ fighter, options, habit }, seat) => {
      const offers = choice.pickers[seat];
      const isSameList = offers.fighter === fighter && `${offers.options}` === `${options}`;
      return isSameList && habitsPick(offers.habits) === habit;
    });
    return isOffered && [...held].every(isHeld);
  }
}
