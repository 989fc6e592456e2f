import { glossaryOf } from "./glossary.js";

/** As much of JSON Schema as the files of a game need. */
export interface Schema {
  readonly description?: string;
  /** Where the manual explains it. */
  readonly $comment?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly enum?: readonly string[];
  readonly contentMediaType?: string;
  readonly [keyword: string]: unknown;
}

export const TEXT: Schema = { type: ["string", "number", "boolean"] };
export const FORMULA: Schema = { ...TEXT, contentMediaType: "text/x-whowins-formula" };
export const SCRIPT: Schema = { type: "string", contentMediaType: "text/x-whowins-script" };

/** A map whose keys are the writer's own names. */
export function named(each: Schema): Schema {
  return { type: ["object", "null"], additionalProperties: each };
}

/** A map of fixed keys, each described by the first of these groups of the glossary that has it. */
export function keys(
  groups: readonly string[],
  schemas: Readonly<Record<string, Schema>>,
  required: readonly string[] = [],
): Schema {
  const glossary = glossaryOf(...groups);
  const described = Object.entries(schemas).map(([key, schema]) => {
    const entry = glossary.find(({ name }) => name === key);
    return [key, { description: entry?.text, $comment: entry?.section, ...schema }];
  });
  return {
    type: required.length > 0 ? "object" : ["object", "null"],
    properties: Object.fromEntries(described),
    required,
    additionalProperties: false,
  };
}
