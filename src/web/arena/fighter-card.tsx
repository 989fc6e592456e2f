import type { JSX } from "preact";
import { STATS } from "../../games/arena/fighter.js";
import type { FighterInterface } from "../../games/arena/fighter-interface.js";
import { ARENA_CLASSES } from "../../games/arena/own-classes.js";
import { readWhole } from "../../games/checks.js";
import { Choice, Menu } from "../parts/choices.js";
import { Field } from "../parts/field.js";
import { objection } from "../tasks/attempt.js";
import { starter } from "../work/samples.js";
import type { Work } from "../work/work.js";

type Card = Work["arena"]["fighters"][0];

interface Props {
  readonly side: 1 | 2;
  readonly fighter: Card;
  readonly onChange: (fighter: Card) => void;
}

const CLASS_NOTES: Readonly<Record<Card["class"], string>> = {
  Robot: "Hits with strength. Shockwave Punch spends energy on bonus damage.",
  Archer: "Hits with speed. Quickstep makes it faster every turn.",
  Cleric: "Hits with magic. Healing Light spends mana on hit points.",
};

const REGULARS: readonly Card[] = starter("arena").roster.rows.map(
  ([name, className, ...stats]) => ({ name, class: className, stats }) as Card,
);

export function readCard({ name, class: className, stats }: Card): FighterInterface {
  const [maximumHP, strength, speed, magic] = STATS.map((stat, at) => readWhole(stats[at], stat));
  return new ARENA_CLASSES[className](name.trim() || className, maximumHP, strength, speed, magic);
}

export function FighterCard({ side, fighter, onChange }: Props): JSX.Element {
  const edit = (changes: Partial<Card>): void => onChange({ ...fighter, ...changes });
  return (
    <section class={`card corner side-${side}`} aria-label={`Fighter ${side}`}>
      <header class="row fill">
        <input
          class="name"
          aria-label="Name"
          placeholder={fighter.class}
          value={fighter.name}
          onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
        />
        <Menu
          label="Pick…"
          options={REGULARS.map(({ name }) => name)}
          onChange={(picked) => edit({ ...REGULARS.find(({ name }) => name === picked) })}
        />
      </header>
      <Choice
        label="Class"
        options={Object.keys(ARENA_CLASSES) as Card["class"][]}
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
          onInput={(text) => edit({ stats: fighter.stats.with(at, text) as Card["stats"] })}
        />
      ))}
    </section>
  );
}
