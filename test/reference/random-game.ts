import { Random } from "../../src/core/random.js";

/** No random script tells the rounds from this one on apart. */
export const LAST_DISTINCT_ROUND = 3;

/** A small game that draws on the whole language, and two sides to play it. */
export function randomGame(seed: string) {
  const random = new Random(seed);
  const upTo = (most: number) => 1 + random.below(most);
  const among = (...options: (string | (() => string))[]) => {
    const option = options[random.below(options.length)];
    return typeof option === "string" ? option : option();
  };
  let names = 0;

  const fighter = (locals: string[]) =>
    among(
      "foe",
      "foe",
      "me",
      ...locals.filter((name) => name.startsWith("who")).flatMap((name) => [name, name]),
    );
  const plain = (locals: string[], depth = 2): string => {
    const part = () => plain(locals, depth - 1);
    const leaves = [
      () => String(upTo(3)),
      () => `${fighter(locals)}.${among("hp", "hp", "power", "charge", "start.hp", "edge")}`,
      () => among("count(foes)", "count(fallen)", "side", "min(roundNumber, 3)", "luck"),
      () => among("if(roundNumber <= 2, 1, 2)", "worth[kind]", 'if(foe.class == "Brute", 2, 1)'),
      ...locals.filter((name) => name.startsWith("n")),
    ];
    const branches = [
      () => `(${part()} ${among("+", "-")} ${part()})`,
      () => `${among("min", "max")}(${part()}, ${part()})`,
      () => among(`floor(${part()} / 2)`, `mod(${part()}, 3)`, `abs(${part()})`),
      () => `if(${part()} > ${part()}, ${part()}, ${part()})`,
      "sum(a in allies where a.hp > 1, a.charge)",
    ];
    return among(...leaves, ...(depth > 0 ? branches : []));
  };
  const dice = (locals: string[]) =>
    among(
      ...["d2", "d3", "2d2", "2d3kh1", "2d3kl1", "weapon", "between(0, 2)", "min(4, d2!)"],
      ...["hits(pool(3, 4), 3)", "nth(pool(2, 3), 2)", "(power)d2", "d(power + 1)", "roll(2)"],
      ...locals
        .filter((name) => name.startsWith("pool"))
        .flatMap((name) => [`nth(${name}, ${upTo(3)})`, `hits(${name}, ${upTo(3)})`]),
    );
  const value = (locals: string[]) =>
    among(dice(locals), plain(locals), `${dice(locals)} + ${plain(locals, 0)}`);
  const condition = (locals: string[]): string =>
    among(
      () => `${value(locals)} ${among("<", "<=", ">", ">=", "==", "!=")} ${value(locals)}`,
      () => among("chance(30%)", "chance(power / 4)", "foe.standing", 'kind == "red"'),
      () => `(${condition(locals)}) ${among("and", "or", "and not")} (${condition(locals)})`,
    );
  const block = (outer: string[], depth: number): string => {
    const locals = [...outer];
    const local = (prefix: string, formula: string) => {
      locals.push(`${prefix}${++names}`);
      return `let ${locals.at(-1)} = ${formula}`;
    };
    const inner = (more: string[] = []) => `{ ${block([...locals, ...more], depth - 1)} }`;
    const simple = [
      () => `${fighter(locals)}.hp -= clamp(${value(locals)}, 0, 4)`,
      () => `foe.hp -= max(0, ${dice(locals)})`,
      () => `${fighter(locals)}.charge = clamp(${value(locals)}, 0, 2)`,
      () => `${fighter(locals)}.hurt(${dice(locals)})`,
      () => `${among("me", "random(allies)", "first(fallen)")}.mend(${upTo(2)})`,
      () => local("n", value(locals)),
      () => local("pool", "pool(3, 3)"),
      () =>
        local(
          "who",
          among(
            "foe",
            "if(any(foes), random(foes), me)",
            "if(any(allies), lowest(a in allies, a.hp), me)",
          ),
        ),
    ];
    const nested = [
      () => `if ${condition(locals)} ${inner()}`,
      () => `if ${condition(locals)} ${inner()} else ${inner()}`,
      () => `if ${condition(locals)} { return }`,
      () => `repeat ${among("2", "d2", "charge")} ${inner()}`,
      () => {
        const name = `who${++names}`;
        return `for ${name} in ${among("foes", "allies", `foes where ${name}.hp < 3`)} ${inner([name])}`;
      },
    ];
    return Array.from({ length: upTo(3) }, () =>
      among(...simple, ...(depth > 0 ? nested : [])),
    ).join("; ");
  };

  const exchange = random.below(6) === 0;
  const order = `initiative:\n  by: ${among("d2", "power", "d3 + charge")}\n  each: ${among("fight", "round")}\n  ties: ${among("listed", "random")}`;
  const rules = `
stats:
  hp:
  power:
  weapon: { type: dice }
  kind: { oneOf: [red, blue] }
constants:
  luck: 1
tables:
  worth: { red: 2, default: 1 }
vars:
  charge: ${among("0", "power - 1")}
derived:
  edge: power + charge
${among("", "", "out: hp <= 0 or charge > hp")}
${exchange ? "" : among("", order, order)}
${exchange ? "" : among("", "target: random(foes)", "target: highest(e in foes, e.hp)")}
${exchange ? "exchange" : "turn"}: |
  ${among("", "useAbility()")}
  ${block([], 2)}
  if chance(50%) { foe.hp -= 1 }
actions:
  roll(sides): return d(sides)
  hurt(amount): hp -= max(0, amount - charge)
  mend(amount): hp = min(start.hp, max(0, hp) + amount)
abilities:
  Special:
    when: ${plain([], 1)} > 1
    do: |
      ${block([], 1)}
classes:
  Plain:
  Brute:
    actions:
      hurt(amount): hp -= max(0, amount - ${among("1", "d2 + 1", "power")})
`;
  const rows = ["A", "B", "C"].map((name) =>
    [
      name,
      among("Plain", "Plain", "Brute"),
      1 + upTo(4),
      upTo(2),
      among("d2", "2", "d2+d2-1"),
      among("red", "blue"),
    ].join(),
  );
  return {
    rules,
    roster: ["name,class,hp,power,weapon,kind", ...rows].join("\n"),
    first: among("A", "A", "A, C"),
    second: among("B", "B", "B", "B x2", "B, C"),
    rounds: random.below(3) === 0 ? upTo(5) : null,
  };
}
