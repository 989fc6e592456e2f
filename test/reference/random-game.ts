import { Random } from "../../src/core/random.js";

/** No random script tells the rounds from this one on apart. */
export const LAST_DISTINCT_ROUND = 3;

const SHEETS = `sheets:
  gear:
    stats: { heft: , sting: { type: dice }, hue: { oneOf: [red, blue] }, marks: { anyOf: [red, blue] }, red: , blue: }`;
const LINKED_STATS = `  red:
  blue:
  held: { oneOf: gear }
  pack: { anyOf: gear }
  hues: { anyOf: [red, blue] }`;

/** A small game that draws on the whole language, with a sheet if `linked`, and two sides to play it. */
export function randomGame(seed: string, linked = false) {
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
  const ifLinked = <Option>(...options: Option[]) => (linked ? options : []);
  const row = (locals: string[]) =>
    among(
      () => `${fighter(locals)}.${among("held", "start.held")}`,
      'if(any(pack), highest(g in pack, g.heft), "Axe")',
      ...locals.filter((name) => name.startsWith("row")).flatMap((name) => [name, name, name]),
    );
  const pack = (locals: string[]) => `${fighter(locals)}.${among("pack", "pack", "start.pack")}`;
  const hue = (locals: string[]) =>
    among("kind", `${row(locals)}.hue`, ...locals.filter((name) => name.startsWith("hue")));
  const plain = (locals: string[], depth = 2): string => {
    const part = () => plain(locals, depth - 1);
    const leaves = [
      () => String(upTo(3)),
      () => `${fighter(locals)}.${among("hp", "hp", "power", "charge", "start.hp", "edge")}`,
      () => among("count(foes)", "count(fallen)", "side", "min(roundNumber, 3)", "luck"),
      () => among("if(roundNumber <= 2, 1, 2)", "worth[kind]", 'if(foe.class == "Brute", 2, 1)'),
      ...locals.filter((name) => name.startsWith("n")),
      ...ifLinked(
        () => among(`${row(locals)}.heft`, `${row(locals)}[${hue(locals)}]`),
        () => `${pack(locals)}[${among(row(locals), '"Bow"')}]`,
        () => `${fighter(locals)}[${hue(locals)}]`,
        () =>
          among(`count(${pack(locals)})`, `sum(g in ${pack(locals)} where g.heft > 1, pack[g])`),
      ),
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
      ...ifLinked(() => `${row(locals)}.sting`),
      ...locals
        .filter((name) => name.startsWith("pool"))
        .flatMap((name) => [`nth(${name}, ${upTo(3)})`, `hits(${name}, ${upTo(3)})`]),
    );
  const value = (locals: string[]) =>
    among(dice(locals), plain(locals), `${dice(locals)} + ${plain(locals, 0)}`);
  const condition = (locals: string[]): string =>
    among(
      () => `${value(locals)} ${among("<", "<=", ">", ">=", "==", "!=")} ${value(locals)}`,
      ...ifLinked(() => among(`${pack(locals)} has ${row(locals)}`, `${row(locals)} == "Club"`)),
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
      ...ifLinked(
        () => local("row", among("if(any(pack), random(pack), held)", row(locals))),
        () => `${fighter(locals)}.held = ${row(locals)}`,
        () => `${fighter(locals)}[${hue(locals)}] = clamp(${plain(locals, 1)}, 0, 2)`,
        () => `${fighter(locals)}.use(${row(locals)})`,
        () => {
          const [list, item] = [`${fighter(locals)}.`, row(locals)];
          return `if ${list}start.pack has ${item} { ${list}pack[${item}] = clamp(${value(locals)}, 0, 2) }`;
        },
      ),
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
      ...ifLinked(
        () => {
          const name = `row${++names}`;
          const filter = among("", ` where pack[${name}] < 2`, ` where ${name}.heft < hp`);
          return `for ${name} in ${pack(locals)}${filter} ${inner([name])}`;
        },
        () => {
          const name = `hue${++names}`;
          const list = among("foe.hues", `${row(locals)}.marks`);
          return `for ${name} in ${list}${among("", ` where foe[${name}] < 2`)} ${inner([name])}`;
        },
      ),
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
${linked ? SHEETS : ""}
stats:
  hp:
  power:
  weapon: { type: dice }
  kind: { oneOf: [red, blue] }
${linked ? LINKED_STATS : ""}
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
  ${linked ? "use(g): if pack has g { pack[g] -= 1; foe.hp -= g.heft }" : ""}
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
      ...ifLinked(
        () => `${upTo(2)},${upTo(2)},${among("Axe", "Bow", "Club")}`,
        () => among("", "Bow", "Club x2; Axe", "Axe; Bow x0; Club", "Bow x2; Club"),
        () => among("", "red", "blue; red"),
      ).map((cell) => cell()),
    ].join(),
  );
  const gear = ifLinked("Axe", "Bow", "Club").map((name) =>
    [
      name,
      upTo(3),
      among("1", "d2"),
      among("red", "blue"),
      among("", "blue", "red; blue"),
      upTo(2),
      upTo(3),
    ].join(),
  );
  return {
    rules,
    roster: [
      `name,class,hp,power,weapon,kind${linked ? ",red,blue,held,pack,hues" : ""}`,
      ...rows,
    ].join("\n"),
    sheets: linked ? { gear: ["name,heft,sting,hue,marks,red,blue", ...gear].join("\n") } : {},
    first: among("A", "A", "A, C"),
    second: among("B", "B", "B", "B x2", "B, C"),
    rounds: random.below(3) === 0 ? upTo(5) : null,
  };
}
