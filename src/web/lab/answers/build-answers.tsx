import { Check } from "lucide";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Prices } from "../../../analysis/price/price.js";
import type { Problem } from "../../../core/error.js";
import { counted } from "../../../core/text.js";
import { buildsReport } from "../../../report/builds/builds.js";
import { pricesReport } from "../../../report/builds/prices.js";
import type { SideSamples } from "../../game-files/inspect.js";
import type { PriceInput } from "../../jobs/build-jobs.js";
import { runJob } from "../../jobs/start-job.js";
import { useJob } from "../../jobs/use-job.js";
import { Button } from "../../parts/button.js";
import { Segments } from "../../parts/choices.js";
import { Field } from "../../parts/field.js";
import { Problems } from "../../parts/problems.js";
import type { LabPlace } from "../../saved/content.js";
import type { LabProps } from "../../saved/lab-props.js";
import { Report } from "../blocks/report.js";
import { playIn, withoutGoals } from "./job-inputs.js";

export interface BuildProps extends LabProps {
  readonly samples: SideSamples | undefined;
  /** The names of the rulebook's builds. */
  readonly builds: readonly string[];
}

export function BuildsAnswer(lab: BuildProps): JSX.Element {
  const { samples, place } = lab;
  const { against, role, cheapest } = place.build;
  const list = useId();
  const ask = (changes: Partial<LabPlace["build"]>): void =>
    lab.move({ build: { ...place.build, ...changes } });
  const opponents = against.filter((side) => side.trim() !== "");
  const hasOpponents = opponents.length > 0;
  const roles: readonly string[] = hasOpponents ? (samples?.roles ?? []) : [];
  const job = useJob("build", {
    ...inputOf(lab),
    against: opponents,
    as: roles.find((it, at) => at > 0 && it === role),
    cheapest: hasOpponents ? cheapest : "",
  });
  // There is always one blank field at the end, for another side.
  const sides = [...against.slice(0, against.findLastIndex(Boolean) + 1), ""];
  return (
    <>
      <BuildPicker {...lab} />
      <div class="axes">
        {sides.map((side, at) => (
          <Field
            key={at}
            label={at === 0 ? "Against" : "And against"}
            list={list}
            placeholder={at === 0 ? "each other" : "nobody else"}
            value={side}
            onInput={(text) => ask({ against: sides.with(at, text) })}
          />
        ))}
        {hasOpponents && (
          <Field
            label="The cheapest that scores"
            placeholder="such as 90%"
            value={cheapest}
            onInput={(text) => ask({ cheapest: text })}
          />
        )}
        <datalist id={list}>
          {samples?.fighters.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      {roles.length > 0 && (
        <div class="cluster">
          <span class="aside">The build is the</span>
          <Segments
            label="The build's role"
            options={roles}
            value={roles.includes(role) ? role : roles[0]}
            onChange={(chosen) => ask({ role: chosen })}
          />
        </div>
      )}
      <Report lab={lab} job={job} report={buildsReport} />
    </>
  );
}

export function PricesAnswer(lab: BuildProps): JSX.Element {
  const job = useJob("price", inputOf(lab));
  const [refusal, setRefusal] = useState<readonly Problem[] | undefined>(undefined);
  const accept = async ({ edits }: Prices): Promise<void> => {
    const { value, problems } = await runJob("applyPatch", { folder: lab.content, edits });
    setRefusal(problems);
    if (value) {
      lab.change(value, `Accept ${counted(edits.length, "new price")}`);
    }
  };
  return (
    <>
      <BuildPicker {...lab} />
      <Report lab={lab} job={job} report={pricesReport}>
        {(prices) =>
          job.status === "done" &&
          prices.edits.length > 0 && (
            <div class="cluster">
              <Button once primary icon={Check} onClick={() => accept(prices)}>
                Accept the new prices
              </Button>
              <span class="aside">You can undo it.</span>
            </div>
          )
        }
      </Report>
      {refusal && <Problems problems={refusal} onVisit={lab.visit} />}
    </>
  );
}

function inputOf({ content, place, builds }: BuildProps): PriceInput {
  const { seed, build } = place;
  const name = builds.find((it) => it === build.name) ?? builds[0];
  return { folder: withoutGoals(content), seed, name, ...playIn(place) };
}

function BuildPicker(lab: BuildProps): JSX.Element | null {
  const { builds, place, move } = lab;
  return builds.length < 2 ? null : (
    <label class="cluster picker">
      Build
      <select
        class="button"
        value={inputOf(lab).name}
        onChange={({ currentTarget }) =>
          move({ build: { ...place.build, name: currentTarget.value } })
        }
      >
        {builds.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
