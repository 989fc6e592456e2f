import { WhoWinsError } from "../core/error.js";
import { printable } from "../core/text.js";
import { LineReader } from "./input.js";
import { flow, notice, write } from "./output.js";

export interface DialogueQuestion<Answer> {
  readonly prompt: string;
  /** As it ends "The input ended before…". */
  readonly about: string;
  /** Throws a WhoWinsError to have the question asked again. */
  readonly read: (text: string) => Answer;
  /** What Enter alone stands for: always for a whole line, and otherwise after the menu. */
  readonly sample?: string;
  /** The answer is a whole line, not one word. */
  readonly wholeLine?: boolean;
  /** How many of the words that are waiting make the answer, where it may be several. */
  readonly wordsInAnswer?: (words: readonly string[]) => number;
  /** The answer never appears on the screen. */
  readonly hidden?: boolean;
}

export interface DialogueOptions {
  /** Whether piped answers are shown after their questions. */
  readonly echo?: boolean;
  /** Standard output is then kept for the result. */
  readonly json?: boolean;
  /** Whether a comma parts two answers, as a space does. */
  readonly commas?: boolean;
}

const INTERRUPTED = 130;
// A person may try for ever, but `yes | whowins` must stop.
const MOST_PIPED_MISTAKES = 100;
const BACK_TO_PROMPT = "\u001b[A\r";

// One reader for the whole run, made when first needed, so that the menu and a game lose no input.
let reader: LineReader | undefined;
let samplesOffered = false;

export function offerSamples(): void {
  samplesOffered = true;
}

/** Questions and answers. As with Java's Scanner, an answer is a word, and several may share a line. */
export class Dialogue {
  private readonly interactive: boolean = process.stdin.isTTY === true;
  private readonly options: DialogueOptions;
  private words: string[] = [];
  private mistakes: number = 0;

  constructor(options: DialogueOptions = {}) {
    this.options = options;
  }

  say(line: string = ""): Promise<void> {
    return this.show(`${line}\n`);
  }

  /** Says a sentence that may be wider than the terminal. */
  explain(sentence: string): Promise<void> {
    return this.say(flow(sentence, process.stdout));
  }

  async ask<Answer>(question: DialogueQuestion<Answer>): Promise<Answer> {
    for (;;) {
      const text = await this.readAndEcho(question);
      try {
        return question.read(text);
      } catch (error) {
        this.showMistake(error, question.prompt);
      }
    }
  }

  /** Says what was wrong with an answer, in line with its question. */
  showMistake(error: unknown, prompt: string): void {
    if (!(error instanceof WhoWinsError)) {
      throw error;
    }
    if (this.interactive) {
      // The rest of the line was meant for later questions.
      this.words = [];
    } else if (++this.mistakes > MOST_PIPED_MISTAKES) {
      const problem = `Giving up after ${MOST_PIPED_MISTAKES} wrong answers. ${error.message}`;
      throw new WhoWinsError("input", problem);
    }
    const indent = prompt.search(/\S/);
    notice(flow(" ".repeat(indent) + error.message, process.stderr, indent));
  }

  private async readAndEcho(question: DialogueQuestion<unknown>): Promise<string> {
    reader ??= new LineReader();
    // A terminal shows what is typed after the prompt. Anything else we must show ourselves.
    const live = this.interactive && this.words.length === 0 && !(await reader.hasTypedAhead());
    let answer = await this.promptAndRead(question, reader);
    let echo = !live && (this.interactive || this.options.echo !== false) ? "" : undefined;
    if (question.hidden) {
      await this.say();
      return answer === "" ? this.readAndEcho(question) : answer;
    }
    if (answer === "" && (question.wholeLine || samplesOffered)) {
      answer = question.sample ?? "";
      echo = live ? BACK_TO_PROMPT + question.prompt : echo;
    }
    if (echo !== undefined) {
      await this.say(echo + printable(answer));
    }
    return answer === "" ? this.readAndEcho(question) : answer;
  }

  /** Shows the prompt and waits for its answer, which is empty for Enter alone. */
  private async promptAndRead(
    question: DialogueQuestion<unknown>,
    lines: LineReader,
  ): Promise<string> {
    const interrupt = (): void => this.leave(INTERRUPTED);
    process.once("SIGINT", interrupt);
    const isUnseen = this.interactive && question.hidden;
    try {
      // In raw mode the terminal shows nothing that is typed. It starts before the prompt invites any.
      if (isUnseen) {
        process.stdin.setRawMode(true);
      }
      await this.show(question.prompt);
      while (this.words.length === 0) {
        const typed = await (isUnseen ? lines.nextInRawMode(interrupt) : lines.next());
        const line = (typed ?? (await this.endEarly(question))).trim();
        if (question.wholeLine || (line === "" && this.interactive)) {
          return line;
        }
        this.words = line.match(this.options.commas ? /[^\s,]+/g : /\S+/g) ?? [];
      }
      return this.words.splice(0, question.wordsInAnswer?.(this.words) ?? 1).join(" ");
    } finally {
      if (isUnseen) {
        process.stdin.setRawMode(false);
      }
      process.off("SIGINT", interrupt);
    }
  }

  private async endEarly({ about }: DialogueQuestion<unknown>): Promise<never> {
    if (this.interactive) {
      this.leave(0);
    }
    await this.say();
    throw new WhoWinsError("input", `The input ended before ${about}.`);
  }

  /** Ctrl-C and Ctrl-D give the shell a line of its own, and say no more. */
  private leave(status: number): never {
    notice("");
    process.exit(status);
  }

  private async show(text: string): Promise<void> {
    if (!this.options.json) {
      await write(text);
    } else if (this.interactive) {
      process.stderr.write(text);
    }
  }
}
