/** Quick work shows no bar at all. */
const DELAY_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\x1b[K";

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  private readonly label: string;
  private readonly wanted: boolean = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  private readonly started: number = performance.now();
  private nextDraw: number = this.started + DELAY_MS;
  private drawn: boolean = false;

  constructor(label: string) {
    this.label = label;
  }

  show(done: number): void {
    const now = performance.now();
    if (!this.wanted || now < this.nextDraw) {
      return;
    }
    const bar = "█".repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const seconds = Math.floor((now - this.started) / 1000);
    const line = `${this.label} ${bar} ${Math.floor(done * 100)}%  ${seconds} s  Ctrl-C stops`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.nextDraw = now + REDRAW_MS;
    this.drawn = true;
  }

  clear(): void {
    if (this.drawn) {
      process.stderr.write(CLEAR_LINE);
    }
  }
}
