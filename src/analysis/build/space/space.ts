import { WhoWinsError } from "../../../core/error.js";
import { didYouMean, fold } from "../../../core/names.js";
import { withoutRoundingError } from "../../../core/rounding.js";
import { grouped, quote, shortList } from "../../../core/text.js";
import { OPERATIONS } from "../../../engine/plan/operations.js";
import type { BuildRules, TeamRules } from "../../../rules/build-rules.js";
import { writeStatValue } from "../../../rules/cells/cell.js";
import {
  allFighters,
  checkWholeRoster,
  findFighter,
  unknownFighter,
} from "../../../rules/fighter-names.js";
import { checkGame } from "../../../rules/game/game.js";
import { parseSide, writeItem, writeWaves } from "../../../rules/game/side.js";
import { LIMITS } from "../../../rules/limits.js";
import type { Game, Member, RowList, Side } from "../../../rules/model.js";
import { everyPart } from "../../../rules/parts.js";
import { type Bag, bagsOf, mistakeAt, type Picks } from "./bags.js";
import { EarlyReader } from "./early-reader.js";
import { neverFalls } from "./rising-cost.js";

/** What a player has picked from each of a space's bags. */
export type Build = readonly Picks[];

/** The most that a list can hold where only its cost limits it. */
const LONGEST_LIST = 1_000;
/** With more cards on offer than this for each in a deck, room for all would slow every fight. */
const ROOM_PER_CARD = 3;
const COSTS_KEPT = 50_000;

export function keyOf(build: Build): string {
  return build.join(";");
}

/** The rules of the build with this name, which can be left out if there is only one. */
export function findBuild(game: Game, name: string | undefined): BuildRules {
  checkGame(game);
  const { builds, file } = game.rulebook;
  const names = builds.map((it) => it.name);
  const wanted = fold(String(name ?? (names.length === 1 ? names[0] : "")));
  const found = builds.find((it) => fold(it.name) === wanted);
  if (found) {
    return found;
  }
  const known = `These rules have ${shortList(names.map(quote), "and")}.`;
  throw new WhoWinsError(
    "input",
    names.length === 0
      ? `${file} has no \`builds\`, which say how a player puts a side together. For any three fighters, add the line \`builds: { Team: { team: { size: 3 } } }\`.`
      : name === undefined
        ? `Say which build. ${known}`
        : `No build is called ${quote(String(name))}.${didYouMean(String(name), names) || ` ${known}`}`,
  );
}

/** All that a build's rules let a player put together in one game. */
export class Space {
  readonly game: Game;
  readonly rules: BuildRules;
  readonly bags: readonly Bag[];
  /** Infinite where there is none. */
  readonly maxCost: number;
  /** Who may join the team, or else the one fighter whose stats are open. */
  readonly fighters: readonly Member[];
  private readonly cost: EarlyReader | null;
  private readonly where: EarlyReader | null;
  private readonly whereReadsMe: boolean;
  /** Of each who may join the team. */
  private readonly costs: readonly number[] = [];
  /** A search comes back to the same builds again and again. */
  private readonly recentCosts: Map<string, number> = new Map();

  constructor(game: Game, rules: BuildRules) {
    const { cost, where, maxCost, team } = rules;
    this.game = game;
    this.rules = rules;
    this.cost = cost && new EarlyReader(game, cost);
    this.where = where && new EarlyReader(game, where);
    this.whereReadsMe = everyPart(where?.byClass ?? [], false).some(({ kind }) => kind === "me");
    this.maxCost = !maxCost
      ? Infinity
      : "value" in maxCost
        ? maxCost.value
        : game.constants[maxCost.constant];
    this.fighters = team ? recruitsFor(game, team) : [fighterOf(game, rules)];
    if (team) {
      this.costs = this.fighters.map((it) => this.cost?.read([it], () => it.name) ?? 0);
    }
    this.bags = team ? [this.teamBag(team)] : this.openBags();
  }

  /** NaN for a build that `where` refuses, if its cost cannot be worked out. */
  costOf(build: Build): number {
    if (this.rules.team) {
      return withoutRoundingError(build[0].reduce((sum, item) => sum + this.costs[item], 0));
    }
    const key = keyOf(build);
    const cost = this.recentCosts.get(key) ?? this.readCost(build);
    if (this.recentCosts.size >= COSTS_KEPT) {
      this.recentCosts.clear();
    }
    this.recentCosts.set(key, cost);
    return cost;
  }

