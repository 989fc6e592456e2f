import type { Keep } from "../program.js";

// Scripts as they are written, before any name is looked up. Each `at` is an offset into the file.

export interface Name {
  readonly at: number;
  readonly name: string;
}

export type Binary = "+" | "-" | "*" | "/" | "^" | "==" | "!=" | "<" | "<=" | ">" | ">=";

export type Expression = { readonly at: number } & (
  | { readonly kind: "number"; readonly value: number; readonly isPercent?: boolean }
  | { readonly kind: "word"; readonly text: string }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "member"; readonly of: Expression; readonly name: string }
  | { readonly kind: "index"; readonly of: Expression; readonly keys: readonly Expression[] }
  | {
      readonly kind: "call";
      readonly of: Expression | null;
      readonly name: string;
      readonly inputs: readonly Input[];
    }
  | { readonly kind: "unary"; readonly operator: "negate" | "not"; readonly operand: Expression }
  | {
      readonly kind: "binary";
      readonly operator: Binary | "and" | "or" | "has";
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: "dice";
      readonly count: Expression;
      readonly sides: Expression;
      readonly keep: Keep | null;
      readonly explodes: boolean;
    }
);

export type Written<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

/** What stands between a call's commas, or after `for`: `value`, or `member in value where ...`. */
export interface Input {
  readonly member: Name | null;
  readonly value: Expression;
  readonly where: Expression | null;
}

export type Line = { readonly at: number } & (
  | { readonly kind: "let"; readonly name: Name; readonly value: Expression }
  | {
      readonly kind: "assign";
      readonly target: Expression;
      readonly operator: "+" | "-" | "*" | null;
      readonly value: Expression;
    }
  | { readonly kind: "if"; readonly test: Expression; readonly yes: Script; readonly no: Script }
  | { readonly kind: "repeat"; readonly count: Expression; readonly body: Script }
  | { readonly kind: "for"; readonly from: Input; readonly body: Script }
  | { readonly kind: "say"; readonly parts: readonly (string | Expression)[] }
  | { readonly kind: "return"; readonly value: Expression | null }
  | { readonly kind: "formula"; readonly value: Expression }
);

export type Script = readonly Line[];

/** An action's key: `name` or `name(a, b)`. */
export interface Heading extends Name {
  readonly parameters: readonly Name[];
}
