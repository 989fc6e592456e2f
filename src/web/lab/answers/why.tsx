import type { JSX } from "preact";
import type { Why } from "../../../analysis/why/why.js";
import { grouped } from "../../../core/text.js";
import { percent, plusOrMinus, signedPoints } from "../../../report/figures.js";
import { tellMethod, tellSwapped } from "../../../report/odds.js";
import {
  abilitiesThatMatter,
  breakpointsFound,
  showChange,
  showWithout,
  statsThatMatter,
  tellIdleAbilities,
  tellUnflipped,
  tellWhy,
} from "../../../report/why.js";
import { Gauge, Table } from "../../parts/table.js";
import { Answer } from "../../tasks/answer.js";
import { useTask } from "../../tasks/use-task.js";
import type { LabProps } from "../lab.js";
import { Cautions, matchIn, Sided } from "./shared.js";

export function WhyAnswer({ work, change, visit }: LabProps): JSX.Element {
  const task = useTask("why", matchIn(work));
  return (
    <Answer task={task} onVisit={visit}>
      {(why) => (
        <>
          <p class="verdict long" role="status">
            {tellWhy(why)}
          </p>
          <p>{tellSwapped(why.odds, why.swapped, why.order)}</p>
          <Cautions texts={why.notices} />
          <Breakpoints
            why={why}
            onTry={([first, second]) => change({ sides: [first, second], question: "odds" })}
          />
          <Abilities why={why} />
          <Stats why={why} />
          <p class="aside">{tellMethod(why.odds)}</p>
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
  why: Why;
  onTry: (sides: readonly string[]) => void;
}): JSX.Element {
  const found = breakpointsFound(why);
  return (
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
            why.odds.dice && {
              heading: "First side wins",
              cell: (it) => percent(it.firstWins ?? 0),
            },
            {
              heading: "See it",
              cell: ({ sides, fighter, stat }) => (
                <button
                  type="button"
                  class="link"
                  aria-label={`Try ${fighter}'s ${stat}`}
                  onClick={() => onTry(sides ?? [])}
                >
                  Try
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

function Abilities({ why }: { why: Why }): JSX.Element | null {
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

function Stats({ why }: { why: Why }): JSX.Element | null {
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
            cell: ({ gain, side, uncertainty }) => (
              <span class={`side-${side}`}>
                <Gauge share={Math.abs(gain) / largest}>
                  {signedPoints(gain)}{" "}
                  {uncertainty > 1e-9 && plusOrMinus(Math.hypot(uncertainty, why.odds.uncertainty))}
                </Gauge>
              </span>
            ),
          },
        ]}
      />
    </>
  );
}