  isTooDear(cost: number, limit: number = this.maxCost): boolean {
    return OPERATIONS[">"](cost, limit) === 1;
  }

  /** Whether it meets every condition but its cost. To take a row out and put it back is no change. */
  isAllowed(build: Build): boolean {
    const { where } = this;
    const isUndone = ({ kind }: Bag, bag: number): boolean =>
      kind === "add" && build[bag].some((item) => build[bag - 1].includes(item));
    if (this.bags.some(isUndone)) {
      return false;
    }
    if (!where) {
      return true;
    }
    const members = this.membersOf(build);
    return (this.whereReadsMe ? members : [members[0]]).every((_, at) =>
      where.read([members[at], ...members.toSpliced(at, 1)], () => this.write(build)),
    );
  }

  /** Whether a build that is too dear stays so, whatever is added to it. */
  get onlyGetsDearer(): boolean {
    const { bags, rules } = this;
    if (rules.team || !rules.cost) {
      return this.costs.every((cost) => cost >= 0);
    }
    const lowest = bags.map(({ kind, names, fill }) => {
      const values = kind === "values" ? names.map((_, item) => Number(fill([item], 0))) : [];
      return kind === "range" || kind === "values"
        ? [Math.max(0, values.indexOf(Math.min(...values)))]
        : [];
    });
    const [member] = this.membersOf(lowest);
    const growing = bags.flatMap(({ kind, stat }) => (kind === "values" ? [] : (stat ?? [])));
    return neverFalls(this.game, rules.cost.byClass[member.class], member, growing);
  }

  /** Read back from its text, so that any other command makes the same side of it. */
  sideOf(build: Build): Side {
    const side = parseSide(this.game, this.write(build));
    return {
      ...side,
      members: side.members.map((it) => (it.fixed.length > 0 ? this.roomy(it) : it)),
    };
  }

  /** What it adds to lists and takes out, as in "+ Ward, - Jab". Null unless the rules open only such changes. */
  changesIn(build: Build): string | null {
    const signed = (kind: Bag["kind"], sign: string): string[] =>
      this.bags.flatMap(({ kind: its, names }, bag) =>
        its === kind ? build[bag].map((item) => `${sign} ${names[item]}`) : [],
      );
    const changes = [...signed("add", "+"), ...signed("remove", "-")];
    const isAll = this.bags.every(({ kind }) => kind === "add" || kind === "remove");
    return isAll ? changes.join(", ") || "none" : null;
  }

  /** Refuses a team that may not fit in one fight with this many others, or with another like it. */
  checkRoom(others: number | "itself"): void {
    const { team } = this.rules;
    const seats = LIMITS.fighters - 2 * this.game.rulebook.summonSlots;
    const room = others === "itself" ? Math.floor(seats / 2) : seats - others;
    const { high } = this.bags[0].size;
    if (team && high > room) {
      const size = high === Infinity ? "any number of" : grouped(high);
      const message = `This team can have ${size} fighters, and beside the other side a fight has room for ${Math.max(0, room)}. Write \`size: ${Math.min(team.size.low, room)}..${room}\`, or lower \`maxCost\`.`;
      throw new WhoWinsError("limit", [{ message, position: team.at }]);
    }
  }

  /**
   * Code is compiled for the cards that a deck has, which takes longer than a build's first fights.
   * So a deck also lists the cards that it lacks, last and with no copies, and all decks share one code.
   */
  private roomy(member: Member): Member {
    const { cardLists } = this.game.rulebook;
    const stats = member.stats.map((value, stat) => {
      const bag = this.bags.find((it) => it.stat === stat && it.kind === "list");
      const isDeck = bag && cardLists.some(({ field }) => field === stat);
      if (!isDeck || bag.names.length > ROOM_PER_CARD * bag.size.high) {
        return value;
      }
      const { rows } = value as RowList;
      const lacking = bag.names.filter((name) => !rows.some((row) => row.name === name));
      return { rows: [...rows, ...lacking.map((name) => ({ name, count: 0 }))] };
    });
    return { ...member, stats };
  }

  private readCost(build: Build): number {
    try {
      return withoutRoundingError(
        this.cost?.read(this.membersOf(build), () => this.write(build)) ?? 0,
      );
    } catch (error) {
      if (error instanceof WhoWinsError && !this.isAllowed(build)) {
        return NaN;
      }
      throw error;
    }
  }

