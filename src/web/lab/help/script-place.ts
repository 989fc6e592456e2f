/** A `let`, a parameter or a list's member. `source` starts with the formula that it came from. */
export interface LocalName {
  readonly name: string;
  readonly source: string;
}

/** What can be written next in a script. */
export interface ScriptPlace {
  readonly wants: "statement" | "value" | "list" | "operator" | "member" | "word" | "nothing";
  readonly locals: readonly LocalName[];
}

export const NAME: string = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*";

const TOKEN = new RegExp(`#.*|"[^"\\n]*"?|${NAME}|\\d[\\w%!]*|\\S|\\n`, "gu");
const STARTS_A_VALUE = /^(if|repeat|return|where|by|and|or|not|has)$/;
const ENDS_A_VALUE = /^[\p{L}\p{N}_")\]]/u;

/** Reads a script up to the start of the word that is being typed. */
export function placeAfter(script: string, isFormula: boolean): ScriptPlace {
  const blocks: { opener: string; locals: LocalName[] }[] = [{ opener: "", locals: [] }];
  const tokens = [...script.matchAll(TOKEN)];
  const textAt = (index: number): string => tokens[index]?.[0] ?? "";
  const sourceAfter = (index: number): string =>
    script.slice(tokens[index].index + textAt(index).length).trimStart();
  for (const [index, [token]] of tokens.entries()) {
    const block = blocks[blocks.length - 1];
    if (token === "{" && block.opener === "for") {
      // A loop's name lasts from its `for` to the end of its block.
      block.opener = token;
    } else if (/^([{([]|for)$/.test(token)) {
      blocks.push({ opener: token, locals: [] });
    } else if (/^[})\]]$/.test(token) && blocks.length > 1) {
      blocks.pop();
    } else if (token === "in") {
      block.locals.push({ name: textAt(index - 1), source: sourceAfter(index) });
    } else if (token === "=" && [2, 4].some((back) => textAt(index - back) === "let")) {
      const names = textAt(index - 2) === "," ? [index - 3, index - 1] : [index - 1];
      block.locals.push(...names.map((at) => ({ name: textAt(at), source: sourceAfter(index) })));
    }
  }
  const locals = blocks.flatMap((block) => block.locals);
  const [before, last] = [tokens.length - 2, tokens.length - 1].map(textAt);
  if (/^"[^"]*$/.test(last)) {
    if (before !== "say") {
      return { wants: "word", locals };
    }
    const insert = /\{([^}]*)$/.exec(last);
    const inner = insert && placeAfter(insert[1], true);
    return { wants: inner?.wants ?? "nothing", locals: [...locals, ...(inner?.locals ?? [])] };
  }
  const isInBrackets = /[([]/.test(blocks[blocks.length - 1].opener);
  if (/^[;{}\n]?$/.test(last)) {
    return { wants: isFormula || isInBrackets ? "value" : "statement", locals };
  }
  return { wants: wantedAfter(last), locals };
}

function wantedAfter(token: string): ScriptPlace["wants"] {
  if (/^(#.*|let|for|say)$/.test(token)) {
    return "nothing";
  }
  if (token === "." || token === "in" || token === "else") {
    return token === "." ? "member" : token === "in" ? "list" : "statement";
  }
  return ENDS_A_VALUE.test(token) && !STARTS_A_VALUE.test(token) ? "operator" : "value";
}

/** The name or call that stands before the dot at the end of a script. */
export function receiverIn(script: string): string {
  let start = script.length - 1;
  for (let depth = 0; start > 0 && (depth > 0 || script[start - 1] === ")"); start--) {
    depth += Number(script[start - 1] === ")") - Number(script[start - 1] === "(");
  }
  while (start > 0 && /[\p{L}\p{M}\p{N}_]/u.test(script[start - 1])) {
    start--;
  }
  return script.slice(start, -1);
}
