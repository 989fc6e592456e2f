import { Random } from "../../core/random.js";

/** `abc` starts at the first of a match's fights under that seed, and `abc@17` 17 fights on. */
export class Seed {
  /** Whether its fights are those of practice, which no seed of a user's can replay. */
  readonly isPractice: boolean;
  private readonly text: string;
  private readonly offset: number;

  constructor(seed: string, isPractice: boolean = false) {
    this.isPractice = isPractice;
    const [, text = seed, offset = "0"] = /^(.*)@(\d{1,10})$/s.exec(seed) ?? [];
    this.text = text;
    this.offset = Number(offset);
  }

  /** Stats play no part, so an edited match meets the same luck and shows the edit alone. */
  randomFor(names: readonly string[]): Random {
    return new Random(JSON.stringify([this.text, ...names]));
  }

  /** Other luck, for one stage of learning. It is the same for `abc@17` as for `abc`. */
  forPractice(stage: string): Seed {
    return new Seed(JSON.stringify([this.text, stage]), true);
  }

  streamOf(sample: number): number {
    return this.offset + sample;
  }

  /** The seed whose first fight is this sample. */
  ofSample(sample: number): string {
    const stream = this.streamOf(sample);
    return stream === 0 ? this.text : `${this.text}@${stream}`;
  }
}
