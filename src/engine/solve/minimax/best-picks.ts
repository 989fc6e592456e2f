import { withRoom } from "../support/vectors.js";
import { PLAYERS, type Player } from "./choice-chain.js";
import { SecretPicks } from "./secret-picks.js";
import { opponentOf, type Subgame, signOf } from "./subgame.js";

/** Options whose worths differ by less than this are of equal worth. */
const TIE = 5e-13;

/**
 * Turns a subgame's values into picks. Taking a best option everywhere is not enough: "wait, and win
 * later" is worth as much as winning now, and never wins. So among options of equal worth a player
 * takes one that gets somewhere, and of those the preferred.
 */
export class BestPicks {
  /** By node, after `markLeaving`: whether the play leaves the subgame from there, by some chance. */
  leaves: Uint8Array = new Uint8Array(16);
  private readonly subgame: Subgame;
  private readonly picks: SecretPicks = new SecretPicks();

  constructor(subgame: Subgame) {
    this.subgame = subgame;
  }

  /**
   * Fills in the mixes. Gives whether each player's gets out of the subgame, whatever the other does.
   * Where the values are the `onlyFixedPoint`, a play can go round for ever only by way of a tie.
   */
  choose(values: Float64Array, mixes: Float64Array, onlyFixedPoint: boolean): boolean {
    const { subgame } = this;
    let mayCircle = !onlyFixedPoint;
    for (let node = 0; node < subgame.size; node++) {
      if (subgame.signs[node] === 0 || !this.takeClearBest(node, values, mixes)) {
        this.breakTies(node, values, mixes);
        mayCircle = true;
      }
    }
    if (subgame.edgeCount === 0 || !mayCircle) {
      return true;
    }
    const stuck = PLAYERS.filter((player) => !this.pressOn(player, values, mixes, false));
    for (const player of stuck) {
      this.pressOn(player, values, mixes, true);
    }
    return stuck.length === 0;
  }

  /** For a node at which one player picks at most. Gives false if no option is clearly the best. */
  private takeClearBest(node: number, values: Float64Array, mixes: Float64Array): boolean {
    const { subgame } = this;
    const sign = subgame.signs[node];
    const first = subgame.firstPair[node];
    const count = subgame.firstPair[node + 1] - first;
    let [best, most, second] = [0, -Infinity, -Infinity];
    for (let option = 0; option < count; option++) {
      const gain = count > 1 ? sign * subgame.worthOf(first + option, values) : 0;
      second = gain > most ? most : Math.max(gain, second);
      best = gain > most ? option : best;
      most = Math.max(gain, most);
    }
    const weights = subgame.firstWeight[node];
    const own = sign > 0 ? weights : weights + 1;
    for (let option = 0; option < count; option++) {
      mixes[own + option] = option === best ? 1 : 0;
    }
    mixes[sign > 0 ? weights + count : weights] = 1;
    return most - second > 2 * TIE;
  }

  private breakTies(node: number, values: Float64Array, mixes: Float64Array): void {
    const { subgame } = this;
    const value = this.solveNode(node, values, mixes);
    for (const player of PLAYERS) {
      const option = subgame.tables[node].preferred[player];
      const isPicked = mixes[subgame.mixAt(node, player) + option] === 1;
      if (!isPicked && this.assures(node, player, option, values, value)) {
        subgame.makePure(mixes, node, player, option);
      }
    }
  }

  /** Sets the node's mixes to a solution of its table of worths, and gives the table's value. */
  solveNode(node: number, values: Float64Array, mixes: Float64Array): number {
    const { subgame, picks } = this;
    const { counts } = subgame.tables[node];
    const first = subgame.firstWeight[node];
    if (counts[0] * counts[1] === 1) {
      mixes[first] = 1;
      mixes[first + 1] = 1;
      return subgame.worthOf(subgame.firstPair[node], values);
    }
    picks.solve(subgame.worthsAt(node, values), counts[0], counts[1]);
    for (let place = 0; place < counts[0] + counts[1]; place++) {
      mixes[first + place] = picks.weights[place];
    }
    return (picks.low + picks.high) / 2;
  }

