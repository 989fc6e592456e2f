import { ArrowLeftRight } from "lucide";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useId } from "preact/hooks";
import { capitalised } from "../../../report/parts/figures.js";
import { IconButton } from "../../parts/button.js";
import { Switch } from "../../parts/choices.js";
import { Field } from "../../parts/field.js";
import { Tabs } from "../../parts/tabs.js";
import type { LabPlace } from "../../saved/content.js";
import { useCaveat } from "../blocks/report.js";
import { AimField } from "./aim-field.js";
import { type BuildProps, BuildsAnswer, PricesAnswer } from "./build-answers.js";
import { FightAnswer } from "./fight.js";
import { BalanceAnswer, TournamentAnswer } from "./game-answers.js";
import { AdviceAnswer, OddsAnswer, VaryAnswer, WhyAnswer } from "./match-answers.js";
import { PlayPickers, PracticePicker } from "./play-pickers.js";

type Question = LabPlace["question"];

const TITLES: Readonly<Record<Question, string>> = {
  odds: "Odds",
  fight: "Fight",
  why: "Why",
  advice: "Advice",
  vary: "Vary",
  tournament: "Tournament",
  goals: "Balance",
  builds: "Builds",
  prices: "Prices",
};

/** What each question is about: the two sides that are named, all that the game has, or what a player can make of it. */
const GROUPS: Readonly<Record<"Match" | "Game" | "Player", readonly Question[]>> = {
  Match: ["odds", "fight", "why", "advice", "vary"],
  Game: ["tournament", "goals"],
  Player: ["builds", "prices"],
};

const ANSWERS: Readonly<Record<Question, ComponentType<BuildProps>>> = {
  odds: OddsAnswer,
  fight: FightAnswer,
  why: WhyAnswer,
  advice: AdviceAnswer,
  vary: VaryAnswer,
  tournament: TournamentAnswer,
  goals: BalanceAnswer,
  builds: BuildsAnswer,
  prices: PricesAnswer,
};

interface Props extends BuildProps {
  readonly hasBadRows: boolean;
  readonly hasChoices: boolean;
  /** Drawn just above the answer. */
  readonly children?: ComponentChildren;
}

export function Questions({ children, ...props }: Props): JSX.Element {
  const { content: folder, change, place, move, hasBadRows } = props;
  const Shown = ANSWERS[place.question];
  const playsEveryone = !GROUPS.Match.includes(place.question);
  const { Player, ...withoutBuilds } = GROUPS;
  const offersBuilds = props.builds.length > 0 || Player.includes(place.question);
  const caveat = useCaveat(folder);
  return (
    <section class="card questions" aria-label="Answers">
      <Tabs
        label="Questions"
        titles={TITLES}
        groups={offersBuilds ? GROUPS : withoutBuilds}
        open={place.question}
        onOpen={(question) => move({ question })}
      >
        {!playsEveryone && <Sides {...props} />}
        {place.question !== "advice" && <PlayPickers {...props} />}
        <PracticePicker {...props} />
        <AimField {...props} />
        {playsEveryone && (hasBadRows || folder.skipBadRows) && (
          <Switch
            label="Skip bad rows"
            about="Play the rest of the roster, and say who was left out."
            on={folder.skipBadRows ?? false}
            onChange={(on) => change({ skipBadRows: on || undefined }, "Skip bad rows")}
          />
        )}
        {children}
        {caveat && <p class="caution">{caveat}</p>}
        <Shown {...props} />
      </Tabs>
    </section>
  );
}

function Sides({ place: { sides }, move, samples }: Props): JSX.Element {
  const list = useId();
  const fighters = samples?.fighters ?? [];
  const usual = [fighters[0] ?? "", fighters[1] ?? fighters[0] ?? ""];
  const roles = samples?.roles ?? ["first side", "second side"];
  const side = (index: 0 | 1): JSX.Element => (
    <div class={`side-${index + 1}`}>
      <Field
        label={capitalised(roles[index])}
        list={list}
        placeholder={usual[index]}
        value={sides[index]}
        onInput={(text) => move({ sides: index === 0 ? [text, sides[1]] : [sides[0], text] })}
      />
    </div>
  );
  const swap = (): void => move({ sides: [sides[1] || usual[1], sides[0] || usual[0]] });
  return (
    <div class="sides">
      {side(0)}
      <IconButton icon={ArrowLeftRight} label="Swap the sides" onClick={swap} />
      {side(1)}
      <p class="aside" hidden={!samples}>
        A name, a team such as{" "}
        <code>
          {usual[0]}, {usual[1]} x3
        </code>
        , or a variant such as <code>{samples?.variant}</code>. Put <code>then</code> between waves.
      </p>
      <datalist id={list}>
        {fighters.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
