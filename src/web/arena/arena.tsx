import { ArrowLeftRight } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { battle } from "../../games/arena/battle.js";
import { Button } from "../parts/button.js";
import { Switch } from "../parts/choices.js";
import { Problems } from "../parts/problems.js";
import { Replay } from "../replay/replay.js";
import { attempt } from "../tasks/attempt.js";
import type { ViewProps } from "../work/work.js";
import { FighterCard, readCard } from "./fighter-card.js";

export function Arena({ work, change }: ViewProps<"arena">): JSX.Element {
  const [one, two] = work.fighters;
  const duel = useMemo(() => attempt(() => battle(readCard(one), readCard(two), work)), [work]);
  return (
    <>
      <section class="card duel" aria-label="The duel">
        {duel.value ? <Replay result={duel.value} /> : <Problems problems={duel.problems} />}
      </section>
      <div class="corners">
        <FighterCard side={1} fighter={one} onChange={(to) => change({ fighters: [to, two] })} />
        <FighterCard side={2} fighter={two} onChange={(to) => change({ fighters: [one, to] })} />
        <div class="stack">
          <Button icon={ArrowLeftRight} onClick={() => change({ fighters: [two, one] })}>
            Swap who starts
          </Button>
          <Switch
            label="Simplified"
            about="No abilities and no regeneration."
            on={work.simplified}
            onChange={(simplified) => change({ simplified })}
          />
        </div>
      </div>
    </>
  );
}
