// Names that people bring from spreadsheets and other languages, and what to write instead.

const VALUES: readonly (readonly [RegExp, string])[] = [
  [/^yes$/, "true"],
  [/^no$/, "false"],
  [/^(null|none)$/, "nobody"],
  [/^(self|this|my|attacker)$/, "me"],
  [/^(enemy|target|opponent|defender)$/, "foe"],
  [/^enemies$/, "foes"],
  [/^(round|turn)$/, "roundNumber"],
  [/^random$/, "random(foes)"],
];

const FUNCTIONS: readonly (readonly [RegExp, string])[] = [
  [/^(randbetween|randint)$/i, "For a random whole number, write `between(1, 6)`."],
  [/^(rand|roll|dice|die)$/i, "To roll, write dice such as `d6` or `2d8`, or `chance(30%)`."],
  [/^(rounddown|int)$/i, "To round down, write `floor(x)`."],
  [/^(roundup|ceiling)$/i, "To round up, write `ceil(x)`."],
  [/^(pow|power)$/i, "For a power, write `x ^ 2`."],
  [
    /^(average|avg|mean)$/i,
    "For the mean of dice, write `average(2d6)`, and of numbers, `(a + b) / 2`.",
  ],
  [/^(print|log)$/i, 'For a line in the replay, write `say "a hit"`.'],
];

/** A sentence to end a message with, or nothing. `stats` are the rulebook's own. */
export function hintForForeignValue(name: string, stats: readonly string[]): string {
  const limit = /^max(?:imum)?_?(.+)$|^(.+?)_?max$/i.exec(name);
  const stat = stats.find((it) => it.toLowerCase() === (limit?.[1] ?? limit?.[2])?.toLowerCase());
  if (stat) {
    return ` For the ${stat} with which the fight began, write \`start.${stat}\`.`;
  }
  const ours = VALUES.find(([theirs]) => theirs.test(name))?.[1];
  return ours ? ` Did you mean \`${ours}\`?` : "";
}

export function hintForForeignFunction(name: string): string {
  const advice = FUNCTIONS.find(([theirs]) => theirs.test(name))?.[1];
  return advice ? ` ${advice}` : "";
}
