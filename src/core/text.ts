// Control characters, and the marks that reverse the direction of the text around them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 60;
const MOST_LISTED = 12;

/** A user's text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => (/\s/.test(mark) ? " " : "\ufffd"));
}

/** A user's text as a message shows it: in quotes, and cut short if it is long. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown)}"`;
}

/** "a", "a or b", "a, b or c". */
export function listed(items: readonly string[], joiner: "and" | "or"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** The same, cut short where there are many: "a, b or 30 others". */
export function shortList(items: readonly string[], joiner: "and" | "or" = "or"): string {
  const more = items.length - MOST_LISTED;
  return listed(more > 1 ? [...items.slice(0, MOST_LISTED), `${more} others`] : items, joiner);
}

/** 1234567 as "1,234,567", without the cost of loading the locale tables. */
export function grouped(whole: number): string {
  return String(whole).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

/** "1 round", "1,200 rounds". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** JSON that can stand in a page's script element, whatever its strings hold. */
export function scriptSafe(json: string): string {
  return json.replaceAll("<", "\\u003c");
}

/** JSON with the same value, and nothing in its strings that a terminal would obey. */
export function terminalSafe(json: string): string {
  return json.replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