  /** Marks the nodes from which the player's mixes get out against any replies. Gives whether that is all. */
  markLeaving(player: Player, mixes: Float64Array): boolean {
    this.leaves = withRoom(this.leaves, this.subgame.size).fill(0, 0, this.subgame.size);
    return this.spread(player, mixes, false);
  }

  /** Whether the player's mix at the node, met by this reply, may lead out or to a marked node. */
  getsPast(node: number, player: Player, reply: number, mixes: Float64Array): boolean {
    const { subgame, leaves } = this;
    const first = subgame.mixAt(node, player);
    for (let option = 0; option < subgame.tables[node].counts[player]; option++) {
      const pair = subgame.pairOf(node, player, option, reply);
      if (mixes[first + option] > 0) {
        for (let edge = subgame.firstEdge[pair]; edge < subgame.firstEdge[pair + 1]; edge++) {
          if (leaves[subgame.targets[edge]]) {
            return true;
          }
        }
        if (subgame.exits[pair] > 0) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Swaps picks that go nowhere for equal ones that lead out: against any reply, or if the opponent
   * is `willing`, against its own picks. Gives whether every node then leads out.
   */
  private pressOn(
    player: Player,
    values: Float64Array,
    mixes: Float64Array,
    willing: boolean,
  ): boolean {
    this.markLeaving(player, mixes);
    while (!this.spread(player, mixes, willing)) {
      let swaps = 0;
      for (let node = 0; node < this.subgame.size; node++) {
        swaps += Number(!this.leaves[node] && this.swap(node, player, values, mixes, willing));
      }
      if (swaps === 0) {
        return false;
      }
    }
    return true;
  }

  private swap(
    node: number,
    player: Player,
    values: Float64Array,
    mixes: Float64Array,
    willing: boolean,
  ): boolean {
    const { subgame } = this;
    const count = subgame.tables[node].counts[player];
    const first = subgame.mixAt(node, player);
    const before = mixes.slice(first, first + count);
    for (let option = 0; count > 1 && option < count; option++) {
      if (this.assures(node, player, option, values, values[node])) {
        subgame.makePure(mixes, node, player, option);
        if (this.getsOut(node, player, mixes, willing)) {
          return true;
        }
      }
    }
    mixes.set(before, first);
    return false;
  }

  private spread(player: Player, mixes: Float64Array, willing: boolean): boolean {
    for (;;) {
      let [found, left] = [0, 0];
      for (let node = 0; node < this.subgame.size; node++) {
        if (!this.leaves[node]) {
          this.leaves[node] = Number(this.getsOut(node, player, mixes, willing));
          found += this.leaves[node];
          left += 1 - this.leaves[node];
        }
      }
      if (found === 0 || left === 0) {
        return left === 0;
      }
    }
  }

  private getsOut(node: number, player: Player, mixes: Float64Array, willing: boolean): boolean {
    const opponent = opponentOf(player);
    const first = this.subgame.mixAt(node, opponent);
    for (let reply = 0; reply < this.subgame.tables[node].counts[opponent]; reply++) {
      const isMade = !willing || mixes[first + reply] > 0;
      if (isMade && this.getsPast(node, player, reply, mixes) === willing) {
        return willing;
      }
    }
    return !willing;
  }

  /** Whether the option gets the player this value, against every reply. */
  private assures(
    node: number,
    player: Player,
    option: number,
    values: Float64Array,
    value: number,
  ): boolean {
    const { subgame } = this;
    for (let reply = 0; reply < subgame.tables[node].counts[opponentOf(player)]; reply++) {
      const worth = subgame.worthOf(subgame.pairOf(node, player, option, reply), values);
      if (signOf(player) * (worth - value) < -TIE) {
        return false;
      }
    }
    return true;
  }
}
