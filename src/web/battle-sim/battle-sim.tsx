import type { JSX } from "preact";
import { attempt } from "../../core/attempt.js";
import { type BattleSimResult, decide, resultLines } from "../../games/battle-sim/battle.js";
import type { ClassName } from "../../games/battle-sim/classes.js";
import { Switch } from "../parts/choices.js";
import { Seed } from "../parts/seed.js";
import { digest } from "../saved/digest.js";
import type { ViewProps } from "../saved/workspace.js";
import { readCard, ScoreCard } from "./score-card.js";

const STRETCH_GOALS = [
  ["advantage", "Class advantage", "In a tie, Warrior beats Mage beats Rogue beats Warrior."],
  ["rank", "Rank the winner", "Seasoned from 100, Elite from 150, Legendary from 180."],
  ["rogue", "A third class", "The Rogue is strong with any two good stats."],
  ["crit", "Critical hits", "The winner lands one, one time in four."],
] as const;

export function BattleSim({ content, change }: ViewProps<"battle-sim">): JSX.Element {
  const [one, two] = content.fighters;
  const classes: ClassName[] = content.rogue ? ["Warrior", "Mage", "Rogue"] : ["Warrior", "Mage"];
  // One seed rolls the same in every fight, so unless one is typed each pair of cards has its own.
  const ownSeed = digest(JSON.stringify(content.fighters)).slice(-6);
  const options = { ...content, seed: content.seed || ownSeed };
  const result = content.fighters.every((fighter) => classes.includes(fighter.class))
    ? attempt(() => decide(readCard(one), readCard(two), options)).value
    : undefined;
  return (
    <>
      <Scoreboard result={result} />
      <div class="corners">
        {([1, 2] as const).map((side) => (
          <ScoreCard
            key={side}
            side={side}
            fighter={content.fighters[side - 1]}
            classes={classes}
            beaten={result?.winner === 3 - side}
            onChange={(edited) => change({ fighters: side === 1 ? [edited, two] : [one, edited] })}
          />
        ))}
      </div>
      <section class="card stack">
        <h2>Stretch goals</h2>
        <div class="switches">
          {STRETCH_GOALS.map(([goal, label, about]) => (
            <Switch
              key={goal}
              label={label}
              about={about}
              on={content[goal]}
              onChange={(on) => change({ [goal]: on })}
            />
          ))}
        </div>
        {content.crit && (
          <>
            <Seed seed={content.seed} placeholder={ownSeed} onChange={(seed) => change({ seed })} />
            <p class="aside">
              A seed rolls the same in every fight. With none, each fight has its own.
            </p>
          </>
        )}
      </section>
    </>
  );
}

function Scoreboard({ result }: { result: BattleSimResult | undefined }): JSX.Element {
  const [verdict, ...extras] = result ? resultLines(result) : ["Check the cards"];
  return (
    <div class="scoreboard">
      {[1, 2].map((side) => (
        <p key={side} class={`total side-${side}`}>
          <span>Fighter {side} total</span>
          <b>{result?.fighters[side - 1].shown.total ?? "–"}</b>
        </p>
      ))}
      <div class="call" role="status">
        <strong class={`side-${result?.winner ?? 0}`}>{verdict}</strong>
        {extras.map((line) => (
          <span key={line} class="badge">
            {line}
          </span>
        ))}
      </div>
    </div>
  );
}
