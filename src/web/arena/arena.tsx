import { ArrowLeftRight } from "lucide";
import type { JSX } from "preact";
import { objection } from "../../core/attempt.js";
import { Answer } from "../jobs/answer.js";
import { readCap } from "../jobs/arena-job.js";
import { useJob } from "../jobs/use-job.js";
import { Button } from "../parts/button.js";
import { Switch } from "../parts/choices.js";
import { Field } from "../parts/field.js";
import { Replay } from "../replay/replay.js";
import type { ViewProps } from "../saved/workspace.js";
import { FighterCard } from "./fighter-card.js";

export function Arena({ content, change }: ViewProps<"arena">): JSX.Element {
  const [one, two] = content.fighters;
  const job = useJob("arena", content);
  return (
    <>
      <section class="card duel" aria-label="The duel">
        <Answer job={job}>{(result) => <Replay result={result} />}</Answer>
      </section>
      <div class="corners">
        <FighterCard
          side={1}
          fighter={one}
          onChange={(to, label) => change({ fighters: [to, two] }, label)}
        />
        <FighterCard
          side={2}
          fighter={two}
          onChange={(to, label) => change({ fighters: [one, to] }, label)}
        />
        <div class="stack">
          <Button icon={ArrowLeftRight} onClick={() => change({ fighters: [two, one] }, "Swap")}>
            Swap who starts
          </Button>
          <Switch
            label="Simplified"
            about="No abilities and no regeneration."
            on={content.simplified}
            onChange={(simplified) => change({ simplified })}
          />
          <Field
            label="Rounds before a draw: a number, or none"
            value={content.rounds}
            problem={objection(() => readCap(content.rounds))}
            onInput={(rounds) => change({ rounds })}
          />
        </div>
      </div>
    </>
  );
}
