import type { Builds, RatedBuild } from "../../analysis/build/build.js";
import { EXACT_ERROR } from "../../core/lead.js";
import { counted, grouped, listed } from "../../core/text.js";
import { tellPracticeLuck } from "../odds/outcome.js";
import { type Block, blocks, prose, type Said, section } from "../parts/blocks.js";
import { asPercent, capitalised, percent, percentInWords, share } from "../parts/figures.js";
import type { ReportRules } from "../parts/rules.js";
import { tellPlay } from "../parts/sides.js";
import { figures, table, words } from "../parts/table.js";
import { type Units, unitsOf } from "../parts/units.js";
import { partBlocks, tellShared } from "./parts.js";

export const STILL_SEARCHING =
  "Provisional: these are the best so far, on rough figures that tend to flatter them.";

export function buildsReport(found: Builds, rules: ReportRules): Block[] {
  const { builds, nearest, mix, against, as } = found;
  const units = unitsOf((builds[0] ?? nearest).aim === null ? null : rules.aim);
  const outside = builds.filter(({ side }) => !mix?.some((it) => it.side === side));
  const shown = nearest ? [nearest] : outside.length > 0 ? outside : builds;
  const opponent = against[0] ?? mix?.[0].side ?? "";
  const sidesAt = ({ side }: { side: string }): readonly [string, string] =>
    as[0] === 1 ? [side, opponent] : [opponent, side];
  const ranking = table(
    mix ? "The best against the mix" : "The best builds",
    shown,
    [
      words(shown[0].changes === null ? "Build" : "Change", ({ side, changes }) => changes ?? side),
      shown[0].cost !== null && figures("Cost", ({ cost }) => grouped(cost ?? 0)),
      figures(units.heading, (it) => units.cell(meritOf(it), it.uncertainty)),
      units.name !== null && figures("Score", ({ score }) => percent(score)),
    ],
    { sidesAt },
  );
  const isChanged = (builds[0]?.changes ?? "none") !== "none";
  const isMixed = mix !== null && mix.length > 1;
  // One build needs no summary, and nor does a ranking of every build there is.
  const hasSummary = found.partsFrom > 1 && (isMixed || found.count !== builds.length);
  return blocks(
    prose("headline", mix ? tellMix(found, mix) : tellBest(found, shown[0], units)),
    prose("text", !mix && tellTies(found), hasSummary && tellShared(found)),
    prose("caution", mix && tellUnsettled(builds[0])),
    isMixed &&
      table(
        "The mix",
        mix,
        [
          words("Build", ({ side }) => side),
          figures("Share", (it) => ({ text: share(it.share), bar: it.share })),
        ],
        { sidesAt: (it) => [it.side, mix[it === mix[0] ? 1 : 0].side] },
      ),
    mix
      ? section(
          isMixed ? "How the next best do against that mix" : "How the next best do against it",
          ranking,
        )
      : ranking,
    prose("text", isChanged && `In full, the best is \`${builds[0].side}\`.`),
    hasSummary && partBlocks(found),
    prose("aside", ...tellMethod(found, rules)),
  );
}

function meritOf({ aim, score }: RatedBuild): number {
  return aim ?? score;
}

function tellBest(found: Builds, best: RatedBuild, { name, tell, wants }: Units): string {
  const { complete, against, cheapest, nearest, builds } = found;
  const figure = (it: RatedBuild): string => tell(meritOf(it), it.uncertainty);
  const does = `${name === null ? "it scores" : `\`${name}\` averages`} ${figure(best)}`;
  const foes = against.length > 2 ? `the ${against.length} sides` : listed(against, "and");
  const build = complete ? "build" : "build found";
  if (cheapest === null && best.changes && best.changes !== "none") {
    const unchanged = builds.find(({ changes }) => changes === "none");
    const otherwise = unchanged ? `, and with no change ${figure(unchanged)}` : "";
    return `The best change${complete ? "" : " found"} is to ${tellChange(best.changes)}. Against ${foes}, ${does}${otherwise}.`;
  }
  if (cheapest === null) {
    return `The best ${build} is ${best.side}: ${does} against ${foes}.`;
  }
  const goal =
    name === null
      ? `scores ${asPercent(cheapest)}`
      : `gets \`${name}\` ${wants[0] === "raise" ? "up" : "down"} to ${tell(cheapest)}`;
  return nearest
    ? `No ${build} ${goal} against ${foes}. The nearest is ${best.side}: ${does}.`
    : `The cheapest ${build} that ${goal} against ${foes} is ${best.side}, for ${grouped(best.cost ?? 0)}.`;
}

