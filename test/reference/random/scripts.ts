// Random scripts that cannot fault, and that keep every value within a few.
import { withCards } from "./cards.js";
import {
  condition,
  dice,
  fighter,
  fighters,
  habit,
  hue,
  pack,
  plain,
  pools,
  row,
  value,
  yesOrNo,
} from "./formulas.js";

/** Each statement may add to `names`. `inner` writes a block in braces, with more names in reach. */
export function block(w, outer: string[], depth: number): string {
  const names = [...outer];
  const inner = (...more) => `{ ${block(w, [...names, ...more], depth - 1)} }`;
  const local = (type: string, formula: string) => {
    names.push(w.name(type));
    return `let ${names.at(-1)} = ${formula}`;
  };
  const at = { w, names, inner, local, who: () => fighter(w, names) };
  const kinds = [
    simple,
    simple,
    ...(depth > 0 ? [nested, nested, ...w.with("sheets", overSheets)] : []),
    ...w.with("sheets", withSheets),
    ...w.with("piles", withCards, withCards, withCards),
    ...w.with("small", withSmallThings),
    ...w.with("endings", withEndings),
    ...w.with("gauge", withGauge),
    ...w.with("summons", withSummons),
    ...(names.includes("queues") ? w.with("events", withEvents) : []),
    ...(depth > 0 ? w.with("choices", withChoices, withChoices) : []),
    ...(depth > 0 && names.includes("foe") ? w.with("secrets", withSecrets, withSecrets) : []),
  ];
  const statement = () => {
    const options = kinds[w.upTo(kinds.length) - 1](at);
    return options.length > 0 ? w.among(...options) : statement();
  };
  return Array.from({ length: w.upTo(depth + 1) }, statement).join("; ");
}

function harm(target: string, amount: string) {
  return `if ${target}.hp > 0 { ${target}.hp -= clamp(${amount}, 0, 2) }`;
}

function simple({ w, names, local, who }) {
  return [
    () => harm(who(), value(w, names)),
    () => `${who()}.hp = clamp(${value(w, names)}, 0, 2)`,
    () => `${who()}.charge = clamp(${value(w, names)}, 0, 1)`,
    () => `${who()}.charge = mod(charge + ${plain(w, names, 0)}, 2)`,
    () => `${who()}.hurt(${dice(w, names)})`,
    () => `${w.among("me", "first(fallen)", ...w.branching(2, "random(allies)"))}.mend(1)`,
    () => local("n", value(w, names)),
    () => local("who", "if(any(allies), lowest(a in allies, a.hp), me)"),
    ...w.branching(2, () => local("who", "if(any(foes), random(foes), me)")),
    ...pools(w).map((pool) => () => local("pool", pool())),
  ];
}

function nested({ w, names, inner }) {
  const who = w.name("who");
  const filter = w.among("", ` where ${who}.hp < 2`);
  const order = w.among("", ...w.with("small", ` by ${who}.hp`, ` by -${who}.listed`));
  return [
    () => `if ${condition(w, names)} ${inner()}`,
    () => `if ${condition(w, names)} ${inner()} else ${inner()}`,
    () => `if ${condition(w, names)} { return }`,
    () => `repeat ${w.among("2", "charge", ...w.branching(2, "d2"))} ${w.twice(inner)}`,
    () => `for ${who} in ${fighters(w)}${filter}${order} ${w.twice(() => inner(who))}`,
  ];
}

function overSheets({ w, names, inner, who }) {
  const [item, word] = [w.name("row"), w.name("hue")];
  const filter = w.among("", ` where pack[${item}] < 2`, ` where ${item}.heft < hp`);
  const order = w.among("", ...w.with("small", ` by ${item}.heft`, ` by -pack[${item}]`));
  const words = w.among(`${who()}.hues`, `${row(w, names)}.marks`);
  return [
    () =>
      `for ${item} in ${pack(w, names)}${filter}${order} { say "{pack[${item}]}"; ${w.twice(() => inner(item)).slice(1)}`,
    () =>
      `for ${word} in ${words}${w.among("", ` where me[${word}] < 2`)} ${w.twice(() => inner(word))}`,
  ];
}

function withSheets({ w, names, local, who }) {
  const [owner, item] = [who(), row(w, names)];
  return [
    () =>
      local(
        "row",
        w.among(
          item,
          ...w.branching(2, "if(any(pack), random(g in pack where pack[g] > 0), held)"),
        ),
      ),
    () => `${owner}.held = ${item}`,
    () => `${owner}[${hue(w, names)}] = clamp(${plain(w, names)}, 1, 2)`,
    () => `${owner}.use(${item})`,
    () =>
      `if ${owner}.start.pack has ${item} { ${owner}.pack[${item}] = clamp(${value(w, names)}, 0, 2) }`,
  ];
}

