import { setImmediate as nextTick } from "node:timers/promises";
import { WhoWinsError } from "../core/error.js";
import { grouped } from "../core/text.js";

const LONGEST_LINE = 1_000_000;
const LINE_END = /\r\n?|\n/;
const [CTRL_C, CTRL_D, CTRL_U] = ["\u0003", "\u0004", "\u0015"];
const BACKSPACES = ["\u007f", "\b"];

/** Standard input, line by line. It is read only as far as is asked for, and never keeps us running. */
export class LineReader {
  private readonly chunks: AsyncIterator<Buffer> = process.stdin[Symbol.asyncIterator]();
  private decoder: TextDecoder | undefined;
  private reading: Promise<void> | undefined;
  private text: string = "";
  private ended: boolean = false;

  /** Nothing at the end of the input. */
  async next(): Promise<string | undefined> {
    while (!this.ended && !LINE_END.test(this.text)) {
      if (this.text.length > LONGEST_LINE) {
        const problem = `A line of input may have at most ${grouped(LONGEST_LINE)} characters.`;
        throw new WhoWinsError("limit", problem);
      }
      await this.read();
    }
    const end = LINE_END.exec(this.text);
    const line = this.text.slice(0, end?.index);
    this.text = this.text.slice(line.length + (end?.[0].length ?? 0));
    return end || line ? line : undefined;
  }

  /** The same from a terminal in raw mode, which leaves erasing, Ctrl-C and Ctrl-D to its reader. */
  async nextInRawMode(onInterrupt: () => void): Promise<string | undefined> {
    const line: string[] = [];
    for (;;) {
      while (this.text === "" && !this.ended) {
        await this.read();
      }
      const [key = CTRL_D] = this.text;
      this.text = this.text.slice(key.length);
      if (key === CTRL_C) {
        onInterrupt();
      } else if (key === CTRL_D || LINE_END.test(key)) {
        return key === CTRL_D ? undefined : line.join("");
      } else if (key === CTRL_U || BACKSPACES.includes(key)) {
        line.splice(key === CTRL_U ? 0 : -1);
      } else {
        line.push(key);
      }
    }
  }

  /** Whether a line has been typed or pasted before it was asked for. */
  async hasTypedAhead(): Promise<boolean> {
    if (this.text === "" && !this.ended) {
      // The event loop polls for input between two of these ticks.
      await Promise.race([this.read(), nextTick().then(() => nextTick())]);
    }
    return this.text !== "";
  }

  private read(): Promise<void> {
    this.reading ??= this.readChunk().finally(() => {
      this.reading = undefined;
    });
    return this.reading;
  }

  private async readChunk(): Promise<void> {
    // A file has neither method, and needs neither.
    process.stdin.ref?.();
    const { value } = await this.chunks.next().catch(() => ({ value: undefined }));
    process.stdin.unref?.();
    if (value) {
      this.decoder ??= new TextDecoder(encodingOf(value));
      this.text += this.decoder.decode(value, { stream: true });
    } else {
      this.ended = true;
    }
  }
}

/** Windows PowerShell's `>` and Notepad can save a file of answers as UTF-16. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) {
    return "utf-16le";
  }
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
