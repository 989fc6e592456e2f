import type { JSX } from "preact";
import { attempt, objection } from "../../core/attempt.js";
import { CLASSES, type ClassName } from "../../games/battle-sim/classes.js";
import {
  type CheckedFighter,
  checkLevels,
  LEVEL,
  MAX_LEVEL,
  readMultiplier,
  statRange,
} from "../../games/battle-sim/fighter.js";
import { score } from "../../games/battle-sim/score.js";
import { readWhole } from "../../games/checks.js";
import { Segments } from "../parts/choices.js";
import { Field } from "../parts/field.js";
import { Meter } from "../parts/meter.js";
import { Portrait } from "../parts/portrait.js";
import type { Contents } from "../saved/content.js";

type SimCard = Contents["battle-sim"]["fighters"][0];

interface Props {
  readonly side: 1 | 2;
  readonly fighter: SimCard;
  readonly classes: readonly ClassName[];
  readonly beaten: boolean;
  readonly onChange: (fighter: SimCard) => void;
}

export function readCard(card: SimCard): CheckedFighter {
  const stats = CLASSES[card.class].stats.map((stat, at) =>
    readWhole(card.stats[at], statRange(stat)),
  );
  const maxLevel = readWhole(card.maxLevel, MAX_LEVEL);
  const multiplier = readMultiplier(card.gearMultiplier);
  return { class: card.class, stats, level: readLevel(card), maxLevel, multiplier };
}

function readLevel(card: SimCard): number {
  const level = readWhole(card.level, LEVEL);
  checkLevels(level, attempt(() => readWhole(card.maxLevel, MAX_LEVEL)).value ?? level);
  return level;
}

export function ScoreCard({ side, fighter, classes, beaten, onChange }: Props): JSX.Element {
  const edit = (changes: Partial<SimCard>): void => onChange({ ...fighter, ...changes });
  const report = attempt(() => score(readCard(fighter), {}).report).value;
  const meter = (part: "combat" | "gear", label: string): JSX.Element => (
    <Meter label={label} figure={report?.shown[part] ?? "–"} share={(report?.[part] ?? 0) / 100} />
  );
  return (
    <section class={`card corner side-${side}`} aria-label={`Fighter ${side}`}>
      <header>
        <Portrait look={fighter.class} out={beaten} />
        <h2>Fighter {side}</h2>
        <Segments
          label="Class"
          options={classes}
          value={fighter.class}
          onChange={(name) => edit({ class: name })}
        />
      </header>
      {!classes.includes(fighter.class) && (
        <p class="problems" role="alert">
          A {fighter.class} needs the third class. Turn that on, or choose another class.
        </p>
      )}
      {meter("combat", "Combat score")}
      {CLASSES[fighter.class].stats.map(statRange).map((stat, at) => (
        <Field
          key={at}
          label={stat.name}
          slider={{ min: stat.min, max: stat.max }}
          value={fighter.stats[at]}
          problem={objection(() => readWhole(fighter.stats[at], stat))}
          onInput={(text) => edit({ stats: fighter.stats.with(at, text) as SimCard["stats"] })}
        />
      ))}
      {meter("gear", "Gear score")}
      <Field
        label={LEVEL.name}
        slider={{ min: 0, max: Number(fighter.maxLevel) || 100 }}
        value={fighter.level}
        problem={objection(() => readLevel(fighter))}
        onInput={(level) => edit({ level })}
      />
      <Field
        label={MAX_LEVEL.name}
        slider={{ min: 1, max: 100 }}
        value={fighter.maxLevel}
        problem={objection(() => readWhole(fighter.maxLevel, MAX_LEVEL))}
        onInput={(maxLevel) => edit({ maxLevel })}
      />
      <Field
        label="Gear multiplier"
        slider={{ min: 0.5, max: 1, step: 0.01 }}
        value={fighter.gearMultiplier}
        problem={objection(() => readMultiplier(fighter.gearMultiplier))}
        onInput={(gearMultiplier) => edit({ gearMultiplier })}
      />
    </section>
  );
}
