// The network. What a side sees is summed into one hidden layer. Each option adds what is seen of
// it alone, and its score is a weighted sum of the rectified units. The weights for an option's own
// fields are shared by all the options of a choice, so what is learnt of one target holds for all.

import type { Random } from "../../../core/random.js";
import { NOBODY } from "../../../rules/program.js";
import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import type { FightState } from "../../runtime/fight-state.js";
import { habitsPick, type OpenChoice } from "../../runtime/picker.js";
import { Decision, HINTS, Scored, type Site } from "./decision.js";
import { Changes, type Input, inputsOf, Layer } from "./layer.js";
import { type Network, nameOfSite, type SideIndex } from "./policy.js";
import {
  addAndRectify,
  addTo,
  addWhereActive,
  dot,
  newVector,
  rectifyAndWeigh,
  WIDTH,
} from "./vectors.js";
import { View } from "./view.js";
import { Weights } from "./weights.js";

const NONE: readonly number[] = [];
const ZEROS: Float64Array = newVector();
/** A hint has one weight where a unit has many, so it is made larger, to be learnt as fast. */
const HINT_SIZE = 3;
/** On a side with more fighters, they all share each option's weights. */
const MOST_TOLD_APART = 8;

/** After so many picks in one turn the habit takes over, since a side could pick in a circle for ever. */
const MOST_PICKS_A_TURN = 200;
/** It does so too once a fight that is learnt from has had so many options, to bound the memory. */
const MOST_OPTIONS_A_FIGHT = 50_000;

/** Scores the options that one side meets in the fights of one state. */
export class Scorer {
  readonly weights: Weights;
  /** While it learns: those of the latest fight, of which the first `count` are still to be pushed. */
  private readonly decisions: Decision[] = [];
  private count: number = 0;
  private optionCount: number = 0;
  private fight: number = -1;
  private readonly lineup: CompiledLineup;
  private readonly state: FightState;
  private readonly network: Network;
  private readonly view: View;
  private readonly layer: Layer;
  private readonly sites: Site[];
  private readonly worth: number;
  private readonly usualWorth: number;
  private readonly changes: Changes | null;
  private readonly tellsApart: boolean;
  /** Room for the decision in hand: its units before they are rectified, or their gradients. */
  private readonly shared: Float64Array = newVector();
  private readonly own: Float64Array = newVector();

  /** `luck` is given where it is to learn, for the first weights. */
  constructor(
    network: Network,
    lineup: CompiledLineup,
    state: FightState,
    side: SideIndex,
    luck?: Random,
  ) {
    const isLearnt = luck !== undefined;
    this.lineup = lineup;
    this.state = state;
    this.network = network;
    this.view = new View(lineup, state, side);
    this.weights = new Weights(network, isLearnt);
    this.changes = isLearnt ? new Changes() : null;
    this.tellsApart = lineup.seats.filter((it) => it.side === side + 1).length <= MOST_TOLD_APART;
    const inputs = inputsOf(this.view.senses, network.scales, this.weights);
    this.layer = new Layer(inputs, this.weights);
    this.worth = this.weights.placeOf("worth");
    this.usualWorth = this.weights.placeOf("usual worth");
    this.sites = lineup.plan.choices.map((_, site) => this.siteOf(site));
    if (luck && network.vectors.length === 0) {
      this.scatter(inputs, 1, luck);
      for (const site of this.sites) {
        this.scatter(site.inputs, 0.7, luck);
        this.weights.scatter(site.bias, 1, 0.5, luck);
      }
    }
  }

  /** The decision, but for its chances and its pick. Null where the pick is left to the habit. */
  score(choice: OpenChoice, seat: number): Decision | null {
    const { view, changes } = this;
    const { fights } = this.state.picker;
    const { fighter, options, habits } = choice.pickers[seat];
    const site = this.sites[choice.step.site];
    view.lookAt(choice, seat);
    const decision = site.isLearnt && view.picks < MOST_PICKS_A_TURN && this.nextDecision();
    if (!decision) {
      return null;
    }
    this.optionCount += options.length;
    decision.site = site;
    decision.count = options.length;
    decision.habit = choice.step.random ? -1 : habitsPick(habits);
    decision.changes = changes?.count ?? 0;
    this.layer.update(view, fights, changes);
    addAndRectify(this.shared, decision.units, this.layer.units, this.weights.values, site.bias);
    for (let index = 0; index < options.length; index++) {
      decision.options[index] ??= new Scored();
      const scored = decision.options[index];
      scored.hints[0] = index === decision.habit ? HINT_SIZE : 0;
      scored.hints[1] = habits[index];
      scored.hints[2] =
        site.hasFighters && options[index] !== NOBODY ? this.state.health(options[index]) : 0;
      view.lookAtOption(options[index], index === decision.habit);
      this.prepare(scored, site, options[index], fighter).update(view, fights, changes);
    }
    decision.isRepeat = changes?.count === decision.changes;
    rescaleHint(decision, 1);
    if (site.hasFighters) {
      rescaleHint(decision, 2);
    }
    for (let index = 0; index < options.length; index++) {
      this.scoreOption(decision.options[index], site);
    }
    this.state.picker.effort += 40 + 10 * options.length + this.state.plan.fighterCount;
    return decision;
  }

