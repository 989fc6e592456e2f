import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt, withoutFlags } from "../../../core/attempt.js";
import type { Problem } from "../../../core/error.js";
import type { Block } from "../../../report/parts/blocks.js";
import type { ReportRules } from "../../../report/parts/rules.js";
import { madeUpTurn } from "../../../rules/draft/placeholder.js";
import type { LabFolder } from "../../../rules/folder/folder.js";
import { rulesOf } from "../../../rules/folder/folder.js";
import { Answer } from "../../jobs/answer.js";
import { runJob } from "../../jobs/start-job.js";
import type { JobState } from "../../jobs/use-job.js";
import { Problems } from "../../parts/problems.js";
import type { LabProps } from "../../saved/lab-props.js";
import { Blocks, type OpenMatch } from "./blocks.js";

interface Reported {
  readonly rules: ReportRules;
  readonly notices?: readonly string[];
}

interface Props<Value> {
  readonly lab: LabProps;
  readonly job: JobState<Value>;
  /** The answer before the last edit, if that is known. It is compared only with a final one. */
  readonly before?: Value;
  readonly report: (value: Value, rules: ReportRules, before?: Value) => Block[];
  /** What the page adds under the report. */
  readonly children?: (value: Value) => ComponentChildren;
}

/** A job's answer, drawn from its blocks. */
export function Report<Value extends Reported>(props: Props<Value>): JSX.Element {
  const { lab, job, report, children } = props;
  const [refusal, setRefusal] = useState<readonly Problem[] | undefined>(undefined);
  const shown = job.value ?? job.outdated;
  const before = job.status === "done" && job.value ? props.before : undefined;
  const blocks = useMemo(
    () => (shown ? report(shown, shown.rules, before) : []),
    [shown, before, report],
  );
  return (
    <Answer job={job} onVisit={lab.visit}>
      {(value) => (
        <>
          {refusal && <Problems problems={refusal} onVisit={lab.visit} />}
          <Blocks blocks={blocks} onOpen={opener(lab, setRefusal)} />
          <Notices folder={lab.content} notices={value.notices ?? []} />
          {children?.(value)}
        </>
      )}
    </Answer>
  );
}

/** What must be read before any answer about the game, if anything. */
export function useCaveat(folder: LabFolder): string | null {
  return useMemo(() => attempt(() => madeUpTurn(rulesOf(folder))).value ?? null, [folder]);
}

/** An answer's notices, but for the caveat, which stands above it. */
export function Notices(props: { folder: LabFolder; notices: readonly string[] }): JSX.Element {
  const caveat = useCaveat(props.folder);
  const others = props.notices.filter((notice) => notice !== caveat);
  return <Blocks blocks={others.map((it) => ({ kind: "caution", text: withoutFlags(it) }))} />;
}

function opener(
  { content: folder, change, move }: LabProps,
  refuse: (problems?: readonly Problem[]) => void,
): OpenMatch {
  return async ({ sides, set }, question) => {
    if (sides) {
      move({ sides: [...sides], question });
    } else if (set) {
      // A sheet's cell cannot be written into a side, so it is edited, which can be undone.
      const at = set.lastIndexOf("=");
      const edits = [{ target: set.slice(0, at), to: Number(set.slice(at + 1)) }];
      const { value, problems } = await runJob("applyPatch", { folder, edits });
      refuse(problems);
      if (value) {
        change(value, `Set ${set}`);
        move({ question });
      }
    }
  };
}
