import { enrol } from "../../codec.js";
import type { Budget } from "../support/budget.js";

/** What a queue costs to make and keep, in steps, besides one for each event in it. */
const UPKEEP = 30;

/** Numbers the queues of events and of offers that scripts make, so that a variable can hold one. The empty one is 0. */
export class Queues {
  private readonly budget: Budget;
  private readonly entries: (readonly number[])[] = [];
  private readonly entryCodes: Map<string, number> = new Map();
  private readonly queues: (readonly number[])[] = [[]];
  private readonly queueCodes: Map<string, number> = new Map([["", 0]]);

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add(queue: number, entry: readonly number[]): number {
    const code = enrol(this.entryCodes, this.entries, String(entry), entry);
    return this.codeOf([...this.queues[queue], code]);
  }

  at(queue: number, position: number): readonly number[] {
    return this.entries[this.queues[queue][position]];
  }

  entriesOf(queue: number): (readonly number[])[] {
    return this.queues[queue].map((code) => this.entries[code]);
  }

  remove(queue: number, position: number): number {
    return this.codeOf(this.queues[queue].toSpliced(position, 1));
  }

  private codeOf(queue: readonly number[]): number {
    const known = this.queues.length;
    const code = enrol(this.queueCodes, this.queues, String(queue), queue);
    this.budget.spendSteps(2 + queue.length + (code === known ? UPKEEP : 0));
    return code;
  }
}
