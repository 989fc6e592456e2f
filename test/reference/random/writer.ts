import { Random } from "../../../src/core/random.js";

type Text = string | (() => string);

/** Makes a random game's decisions, and knows which parts of the language it may use. */
export class Writer {
  private readonly random: Random;
  private names = 0;
  /** How many ways the script that is being written may still go. This keeps a game small. */
  ways = 0;

  constructor(
    seed: string,
    private readonly parts: readonly string[],
  ) {
    this.random = new Random(seed);
  }

  has(part: string) {
    return this.parts.includes(part);
  }

  /** The options, if the game has this part. */
  with<Option>(part: string, ...options: Option[]) {
    return this.has(part) ? options : [];
  }

  upTo(most: number) {
    return 1 + this.random.below(most);
  }

  oneIn(count: number) {
    return this.upTo(count) === 1;
  }

  among(...options: Text[]) {
    const option = options[this.random.below(options.length)];
    return typeof option === "string" ? option : option();
  }

  /** The options, each of which can go this many ways, if the script has room for that. */
  branching(ways: number, ...options: Text[]) {
    const spend = (option) => () => {
      this.ways /= ways;
      return this.among(option);
    };
    return ways <= this.ways ? options.map(spend) : [];
  }

  /** Writes the body of a loop that may run twice, and so go its ways squared. */
  twice(write: () => string) {
    this.ways = Math.sqrt(this.ways);
    const body = write();
    this.ways **= 2;
    return body;
  }

  /** A name's first letters tell its type: `who`, `row`, `hue`, `pool`, or `n` for a number. */
  name(type: string) {
    return `${type}${++this.names}`;
  }
}
