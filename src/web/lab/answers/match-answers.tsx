import { Download } from "lucide";
import type { JSX } from "preact";
import { useCallback, useId } from "preact/hooks";
import type { Advice } from "../../../analysis/advise/advise.js";
import type { Variation } from "../../../analysis/odds/vary.js";
import { adviceReport } from "../../../report/advice/advice.js";
import { policyRows } from "../../../report/csv.js";
import { oddsReport } from "../../../report/odds/odds.js";
import { usuallyPlotted, variationReport } from "../../../report/odds/variation.js";
import type { ReportRules } from "../../../report/parts/rules.js";
import { whyReport } from "../../../report/why/why.js";
import { csvLine } from "../../../table/text/write.js";
import { knownAnswer, useJob } from "../../jobs/use-job.js";
import { Button } from "../../parts/button.js";
import { Segments } from "../../parts/choices.js";
import { download } from "../../parts/download.js";
import { Field } from "../../parts/field.js";
import type { LabProps } from "../../saved/lab-props.js";
import { Report } from "../blocks/report.js";
import { matchIn, withoutGoals } from "./job-inputs.js";
import { MeasurePicker } from "./measure-picker.js";

export function OddsAnswer(lab: LabProps): JSX.Element {
  const { content: folder, earlier, place } = lab;
  const job = useJob("odds", matchIn(folder, place));
  const before = knownAnswer("odds", earlier && matchIn(earlier, place));
  return <Report lab={lab} job={job} before={before} report={oddsReport} />;
}

export function WhyAnswer(lab: LabProps): JSX.Element {
  const { only } = lab.place;
  const job = useJob("why", { ...matchIn(lab.content, lab.place), only });
  return (
    <>
      <Field
        label="Try only"
        placeholder="everything, or such as *.hp, Ogre.*"
        value={only}
        onInput={(text) => lab.move({ only: text })}
      />
      <Report lab={lab} job={job} report={whyReport} />
    </>
  );
}

export function AdviceAnswer(lab: LabProps): JSX.Element {
  const { against } = lab.place;
  const { play: _, ...match } = matchIn(lab.content, lab.place);
  const job = useJob("advise", { ...match, against });
  const save = (advice: Advice): void =>
    download("policy.csv", Array.from(policyRows(advice), (row) => `${csvLine(row)}\n`).join(""));
  return (
    <>
      <div class="cluster">
        <span class="aside">The other side plays</span>
        <Segments
          label="The other side plays"
          options={["best", "learned", "habit", "random"]}
          value={against}
          onChange={(play) => lab.move({ against: play })}
        />
      </div>
      <Report lab={lab} job={job} report={adviceReport}>
        {(advice) =>
          advice.advice.length > 0 && (
            <div class="cluster">
              <Button icon={Download} onClick={() => save(advice)}>
                {advice.play === "best" ? "The whole policy" : "The positions met"}, as CSV
              </Button>
            </div>
          )
        }
      </Report>
    </>
  );
}

export function VaryAnswer(lab: LabProps): JSX.Element {
  const { content: folder, place, move } = lab;
  const { sides, vary, plot } = place;
  const list = useId();
  const suggested = useJob("axes", { folder: withoutGoals(folder), sides });
  const axes = suggested.value ?? suggested.outdated ?? [];
  const job = useJob("vary", { ...matchIn(folder, place), vary });
  const rules = (job.value ?? job.outdated)?.rules;
  const report = useCallback(
    (variation: Variation, rules: ReportRules) =>
      variationReport(variation, rules, usuallyPlotted(rules, plot)),
    [plot],
  );
  return (
    <>
      <div class="axes">
        <Field
          label="Vary"
          list={list}
          placeholder={axes[0]}
          value={vary[0]}
          onInput={(text) => move({ vary: [text, vary[1]] })}
        />
        <Field
          label="Against, for a grid"
          list={list}
          placeholder="nothing"
          value={vary[1]}
          onInput={(text) => move({ vary: [vary[0], text] })}
        />
        <datalist id={list}>
          {axes.map((axis) => (
            <option key={axis} value={axis} />
          ))}
        </datalist>
      </div>
      <MeasurePicker {...lab} label="Plot" rules={rules} />
      <Report lab={lab} job={job} report={report} />
    </>
  );
}
