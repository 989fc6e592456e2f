import { didYouMean, fold } from "../../../../core/names.js";
import { quote } from "../../../../core/text.js";
import type { CardList, PileStart } from "../../../model.js";
import type { ValueType } from "../../../program.js";
import type { Name, SyntaxOf } from "../../syntax/syntax.js";
import type { Declarations } from "./declarations.js";
import { typeName } from "./types.js";

interface DeclaredList {
  readonly name: string;
  readonly at: number;
  readonly pile: CardList["pile"];
  readonly refill: Name | null;
}

/** The piles and the stats that list rows, and the ways that cards go between them. */
export class CardLists {
  readonly starts: PileStart[] = [];
  readonly #book: Declarations;
  readonly #lists: Map<number, DeclaredList> = new Map();
  /** By each list whose cards move: the lists that they come into it from. */
  readonly #sources: Map<number, Set<number>> = new Map();

  constructor(book: Declarations) {
    this.#book = book;
    for (const [name, place] of book.statPlaces) {
      this.#lists.set(this.#fieldOf(name), { name, ...place, pile: null });
    }
  }

  /** Gives the pile's type. */
  declarePile(name: string, { at, sheet, start, isOpen, refill }: SyntaxOf<"pile">): ValueType {
    const { source, sheets } = this.#book;
    const names = sheets.map((it) => it.name);
    const found =
      names.find((it) => fold(it) === fold(sheet.name)) ??
      source.refuse(
        sheet.at,
        `A pile holds the rows of a sheet, and none is called ${quote(sheet.name)}.${didYouMean(sheet.name, names) || " Declare it under `sheets`."}`,
      );
    const field = this.#fieldOf(name);
    const pile = isOpen ? "open" : "closed";
    const other = this.#lists.get(field);
    if (other && (other.pile !== pile || other.refill?.name !== refill?.name)) {
      source.report(
        at,
        `${quote(name)} has another \`open\` or \`refill\` on line ${source.lineAt(other.at).line}. Classes may differ only in a pile's \`start\`. Make them agree, or rename one.`,
      );
    }
    this.#lists.set(field, { name, at, pile, refill });
    this.noteMove(null, field);
    if (!this.starts.some((it) => source.offsetOf(it.at) === start.at)) {
      this.starts.push({ sheet: found, text: start.text, at: source.position(start.at) });
    }
    return `rows of ${found}`;
  }

  /** Null is no list, as for cards that are rolled or leave play. */
  noteMove(from: number | null, to: number | null): void {
    for (const field of [from, to].filter((it) => it !== null)) {
      this.#sources.set(field, this.#sources.get(field) ?? new Set());
    }
    if (from !== null && to !== null) {
      this.#sources.get(to)?.add(from);
    }
  }

  hasRefill(field: number): boolean {
    return Boolean(this.#lists.get(field)?.refill);
  }

  /** To be called once every script has been checked. */
  finish(types: readonly (ValueType | undefined)[]): CardList[] {
    for (const [field, list] of this.#lists) {
      this.#book.source.attempt(() => this.#checkRefill(field, list, types));
    }
    const lists = [...this.#lists];
    const hidden = new Set(lists.flatMap(([field, { pile }]) => (pile === "closed" ? field : [])));
    for (const field of hidden) {
      for (const source of this.#sources.get(field) ?? []) {
        if (this.#lists.get(source)?.pile !== "open") {
          hidden.add(source);
        }
      }
    }
    return lists
      .filter(([field]) => this.#sources.has(field))
      .map(([field, { pile, refill, at }]) => ({
        field,
        pile,
        isHidden: hidden.has(field),
        refill: refill && this.#fieldOf(refill.name),
        at: this.#book.source.position(at),
      }));
  }

  #checkRefill(
    field: number,
    { name, refill }: DeclaredList,
    types: readonly (ValueType | undefined)[],
  ): void {
    const { source, fields } = this.#book;
    const type = types[field];
    if (!refill || !type) {
      return;
    }
    const from = this.#fieldOf(refill.name);
    if (types[from] !== type) {
      const fitting = [...fields.keys()].filter((it) => types[this.#fieldOf(it)] === type);
      const found = types[from];
      const what = found
        ? `${quote(refill.name)} is ${typeName(found)}. Name a pile of the same sheet.`
        : `nothing is called ${quote(refill.name)}.${didYouMean(refill.name, fitting) || " Declare it as a pile, under `vars` or `shared`."}`;
      source.refuse(refill.at, `This \`refill\` needs ${typeName(type)}, but ${what}`);
    }
    const chain = [name];
    for (let next: Name | null | undefined = refill; next && !chain.includes(next.name, 1); ) {
      chain.push(next.name);
      if (next.name === name) {
        source.refuse(
          refill.at,
          `This \`refill\` leads back to itself (${chain.join(" → ")}). Take one \`refill\` out, and move those cards with \`moveAll\`.`,
        );
      }
      next = this.#lists.get(this.#fieldOf(next.name))?.refill;
    }
    this.noteMove(from, field);
  }

  #fieldOf(name: string): number {
    return this.#book.fields.get(name) ?? -1;
  }
}
