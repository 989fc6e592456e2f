import { isEmptyNode, refuse, type YamlNode, type YamlText } from "./node.js";
import { COLON_IN_QUOTES, hasOpenQuote, USE_A_BAR } from "./traps.js";

/** A value that is in a language of its own, so YAML must have left it whole. */
export function readCode(node: YamlNode, kind: "script" | "formula"): YamlText {
  if (node.kind === "map" && node.entries.some(({ key }) => hasOpenQuote(key.text))) {
    return refuse(node, COLON_IN_QUOTES);
  }
  if (node.kind !== "text") {
    const found = node.kind === "map" ? "`key: value` pairs" : "a list";
    const advice = kind === "script" ? USE_A_BAR : "Write it after the colon, as in `speed + 2`.";
    return refuse(node, `A ${kind} belongs here, but YAML reads this as ${found}. ${advice}`);
  }
  if (isEmptyNode(node)) {
    const advice = kind === "script" ? " To do nothing, write `return`." : "";
    return refuse(node, `A ${kind} is missing here.${advice}`);
  }
  const { source, style, at, end, text } = node;
  const comment = /^[ \t]+#/.exec(source.text.slice(end, end + 80));
  if (style === "plain" && comment && hasOpenQuote(text)) {
    source.refuse(
      end + comment[0].length - 1,
      `YAML takes a space and # for the start of a comment, even between these quotes. ${USE_A_BAR}`,
    );
  }
  if (kind === "script" && style === ">") {
    refuse(node, "After >, YAML joins the lines of a script into one. Write | instead.");
  }
  if (kind === "script" && style !== "|" && /[\r\n]/.test(source.text.slice(at, end))) {
    refuse(node, `Without |, YAML joins these lines into one. ${USE_A_BAR}`);
  }
  return node;
}

const UNITS: Readonly<Record<YamlText["style"], RegExp>> = {
  plain: /[^ \t\r\n]/g,
  "|": /[^ \t\r\n]/g,
  ">": /[^ \t\r\n]/g,
  "'": /''|[^ \t\r\n]/g,
  '"': /\\(?:x..|u.{4}|U.{8}|.)|[^ \t\r\n]/gs,
};
const BLANK_ESCAPE = /^\\(?:[ \t\r\ntrn]|[xuU]0*(?:9|a|A|d|D|20))$/;

/**
 * The place in the file of each character of a value, and then of its end. YAML changes a value's
 * white space freely, but keeps all else in order, so the two are matched on what is not blank.
 */
export function placesOf({ source, style, at, end, text }: YamlText): number[] {
  const written = source.text.slice(at, end);
  const isBlock = style === "|" || style === ">";
  const skipped = isBlock ? written.search(/[\r\n]|$/) : Number(style !== "plain");
  const solid: { from: number; to: number }[] = [];
  for (const { 0: unit, index } of written.slice(skipped).matchAll(UNITS[style])) {
    const from = at + skipped + index;
    // An escape past U+FFFF stands for two characters of the value.
    const width = BLANK_ESCAPE.test(unit) ? 0 : /^\\U(?!0000)/.test(unit) ? 2 : 1;
    solid.push(...Array(width).fill({ from, to: from + unit.length }));
  }
  const places: number[] = [];
  let next = 0;
  for (let index = 0; index <= text.length; index++) {
    const isSolid = index < text.length && !" \t\r\n".includes(text[index]);
    places.push(isSolid ? solid[next++].from : (solid[next - 1]?.to ?? at));
  }
  return places;
}
