import { quote } from "../../core/text.js";
import { refuse, type YamlNode } from "../yaml/node.js";
import { parseNumber } from "../yaml/values.js";
import type { GoalRange } from "./goals.js";

/** Reads `3..6`, `..55%`, `40%..`, or one number, which is both ends. */
export function readRange(node: YamlNode, what: string, example: string): GoalRange {
  const text = node.kind === "text" ? node.text.trim() : "";
  const [from, to = from, ...extra] = text.split(/\.{2,3}|…/).map((end) => end.trim());
  const low = from === "" ? -Infinity : parseNumber(from);
  const high = to === "" ? Infinity : parseNumber(to);
  if (low === null || high === null || extra.length > 0 || from + to === "") {
    const found = text === "" ? "" : `, but has ${quote(text)}`;
    return refuse(node, `${what} takes a range with two dots, such as ${example}${found}.`);
  }
  if (to.endsWith("%") && !from.endsWith("%") && low !== 0 && from !== "") {
    return refuse(node, `Give both ends a % sign, as in ${from}%..${to}.`);
  }
  return low <= high ? { low, high } : refuse(node, `Put the lower end first: ${to}..${from}.`);
}

/** A range within -100% to 100%, or from 0 unless it is `signed`. */
export function readShares(node: YamlNode, what: string, signed: boolean): GoalRange {
  const example = signed ? "-10%..10%" : "40%..60%";
  const range = readRange(node, what, example);
  const ends = [range.low, range.high].filter(Number.isFinite);
  if (ends.some((end) => end > 1 || end < (signed ? -1 : 0))) {
    const span = `${signed ? "-100%" : "0%"} to 100%`;
    refuse(node, `${what} runs from ${span}. Write it with % signs, as in ${example}.`);
  }
  return range;
}
