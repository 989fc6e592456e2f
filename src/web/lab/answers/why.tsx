import type { JSX } from "preact";
import type { Breakpoint, ProvisionalWhy } from "../../../analysis/why/why.js";
import { EXACT_ERROR } from "../../../core/lead.js";
import { grouped } from "../../../core/text.js";
import { plusOrMinus, signedPoints } from "../../../report/figures.js";
import { type MeasureChange, measureChanges, showShift } from "../../../report/measure-changes.js";
import { tellMeasure } from "../../../report/measures.js";
import { tellMethod, tellOdds, tellSides } from "../../../report/odds.js";
import { leadsWithMeasure } from "../../../report/rules.js";
import {
  abilitiesThatMatter,
  breakpointsFound,
  errorOfGain,
  hasChances,
  showChange,
  showFirstWins,
  showWithout,
  statsThatMatter,
  tellIdleAbilities,
  tellUnflipped,
  tellWhy,
} from "../../../report/why.js";
import { Answer } from "../../jobs/answer.js";
import type { WithRules } from "../../jobs/lab-jobs.js";
import { runJob } from "../../jobs/start-job.js";
import { useJob } from "../../jobs/use-job.js";
import { Cautions } from "../../parts/problems.js";
import { FigureBar, Table } from "../../parts/table.js";
import type { LabProps } from "../../work/lab-props.js";
import { matchIn, Sided } from "./shared.js";

export function WhyAnswer({ work, change, place, move, visit }: LabProps): JSX.Element {
  const job = useJob("why", matchIn(work, place));
  // A sheet's cell cannot be written into a side, so it is edited, which can be undone.
  const tryOut = async ({ sides, set, to }: Breakpoint): Promise<void> => {
    if (sides) {
      move({ sides: [...sides], question: "odds" });
    } else if (set && to !== null) {
      const edits = [{ target: set.slice(0, set.lastIndexOf("=")), to }];
      const { value } = await runJob("applyPatch", { folder: work, edits });
      change(value ?? work, `Set ${set}`);
      move({ question: "odds" });
    }
  };
  return (
    <Answer job={job} onVisit={visit}>
      {(why) => (
        <>
          <p class="verdict long" role="status">
            {"format" in why ? tellWhy(why, why.rules) : tellOdds(why.odds)}
          </p>
          <p>{tellSides(why.odds, why.swapped, why.rules)}</p>
          <Cautions texts={"format" in why ? why.notices : []} />
          {leadsWithMeasure(why.rules) && <MeasureChanges why={why} />}
          <Breakpoints why={why} onTry={tryOut} />
          <Abilities why={why} />
          <Stats why={why} />
          {!leadsWithMeasure(why.rules) && <MeasureChanges why={why} />}
          <p class="aside">{"format" in why && tellMethod(why.odds)}</p>
        </>
      )}
    </Answer>
  );
}

function owned({ fighter, side }: { fighter: string; side: number }, thing: string): JSX.Element {
  return (
    <>
      <Sided side={side}>{fighter}</Sided> {thing}
    </>
  );
}

function Breakpoints({
  why,
  onTry,
}: {
  why: ProvisionalWhy;
  onTry: (breakpoint: Breakpoint) => void;
}): JSX.Element | null {
  const found = breakpointsFound(why);
  return why.breakpoints.length === 0 ? null : (
    <>
      <h2>What would flip it</h2>
      {found.length > 0 && (
        <Table
          label="Breakpoints"
          rows={found}
          columns={[
            { heading: "Stat", text: true, cell: (it) => owned(it, it.stat) },
            { heading: "Value", cell: ({ from, to }) => `${grouped(from)} → ${grouped(to ?? 0)}` },
            { heading: "Change", cell: (it) => <b>{showChange(it)}</b> },
            hasChances(why) && { heading: "First side wins", cell: showFirstWins },
            {
              heading: "See it",
              cell: (it) => (
                <button type="button" class="link" onClick={() => onTry(it)}>
                  {it.sides ? "Try" : "Edit"}
                  <span class="unseen">{` ${it.fighter}'s ${it.stat}`}</span>
                </button>
              ),
            },
          ]}
        />
      )}
      <p class="aside">{tellUnflipped(why)}</p>
    </>
  );
}

function MeasureChanges({ why }: { why: WithRules<ProvisionalWhy> }): JSX.Element | null {
  const { measures } = why.rules;
  const changes = measureChanges(why);
  return measures.length === 0 ? null : (
    <>
      <h2>What moves the measures</h2>
      <p>{measures.map((measure, index) => tellMeasure(why.odds, index, measure)).join(" ")}</p>
      {changes.length > 0 && (
        <Table
          label="What moves the measures"
          rows={changes}
          columns={[
            { heading: "With", text: true, cell: (it) => <Sided side={it.side}>{it.label}</Sided> },
            ...measures.map((measure, index) => ({
              heading: measure.name,
              cell: ({ shifts }: MeasureChange) => showShift(shifts[index], measure),
            })),
          ]}
        />
      )}
    </>
  );
}

function Abilities({ why }: { why: ProvisionalWhy }): JSX.Element | null {
  const abilities = abilitiesThatMatter(why);
  return why.abilities.length === 0 ? null : (
    <>
      <h2>What the abilities are worth</h2>
      {abilities.length > 0 && (
        <Table
          label="Abilities"
          rows={abilities}
          columns={[
            { heading: "Without", text: true, cell: (it) => owned(it, it.ability) },
            { heading: "Then", text: true, cell: (it) => showWithout(why.odds, it) },
          ]}
        />
      )}
      <p class="aside">{tellIdleAbilities(why)}</p>
    </>
  );
}

function Stats({ why }: { why: ProvisionalWhy }): JSX.Element | null {
  const stats = statsThatMatter(why);
  const largest = Math.max(...stats.map(({ gain }) => Math.abs(gain)));
  return stats.length === 0 ? null : (
    <>
      <h2>What one more point is worth</h2>
      <Table
        label="One more point"
        rows={stats}
        columns={[
          {
            heading: "Stat",
            text: true,
            cell: (it) => owned(it, it.stat + (it.step === 1 ? "" : ` (+${it.step})`)),
          },
          {
            heading: "Gains its side",
            cell: (it) => (
              <span class={`side-${it.side}`}>
                <FigureBar share={Math.abs(it.gain) / largest}>
                  {signedPoints(it.gain)}{" "}
                  {errorOfGain(why.odds, it) > EXACT_ERROR &&
                    plusOrMinus(errorOfGain(why.odds, it))}
                </FigureBar>
              </span>
            ),
          },
        ]}
      />
    </>
  );
}