  /** The latest of the fight's decisions that has not been pushed. */
  get last(): Decision | null {
    const isOwn = this.count > 0 && this.fight === this.state.picker.fights;
    return isOwn ? this.decisions[this.count - 1] : null;
  }

  /** What the side expects of the fight, before it picks. */
  worthOf(decision: Decision): number {
    return this.read(decision, this.worth) + this.weights.values[this.usualWorth];
  }

  /** The sum of the decision's rectified units, weighted by the vector at this place. */
  read({ units }: Decision, place: number): number {
    return dot(units, this.weights.values, place);
  }

  /**
   * Adds the gradient of the `last` decision's worth and of each option's score, times these
   * amounts. What was `read` at the other places counts as a part of the worth.
   */
  push(onWorth: number, onScores: readonly number[], places: readonly number[] = NONE): void {
    const { shared } = this;
    const { gradients } = this.weights;
    const decision = this.decisions[--this.count];
    const { site } = decision;
    if (!site) {
      return;
    }
    gradients[this.usualWorth] += onWorth;
    shared.fill(0);
    this.pushRead(decision, this.worth, onWorth);
    for (const place of places) {
      this.pushRead(decision, place, onWorth);
    }
    for (let index = 0; index < decision.count; index++) {
      if (onScores[index] !== 0) {
        this.pushOption(decision.options[index], site, onScores[index]);
      }
    }
    addTo(gradients, site.bias, 1, shared);
    addTo(this.layer.gradients, 0, 1, shared);
    this.changes?.unwind(decision.changes, this.weights);
  }

  snapshot(ofMeans: boolean = false): Network {
    return { ...this.network, ...this.weights.snapshot(ofMeans) };
  }

  private nextDecision(): Decision | null {
    const { changes } = this;
    if (!changes || this.fight !== this.state.picker.fights) {
      this.fight = this.state.picker.fights;
      this.count = this.optionCount = 0;
      changes?.clear();
    }
    this.decisions[this.count] ??= new Decision();
    return this.optionCount > MOST_OPTIONS_A_FIGHT ? null : this.decisions[this.count++];
  }

  private scoreOption(scored: Scored, site: Site): void {
    const { units, hints, output, layer } = scored;
    const { values } = this.weights;
    const own = layer?.units ?? ZEROS;
    let score = rectifyAndWeigh(units, this.shared, own, values, site.output, output);
    for (let hint = 0; hint < HINTS; hint++) {
      score += hints[hint] * values[site.hints + hint];
    }
    scored.score = score;
  }

  private pushRead({ units }: Decision, place: number, push: number): void {
    addTo(this.weights.gradients, place, push, units);
    addWhereActive(this.shared, units, push, this.weights.values, place);
  }

  private pushOption({ units, hints, output, layer }: Scored, site: Site, push: number): void {
    const { own } = this;
    const { values, gradients } = this.weights;
    addTo(gradients, site.output, push, units);
    addTo(gradients, output, push, units);
    own.fill(0);
    addWhereActive(own, units, push, values, site.output);
    addWhereActive(own, units, push, values, output);
    addTo(this.shared, 0, 1, own);
    if (layer) {
      addTo(layer.gradients, 0, 1, own);
    }
    for (let hint = 0; hint < HINTS; hint++) {
      gradients[site.hints + hint] += push * hints[hint];
    }
  }

  /** Finds the option's own layer and weights, which are made as it is first met. */
  private prepare(scored: Scored, site: Site, option: number, picker: number): Layer {
    let known = site.options.get(option);
    if (!known) {
      known = { layer: new Layer(site.inputs, this.weights), outputs: [] };
      site.options.set(option, known);
    }
    const by = this.tellsApart && !site.hasFighters ? picker : 0;
    known.outputs[by] ??= this.weights.placeOf(`${site.name} option ${option} by ${by}`);
    scored.output = known.outputs[by];
    scored.layer = known.layer;
    return known.layer;
  }

  private siteOf(index: number): Site {
    const { weights, network } = this;
    const choice = this.lineup.plan.choices[index];
    const name = nameOfSite(choice);
    return {
      name,
      isLearnt: network.only?.includes(name) ?? true,
      hasFighters: choice.type === "fighter",
      inputs: inputsOf(this.view.sensesOfOption(index), network.scales, weights),
      bias: weights.placeOf(`${name} bias`),
      output: weights.placeOf(`${name} output`),
      hints: weights.placeOf(`${name} hints`),
      options: new Map(),
    };
  }

  private scatter(inputs: readonly Input[], size: number, luck: Random): void {
    const spread = (2 * size) / Math.sqrt(inputs.length + 1);
    for (const { sense, place, count } of inputs) {
      for (let label = 0; label < (sense.isLabel ? count : 1); label++) {
        this.weights.scatter(place + label * WIDTH, sense.isLabel ? 1 : count, spread, luck);
      }
    }
  }
}

/** From 0 for the option that has the least of it, to the full size for that with the most. */
function rescaleHint({ options, count }: Decision, hint: number): void {
  let low = Infinity;
  let high = -Infinity;
  for (let index = 0; index < count; index++) {
    low = Math.min(low, options[index].hints[hint]);
    high = Math.max(high, options[index].hints[hint]);
  }
  const factor = high > low ? HINT_SIZE / (high - low) : 0;
  for (let index = 0; index < count; index++) {
    options[index].hints[hint] = (options[index].hints[hint] - low) * factor;
  }
}
