import { abilitiesOf } from "../../../engine/lineup.js";
import { habitsPick } from "../../../engine/runtime/picker.js";
import { isRow, NOBODY, sheetNameOf } from "../../../rules/program.js";
import { optionName } from "../../fight/option-name.js";
import { abilitiesOffered, optionsOf, type Positions } from "./positions.js";
import { fieldReader, isCommonTo, isWritable } from "./quantities.js";

/** A simple way to pick, of which a rule of thumb uses one or two. */
export interface Preference {
  /** The habit that picks so. For an ability, whether it is to be used. */
  readonly formula: string;
  /** Follows "Pick". For an ability, its name. */
  readonly words: string;
  /** An index into the position's options. */
  pickAt(position: number): number;
}

type Score = (option: number, position: number) => number;

/** With more options than this, only the ways that do not name one are tried. */
const MOST_NAMED = 32;

/** The name of the option in a habit that has none yet. */
export const DEFAULT_MEMBER = "each";

/** What keeps a rule from some options, which are known by name. */
export interface RuleLimits {
  readonly neverBest: readonly string[];
  readonly alwaysBest: readonly string[];
  /** Abilities that the side is offered at another choice too, which a change of their `when` would reach. */
  readonly offeredElsewhere: readonly string[];
}

/** In families. A rule's preferences are of one family. */
export function preferencesOf(positions: Positions, limits: RuleLimits): Preference[][] {
  const { site, game, simulator } = positions;
  const preference = (formula: string, words: string, score: Score): Preference => ({
    formula,
    words,
    pickAt: (position) => {
      const { options } = positions.menuAt(position);
      const scores = (site.orNone ? options.slice(0, -1) : options).map((it) =>
        score(it, position),
      );
      return site.orNone && !scores.some((it) => it > 0) ? scores.length : habitsPick(scores);
    },
  });
  if (site.kind === "yesOrNo") {
    return [[preference("true", "yes", Number), preference("false", "no", (it) => Number(!it))]];
  }
  if (site.kind === "ability") {
    const all = abilitiesOf(game.rulebook);
    return abilitiesOffered(positions)
      .filter(
        (name) => !limits.alwaysBest.includes(name) && !limits.offeredElsewhere.includes(name),
      )
      .map((name) => [
        ...(limits.neverBest.includes(name) ? [] : [preference("true", name, () => 0)]),
        preference("false", name, (option) => Number(all[option]?.name !== name)),
      ]);
  }
  const offered = optionsOf(positions).filter((option) => !site.orNone || option !== NOBODY);
  const member = site.member ?? DEFAULT_MEMBER;
  const ranked = rankingsOf(positions, member).flatMap(({ formula, score, isHealth }) => {
    const [highest, lowest] = [`the highest ${formula}`, `the lowest ${formula}`];
    if (site.orNone) {
      return preference(formula, `${highest} that is above 0`, score);
    }
    return [
      preference(formula, isHealth ? `the healthiest (${highest})` : highest, score),
      preference(
        `-${formula}`,
        isHealth ? `the weakest (${lowest})` : lowest,
        (option, at) => -score(option, at),
      ),
    ];
  });
  const named = (offered.length > MOST_NAMED || site.type === "fighter" ? [] : offered).flatMap(
    (wanted) => {
      const name = optionName(simulator, site, wanted);
      if (limits.neverBest.includes(name)) {
        return [];
      }
      if (site.type === "number") {
        const formula = `-abs(${member} ${wanted < 0 ? "+" : "-"} ${Math.abs(wanted)})`;
        return preference(
          formula,
          `the nearest to ${name}`,
          (option) => -Math.abs(option - wanted),
        );
      }
      const formula = `if(${member} == "${name}", 1, 0)`;
      return isWritable(name)
        ? preference(formula, site.orNone ? `${name} or else none` : name, (option) =>
            Number(option === wanted),
          )
        : [];
    },
  );
  const pickAt = (position: number): number => positions.menuAt(position).habit;
  const present =
    site.habit === null ? [] : [{ formula: site.habit, words: "as the habit does", pickAt }];
  // Of preferences that pick alike, a fit takes the first, and a name says most plainly what is always best.
  const plainestFirst =
    limits.alwaysBest.length > 0 ? [...named, ...ranked] : [...ranked, ...named];
  const flat = site.orNone
    ? [preference("0", "none", () => 0), preference("1", "the first", () => 1)]
    : [preference("0", "the first", () => 0)];
  return [[...plainestFirst, ...present, ...flat]];
}

/** The numbers that an option has: itself, a row's cells, or a fighter's fields. */
function rankingsOf(
  positions: Positions,
  member: string,
): { formula: string; score: Score; isHealth?: boolean }[] {
  const { site, game } = positions;
  const { rulebook, sheets } = game;
  if (site.type === "number") {
    return [{ formula: member, score: (option) => option }];
  }
  if (site.type === "fighter") {
    return rulebook.fields.flatMap(({ name, type }, field) => {
      const read = fieldReader(positions, field);
      const isNumber = type === "number" && rulebook.stats[field]?.type !== "dice";
      return isNumber && isCommonTo(positions, rulebook.classes, field)
        ? {
            formula: `${member}.${name}`,
            score: (option, position) => read(position, option),
            isHealth: field === rulebook.health,
          }
        : [];
    });
  }
  const { type } = site;
  const sheet = isRow(type)
    ? rulebook.sheets.findIndex(({ name }) => name === sheetNameOf(type))
    : -1;
  return (rulebook.sheets[sheet]?.stats ?? []).flatMap(({ name, type: kind }, column) =>
    kind === "integer" || kind === "number"
      ? {
          formula: `${member}.${name}`,
          score: (row) => Number(sheets[sheet].rows[row].stats[column]),
        }
      : [],
  );
}
