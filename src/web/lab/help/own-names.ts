import { childOf, type OutlineNode } from "./outline.js";
import { type Suggestion, word } from "./suggestion.js";

/** The keys that declare names, and what each calls them. */
const KINDS = {
  stats: "stat",
  vars: "var",
  shared: "shared var",
  derived: "derived value",
  measures: "measure",
  constants: "constant",
  tables: "table",
  actions: "action",
  events: "event",
  sheets: "sheet",
  classes: "class",
  abilities: "ability",
} as const;

type DeclaringKey = keyof typeof KINDS;

export interface OwnName extends Suggestion {
  /** The text of the name's value. */
  readonly definition: string;
  readonly node: OutlineNode;
}

const LONGEST_SHOWN = 70;

/** What a rulebook declares, as far as its outline shows. */
export class OwnNames {
  private readonly text: string;
  private readonly root: OutlineNode;

  constructor(text: string, root: OutlineNode) {
    this.text = text;
    this.root = root;
  }

  /** The names under these keys: a class's, or every class's for null, and then the rulebook's. */
  of(className: string | null, ...keys: DeclaringKey[]): OwnName[] {
    const classes = childOf(this.root, "classes")?.children ?? [];
    const owners = [...classes.filter(({ key }) => (className ?? key) === key), this.root];
    return keys.flatMap((key) =>
      owners.flatMap((owner) => this.under(childOf(owner, key), KINDS[key])),
    );
  }

  /** The var that a speed gauge gives each fighter, if there is one. */
  gaugeVars(): Suggestion[] {
    const text = "The time until this fighter's next turn. Add to it to delay that turn.";
    const hasGauge = childOf(childOf(this.root, "initiative"), "wait") !== undefined;
    return hasGauge ? [{ ...word("wait", "var", text), section: "events.md#a-speed-gauge" }] : [];
  }

  /** The stats that are lists, and the piles. */
  lists(className: string | null): OwnName[] {
    return this.of(className, "stats", "vars", "shared").filter(
      (it) => (this.optionsOf(it, "anyOf") ?? this.optionsOf(it, "pile")) !== null,
    );
  }

  /** The columns of one sheet, or of every sheet for null. */
  columns(sheet: string | null): OwnName[] {
    return this.of(null, "sheets")
      .filter(({ name }) => (sheet ?? name) === name)
      .flatMap(({ node }) => this.under(childOf(node, "stats"), "column"));
  }

  /** The sheet's name or the list of words that a stat or column has under this key. */
  optionsOf({ node }: OwnName, key: "oneOf" | "anyOf" | "pile"): string | null {
    const options = childOf(node, key);
    return options ? this.valueOf(options) : null;
  }

  /** All that a script can write in quotes, but for the names of rows. */
  words(): Suggestion[] {
    const listed = [...this.of(null, "stats"), ...this.columns(null)].flatMap((stat) => {
      const options = this.optionsOf(stat, "oneOf") ?? this.optionsOf(stat, "anyOf") ?? "";
      const words = options.startsWith("[") ? (options.match(/[^\s,"[\]][^,"[\]]*/g) ?? []) : [];
      return words.map((text) => word(text.trim(), "word", `A word of \`${stat.name}\`.`));
    });
    return [...listed, ...this.of(null, "classes", "abilities")];
  }

  private under(map: OutlineNode | undefined, kind: string): OwnName[] {
    return (map?.children ?? []).map((node) => {
      const isCalled = kind === "action" || kind === "event";
      const name = isCalled ? node.key.replace(/\s*\(.*/, "") : node.key;
      const usage = isCalled && name === node.key ? `${name}()` : node.key;
      const definition = this.valueOf(node);
      const shown =
        definition.length > LONGEST_SHOWN ? `${definition.slice(0, LONGEST_SHOWN)}…` : definition;
      const text = `Your ${kind}${shown ? `: \`${shown.replaceAll("`", "'")}\`` : "."}`;
      return { name, usage, kind, text, section: null, definition, node };
    });
  }

  private valueOf({ from, to }: OutlineNode): string {
    const value = this.text.slice(from, to).replace(/(^|\s)#.*/g, "");
    return value
      .replace(/^\s*[|>][-+]?\s/, "")
      .replace(/\s+/g, " ")
      .trim();
  }
}
