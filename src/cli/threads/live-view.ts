/** Quick work shows nothing at all. */
const DELAY_MS = 400;
const REPAINT_MS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE_END = "\x1b[K";
const ERASE_BELOW = "\x1b[J";
/** A line that wrapped would take more rows than are erased. */
const WRAP_OFF = "\x1b[?7l";
const WRAP_ON = "\x1b[?7h";

/** A provisional answer above a progress bar, repainted in place on standard error if that is a terminal. */
export class LiveView {
  readonly isShown: boolean;
  private readonly label: string;
  private readonly started: number = performance.now();
  private timer: NodeJS.Timeout | undefined;
  private done: number = 0;
  private nextLines: (() => Iterable<string>) | null = null;
  /** On the screen above the bar. Null until the first painting. */
  private painted: readonly string[] | null = null;

  constructor(label: string, wanted: boolean) {
    this.label = label;
    this.isShown = wanted && process.stderr.isTTY === true && process.env.TERM !== "dumb";
    this.timer = this.isShown ? setTimeout(() => this.tick(), DELAY_MS) : undefined;
  }

  setProgress(done: number): void {
    this.done = done;
  }

  /** They are laid out only at the next painting, by which time there may be newer ones. */
  setLines(lines: () => Iterable<string>): void {
    this.nextLines = lines;
  }

  /** Takes the bar away, and the provisional answer too unless it is to be kept. */
  close(answer: "erase" | "keep"): void {
    clearTimeout(this.timer);
    if (this.painted) {
      this.paint(answer === "keep" ? this.painted : [], "");
      this.painted = null;
    }
  }

  private tick(): void {
    const bar = "█".repeat(Math.floor(this.done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const seconds = Math.floor((performance.now() - this.started) / 1000);
    const status = `${this.label} ${bar} ${Math.floor(this.done * 100)}%  ${seconds} s  Ctrl-C stops`;
    const lines = this.nextLines ? fitToWindow([...this.nextLines(), ""]) : (this.painted ?? []);
    this.nextLines = null;
    this.paint(lines, status.slice(0, (process.stderr.columns || 80) - 1));
    this.timer = setTimeout(() => this.tick(), REPAINT_MS);
  }

  private paint(lines: readonly string[], status: string): void {
    const rows = lines === this.painted ? 0 : (this.painted?.length ?? 0);
    const up = rows > 0 ? `\x1b[${rows}A` : "";
    const text = lines === this.painted ? [] : lines.map((line) => `${ERASE_LINE_END}${line}\n`);
    process.stderr.write(`\r${up}${WRAP_OFF}${text.join("")}${WRAP_ON}${status}${ERASE_BELOW}`);
    this.painted = lines;
  }
}

/** Lines that have scrolled off the top could not be erased. */
function fitToWindow(lines: readonly string[]): readonly string[] {
  const room = Math.max(2, (process.stderr.rows || 24) - 2);
  return lines.length > room ? [...lines.slice(0, room - 1), "  …"] : lines;
}