function withSmallThings({ w, names, who }) {
  const [n, owner] = [w.name("n"), who()];
  const range = `range(${w.among("1", "charge", "hp")}, 2)${w.among("", ` by mod(${n}, 2)`)}`;
  return [
    () => `${owner}.pot = clamp(${value(w, names)}, 0, 1)`,
    () => `if ${owner}.pot > 0 { ${owner}.pot -= 1; ${harm(who(), "1")} }`,
    () => `for ${n} in ${range} { say "at {${n}}"; ${owner}.charge = mod(${n} + hp, 2) }`,
  ];
}

function withEndings({ w, names, who }) {
  const ending = w.among('"truce"', '"rout"', `"rout", ${who()}`, `"capture", ${who()}`);
  return [() => `if ${condition(w, names)} { endFight(${ending}) }`];
}

/** A wait is shortened only by chance, or time might stop. */
function withGauge({ w, who }) {
  const owner = who();
  return [
    () => `if ${owner}.wait < 3 { ${owner}.wait += ${w.upTo(2)} }`,
    ...w.branching(2, () => `if chance(25%) { ${owner}.wait ${w.among("= 0", "-= 2")} }`),
  ];
}

function withSummons({ w, names, who }) {
  const summon = `summon("${w.among("Imp", "Imp", "Wisp")}")`;
  return [
    () => `if ${condition(w, names)} { ${summon} }`,
    () => `if charge == 0 { charge = 1; ${w.among(summon, `pet = ${summon}`)} }`,
    () => `if pet == nobody { pet = ${summon} } else { pet.hurt(1) }`,
    () => `${who()}.conjure()`,
  ];
}

function withEvents({ w, names, who }) {
  return [
    () => `sendPing(${w.among(who(), who(), "first(fallen)")}, clamp(${value(w, names)}, 0, 1))`,
    () => `sendPing(${who()}, 0); sendPing(${who()}, 1)`,
    ...w.branching(3, () => `sendEcho(${who()})`),
  ];
}

function withChoices({ w, names, inner, local, who }) {
  const choose = (list, ...habits) => `choose(o in ${list}${habit(w, ...habits)})`;
  const someFighters = fighters(w);
  const orNone = () => `chooseOrNone(o in foes${habit(w, "o.hp - 1")}).hurt(1)`;
  return [
    ...w.branching(2, ...w.with("front", orNone, orNone, orNone)),
    ...w.branching(
      2,
      () => `if ${yesOrNo(w, names)} ${inner()} else ${inner()}`,
      () => `if ${yesOrNo(w, names)} { return }`,
      () => {
        const pick = choose(someFighters, "o.hp", "-o.hp");
        return `${local("who", `if(any(${someFighters}), ${pick}, me)`)}; ${harm(names.at(-1), "1")}`;
      },
      ...w.with("sheets", () => local("row", `if(any(pack), ${choose("pack", "o.heft")}, held)`)),
    ),
    ...w.branching(3, () => {
      const pick = local("n", choose("range(0, 1 + charge)", "o", "-abs(o - hp)"));
      return `${pick}; if ${names.at(-1)} == ${dice(w, names)} - 1 ${inner()}`;
    }),
    ...w.branching(2, ...pools(w)).map((pool) => () => {
      const rolled = local("pool", pool());
      const [high, low] = [1, 2].map((rank) => `nth(${names.at(-1)}, ${rank})`);
      const before = w.among("", `if ${high} > 1 { charge = 1 }; `);
      return `${rolled}; ${before}if ${yesOrNo(w, names)} { ${harm(who(), `${low} * 2 - 2`)} } else { ${harm(who(), "1")} }`;
    }),
  ];
}

function withSecrets({ w, inner }) {
  const [mine, theirs] = [w.name("n"), w.name("n")];
  const list = w.among("range(0, 1)", "range(0, 1 + charge)", "range(0, 2) where o != hp");
  const test = w.among(`${mine} == ${theirs}`, `mod(${mine} - ${theirs}, 3) == 1`);
  const picks = `let ${mine}, ${theirs} = chooseBoth(o in ${list}${habit(w, "o * (hp - foe.hp)")})`;
  const prize = () => w.among(`{ ${harm("foe", `1 + ${mine}`)} }`, () => inner(mine, theirs));
  return w.branching(4, () => `${picks}; if ${test} ${prize()} else ${inner(mine, theirs)}`);
}
