import type { Builds } from "../../analysis/build/build.js";
import type { BuildPart } from "../../analysis/build/parts.js";
import { grouped, listed, shortList } from "../../core/text.js";
import { type Block, charts, paragraph, section } from "../parts/blocks.js";
import { mean, share } from "../parts/figures.js";
import { figures, table, words } from "../parts/table.js";

const MOST_NAMED = 20;

/** What the best builds all take, and what none does. */
export function tellShared({ parts, partsFrom, mix }: Builds): string {
  const phrases = (tell: (part: BuildPart) => string | false): string[] =>
    parts.flatMap((part) => tell(part) || []);
  const always = phrases((part) => part.least > part.range[0] && tellLeast(part));
  const never = (...kinds: BuildPart["kind"][]): string => {
    const names = phrases(
      (it) => kinds.includes(it.kind) && it.taken === 0 && it.name !== "none" && nameOf(it),
    );
    return names.length > MOST_NAMED
      ? `any of ${grouped(names.length)} others`
      : listed(names, "or");
  };
  const denied = [
    ["raises", never("number")],
    ["takes", never("pick")],
    ["adds", never("add")],
    ["drops", never("remove")],
  ].flatMap(([verb, names]) => (names ? `${verb} ${names}` : []));
  const who = mix && mix.length > 1 ? "the builds of the mix" : `the best ${partsFrom}`;
  return paragraph(
    always.length > 0 && `${who} all have ${shortList(always, "and")}.`,
    denied.length > 0 &&
      `None${always.length > 0 ? "" : ` of ${who}`} ${denied.join(", and none ")}.`,
  );
}

/** A value such as "yes" or "2d6" says nothing without its stat. */
function nameOf({ name, stat }: BuildPart): string {
  return stat !== null && /^(yes$|no$|-?\d)/.test(name) ? `${stat}=${name}` : name;
}

function tellLeast(part: BuildPart): string {
  const { kind, name, stat, least, most } = part;
  if (kind === "number") {
    return `${name} at ${grouped(least)}${most > least ? ` to ${grouped(most)}` : ""}`;
  }
  const copies = least > 1 ? ` x${least}${most > least ? " or more" : ""}` : "";
  const change = { pick: "", add: " added", remove: " removed" }[kind];
  return name === "none"
    ? `no ${stat}`
    : `${nameOf(part)}${copies}${change}${part.place === 1 ? " in front" : ""}`;
}

/** The stat goes without saying where it is the only one. */
function labelOf({ kind, stat, name }: BuildPart, all: readonly BuildPart[]): string {
  if (kind === "number" || (kind === "pick" && all.every((it) => it.stat === stat))) {
    return name;
  }
  return `${stat}${{ pick: ": ", add: " + ", remove: " - " }[kind]}${name}`;
}

/** How much of each thing they take, leaving out the fighters and rows that none does. */
export function partBlocks({ parts, partsFrom, mix }: Builds): Block[] {
  const taken = parts.filter((it) => it.taken > 0 || it.kind === "number");
  const isTeam = taken[0]?.stat === null;
  const rows = isTeam
    ? taken.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.mean - a.mean)
    : taken;
  const mostTaken = Math.max(...rows.map((it) => (it.kind === "number" ? 1 : it.most)));
  // A number is drawn along its own range, and all the counts on one scale.
  const along = ({ kind, range: [low, high] }: BuildPart, amount: number): number =>
    kind === "number" ? (amount - low) / (high - low) : amount / mostTaken;
  // Where each is taken once or not at all, its mean is the share of builds that take it.
  const hasAmounts = rows.some(({ kind, most }) => kind === "number" || most > 1);
  const showAmount = (it: BuildPart): string => (hasAmounts ? mean(it.mean) : share(it.mean));
  const showSpan = ({ least, most }: BuildPart): string =>
    least === most ? "always" : `${grouped(least)} to ${grouped(most)}`;
  const title = mix && mix.length > 1 ? "What the mix takes" : `What the best ${partsFrom} take`;
  const listing = table(title, rows, [
    words("", (it) => labelOf(it, parts)),
    figures(hasAmounts ? "Mean" : "Taken by", (it) => ({
      text: showAmount(it),
      bar: along(it, it.mean),
    })),
    rows.some(({ most }) => most > 1) && figures("Range", showSpan),
    rows.some(({ kind, most }) => kind !== "number" && most > 1) &&
      figures("Taken by", (it) => (it.kind === "number" ? "" : share(it.taken))),
    rows.some(({ place }) => place) && figures("Mean place", (it) => mean(it.place ?? 0)),
  ]);
  const amounts = rows.map((it) => ({
    label: labelOf(it, parts),
    text: showAmount(it),
    note: it.place ? `mean place ${mean(it.place)}` : hasAmounts ? showSpan(it) : "",
    bar: along(it, it.mean),
    span: [along(it, it.least), along(it, it.most)] as const,
  }));
  return section(title, listing && charts([{ kind: "amounts", title, amounts }], listing));
}
