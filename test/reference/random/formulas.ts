// Random formulas that cannot fault. `names` are the locals in reach, with `foe` if there is one.
import { ofCards } from "./cards.js";

export function named(names: string[], type: string) {
  return names.filter((name) => name.startsWith(type));
}

export function fighter(w, names) {
  const others = [...named(names, "foe"), ...named(names, "who")];
  return w.among("me", ...others, ...others);
}

export function row(w, names) {
  return w.among(
    () => `${fighter(w, names)}.${w.among("held", "start.held")}`,
    'if(any(pack), highest(g in pack, g.heft), "Axe")',
    ...named(names, "row").flatMap((name) => [name, name, name]),
  );
}

export function pack(w, names) {
  return `${fighter(w, names)}.${w.among("pack", "pack", "start.pack")}`;
}

export function hue(w, names) {
  return w.among("kind", `${row(w, names)}.hue`, ...named(names, "hue"));
}

export function fighters(w) {
  return w.among("foes", "foes", "allies", "fallen", ...w.with("small", "everyone"));
}

/** A whole number, without dice. */
export function plain(w, names, depth = 1): string {
  const part = () => plain(w, names, depth - 1);
  const who = () => fighter(w, names);
  const leaves = [
    () => String(w.upTo(3)),
    () => `${who()}.${w.among("hp", "hp", "charge")}`,
    () => `${who()}.${w.among("power", "charge", "start.hp", "edge")}`,
    () => w.among(`count(${fighters(w)})`, "side", "luck"),
    () => w.among("worth[kind]", `if(${who()}.class == "Brute", 2, 1)`),
    ...named(names, "n").flatMap((name) => [name, name]),
    ...named(names, "pool").map((name) => () => `${w.among("nth", "hits")}(${name}, ${w.upTo(3)})`),
    ...w.with("rounds", "if(roundNumber < 3, 0, 2)", "if(roundNumber == 1, 1, 2)"),
    ...w.with("piles", ...ofCards(w, who)),
    ...w.with("gauge", () => `${who()}.wait`),
    ...w.with(
      "small",
      () => w.among(`${who()}.side`, `${who()}.listed`),
      "floor(average(weapon) * 2)",
      () => w.among(`${who()}.pot`, `sum(k in range(1, ${who()}.charge), k)`),
    ),
    ...w.with(
      "sheets",
      () => w.among(`${row(w, names)}.heft`, `${row(w, names)}[${hue(w, names)}]`),
      () => `${pack(w, names)}[${w.among(row(w, names), '"Bow"')}]`,
      () =>
        w.among(`${who()}[${hue(w, names)}]`, `count(g in ${pack(w, names)} where pack[g] >= 0)`),
      () => `sum(g in ${pack(w, names)} where g.heft > 1, pack[g])`,
    ),
  ];
  const branches = [
    () => `(${part()} ${w.among("+", "-")} ${part()})`,
    () => `${w.among("min", "max")}(${part()}, ${part()})`,
    () => w.among(`floor(${part()} / 2)`, `mod(${part()}, 3)`, `abs(${part()})`),
    () => `if(${part()} > ${part()}, ${part()}, ${part()})`,
    () => `sum(a in ${fighters(w)} where a.hp ${w.among("> 1", "< 2")}, a.charge)`,
  ];
  return w.among(...leaves, ...(depth > 0 ? branches : []));
}

export function pools(w) {
  return [
    ...w.branching(4, "pool(2, 2)", "pool(power, 2)"),
    ...w.branching(9, "pool(2, 3)"),
    ...(w.has("small") ? w.branching(7, "reroll(pool(1, 4), 1, 1)") : []),
    ...(w.has("small") ? w.branching(9, "reroll(pool(power, 2), 1, 1)") : []),
    ...(w.has("small") ? w.branching(21, "explode(pool(1, 2), 2)") : []),
  ];
}

/** A roll, or a small number where the script has no room for one. */
export function dice(w, names) {
  const rolls = [
    ...w.branching(2, "d2", "toss(2)", "weapon", ...w.with("sheets", `${row(w, names)}.sting`)),
    ...w.branching(3, "d3", "between(0, 2)", "d(power + 1)"),
    ...w.branching(4, "2d2", "2d2kh1", "2d2kl1", "(power)d2"),
    ...w.with("faces", ...w.branching(4, "d{0,2,2}", "(1dF + 1)", "2d{-1,2}kh1", "2d{1,0}kl1")),
    ...w.with("faces", "floor(2 * average(2d{0,0,3}kh1 + (power)dF + 2d{1,4}kl1) / 5)"),
    ...w.branching(21, "min(4, d2!)"),
    ...pools(w).map((pool) => () => `min(3, ${w.among("hits", "nth")}(${pool()}, 2))`),
  ];
  return rolls.length > 0 ? w.among(...rolls) : String(w.upTo(2));
}

export function value(w, names) {
  return w.among(
    () => dice(w, names),
    () => plain(w, names),
    () => `${dice(w, names)} + ${plain(w, names, 0)}`,
  );
}

/** The last argument of a choice, which may be left out. */
export function habit(w, ...formulas: string[]) {
  return w.among("", ...formulas.map((formula) => `, ${formula}`));
}

export function yesOrNo(w, names) {
  return `choose("${w.name("Question ")}"${habit(w, "true", `${plain(w, names)} > 1`)})`;
}

export function condition(w, names, depth = 1): string {
  const part = () => condition(w, names, depth - 1);
  return w.among(
    () => `${value(w, names)} ${w.among("<", "<=", ">", ">=", "==", "!=")} ${plain(w, names, 0)}`,
    () => w.among(`${fighter(w, names)}.standing`, 'kind == "red"'),
    ...w.branching(2, () => w.among("chance(30%)", "chance(power / 4)")),
    ...w.with("choices", ...w.branching(2, () => yesOrNo(w, names))),
    ...w.with("sheets", () =>
      w.among(`${pack(w, names)} has ${row(w, names)}`, `${row(w, names)} == "Club"`),
    ),
    ...(depth > 0 ? [() => `(${part()}) ${w.among("and", "or", "and not")} (${part()})`] : []),
  );
}
