import { Download } from "lucide";
import type { JSX } from "preact";
import type { Advice } from "../../../analysis/advise/advise.js";
import type { ChoiceAdvice, SideAdvice } from "../../../analysis/advise/adviser.js";
import type { AdvisedPosition } from "../../../analysis/advise/policy.js";
import {
  HABIT_IS_BEST,
  isHabitBest,
  NO_CHOICES,
  policyRows,
  showMix,
  showOption,
  showPoints,
  showPosition,
  showVisits,
  tellAdvice,
  tellChoice,
  tellCircumstances,
  tellOptions,
  tellRule,
  tellUnreadable,
  tellWhereToPaste,
  tellWorths,
} from "../../../report/advice.js";
import { csvLine } from "../../../table/write.js";
import { Answer } from "../../jobs/answer.js";
import { useJob } from "../../jobs/use-job.js";
import { Button } from "../../parts/button.js";
import { Segments } from "../../parts/choices.js";
import { download } from "../../parts/download.js";
import { Cautions } from "../../parts/problems.js";
import { Table } from "../../parts/table.js";
import type { LabProps } from "../../work/lab-props.js";
import { PickMap } from "./pick-map.js";
import { withoutGoals } from "./shared.js";

export function AdviceAnswer({ work, place, move, visit }: LabProps): JSX.Element {
  const { sides, against } = place;
  const job = useJob("advise", { folder: withoutGoals(work), sides, against });
  return (
    <>
      <div class="row">
        <span class="aside">The other side plays</span>
        <Segments
          label="The other side plays"
          options={["best", "habit", "random"]}
          value={against}
          onChange={(play) => move({ against: play })}
        />
      </div>
      <Answer job={job} onVisit={visit}>
        {(advice) =>
          advice.advice.length === 0 ? (
            <p class="verdict long" role="status">
              {NO_CHOICES}
            </p>
          ) : (
            <AllAdvice advice={advice} />
          )
        }
      </Answer>
    </>
  );
}

function AllAdvice({ advice }: { advice: Advice }): JSX.Element {
  const save = (): void =>
    download("policy.csv", Array.from(policyRows(advice), (row) => `${csvLine(row)}\n`).join(""));
  return (
    <>
      {advice.advice.map((side) => (
        <section
          key={side.side}
          class={`advice side-${side.side}`}
          aria-label={`Advice for ${side.name}`}
        >
          <p class="verdict long" role="status">
            {tellAdvice(side)}
          </p>
          <p>{tellCircumstances(advice, side)}</p>
          {side.choices.map((choice, index) => (
            <Choice key={index} side={side} choice={choice} />
          ))}
        </section>
      ))}
      <Cautions texts={advice.notices} />
      <p class="aside">{tellWorths(advice)}</p>
      <div class="row">
        <Button icon={Download} onClick={save}>
          The whole policy, as CSV
        </Button>
      </div>
    </>
  );
}

function Choice({ side, choice }: { side: SideAdvice; choice: ChoiceAdvice }): JSX.Element {
  const { matters, mixes, losses, policy } = choice;
  const place = { heading: "At", text: true, cell: showPosition };
  const visits = { heading: "Comes up", cell: showVisits };
  return (
    <>
      <h2>{tellChoice(choice)}</h2>
      {tellOptions(choice).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {matters &&
        (isHabitBest(side) ? <p>{HABIT_IS_BEST}</p> : <Rule side={side} choice={choice} />)}
      {matters && policy && <PickMap policy={policy} />}
      {mixes.length > 0 && (
        <>
          <h3>Best play mixes its picks</h3>
          <Table
            label={`${side.name}'s mixes`}
            rows={mixes}
            columns={[place, { heading: "Mix", text: true, cell: showMix }, visits]}
          />
        </>
      )}
      {losses.length > 0 && (
        <>
          <h3>Where the habit loses most</h3>
          <ol class="losses">
            {losses.map((loss, index) => (
              <Loss key={index} loss={loss} />
            ))}
          </ol>
        </>
      )}
    </>
  );
}

function Rule({ side, choice }: { side: SideAdvice; choice: ChoiceAdvice }): JSX.Element {
  const [where, unreadable] = [tellWhereToPaste(choice), tellUnreadable(choice)];
  return (
    <>
      <p>
        <strong>Rule of thumb:</strong> {tellRule(side, choice)}
      </p>
      {where && (
        <p>
          <span class="aside">{where}</span> <code class="paste">{choice.rule.paste}</code>
        </p>
      )}
      {unreadable && <p class="aside">{unreadable}</p>}
    </>
  );
}

function Loss({ loss }: { loss: AdvisedPosition }): JSX.Element {
  return (
    <li>
      <strong>{showPosition(loss)}</strong>: {showVisits(loss)}, and costs {showPoints(loss.cost)}.
      <p class="aside">
        Worth:{" "}
        {loss.options
          .toSorted((a, b) => b.worth - a.worth)
          .map(showOption)
          .join(", ")}
      </p>
    </li>
  );
}
