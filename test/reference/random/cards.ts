// The part of random games that has piles. No script makes cards without a bound.

const NAMES = ["Ace", "Two", "Fool"];

export function cardKeys(w) {
  const open = () => w.has("openPiles") || w.oneIn(2);
  const deckRefill = w.among("discard", "discard", "market", "") || undefined;
  return {
    sheets: { cards: { stats: { pips: null } } },
    stats: { deck: { anyOf: "cards", refill: deckRefill }, die: { anyOf: "cards" } },
    vars: {
      hand: {
        pile: "cards",
        start: w.among("", "", "Fool", "Fool, Ace") || undefined,
        open: open(),
      },
      discard: { pile: "cards", open: true, refill: w.oneIn(3) ? "market" : undefined },
    },
    shared: {
      market: { pile: "cards", start: w.among("Two", "Ace x2", "") || undefined, open: true },
    },
  };
}

export function cardCells(w) {
  return {
    deck: w.among("Two; Ace", "Ace x2", "Fool; Ace x2", "Two", ""),
    die: w.among("Ace; Two", "Fool x2; Ace", "Two", ""),
  };
}

/** The row that no fighter has keeps a row's place in the sheet apart from its place in a pile. */
export function cardRows(w) {
  return ["Spare", ...NAMES].map((name) => ({ name, pips: w.upTo(3) - 1 }));
}

function list(w, who: string) {
  return `${who}.${w.among("deck", "hand", "hand", "discard", "market")}`;
}

/** Only what every side may see, so that a habit can read it. */
export function ofCards(w, who: () => string) {
  return [
    () => `min(2, size(${list(w, who())}))`,
    () => `min(2, ${who()}.${w.among("discard", "market", "start.deck")}["${w.among(...NAMES)}"])`,
    () => w.among(`size(${who()}.start.hand)`, "min(2, sum(c in discard, discard[c] * c.pips))"),
  ];
}

export function withCards({ w, who }) {
  const [from, to] = [list(w, who()), list(w, who())];
  const [card, victim] = [w.name("card"), who()];
  const harm = `if ${card} != nobody and ${victim}.hp > 0 { ${victim}.hp -= ${card}.pips }`;
  const into = () => (w.has("losses") && w.oneIn(3) ? "" : `, ${to}`);
  const order = w.among("", ` by ${card}.pips`, ` by -${from}[${card}]`);
  const filter = w.among("", ` where ${from}[${card}] < 2`, ` where ${card}.pips > 0`);
  const habit = w.among("", ", c.pips", ", 1 - c.pips");
  return [
    () => `moveAll(${from}${into()})`,
    () => `if ${from} has "Ace" { move("Ace", ${from}${into()}) }`,
    () => `let ${card} = first(${from}); move(${card}, ${from}${into()}); ${harm}`,
    () =>
      `for ${card} in ${from}${filter}${order} { if ${from} has ${card} { move(${card}, ${from}, ${to}) }; ${harm} }`,
    ...w.branching(
      3,
      () => `let ${card} = draw(${from}${into()}); ${harm}`,
      () => `let ${card} = draw(deck, discard); ${harm}`,
      () => `let ${card} = roll(${w.among("die", from)}); ${harm}`,
      ...w.with(
        "choices",
        ...Array(3).fill(
          () =>
            `let ${card} = ${w.among("choose", "chooseOrNone", "chooseOrNone")}(c in ${from}${habit}); move(${card}, ${from}, ${to}); ${harm}`,
        ),
      ),
    ),
    ...w.branching(
      6,
      () => `draw(${from}, ${to}, ${w.among("2", "charge + 1", "2 * charge")})`,
      () => `draw(deck, ${w.among("hand", "discard")}, 2)`,
    ),
    ...(w.has("losses")
      ? [
          () => `${to}["Two"] = min(1, ${from}["Ace"])`,
          ...w.branching(
            3,
            ...["", ", 2", ", 2", ", 1 + charge"].map(
              (count) => `if size(${to}) < 2 { roll(die, ${to}${count}) }`,
            ),
          ),
        ]
      : []),
  ];
}
