import type { FairPrice, PriceDoubt, Prices } from "../../analysis/price/price.js";
import { counted, grouped, shortList } from "../../core/text.js";
import { type Block, blocks, charts, prose } from "../parts/blocks.js";
import type { Scatter } from "../parts/charts.js";
import { share } from "../parts/figures.js";
import { meanCell, tellMean } from "../parts/means.js";
import { figures, table, words } from "../parts/table.js";
import { unitsOf } from "../parts/units.js";

export const STILL_PRICING = "Provisional: these prices have not been put to the test yet.";

const DOUBTS: Readonly<Record<PriceDoubt, (wares: readonly FairPrice[]) => string>> = {
  worthless: (wares) =>
    `No price can make ${namesOf(wares, "or")} fair: even the lowest is more than it is worth.`,
  priceless: (wares) =>
    `No price can make ${namesOf(wares, "or")} fair: it is worth more than a build can pay.`,
  lopsided: (wares) =>
    wares
      .map(
        ({ name, inBulk }) =>
          `No one price can make ${name} fair, since its worth depends on what goes with it: builds that take all they can of it score ${share(inBulk ?? 0)}.`,
      )
      .join(" "),
  vague: (wares) =>
    `The price is poorly known for ${namesOf(wares, "and")}. A larger budget would narrow it.`,
  unseen: (wares) =>
    `The price is poorly known for ${namesOf(wares, "and")}, and is left as it is: too few builds differ in it.`,
};

export function pricesReport(prices: Prices): Block[] {
  const { prices: wares, edits, pairs } = prices;
  const weighed = wares.filter(({ doubt }) => doubt !== "unseen");
  const rows = weighed.toSorted((a, b) => bargainOf(b) - bargainOf(a));
  return blocks(
    prose("headline", tellPrices(prices, rows)),
    prose("text", tellLead(prices)),
    Object.entries(DOUBTS).map(([doubt, tell]) => {
      const doubted = wares.filter((ware) => ware.doubt === doubt);
      return prose("caution", doubted.length > 0 && tell(doubted));
    }),
    rows.length > 0 && charts([scatterOf(rows)], null),
    table(
      "The prices",
      rows,
      [
        words("", ({ name }) => name),
        figures("Price", ({ from, to }) => ({
          text: grouped(from),
          tone: from === to ? undefined : "old",
        })),
        edits.length > 0 &&
          figures("New", ({ from, to }) => ({
            text: grouped(to),
            tone: from === to ? undefined : "new",
          })),
        figures("Worth", (ware) => meanCell({ ...ware, mean: ware.worth }, "number")),
      ],
      { isRanking: true },
    ),
    prose(
      "aside",
      `The worths are from ${counted(pairs, "pair")} of random builds, and have the same mean as the prices.`,
      prices.lead !== null && "Each ± is at 95% confidence.",
    ),
  );
}

/** From -1 to 1: how much more it is worth than it costs. */
function bargainOf({ worth, from }: FairPrice): number {
  return (Math.max(0, worth) - from) / (Math.max(0, worth) + Math.abs(from) || 1);
}

function tellPrices({ edits }: Prices, cheapestFirst: readonly FairPrice[]): string {
  const cheap = cheapestFirst.find(({ from, to }) => to > from);
  const dear = cheapestFirst.findLast(({ from, to }) => to < from);
  const tell = (ware: FairPrice | undefined, fault: string): string[] =>
    ware
      ? [`Too ${fault}: ${ware.name} should cost ${grouped(ware.to)}, not ${grouped(ware.from)}.`]
      : [];
  return edits.length > 0
    ? [...tell(cheap, "cheap"), ...tell(dear, "dear")].join(" ")
    : "Keep the prices: none that were found make builds clearly more even.";
}

function tellLead({ edits, lead, leadBefore, leadUncertainty }: Prices): string {
  const { tell } = unitsOf(null);
  const before = `Of two random builds at full cost, the stronger scores ${tell(0.5 + leadBefore, leadUncertainty)} on average.`;
  return edits.length > 0 && lead !== null
    ? `${before} With ${counted(edits.length, "new price")}, it scores ${tell(0.5 + lead)}.`
    : before;
}

function scatterOf(wares: readonly FairPrice[]): Scatter {
  const sorted = wares.toSorted((a, b) => a.worth - b.worth);
  const ends = sorted.flatMap(({ worth, from }) => [worth, from]);
  const axis = { from: Math.min(0, ...ends), to: 1.05 * Math.max(...ends), show: grouped };
  return {
    kind: "scatter",
    title: "Price against worth",
    x: { ...axis, title: "Worth across, price up. What lies under the line is too cheap." },
    y: axis,
    points: sorted.map((ware) => ({
      label: ware.name,
      x: ware.worth,
      y: ware.from,
      error: ware.uncertainty,
      readout: `${ware.name} costs ${grouped(ware.from)}, and is worth ${tellMean({ ...ware, mean: ware.worth }, "number")}`,
    })),
  };
}

function namesOf(wares: readonly FairPrice[], joiner: "and" | "or"): string {
  return shortList(
    wares.map(({ name }) => name),
    joiner,
  );
}
