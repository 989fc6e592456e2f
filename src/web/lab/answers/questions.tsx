import { ArrowLeftRight } from "lucide";
import type { ComponentType, JSX } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../parts/button.js";
import { Field } from "../../parts/field.js";
import { Tabs } from "../../parts/tabs.js";
import type { Work } from "../../work/work.js";
import type { LabProps } from "../lab.js";
import { BalanceAnswer } from "./balance.js";
import { FightAnswer } from "./fight.js";
import { OddsAnswer } from "./odds.js";
import { TournamentAnswer } from "./tournament.js";
import { VaryAnswer } from "./vary.js";
import { WhyAnswer } from "./why.js";

type Question = Work["lab"]["question"];

const TITLES: Readonly<Record<Question, string>> = {
  odds: "Odds",
  fight: "Fight",
  why: "Why",
  vary: "Vary",
  tournament: "Tournament",
  goals: "Balance",
};

const ANSWERS: Readonly<Record<Question, ComponentType<LabProps>>> = {
  odds: OddsAnswer,
  fight: FightAnswer,
  why: WhyAnswer,
  vary: VaryAnswer,
  tournament: TournamentAnswer,
  goals: BalanceAnswer,
};

export function Questions(props: LabProps & { fighters: readonly string[] }): JSX.Element {
  const { work, change } = props;
  const Shown = ANSWERS[work.question];
  return (
    <section class="card questions" aria-label="Answers">
      <Tabs
        label="Questions"
        titles={TITLES}
        open={work.question}
        onOpen={(question) => change({ question })}
      >
        {work.question !== "tournament" && work.question !== "goals" && <Sides {...props} />}
        <Shown {...props} />
      </Tabs>
    </section>
  );
}

function Sides({
  work: { sides },
  change,
  fighters,
}: LabProps & { fighters: readonly string[] }): JSX.Element {
  const list = useId();
  const usual = [fighters[0] ?? "", fighters[1] ?? fighters[0] ?? ""];
  const side = (index: 0 | 1): JSX.Element => (
    <div class={`side-${index + 1}`}>
      <Field
        label={index === 0 ? "First side" : "Second side"}
        list={list}
        placeholder={usual[index]}
        value={sides[index]}
        onInput={(text) => change({ sides: index === 0 ? [text, sides[1]] : [sides[0], text] })}
      />
    </div>
  );
  const swap = (): void => change({ sides: [sides[1] || usual[1], sides[0] || usual[0]] });
  return (
    <div class="sides">
      {side(0)}
      <IconButton icon={ArrowLeftRight} label="Swap the sides" onClick={swap} />
      {side(1)}
      <p class="aside" hidden={fighters.length === 0}>
        A name, a team such as{" "}
        <code>
          {usual[0]}, {usual[1]} x3
        </code>
        , or a variant.
      </p>
      <datalist id={list}>
        {fighters.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
