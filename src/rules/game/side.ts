import { WhoWinsError } from "../../core/error.js";
import { grouped, quote } from "../../core/text.js";
import { TWO_SIDES } from "../../core/two-sides.js";
import { writeStatValue, writeValueOf } from "../cells/cell.js";
import { allFighters, findFighter, unknownFighter } from "../fighter-names.js";
import { LIMITS } from "../limits.js";
import type { Game, Member, Side } from "../model.js";
import { readEdit, resolveStat } from "./edits.js";
import { summonsFor } from "./summons.js";

/** An item of a list, such as `Goblin(hp=3) x2`, with its name found. */
interface Item {
  readonly row: number;
  readonly changes: string;
  readonly copies: number;
  readonly hasCount: boolean;
}

const VERSUS = /(?:^|\s)(?:vs\.?|versus|against)(?:\s|$)|\sv\.?\s/i;
const LONGEST_SIDE = 10_000;
const MOST_SEPARATORS_IN_ITEM = 32;
const SEPARATOR = /(,|(?<=^|[\s,)])then(?=$|[\s,]))/i;
const COPIES = /(?:[\s)]x|[×*]) ?(\d+)$/i;
/** A value may have brackets of its own, as a row's name does in `Bandit(weapon=Axe (big))`. */
const CHANGES = /\(([^()=]*=(?:[^()]|\([^()=]*\))*)\)$/;

export function soloSide(game: Game, row: number): Side {
  const fighter = allFighters(game)[row];
  return {
    name: fighter.name,
    members: [{ ...fighter, row, fixed: [] }, ...summonsFor(game, [fighter])],
  };
}

/** Reads a name, or a list such as `Knight(hp=40, armor=18), Goblin x4`, or several lists joined by `then`. */
export function parseSide(game: Game, text: string): Side {
  if (text.length > LONGEST_SIDE) {
    throw new WhoWinsError(
      "limit",
      `A side is written in at most ${grouped(LONGEST_SIDE)} characters.`,
    );
  }
  const whole = findFighter(game, text);
  if (whole !== undefined) {
    return soloSide(game, whole);
  }
  const waves: string[][] = [[]];
  const members: Member[] = [];
  for (const item of itemsOf(game, text)) {
    if (item === "then") {
      waves.push([]);
      continue;
    }
    if (item.copies < 1) {
      throw new WhoWinsError("input", `In ${quote(text)}, the number of copies must be 1 or more.`);
    }
    if (members.length + item.copies > LIMITS.fighters) {
      throw new WhoWinsError(
        "limit",
        `${quote(text)} is too many: a fight holds at most ${LIMITS.fighters} fighters.`,
      );
    }
    const wave = waves.length - 1;
    const member = { ...memberOf(game, item), ...(wave > 0 && { wave }) };
    waves[wave].push(writeItem(game, member, item.copies));
    members.push(...Array.from({ length: item.copies }, () => ({ ...member })));
  }
  if (members.length === 0) {
    throw new WhoWinsError(
      "input",
      `A side needs a fighter, such as ${quote(game.fighters[0].name)}.`,
    );
  }
  if (waves.some((items) => items.length === 0)) {
    const { name } = members[0];
    throw new WhoWinsError(
      "input",
      `In ${quote(text)}, a wave is empty. Put fighters before and after each "then", as in ${quote(`${name} then ${name} x2`)}.`,
    );
  }
  return { name: writeWaves(waves), members: [...members, ...summonsFor(game, members)] };
}

/** The members that a side's text lists, which leaves out those that it may summon. */
export function listedOn({ members }: Side): Member[] {
  return members.filter((member) => member.summonedAs === undefined);
}

/** Each wave's items, as `parseSide` reads them. */
export function writeWaves(waves: readonly (readonly string[])[]): string {
  return waves.map((items) => items.join(", ")).join(" then ");
}

/** An item of a side's list, as `parseSide` reads it. */
export function writeItem({ rulebook }: Game, member: Member, copies: number): string {
  const changes = member.fixed.map(
    (stat) =>
      `${rulebook.stats[stat].name}=${writeValueOf(rulebook.stats[stat], member.stats[stat])}`,
  );
  const variant = changes.length > 0 ? `(${changes.join(", ")})` : "";
  return `${member.name}${variant}${copies > 1 ? ` x${copies}` : ""}`;
}

