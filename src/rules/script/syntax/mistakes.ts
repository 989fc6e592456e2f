import { quote } from "../../../core/text.js";

/** What the grammar needed at the place where it had to stop. */
export type Expected = keyof typeof NEEDS;

const NEEDS = {
  "a value": "A value belongs here, such as a number, a name or a roll",
  "a name": "A name belongs here, starting with a letter",
  "a statement": "This } has no { before it",
  "the end of the line": "The statement seems to end here",
  "the end of the formula": "The formula seems to end here",
  "the end of the action's name":
    "An action is named in one word, as in `takeDamage` or `takeDamage(amount, kind)`",
  "text in double quotes": '`say` takes text in double quotes, as in `say "hits for {damage}"`',
  "=": "`let` gives a name its first value, as in `let roll = d20`",
  in: "A loop is written `for enemy in foes { ... }`",
  "a block": "The statements to run belong here, between { and }",
  "a closing brace": "A } belongs here",
  ")": "An operator or a ) belongs here",
  "]": "A ] belongs here",
} as const;

/** Syntax from another language or a word processor, known by the text around the mistake. */
interface ForeignSyntax {
  readonly before?: RegExp;
  readonly after: RegExp;
  readonly advice: string;
}

const WHOSE_STAT =
  "For a fighter's stat, write a dot, as in `foe.hp`. A stat alone is the acting fighter's own.";

