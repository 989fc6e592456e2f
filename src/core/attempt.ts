import { type Problem, WhoWinsError } from "./error.js";

/** A value, or why there is none. It is plain data, so a worker can send it. */
export type Attempt<Value> =
  | { readonly value: Value; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: readonly Problem[] };

export function attempt<Value>(make: () => Value): Attempt<Value> {
  try {
    return { value: make() };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

/** Undefined where the input is refused. A fault of whowins itself is still thrown. */
export function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof WhoWinsError) {
      return undefined;
    }
    throw error;
  }
}

/** What a check says against a field, if anything. */
export function objection(check: () => unknown): string | undefined {
  return attempt(check).problems?.[0].message;
}

export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof WhoWinsError) {
    return error.problems;
  }
  console.error(error);
  return [{ message: `whowins itself went wrong, through no fault of yours: ${error}` }];
}

/** The library's messages may end with advice about a flag of the command, which the page lacks. */
export function withoutFlags(message: string): string {
  const sentences = message.split(/(?<=[.?!] )/);
  const namesFlag = (sentence: string): boolean =>
    /(?<![\w-])--[a-z]{2}/.test(sentence.replace(/"[^"]*"/g, ""));
  return sentences
    .filter((it, at) => at === 0 || !namesFlag(it))
    .join("")
    .trimEnd();
}
