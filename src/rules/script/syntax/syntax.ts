import type { Roll } from "../../program.js";

// Scripts as they are written, before any name is looked up. Each `at` is an offset into the file.

export interface Name {
  readonly at: number;
  readonly name: string;
}

export type Binary = "+" | "-" | "*" | "/" | "^" | "==" | "!=" | "<" | "<=" | ">" | ">=";

export type FormulaSyntax = { readonly at: number } & (
  | { readonly kind: "number"; readonly value: number; readonly isPercent?: boolean }
  | { readonly kind: "word"; readonly text: string }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "member"; readonly of: FormulaSyntax; readonly name: string }
  | { readonly kind: "index"; readonly of: FormulaSyntax; readonly keys: readonly FormulaSyntax[] }
  | {
      readonly kind: "call";
      readonly of: FormulaSyntax | null;
      readonly name: string;
      readonly inputs: readonly (Argument & { readonly text: string })[];
    }
  | { readonly kind: "unary"; readonly operator: "negate" | "not"; readonly operand: FormulaSyntax }
  | {
      readonly kind: "binary";
      readonly operator: Binary | "and" | "or" | "has";
      readonly left: FormulaSyntax;
      readonly right: FormulaSyntax;
    }
  | DiceSyntax
  /** What a var that is a pile has in place of a formula. */
  | {
      readonly kind: "pile";
      readonly sheet: Name;
      readonly start: { readonly at: number; readonly text: string };
      readonly isOpen: boolean;
      readonly refill: Name | null;
    }
);

interface DiceSyntax extends Roll<FormulaSyntax> {
  readonly kind: "dice";
}

type Syntax = FormulaSyntax | StatementSyntax;

export type SyntaxOf<Kind extends Syntax["kind"]> = Extract<Syntax, { kind: Kind }>;

/** What stands between a call's commas, or after `for`: `value`, or `member in value where ...`. */
export interface Argument {
  readonly member: Name | null;
  readonly value: FormulaSyntax;
  readonly where: FormulaSyntax | null;
}

export type StatementSyntax = { readonly at: number } & (
  | { readonly kind: "let"; readonly name: Name; readonly value: FormulaSyntax }
  | {
      readonly kind: "letBoth";
      readonly names: readonly [Name, Name];
      readonly value: FormulaSyntax;
    }
  | {
      readonly kind: "assign";
      readonly target: FormulaSyntax;
      readonly operator: "+" | "-" | "*" | null;
      readonly value: FormulaSyntax;
    }
  | {
      readonly kind: "if";
      readonly test: FormulaSyntax;
      readonly yes: ScriptSyntax;
      readonly no: ScriptSyntax;
    }
  | { readonly kind: "repeat"; readonly count: FormulaSyntax; readonly body: ScriptSyntax }
  | {
      readonly kind: "for";
      readonly from: Argument;
      readonly by: FormulaSyntax | null;
      readonly body: ScriptSyntax;
    }
  | { readonly kind: "say"; readonly parts: readonly (string | FormulaSyntax)[] }
  | { readonly kind: "return"; readonly value: FormulaSyntax | null }
  | { readonly kind: "formula"; readonly value: FormulaSyntax }
);

export type ScriptSyntax = readonly StatementSyntax[];

/** An action's key: `name` or `name(a, b)`. */
export interface Heading extends Name {
  readonly parameters: readonly Name[];
}
