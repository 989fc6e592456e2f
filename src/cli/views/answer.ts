import { printable } from "../../core/text.js";
import type { CsvRow } from "../../report/csv.js";
import { type Block, blocks, prose } from "../../report/parts/blocks.js";
import { type Provisional, tellProvisional } from "../../report/parts/provisional.js";
import { madeUpTurn } from "../../rules/draft/placeholder.js";
import type { Game } from "../../rules/model.js";
import { csvLine } from "../../table/text/write.js";
import type { AnswerFlags } from "../lab-options.js";
import { noticeSeed, notices, printJson, printLines } from "../output.js";
import { blockLines } from "./blocks.js";

interface Result {
  readonly notices: readonly string[];
  readonly seed?: string | null;
}

/** Prints one question's answer about a game, in whichever form the flags ask for. */
export class AnswerPrinter {
  private readonly flags: AnswerFlags;
  /** What must be read before any figure. */
  private readonly caveat: string | null;

  constructor({ rulebook }: Game, flags: AnswerFlags) {
    this.flags = flags;
    this.caveat = madeUpTurn(rulebook);
  }

  /** The lines that stand in for the answer until it comes. */
  provisional<Draft extends Provisional>(
    report: (draft: Draft) => Block[],
  ): (draft: Draft) => Iterable<string> {
    return (draft) => this.linesOf(blocks(prose("caution", tellProvisional(draft)), report(draft)));
  }

  /** For a search, whose best so far is an answer too, and is printed if the search is stopped. */
  soFar<Found extends Result>(
    caution: string,
    report: (found: Found) => Block[],
  ): {
    provisionalLines: (found: Found) => Iterable<string>;
    onStop: (found?: Found) => Promise<void>;
  } {
    const draft = (found: Found): Block[] => blocks(prose("caution", caution), report(found));
    return {
      provisionalLines: (found) => this.linesOf(draft(found)),
      onStop: async (found) => found && this.print(found, draft),
    };
  }

  /** `rows` are for --csv. */
  async print<Found extends Result>(
    result: Found,
    report: (result: Found) => Block[],
    rows?: (result: Found) => Iterable<CsvRow>,
  ): Promise<void> {
    if (this.flags.json || (this.flags.csv && rows)) {
      await this.printCaveat();
      await (this.flags.csv && rows ? printLines(csvLines(rows(result))) : printJson(result));
    } else {
      await printLines(this.linesOf(report(result)));
    }
    this.printNotices(result);
  }

  /** For an answer that is not a list of blocks. JSON and CSV keep standard output to themselves. */
  async printCaveat(): Promise<void> {
    if (this.flags.json || this.flags.csv) {
      notices(this.caveat ? [this.caveat] : []);
    } else {
      await printLines(this.linesOf([]));
    }
  }

  printNotices(result: Result): void {
    notices(result.notices.filter((notice) => notice !== this.caveat));
    noticeSeed(result.seed ?? null, this.flags);
  }

  private *linesOf(answer: readonly Block[]): Generator<string> {
    yield* this.caveat ? [...blockLines([{ kind: "caution", text: this.caveat }]), ""] : [];
    yield* blockLines(answer, this.flags.full);
  }
}

function* csvLines(rows: Iterable<CsvRow>): Generator<string> {
  for (const row of rows) {
    yield printable(csvLine(row));
  }
}