/** A side's text with this many copies of a fighter that it lists, and nothing else changed. */
export function withCopiesWritten(game: Game, text: string, row: number, copies: number): string {
  const [item, other] = [...itemsOf(game, text)].flatMap((it) =>
    it !== "then" && it.row === row ? it : [],
  );
  if (other) {
    const { name } = allFighters(game)[row];
    throw new WhoWinsError(
      "input",
      `${quote(text.trim())} lists ${quote(name)} twice, so it has no one count. List it once, as in ${quote(`${name} x2`)}, or give one of them a row of its own.`,
    );
  }
  const before = text.slice(0, item.end).trimEnd();
  const edited = item.hasCount ? before.replace(/\d+$/, String(copies)) : `${before} x${copies}`;
  return edited + text.slice(before.length);
}

/** A comma or `then` may be part of a name or a variant, so the longest item that makes sense is taken. */
function* itemsOf(game: Game, text: string): Generator<(Item & { end: number }) | "then"> {
  // The pieces at odd indexes are the separators.
  const pieces = text.split(SEPARATOR);
  for (let start = 0; pieces.length > 0; ) {
    let item: Item | undefined;
    let length = Math.min(pieces.length, 2 * MOST_SEPARATORS_IN_ITEM + 1) + 2;
    while (!item && length > 1) {
      length -= 2;
      item = readItem(game, pieces.slice(0, length).join("").trim());
    }
    if (item) {
      yield { ...item, end: start + pieces.slice(0, length).join("").length };
    } else if (pieces[0].trim() !== "") {
      throw misreadItem(game, pieces[0].trim());
    }
    if (length < pieces.length && pieces[length] !== ",") {
      yield "then";
    }
    start += pieces.splice(0, length + 1).join("").length;
  }
}

/** At each step, what is left is first tried as a name. */
function readItem(game: Game, text: string): Item | undefined {
  const whole = findFighter(game, text);
  if (whole !== undefined) {
    return { row: whole, changes: "", copies: 1, hasCount: false };
  }
  const { single, copies } = withoutCopies(text);
  const hasCount = single !== text;
  const plain = findFighter(game, single);
  if (plain !== undefined) {
    return { row: plain, changes: "", copies, hasCount };
  }
  const variant = CHANGES.exec(single);
  const row = variant ? findFighter(game, single.slice(0, variant.index)) : undefined;
  return variant && row !== undefined ? { row, changes: variant[1], copies, hasCount } : undefined;
}

function withoutCopies(text: string): { single: string; copies: number } {
  const count = COPIES.exec(text);
  const end = count ? count.index + (count[0].startsWith(")") ? 1 : 0) : text.length;
  return { single: text.slice(0, end).trim(), copies: Number(count?.[1] ?? 1) };
}

function misreadItem(game: Game, text: string): WhoWinsError {
  if (VERSUS.test(text)) {
    return new WhoWinsError("input", `Cannot read ${quote(text)} as one side. ${TWO_SIDES}`);
  }
  const { rulebook } = game;
  const { single } = withoutCopies(text);
  const name = single.split("(")[0].trim() || single;
  const counted = /^\d+ ?[x×]? (.+)$|^(.+?) ?[x×] ?[-\d.]*$/i.exec(name);
  const known = findFighter(game, name) ?? findFighter(game, counted?.[1] ?? counted?.[2] ?? "");
  if (known === undefined) {
    return unknownFighter(game, name);
  }
  const fighter = allFighters(game)[known];
  const variant = `${fighter.name}(${rulebook.stats[0].name}=${writeStatValue(fighter.stats[0])})`;
  const forms = `${quote(`${fighter.name} x2`)}, ${quote(variant)} or ${quote(`${variant} x2`)}`;
  return new WhoWinsError("input", `Cannot read ${quote(text)}. Write it as in ${forms}.`);
}

function memberOf(game: Game, { row, changes }: Item): Member {
  const fighter = allFighters(game)[row];
  const stats = [...fighter.stats];
  const fixed = new Set<number>();
  // Only a comma before `name=` ends a value, so that `traits=slow, drain` is one change.
  for (const change of changes.split(/,(?=[^,=]*=)|,\s*$/).filter((each) => each.trim() !== "")) {
    const [name, ...value] = change.split("=");
    const stat = resolveStat(game.rulebook, name);
    const target = `${fighter.name}.${game.rulebook.stats[stat].name}`;
    if (fixed.has(stat)) {
      throw new WhoWinsError("input", `${quote(target)} is set twice.`);
    }
    stats[stat] = readEdit(game.rulebook.stats[stat], value.join("="), target);
    fixed.add(stat);
  }
  return { ...fighter, stats, row, fixed: [...fixed] };
}
