import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { objection } from "../../core/attempt.js";
import { STATS } from "../../games/arena/fighter.js";
import { ARENA_CLASSES } from "../../games/arena/own-classes.js";
import { readWhole } from "../../games/checks.js";
import { builtinFiles } from "../../rules/builtin-files.js";
import type { ArenaCard } from "../jobs/arena-job.js";
import { Button } from "../parts/button.js";
import { Segments } from "../parts/choices.js";
import { Dialog } from "../parts/dialog.js";
import { Field } from "../parts/field.js";

interface Props {
  readonly side: 1 | 2;
  readonly fighter: ArenaCard;
  readonly onChange: (fighter: ArenaCard, label?: string) => void;
}

const CLASS_NOTES: Readonly<Record<ArenaCard["class"], string>> = {
  Robot: "Hits with strength. Shockwave Punch spends energy on bonus damage.",
  Archer: "Hits with speed. Quickstep makes it faster every turn.",
  Cleric: "Hits with magic. Healing Light spends mana on hit points.",
};

const REGULARS: readonly ArenaCard[] = builtinFiles("arena")
  .roster.trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(","))
  .map(([name, className, ...stats]) => ({ name, class: className, stats }) as ArenaCard);

export function FighterCard({ side, fighter, onChange }: Props): JSX.Element {
  const edit = (changes: Partial<ArenaCard>): void => onChange({ ...fighter, ...changes });
  return (
    <section class={`card corner side-${side}`} aria-label={`Fighter ${side}`}>
      <header class="cluster fill">
        <input
          class="name"
          aria-label="Name"
          placeholder={fighter.class}
          value={fighter.name}
          onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
        />
        <Picker onPick={(picked) => onChange(picked, `Pick ${picked.name}`)} />
      </header>
      <Segments
        label="Class"
        options={Object.keys(ARENA_CLASSES) as ArenaCard["class"][]}
        value={fighter.class}
        onChange={(name) => edit({ class: name })}
      />
      <p class="aside">{CLASS_NOTES[fighter.class]}</p>
      {STATS.map((stat, at) => (
        <Field
          key={stat.name}
          label={stat.name}
          slider={{ min: 1, max: at === 0 ? 500 : 60 }}
          value={fighter.stats[at]}
          problem={objection(() => readWhole(fighter.stats[at], stat))}
          onInput={(text) => edit({ stats: fighter.stats.with(at, text) as ArenaCard["stats"] })}
        />
      ))}
    </section>
  );
}

function Picker({ onPick }: { onPick: (fighter: ArenaCard) => void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const pick = (fighter: ArenaCard): void => {
    onPick(fighter);
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>Pick…</Button>
      {isOpen && (
        <Dialog title="Pick a fighter" onClose={() => setOpen(false)}>
          <div class="entries">
            {REGULARS.map((fighter) => (
              <button key={fighter.name} type="button" class="entry" onClick={() => pick(fighter)}>
                <strong>{fighter.name}</strong>{" "}
                <span class="aside">
                  {fighter.class}, {fighter.stats.join(" / ")}
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