const FOREIGN_SYNTAX: readonly ForeignSyntax[] = [
  {
    before: /(^|[(,]|\bif) *$/,
    after: /^(and|or) *\(/i,
    advice: "`and` and `or` go between their conditions, as in `hp > 0 and not stunned`.",
  },
  { after: /^(&|AND\b)/, advice: "Write `and` here." },
  { after: /^(\||OR\b)/, advice: "Write `or` here." },
  { after: /^(<>|!==|~=|≠)/, advice: 'For "is not", write !=.' },
  {
    after: /^!(?!=)/,
    advice: "For the opposite of a condition, write `not`, as in `not stunned`.",
  },
  { after: /^(=>|≥)/, advice: 'For "at least", write >=.' },
  { after: /^(=<|≤)/, advice: 'For "at most", write <=.' },
  { before: /^\s*$/, after: /^=/, advice: "Leave out the = at the start of a formula." },
  { after: /^(===|=(?!=)|is\b)/, advice: "To compare two values, write ==. One = stores a value." },
  { after: /^(\+\+|--)/, advice: "To add or take away one, write `x += 1` or `x -= 1`." },
  { after: /^\/=/, advice: "There is no /=. Write `x = floor(x / 2)`, or `x = x / 2`." },
  { after: /^\*\*/, advice: "For a power, write ^, as in `x ^ 2`." },
  {
    after: /^\/[/*]/,
    advice: "A comment starts with #. To divide and round, write `floor(a / b)`.",
  },
  { before: /(?<!\p{L})d$/iu, after: /^%/, advice: "For percentile dice, write `d100`." },
  {
    after: /^%/,
    advice: "% belongs right after a number, as in 25%. For a remainder, write `mod(a, b)`.",
  },
  { before: /% *$/, after: /^[\d(]/, advice: "For a remainder, write `mod(a, b)`." },
  { after: /^([×·]|x ?\d|x )/, advice: "To multiply, write *." },
  { after: /^÷/, advice: "To divide, write /." },
  { after: /^[−–—]/, advice: "This dash is not a minus sign. Type a plain - instead." },
  { before: /\p{L}$/u, after: /^['’]s\b/, advice: WHOSE_STAT },
  { before: /\b(foe|me|my) +$/, after: /^(?!then\b)\p{L}/u, advice: WHOSE_STAT },
  {
    before: /\b(lowest|highest) +$/,
    after: /^\p{L}/u,
    advice:
      "To choose a fighter, write `lowest(e in foes, e.hp)`. For `initiative`, the stat alone will do: the highest acts first.",
  },
  {
    before: /\bmax(imum)? +$/i,
    after: /^\p{L}/u,
    advice:
      "For a stat's value when the fight began, write `start.hp`. For the larger of two, `max(a, b)`.",
  },
  {
    before: /\b(if|else)\b.*$/,
    after: /^(then\b|:)/,
    advice: "Put what follows a condition between { and }, as in `if hp < 5 { hp += 1 }`.",
  },
  {
    before: /\botherwise *$/,
    after: /^/,
    advice: "Write `else`, as in `if hp < 5 { ... } else { ... }`.",
  },
  {
    after: /^['`‘’“”„]/,
    advice: 'Words and text go between straight double quotes, as in "fire".',
  },
  { after: /^\?/, advice: "To choose between two values, write `if(condition, a, b)`." },
  { before: /\d$/, after: /^,\d/, advice: "Write numbers without commas, as in 1000 or 0.5." },
  {
    before: /\b(while|until)\b.*$/,
    after: /^/,
    advice: "There is no `while`. Use `repeat 10 { ... }`, with an `if` inside it.",
  },
  { before: /\b(elif|elseif|elsif)\b.*$/, after: /^/, advice: "Write `else if`, in two words." },
  { after: /^(elif|elseif|elsif)\b/, advice: "Write `else if`, in two words." },
  {
    before: /\b(var|const|local) +$/,
    after: /^\p{L}/u,
    advice: "To name a value, write `let`, as in `let roll = d20`.",
  },
  {
    before: /\b(If|IF|Let|LET|For|FOR|Repeat|REPEAT|Say|SAY|Return|RETURN|NOT|Not) +$/,
    after: /^/,
    advice: "The language's own words, such as `if` and `let`, are written in small letters.",
  },
  {
    before: /\bby\b.*$/,
    after: /^where\b/,
    advice: "`where` comes before `by`, as in `for e in foes where e.hp < 5 by e.speed { ... }`.",
  },
  {
    before: /\bin\b.*$/,
    after: /^by\b/,
    advice: "`by` orders a `for` loop. To pick one member, write `highest(e in foes, e.hp)`.",
  },
  { after: /^else\b/, advice: "`else` belongs right after the } of an `if`." },
  {
    after: /^if\b/,
    advice: "An `if` with { } starts a statement. Inside a formula, write `if(condition, a, b)`.",
  },
  {
    before: /\bif *\([^()]*$/,
    after: /^;/,
    advice: "Separate the parts with commas: `if(condition, a, b)`.",
  },
  {
    before: /\[[^\]()]*$/,
    after: /^,/,
    advice: "Give each key its own brackets, as in `chart[a][b]`.",
  },
  {
    before: /^\s*if *\([^,]*$/,
    after: /^,/,
    advice: "To choose what to do, write `if condition { ... } else { ... }`.",
  },
  { after: /^in\b/, advice: 'To look for a word in a list, write `traits has "slow"`.' },
  {
    before: /\d$/,
    after: /^d\d+\p{L}/iu,
    advice: "Dice are written 2d6, 4d6kh3 (keep the highest 3), 2d20kl1 (the lowest) or d6!.",
  },
  {
    before: /[\p{L}\d)] +$/u,
    after: /^d[\d(]/i,
    advice: "Write the number of dice right before the d: `2d6`, or `(level)d6`.",
  },
  {
    before: /\d$/,
    after: /^d\p{L}/iu,
    advice: "Put a die's sides in brackets, as in `2d(sides)`. To multiply, write *.",
  },
  {
    before: /[\d)]$/,
    after: /^[\p{L}(]/u,
    advice: "An operator is missing here. To multiply, write *, as in `2 * speed`.",
  },
  {
    before: /^\s*\p{Lu}\p{Ll}+ $/u,
    after: /^[\p{L}\d]+ [\p{L}\d]+ \p{L}/u,
    advice:
      "This reads like a sentence. A step is written like `foe.hp -= 3`, and a note starts with #.",
  },
];

const CONTEXT_LENGTH = 80;

/** Where a script goes wrong and what to do about it. `bracket` is the last one still open. */
export function explainMistake(
  text: string,
  wanted: Expected,
  stop: number,
  bracket: number | undefined,
): [index: number, message: string] {
  const after = text.slice(stop, stop + CONTEXT_LENGTH).replace(/[\r\n].*/s, "");
  const before = text.slice(Math.max(0, stop - CONTEXT_LENGTH), stop).replace(/^.*[\r\n]/s, "");
  const closer = wanted === "a closing brace" ? "}" : wanted;
  if (
    closer.length === 1 &&
    closer !== "=" &&
    bracket !== undefined &&
    (/^[{}]|^"?$/.test(after) || before.trim() === "")
  ) {
    return [bracket, `This ${text[bracket]} is never closed. Add its ${closer}.`];
  }
  if (wanted === "a statement" || wanted === "the end of the action's name") {
    return [stop, `${NEEDS[wanted]}.`];
  }
  if (/^[)\]]/.test(after) && wanted.startsWith("the end")) {
    return [stop, `This ${after[0]} has no opening bracket before it.`];
  }
  if (wanted === "a block" && (before.trim() === "" || after === "")) {
    return [text.slice(0, stop).trimEnd().length, `${NEEDS[wanted]}.`];
  }
  const foreign = FOREIGN_SYNTAX.find(
    (it) => it.after.test(after) && (it.before?.test(before) ?? true),
  );
  if (foreign) {
    return [stop, foreign.advice];
  }
  const found = /^([\p{L}\p{M}\p{N}_]+|\S)/u.exec(after)?.[0];
  if (!found) {
    return [stop, `${NEEDS[wanted]}, but the line ends.`];
  }
  const advice = wanted.startsWith("the end") ? " Is an operator or a new line missing?" : "";
  return [stop, `${NEEDS[wanted]}, but ${shown(found)} comes next.${advice}`];
}

function shown(found: string): string {
  const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return /^\p{C}/u.test(found) ? `an invisible character (U+${code})` : quote(found);
}
