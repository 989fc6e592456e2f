import type { Roller } from "../dice/roller.js";

/** The fighters in order of initiative. */
export class TurnOrder {
  readonly fighters: Int32Array;
  count: number = 0;
  /** By place. */
  private readonly scores: Float64Array;

  constructor(room: number) {
    this.fighters = new Int32Array(room);
    this.scores = new Float64Array(room);
  }

  /** After all who have as high a score. */
  insert(fighter: number, score: number): void {
    const { fighters, scores } = this;
    let place = this.count++;
    for (; place > 0 && scores[place - 1] < score; place--) {
      fighters[place] = fighters[place - 1];
      scores[place] = scores[place - 1];
    }
    fighters[place] = fighter;
    scores[place] = score;
  }

  shuffleTies(roller: Roller): void {
    const { fighters, scores } = this;
    for (let place = 1, tieStart = 0; place < this.count; place++) {
      if (scores[place] !== scores[tieStart]) {
        tieStart = place;
      }
      const other = tieStart + roller.pick(place - tieStart + 1);
      const fighter = fighters[place];
      fighters[place] = fighters[other];
      fighters[other] = fighter;
    }
  }
}
