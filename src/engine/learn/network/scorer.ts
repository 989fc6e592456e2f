// The network. What a side sees is summed into one hidden layer. Each option adds what is seen of
// it alone, and its score is a weighted sum of the rectified units. The weights for an option's own
// fields are shared by all the options of a choice, so what is learnt of one target holds for all.

import type { Random } from "../../../core/random.js";
import { NOBODY } from "../../../rules/program.js";
import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import type { FightState } from "../../runtime/fight-state.js";
import { habitsPick, type OpenChoice } from "../../runtime/picker.js";
import { Decision, HINTS, Scored, type Site } from "./decision.js";
import { Embeddings, type Input } from "./embeddings.js";
import { Experience } from "./experience.js";
import { Changes, Layer } from "./layer.js";
import { type Network, nameOfSite, type SideIndex } from "./policy.js";
import {
  addAndWeigh,
  addTo,
  clear,
  newVector,
  setToSum,
  unweigh,
  unweighBoth,
  WIDTH,
  weigh,
} from "./vectors.js";
import { View } from "./view.js";
import { Branch, Weights } from "./weights.js";

const NONE: readonly number[] = [];
const Hint = { isHabit: 0, habitsScore: 1, health: 2 } as const;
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
  readonly view: View;
  readonly experience: Experience;
  /** While it learns: those of the latest fight, of which the first `count` are still to be pushed. */
  private readonly decisions: Decision[] = [];
  private count: number = 0;
  private optionCount: number = 0;
  private fight: number = -1;
  private readonly lineup: CompiledLineup;
  private readonly state: FightState;
  private readonly network: Network;
  private readonly layer: Layer;
  private readonly sites: Site[];
  private readonly worth: number;
  private readonly usualWorth: number;
  private readonly changes: Changes;
  private readonly embeddings: Embeddings;
  private readonly isLearnt: boolean;
  private readonly tellsApart: boolean;
  /** Room for the gradients of the sums of the decision that is being pushed. */
  private readonly ofSums: Float64Array = newVector();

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
    this.view = new View(lineup, state, side, (name) => network.scales.has(name));
    this.weights = new Weights(network, isLearnt);
    this.isLearnt = isLearnt;
    // Earlier experience may be of other stats, so each practice gathers its own.
    this.experience = new Experience(isLearnt ? undefined : network.experience);
    this.embeddings = new Embeddings(this.weights);
    this.changes = new Changes(this.embeddings);
    this.tellsApart = lineup.seats.filter((it) => it.side === side + 1).length <= MOST_TOLD_APART;
    const inputs = this.embeddings.inputsOf(this.view.senses.shared, network.scales);
    this.layer = new Layer(inputs);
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
    this.embeddings.refresh();
    if (isLearnt) {
      this.embeddings.beginLearning();
    } else {
      this.embeddings.round();
    }
  }

  /** One step up the gradients that have been pushed. */
  climb(rate: number, momentum: number, decay: number): void {
    this.embeddings.passBack();
    this.weights.climb(rate, momentum, decay);
    this.embeddings.refresh();
  }

  /** The decision, but for its chances and its pick. Null where the pick is left to the habit. */
  score(choice: OpenChoice, seat: number): Decision | null {
    const { view, changes } = this;
    const { options, habits } = choice.pickers[seat];
    const site = this.sites[choice.step.site];
    view.lookAt(choice, seat);
    const decision = site.isLearnt && view.picks < MOST_PICKS_A_TURN && this.nextDecision(site);
    if (!decision) {
      return null;
    }
    this.optionCount += options.length;
    decision.site = site;
    decision.count = options.length;
    decision.habit = choice.step.random ? -1 : habitsPick(habits);
    decision.changes = changes.count;
    this.layer.update(view.values, this.fight, changes);
    setToSum(decision.sums, this.layer.sums, this.weights.values, site.bias);
    for (let index = 0; index < options.length; index++) {
      this.scoreOption(decision, choice, seat, index);
    }
    this.addHint(decision, Hint.habitsScore);
    if (site.hasFighters) {
      this.addHint(decision, Hint.health);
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
  read({ sums }: Decision, place: number): number {
    return weigh(sums, this.weights.values, place);
  }

  /**
   * Adds the gradient of the `last` decision's worth and of each option's score, times these
   * amounts. What was `read` at the other places counts as a part of the worth.
   */
  push(onWorth: number, onScores: readonly number[], places: readonly number[] = NONE): void {
    const { ofSums, weights } = this;
    const decision = this.decisions[--this.count];
    const { site, sums } = decision;
    weights.gradients[this.usualWorth] += onWorth;
    clear(ofSums);
    unweigh(sums, weights, this.worth, onWorth, ofSums);
    for (let index = 0; index < places.length; index++) {
      unweigh(sums, weights, places[index], onWorth, ofSums);
    }
    for (let index = 0; index < decision.count; index++) {
      if (onScores[index] !== 0) {
        this.pushOption(decision.options[index], site, onScores[index]);
      }
    }
    addTo(weights.gradients, site.bias, 1, ofSums);
    addTo(this.layer.gradients, 0, 1, ofSums);
    this.changes.unwind(decision.changes);
  }

  snapshot(): Network {
    const experience = structuredClone(this.experience.sums);
    return { ...this.network, ...this.weights.snapshot(), experience };
  }

  /** Only a side that learns has a use for earlier decisions, or tells one fight from the next. */
  private nextDecision(site: Site): Decision | null {
    const fight = this.isLearnt ? this.state.picker.fights : 0;
    if (!this.isLearnt || fight !== this.fight) {
      this.fight = fight;
      this.count = this.optionCount = 0;
      this.changes.clear();
    }
    this.decisions[this.count] ??= new Decision(site);
    return this.optionCount > MOST_OPTIONS_A_FIGHT ? null : this.decisions[this.count++];
  }

  /** An option's own layer and weights are made as it is first met. */
  private scoreOption(
    decision: Decision,
    { pickers }: OpenChoice,
    seat: number,
    index: number,
  ): void {
    const { view, weights } = this;
    const { site } = decision;
    const { fighter, options, habits } = pickers[seat];
    const option = options[index];
    let known = site.options.get(option);
    if (!known) {
      known = { layer: new Layer(site.inputs, option), outputs: [] };
      site.options.set(option, known);
    }
    const { layer, outputs } = known;
    // A secret pick turns on who meets whom, and a target hardly on who picks it.
    const isSecret = pickers.length > 1;
    const by = this.tellsApart && (isSecret || !site.hasFighters) ? fighter : 0;
    outputs[by] ??= new Branch(weights, `${site.name} option ${option} by ${by}`);
    const output =
      isSecret && this.tellsApart ? outputs[by].further(pickers[1 - seat].fighter) : outputs[by];
    const { place } = output;
    decision.options[index] ??= new Scored(output, layer);
    const scored = decision.options[index];
    const { hints, sums } = scored;
    const isHabit = index === decision.habit;
    scored.output = output;
    scored.layer = layer;
    view.lookAtOption(option, isHabit);
    layer.update(view.values, this.fight, this.changes);
    hints[Hint.isHabit] = isHabit ? HINT_SIZE : 0;
    hints[Hint.habitsScore] = habits[index];
    hints[Hint.health] = site.hasFighters && option !== NOBODY ? view.healthOf(option) : 0;
    scored.score =
      addAndWeigh(sums, decision.sums, layer.sums, weights.values, site.output, place) +
      hints[Hint.isHabit] * weights.values[site.hints + Hint.isHabit];
  }

  /** Rescales it, from 0 for the option that has the least to the full size for that with the most. */
  private addHint({ site, options, count }: Decision, hint: number): void {
    let low = Infinity;
    let high = -Infinity;
    for (let index = 0; index < count; index++) {
      const value = options[index].hints[hint];
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    const factor = high > low ? HINT_SIZE / (high - low) : 0;
    const weight = this.weights.values[site.hints + hint];
    for (let index = 0; index < count; index++) {
      const scored = options[index];
      const value = (scored.hints[hint] - low) * factor;
      scored.hints[hint] = value;
      scored.score += value * weight;
    }
  }

  private pushOption({ sums, hints, output, layer }: Scored, site: Site, push: number): void {
    const { weights, ofSums } = this;
    unweighBoth(sums, weights, site.output, output.place, push, ofSums, layer.gradients);
    for (let hint = 0; hint < HINTS; hint++) {
      weights.gradients[site.hints + hint] += push * hints[hint];
    }
  }

  private siteOf(index: number): Site {
    const { weights, network } = this;
    const choice = this.lineup.plan.choices[index];
    const name = nameOfSite(choice);
    return {
      name,
      isLearnt: network.only?.includes(name) ?? true,
      hasFighters: choice.type === "fighter",
      inputs: this.embeddings.inputsOf(this.view.senses.ofOptions[index], network.scales),
      bias: weights.placeOf(`${name} bias`),
      output: weights.placeOf(`${name} output`),
      hints: weights.placeOf(`${name} hints`),
      options: new Map(),
      against: new Branch(weights, `${name} against`),
    };
  }

  private scatter(inputs: readonly Input[], size: number, luck: Random): void {
    const spread = (2 * size) / Math.sqrt(inputs.length + 1);
    for (const { sense, scale, weightsAt } of inputs) {
      const [groups, vectors] = sense.isLabel ? [scale.count, 1] : [1, scale.count];
      for (let group = 0; group < groups; group++) {
        this.weights.scatter(weightsAt + group * WIDTH, vectors, spread, luck);
      }
    }
  }
}
