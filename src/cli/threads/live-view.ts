import type { Watchers } from "../../analysis/runner/in-view.js";
import type { PracticeScore } from "../../analysis/runner/task.js";
import { tellPractice } from "../../report/parts/provisional.js";
import { flow } from "../output.js";

/** Quick work shows nothing at all. */
const DELAY_MS = 400;
const REPAINT_MS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE_END = "\x1b[K";
const ERASE_BELOW = "\x1b[J";
/** A line that wrapped would take more rows than are erased. */
const WRAP_OFF = "\x1b[?7l";
const WRAP_ON = "\x1b[?7h";

/** A provisional answer and the score of any practice, above a progress bar, repainted in place on standard error if that is a terminal. */
export class LiveView {
  readonly isShown: boolean;
  private readonly label: string;
  private readonly started: number = performance.now();
  private timer: NodeJS.Timeout | undefined;
  private done: number = 0;
  private nextPaint: number = this.started + DELAY_MS;
  private answerLines: () => Iterable<string> = () => [];
  private practiceLines: readonly string[] = [];
  private hasNews: boolean = false;
  /** On the screen above the bar. Null until the first painting. */
  private painted: readonly string[] | null = null;

  constructor(label: string, wanted: boolean) {
    this.label = label;
    this.isShown = wanted && isTerminal();
    this.timer = this.isShown ? setTimeout(() => this.tick(), DELAY_MS) : undefined;
  }

  setProgress(done: number): void {
    this.done = done;
    // Work on this very thread keeps the timer waiting.
    if (this.isShown && performance.now() > this.nextPaint) {
      this.tick();
    }
  }

  setPractice(soFar: PracticeScore): void {
    this.practiceLines = flow(tellPractice(soFar), process.stderr).split("\n");
    this.hasNews = true;
    this.setProgress(this.done);
  }

  /** They are laid out only at the next painting, by which time there may be newer ones. */
  setLines(lines: () => Iterable<string>): void {
    this.answerLines = lines;
    this.hasNews = true;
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
    const lines = this.hasNews ? this.layOut() : (this.painted ?? []);
    this.hasNews = false;
    this.paint(lines, status.slice(0, (process.stderr.columns || 80) - 1));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.tick(), REPAINT_MS);
    this.nextPaint = performance.now() + REPAINT_MS;
  }

  /** Lines that have scrolled off the top could not be erased. */
  private layOut(): readonly string[] {
    const room = Math.max(2, (process.stderr.rows || 24) - 2 - this.practiceLines.length);
    const answer = [...this.answerLines()];
    const fitted = answer.length < room ? [...answer, ""] : [...answer.slice(0, room - 1), "  …"];
    return [...(answer.length > 0 ? fitted : []), ...this.practiceLines];
  }

  private paint(lines: readonly string[], status: string): void {
    const rows = lines === this.painted ? 0 : (this.painted?.length ?? 0);
    const up = rows > 0 ? `\x1b[${rows}A` : "";
    const text = lines === this.painted ? [] : lines.map((line) => `${ERASE_LINE_END}${line}\n`);
    process.stderr.write(`\r${up}${WRAP_OFF}${text.join("")}${WRAP_ON}${status}${ERASE_BELOW}`);
    this.painted = lines;
  }
}

/** Shows how work on this thread is getting on. Nothing catches Ctrl-C, which so ends it at once. */
export class LiveWatchers implements Watchers {
  private view: LiveView | null = null;
  readonly onProgress: Watchers["onProgress"] = (done) => this.view?.setProgress(done);
  readonly onPractice: Watchers["onPractice"] = isTerminal()
    ? (soFar) => this.view?.setPractice(soFar)
    : undefined;

  during<Result>(work: () => Result): Result {
    this.view = new LiveView("Working out good play", true);
    try {
      return work();
    } finally {
      this.view.close("erase");
    }
  }
}

function isTerminal(): boolean {
  return process.stderr.isTTY === true && process.env.TERM !== "dumb";
}
