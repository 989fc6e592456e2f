import type { Builds, RatedBuild } from "../../analysis/build/build.js";
import { EXACT_ERROR } from "../../core/lead.js";
import { counted, grouped, listed } from "../../core/text.js";
import { type Block, blocks, type Cell, prose, section, table } from "../parts/blocks.js";
import { percent, percentInWords, share, showError, withError } from "../parts/figures.js";
import { showMean, showMeanError } from "../parts/means.js";
import { tellPlay } from "../parts/play.js";
import type { ReportRules } from "../parts/rules.js";
import { roleName } from "../parts/sides.js";
import { partBlocks, tellShared } from "./parts.js";

export const STILL_SEARCHING =
  "Provisional: these are the best so far, on rough figures that tend to flatter them.";

export function buildsReport(found: Builds, rules: ReportRules): Block[] {
  const { builds, nearest, mix, against, as } = found;
  const outside = builds.filter(({ side }) => !mix?.some((it) => it.side === side));
  const shown = nearest ? [nearest] : outside.length > 0 ? outside : builds;
  const opponent = against[0] ?? mix?.[0].side ?? "";
  const sidesAt = ({ side }: { side: string }): readonly [string, string] =>
    as[0] === 1 ? [side, opponent] : [opponent, side];
  const ranking = table(
    mix ? "The best against the mix" : "The best builds",
    shown,
    [
      {
        heading: shown[0].changes === null ? "Build" : "Change",
        text: true,
        cell: ({ side, changes }) => changes ?? side,
      },
      shown[0].cost !== null && { heading: "Cost", cell: ({ cost }) => grouped(cost ?? 0) },
      shown[0].aim !== null && { heading: "Aim", cell: aimCell },
      { heading: "Score", cell: scoreCell },
    ],
    { sidesAt },
  );
  const isChanged = (builds[0]?.changes ?? "none") !== "none";
  const isMixed = mix !== null && mix.length > 1;
  return blocks(
    prose("headline", mix ? tellMix(found, mix) : tellBest(found, shown[0])),
    prose("text", !mix && tellTies(found), tellShared(found)),
    prose("caution", mix && tellUnsettled(builds[0])),
    isMixed &&
      table(
        "The mix",
        mix,
        [
          { heading: "Build", text: true, cell: ({ side }) => side },
          { heading: "Share", cell: (it) => ({ text: share(it.share), bar: it.share }) },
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
    partBlocks(found),
    prose("aside", tellMethod(found, rules)),
  );
}

function scoreCell({ score, aim, uncertainty }: RatedBuild): Cell {
  return { text: percent(score), note: aim === null ? showError(uncertainty) : "" };
}

function aimCell({ aim, uncertainty }: RatedBuild): Cell {
  return {
    text: showMean(aim, "number"),
    note: showMeanError({ mean: aim, uncertainty }, "number"),
  };
}

/** "scores 58.4%", or "averages 3.2 on the aim". */
function tellMerit(build: RatedBuild): string {
  const hasAim = build.aim !== null;
  const { text, note = "" } = hasAim ? aimCell(build) : scoreCell(build);
  const figure = withError(hasAim ? text : percentInWords(build.score), note && `(${note})`);
  return hasAim ? `averages ${figure} on the aim` : `scores ${figure}`;
}

function tellBest(
  { complete, against, cheapest, nearest, builds }: Builds,
  best: RatedBuild,
): string {
  const [hasAim, does] = [best.aim !== null, tellMerit(best)];
  const foes = against.length > 2 ? `the ${against.length} sides` : listed(against, "and");
  const build = complete ? "build" : "build found";
  if (cheapest === null && best.changes && best.changes !== "none") {
    const change = tellChange(best.changes);
    const unchanged = builds.find(({ changes }) => changes === "none");
    const otherwise = unchanged ? ` With no change it ${tellMerit(unchanged)}.` : "";
    return `The best change${complete ? "" : " found"} is to ${change}: the build then ${does} against ${foes}.${otherwise}`;
  }
  if (cheapest === null) {
    return `The best ${build} is ${best.side}: it ${does} against ${foes}.`;
  }
  const goal = hasAim
    ? `reaches an aim of ${grouped(cheapest)}`
    : `scores ${grouped(Number((cheapest * 100).toPrecision(12)))}%`;
  return nearest
    ? `No ${build} ${goal} against ${foes}. The nearest is ${best.side}, which ${does}.`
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
  const meritOf = ({ aim, score }: RatedBuild): number => aim ?? score;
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
  const side =
    changes && changes !== "none"
      ? `"${tellChange(changes).replace(/^./, (it) => it.toUpperCase())}"`
      : name;
  const build = complete ? "build" : "build found";
  if (tellUnsettled(builds[0])) {
    return `The search has not settled. So far, players would take ${side} most.`;
  }
  if (mix.length > 1) {
    return `No ${build} beats all the others. Players would settle on a mix of ${mix.length}, led by ${side} at ${share(most)}.`;
  }
  const isBeaten = (it: RatedBuild): boolean => it.score + it.uncertainty < 0.5 - EXACT_ERROR;
  return builds.every((it) => it.side === leader || isBeaten(it))
    ? `${side} beats every other ${build}.`
    : `No ${build} beats ${side}, though some match it.`;
}

function tellUnsettled({ side, score, uncertainty }: RatedBuild): string | null {
  return score - uncertainty > 0.5 + 100 * EXACT_ERROR
    ? `${side} still scores ${percentInWords(score)} against this. A larger budget may settle it.`
    : null;
}

function tellMethod({ count, complete, as, play, builds }: Builds, rules: ReportRules): string {
  const size =
    count === null
      ? "The builds are too many to count"
      : `There are ${counted(count, "legal build")}`;
  const role = rules.sides?.[as[0] - 1];
  const order =
    as.length > 1
      ? `Each played in both ${role ? "roles" : "orders"}.`
      : `Each played ${role ? `as ${roleName(role)}` : "as the first side"}.`;
  return [
    complete && count !== null
      ? `Every legal build was tried: ${counted(count, "build")}.`
      : `${size}, and only some were tried.`,
    order,
    tellPlay(play, ["The first side", "the second"]),
    builds.some(({ uncertainty }) => uncertainty > 0)
      ? "The figures are sampled, and each ± is at 95% confidence."
      : !play.includes("learned") && "The figures are exact.",
  ]
    .filter(Boolean)
    .join(" ");
}
