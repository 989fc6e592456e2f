/** Emphasis or code marks around a whole cell, or around its first words. */
const WRAPPED = /^(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.*?[^\s\\])\1(?![\p{L}\p{N}])/u;
const IMAGE = /!\[[^[\]]*\]\([^()]*\)/g;
const LINK = /\[([^[\]]*)\]\([^()]*(?:\([^()]*\))?\)/g;
/** Comments, and the tags that leave their text as it is. Not `<sup>`, whose digit would join a number. */
const HTML =
  /<!--.*?-->|<\/?(?:a|b|i|u|em|strong|code|span|font|center|div|p|img)(?:[\s/][^<>]*)?>/gi;
const LONGEST_MARKED = 2000;

/** A Markdown cell's text as a reader of the page sees it. */
export function plainMarkdown(written: string): string {
  const text = written.trim();
  if (text.length > LONGEST_MARKED || !/[*_`[\\<&]/.test(text)) {
    return text;
  }
  return text
    .replace(IMAGE, "")
    .replace(LINK, "$1")
    .replace(HTML, "")
    .replace(/<br ?\/?>/gi, "\n")
    .replaceAll("&nbsp;", " ")
    .replaceAll("&amp;", "&")
    .trim()
    .replace(WRAPPED, "$2")
    .replace(/\\([^\p{L}\p{N}\s])/gu, "$1");
}

/** The cell with a new text. Only the words that differ are replaced, so emphasis and links stay. */
export function rewrittenMarkdown(old: string = "", text: string): string {
  const was = plainMarkdown(old);
  const escaped = (plain: string): string => plain.replaceAll("|", "\\|").replace(/\r?\n/g, "<br>");
  if (was === "") {
    return ` ${escaped(text)}${old.slice(1) || " "}`;
  }
  let same = 0;
  while (same < Math.min(was.length - 1, text.length) && was.at(-1 - same) === text.at(-1 - same)) {
    same++;
  }
  const edited = old.replace(was.slice(0, was.length - same), () =>
    escaped(text.slice(0, text.length - same)),
  );
  return plainMarkdown(edited) === text ? edited : old.replace(old.trim(), () => escaped(text));
}