/** "+ Ward, - Jab" is "add Ward and remove Jab". */
function tellChange(changes: string): string {
  return changes
    .replace(/^\+ /, "add ")
    .replace(/(^|, )- /, (_, comma) => `${comma && " and "}remove `)
    .replace(/, [+-] /g, ", ");
}

/** Who else may be the best, or may fall short of what was asked. */
function tellTies({ builds: [best, ...others], cheapest }: Builds): string | null {
  if (cheapest !== null) {
    const isClose = best?.uncertainty > 0 && meritOf(best) - best.uncertainty < cheapest;
    return isClose
      ? "It gets there by less than its error, so more samples may say otherwise."
      : null;
  }
  const tied = others.filter(
    (it) => meritOf(best) - meritOf(it) <= Math.max(EXACT_ERROR, best.uncertainty + it.uncertainty),
  );
  const who = tied.length === 1 ? "The next does" : `The next ${tied.length} do`;
  return tied.length > 0
    ? `${who} as well${best.uncertainty > 0 ? ", within the error" : ""}.`
    : null;
}

function tellMix({ complete, builds }: Builds, mix: NonNullable<Builds["mix"]>): string {
  const [{ side: leader, share: most }] = mix;
  // A team's commas would read as a list of builds.
  const name = /^[^(]*,/.test(leader) ? `"${leader}"` : leader;
  const changes = builds.find((it) => it.side === leader)?.changes;
  const side = changes && changes !== "none" ? `"${capitalised(tellChange(changes))}"` : name;
  const build = complete ? "build" : "build found";
  if (tellUnsettled(builds[0])) {
    return `The search has not settled. So far, players would take ${side} most.`;
  }
  if (mix.length > 1) {
    return `No ${build} beats all the others. Players would settle on a mix of ${mix.length}, led by ${side} at ${share(most)}.`;
  }
  const isBeaten = (it: RatedBuild): boolean => it.score + it.uncertainty < 0.5 - EXACT_ERROR;
  const others = builds.filter((it) => it.side !== leader);
  const next =
    others[0] &&
    `: the next best scores ${unitsOf(null).tell(others[0].score, others[0].uncertainty)} against it`;
  return others.every(isBeaten)
    ? `${side} beats every other ${build}${next ?? ""}.`
    : `No ${build} beats ${side}, though some match it.`;
}

function tellUnsettled({ side, score, uncertainty }: RatedBuild): string | null {
  return score - uncertainty > 0.5 + 100 * EXACT_ERROR
    ? `${side} still scores ${percentInWords(score)} against this. A larger budget may settle it.`
    : null;
}

function tellMethod(found: Builds, { sides }: ReportRules): Said[] {
  const { count, complete, as, against, play, builds } = found;
  const size =
    count === null
      ? "The builds are too many to count"
      : `There are ${counted(count, "legal build")}`;
  const order =
    as.length > 1
      ? `in both ${sides ? "roles" : "orders"}`
      : `as the ${sides?.[as[0] - 1] ?? "first side"}`;
  const players = sides ?? (against.length > 0 ? ["build", "opponent"] : ["first side", "second"]);
  return [
    complete && count !== null
      ? `Every legal build was tried: ${counted(count, "build")}, each ${order}.`
      : `${size}, and only some were tried, each ${order}.`,
    tellPlay(
      play,
      players.map((it) => `the ${it}`),
    ),
    builds.some(({ uncertainty }) => uncertainty > 0)
      ? "The figures are sampled, and each ± is at 95% confidence."
      : !play.includes("learned") && "The figures are exact.",
    tellPracticeLuck(play),
  ];
}