  private membersOf(build: Build): Member[] {
    if (this.rules.team) {
      return build[0].map((item) => this.fighters[item]);
    }
    const stats = [...this.fighters[0].stats];
    for (const [bag, { stat, fill }] of this.bags.entries()) {
      stats[stat as number] = fill(build[bag], stats[stat as number]);
    }
    return [{ ...this.fighters[0], stats }];
  }

  /** It gives every open number, and any other open stat that differs from the roster's. */
  private write(build: Build): string {
    const { game, rules, fighters } = this;
    const members = this.membersOf(build);
    if (!rules.team) {
      const [{ stats }] = members;
      const isShown = (stat: number): boolean =>
        typeof stats[stat] === "number" ||
        writeStatValue(stats[stat]) !== writeStatValue(fighters[0].stats[stat]);
      const fixed = rules.open.map(({ stat }) => stat).filter(isShown);
      return writeItem(game, { ...members[0], fixed }, 1);
    }
    const starts = [...members.keys()].filter((at) => members[at] !== members[at - 1]);
    return writeWaves([
      starts.map((at, run) =>
        writeItem(game, members[at], (starts[run + 1] ?? members.length) - at),
      ),
    ]);
  }

  private teamBag({ size, copies }: TeamRules): Bag {
    const most = this.fighters.map(({ stats }) =>
      typeof copies === "number" ? copies : Math.max(0, Number(stats[copies.stat])),
    );
    // No team is larger than the one made of the cheapest fighters.
    let [largest, left] = [0, this.maxCost];
    for (const [item, cost] of [...this.costs.entries()].sort((a, b) => a[1] - b[1])) {
      const affordable = cost > 0 ? Math.max(0, Math.floor(left / cost + 1e-9)) : Infinity;
      const taken = Math.min(most[item], affordable, size.high - largest);
      [largest, left] = [largest + taken, left - taken * cost];
      if (largest === Infinity) {
        break;
      }
    }
    const high = Math.min(
      size.high,
      most.reduce((a, b) => a + b),
      Math.max(size.low, largest),
    );
    return {
      kind: "team",
      stat: null,
      names: this.fighters.map(({ name }) => name),
      most,
      size: { low: size.low, high },
      fill: (_, before) => before,
    };
  }

  private openBags(): Bag[] {
    const [from] = this.fighters;
    return this.rules.open.flatMap((open) =>
      bagsOf(this.game, from, open).map((bag) => {
        const { low, high } = bag.size;
        // Under a `maxCost`, the cost ends a list long before its range does.
        const largest = this.maxCost < Infinity ? low : high;
        if (largest > LONGEST_LIST) {
          const cure = low > LONGEST_LIST ? "" : ", or give the build a `maxCost`";
          throw mistakeAt(
            open.at,
            `A build picks at most ${grouped(LONGEST_LIST)} for one list, and this could take more. Give it a smaller range, such as 0..3${cure}.`,
          );
        }
        const isOfRows = this.game.rulebook.stats[open.stat].type === "rows";
        if (isOfRows && Math.min(largest, bag.names.length) > LIMITS.listedRows) {
          throw mistakeAt(
            open.at,
            `A list holds at most ${LIMITS.listedRows} different rows, and this could take more. Make it smaller, or name the rows to pick from under \`of\`.`,
          );
        }
        return { ...bag, size: { low, high: Math.min(high, LONGEST_LIST) } };
      }),
    );
  }
}

function fighterOf(game: Game, { from, at }: BuildRules): Member {
  const name = from?.text ?? "";
  const row = findFighter(game, name);
  if (row === undefined) {
    throw mistakeAt(from?.at ?? at, unknownFighter(game, name).message);
  }
  return { ...allFighters(game)[row], row, fixed: [] };
}

function recruitsFor(game: Game, { where, at }: TeamRules): Member[] {
  checkWholeRoster(game);
  const reader = where && new EarlyReader(game, where);
  const recruits = game.fighters
    .map((fighter, row) => ({ ...fighter, row, fixed: [] }))
    .filter((it) => reader?.read([it], () => it.name) ?? true);
  if (recruits.length === 0) {
    throw mistakeAt(
      where?.at ?? at,
      "This is true of nobody in the roster, so there is no team. Loosen it, or leave it out.",
    );
  }
  return recruits;
}
