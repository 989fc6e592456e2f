import type { ChoiceKind, FighterState, Value } from "../../core/events.js";
import { OPERATIONS } from "../../engine/plan/operations.js";
import type { ChoiceSite, Sides } from "../../engine/plan/plan.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { isHiddenFrom, showField } from "../../engine/runtime/field-text.js";
import type { FightState } from "../../engine/runtime/fight-state.js";
import type { OpenChoice } from "../../engine/runtime/picker.js";
import type { Game, StatValue } from "../../rules/model.js";
import { isRow, NOBODY, sheetNameOf } from "../../rules/program.js";
import { optionName } from "./option-name.js";

export interface ChoiceOption {
  /** What a list of picks calls it: `y` or `n`, the number that it is, or else its place from 1. */
  readonly key: string;
  readonly name: string;
  /** The cells of a sheet's row, or a fighter's health. */
  readonly details: FighterState;
  /** Whether the habit would pick it. False for all where the habit is to pick at random. */
  readonly habit: boolean;
}

export interface OptionWorth {
  /** The score of the picker's side, or the aim, if it takes this option and then plays well. */
  readonly worth: number;
  /** Of a worth that was sampled, at 95%. An exact one has none, and nor has a rough guess. */
  readonly uncertainty?: number;
  /** How often best or learned play takes the option. */
  readonly mix: number;
}

/** A choice that is put to a person. */
export interface Question {
  /** It is 0 before the first round. */
  readonly round: number;
  readonly fighter: string;
  readonly side: 1 | 2;
  readonly kind: ChoiceKind;
  /** The question or the list, as the rules write it. */
  readonly subject: string;
  /** What the scripts have named on the way here, such as a roll. */
  readonly locals: FighterState;
  readonly options: readonly ChoiceOption[];
  /** In a secret pick between two people: 1 for the one who is asked first, and 2 for the other. */
  readonly secretOrder: 1 | 2 | null;
}

/** Each fighter who is standing, with its health and whatever else can change. */
export type FightPosition = readonly { readonly name: string; readonly values: FighterState }[];

/** A fight that has stopped at a choice. */
export interface ChoicePoint extends Pick<Simulator, "lineup" | "names"> {
  readonly game: Game;
  readonly state: FightState;
  readonly choice: OpenChoice;
  /** The sides that people play. */
  readonly viewers: Sides;
}

/** One picker's part of an open choice, in the game's words. */
export function questionOf(
  point: ChoicePoint,
  seat: number,
  secretOrder: Question["secretOrder"],
): Question {
  const { names, state, choice } = point;
  const { step, pickers } = choice;
  const site = state.plan.choices[step.site];
  const { fighter, options, habits } = pickers[seat];
  const habitual = habits.reduce(
    (best, habit, index) => (OPERATIONS[">"](habit, habits[best]) ? index : best),
    0,
  );
  return {
    round: state.round,
    fighter: names[fighter],
    side: step.pickers[seat].side,
    kind: site.kind,
    subject: site.subject,
    locals: { ...ownCardsAt(point, fighter), ...localsAt(point, step.pickers[seat].side) },
    options: options.map((option, index) => ({
      ...wordsFor(point, site, option, index),
      details: detailsOf(point, site, option),
      habit: !step.random && index === habitual,
    })),
    secretOrder,
  };
}

/** `fields` are the stats and vars to give. */
export function positionAt(
  { game, names, state, viewers }: ChoicePoint,
  fields: readonly number[],
): FightPosition {
  const { rulebook } = game;
  const valuesOf = (fighter: number): FighterState =>
    Object.fromEntries(
      fields.map((field) => [
        rulebook.fields[field].name,
        showField(rulebook, state, [fighter, field], names, viewers),
      ]),
    );
  return names.flatMap((name, fighter) =>
    state.isPresent(fighter) && state.stands(fighter) ? [{ name, values: valuesOf(fighter) }] : [],
  );
}

/** Where two people share a screen, the fight hides both hands, so each question has the picker's. */
function ownCardsAt(
  { game: { rulebook }, names, state, viewers }: ChoicePoint,
  fighter: number,
): FighterState {
  const { plan } = state;
  const holderOf = (field: number): number =>
    plan.sharedFields.includes(field)
      ? Number(fighter >= plan.firstCount) * plan.firstCount
      : fighter;
  return Object.fromEntries(
    rulebook.cardLists
      .filter(({ field }) => isHiddenFrom(viewers, plan, fighter, field))
      .map(({ field }) => [
        rulebook.fields[field].name,
        showField(rulebook, state, [holderOf(field), field], names),
      ]),
  );
}

function localsAt(
  { names, state, choice: { step, locals } }: ChoicePoint,
  side: 1 | 2,
): FighterState {
  return Object.fromEntries(
    step.locals.flatMap(({ name, type, hiddenFrom }, index): [string, Value][] => {
      const value = locals[index];
      const shown =
        typeof value === "number"
          ? state.codec.decode(value, type, names)
          : value.faces.subarray(0, value.count).join(" ");
      return hiddenFrom.includes(side) ? [] : [[name, shown]];
    }),
  );
}

function wordsFor(
  point: ChoicePoint,
  site: ChoiceSite,
  option: number,
  index: number,
): Pick<ChoiceOption, "key" | "name"> {
  const name = optionName(point, site, option);
  if (site.kind === "yesOrNo") {
    return { key: name[0], name };
  }
  const isNumber = site.kind !== "ability" && site.type === "number";
  return { key: isNumber ? name : String(index + 1), name };
}

function detailsOf(
  { game: { rulebook, sheets }, names, state }: ChoicePoint,
  { type, orNone }: ChoiceSite,
  option: number,
): FighterState {
  if (orNone && option === NOBODY) {
    return {};
  }
  if (type === "fighter") {
    const { fields, health } = rulebook;
    return { [fields[health].name]: showField(rulebook, state, [option, health], names) };
  }
  if (!isRow(type)) {
    return {};
  }
  const sheet = rulebook.sheets.findIndex(({ name }) => name === sheetNameOf(type));
  const cells = sheets[sheet].rows[option].stats;
  return Object.fromEntries(
    rulebook.sheets[sheet].stats.map(({ name }, column) => [name, showCell(cells[column])]),
  );
}

function showCell(cell: StatValue): Value {
  if (typeof cell !== "object") {
    return cell;
  }
  return "text" in cell ? cell.text : String(cell).replaceAll(",", ", ");
}
