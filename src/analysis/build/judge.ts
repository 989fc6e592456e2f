import { WhoWinsError } from "../../core/error.js";
import { hasLearnedPlay, type Plays } from "../../core/play.js";
import { type Match, swapSides } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { weightOf } from "../../engine/tally.js";
import type { Game, Side } from "../../rules/model.js";
import { assess } from "../assess/assess.js";
import { estimateOf } from "../assess/estimate.js";
import { costOf, type Finding, isSampled, isSeeded } from "../assess/examine.js";
import { aimMeanOf } from "../assess/measures.js";
import type { Method } from "../assess/method.js";
import type { Runner } from "../runner/runner.js";
import { Coach } from "./coach.js";

/** A side to play against, and how much it counts. The shares add up to 1. */
export interface Opponent {
  readonly side: Side;
  readonly share: number;
}

/** How a side does against some opponents. */
export interface Rating {
  readonly score: number;
  /** Null unless the sides are judged by an aim. */
  readonly aim: number | null;
  /** Of the aim, or else of the score. */
  readonly uncertainty: number;
  /** It tells apart sides that always win, or always lose. */
  readonly margin: number;
}

/** How the side that is judged meets each opponent. */
export interface Meeting {
  readonly plays: Plays;
  /** Which side of the fight it is. It is each in turn, if there are two. */
  readonly places: readonly (0 | 1)[];
  /** If so the first play is its own, and otherwise that of whoever is listed first. */
  readonly keepsPlay: boolean;
  /** If so it is the first side, and is judged by the rulebook's aim. */
  readonly hasAim: boolean;
}

/** How closely to look: by this many fights of a match, or as the answer's own figures are found. */
export type Depth = number | "final";

export interface Pairing {
  readonly side: Side;
  readonly against: readonly Opponent[];
}

/** What it takes to set a match up, in the units of `costOf`. */
const MATCH_COST = 20_000;
const PROBE_FIGHTS = 50;
/**
 * Where the rules have no cap, a stalemate would be played for a million rounds. So the search stops
 * a fight once it has lasted this many times as long as is usual.
 */
const STALEMATE = { times: 20, least: 200 };
const PRACTISED_FIGHTS = 2_000;
/** Findings are large, so only this many are held at once. */
const MATCHES_AT_ONCE = 512;
/** A solve that fails is wasted. So they go a few at a time, and none is tried after a run of failures. */
const SOLVES_AT_ONCE = 16;
const MOST_FAILURES = 8;

/** Builds that play each other take both places, and the plays stay with the places. */
export function amongThemselves(plays: Plays): Meeting {
  return { plays, places: [0, 1], keepsPlay: false, hasAim: false };
}

/** What builds are ranked by. */
export function meritOf({ aim, score }: Pick<Rating, "aim" | "score">): number {
  return aim ?? score;
}

/** Rates sides by assessing their matches, each at most once at each depth, and counts the work. */
export class Judge {
  /** In the units of `costOf`. */
  spent: number = 0;
  /** Whether any rating has owed something to the seed. */
  usedSeed: boolean = false;
  metChoice: boolean = false;
  /** What one sampled fight takes. */
  fightCost: number = 0;
  /** What one match takes to solve. Infinite where none is solved. */
  private solveCost: number = Infinity;
  /** How many more of the latest solves have failed than not. */
  private failures: number = 0;
  /** The game as the search plays it. */
  private rough: Game;
  private coach: Coach | null = null;
  private readonly game: Game;
  private readonly meeting: Meeting;
  private readonly method: Method;
  /** Of the side that is listed first. */
  private readonly known: Map<string, Rating> = new Map();

  constructor(game: Game, meeting: Meeting, method: Method) {
    this.game = game;
    this.rough = game;
    this.meeting = meeting;
    this.method = method;
  }

  /** Finds what matches like these cost, and whether they can be solved. It must come first. */
  async calibrate(runner: Runner, pairings: readonly Pairing[]): Promise<void> {
    const { game, method } = this;
    if (hasLearnedPlay(this.meeting.plays)) {
      const [{ side, against }] = pairings;
      const byPlace = this.meeting.places.map(
        (it) => [it, this.matchOf(side, against[0].side, it)] as const,
      );
      const rough = { ...this.sampling(PROBE_FIGHTS), kind: method.kind };
      this.coach = await Coach.train(runner, game, new Map(byPlace), rough);
      return;
    }
    const matches = pairings.map(({ side, against }, at) =>
      this.matchOf(side, against[at % against.length].side, this.meeting.places[0]),
    );
    const played = await assessNaming(runner, game, matches, this.sampling(PROBE_FIGHTS));
    const mean = (costs: number[]): number => costs.reduce((a, b) => a + b) / costs.length;
    this.fightCost = mean(played.map((it) => costOf(it) / weightOf(it.tally)));
    const rounds = played.map((it) => estimateOf(it, "rounds", false).value || 0);
    const cap = Math.max(STALEMATE.least, Math.ceil(STALEMATE.times * Math.max(...rounds)));
    this.rough = game.rounds === null && played.some(isSampled) ? { ...game, rounds: cap } : game;
    if (!played.some(isSampled)) {
      this.solveCost = this.fightCost;
    } else if (method.kind !== "sampled") {
      const probe = { ...method, samples: PROBE_FIGHTS, precision: null };
      const [solved] = await assess(runner, game, matches.slice(0, 1), probe);
      this.solveCost = isSampled(solved) ? Infinity : costOf(solved);
    }
  }

  /** About what it takes to rate one side against this many. */
  costAt(depth: Depth, opponents: number): number {
    const fights = depth === "final" ? this.method.samples : depth;
    const each = this.solves(depth) ? this.solveCost : fights * this.fightCost;
    const practice = this.coach?.costOf(this.method, depth === "final");
    return opponents * this.meeting.places.length * (MATCH_COST + (practice ?? each));
  }

  /** Whether matches are solved at this depth, which they are where that is no more work. */
  solves(depth: Depth): boolean {
    const sampling = depth === "final" ? Infinity : depth * this.fightCost;
    const isCheaper = this.solveCost < Infinity && this.solveCost <= sampling;
    return this.method.kind === "exact" || isCheaper;
  }

  async rate(runner: Runner, pairings: readonly Pairing[], asked: Depth): Promise<Rating[]> {
    // Practice costs far more than fights, so a candidate is practised once, and not for each heat.
    const depth = this.coach && asked !== "final" ? PRACTISED_FIGHTS : asked;
    const { places } = this.meeting;
    for (const [at, place] of places.entries()) {
      const matches = pairings.flatMap(({ side, against }) =>
        against.map((opponent) => this.matchOf(side, opponent.side, place)),
      );
      await this.assessNew(
        runner.part(at / places.length, (at + 1) / places.length),
        matches,
        place,
        depth,
      );
    }
    return pairings.map(({ side, against }) => {
      const sum = { score: 0, aim: null as number | null, uncertainty: 0, margin: 0 };
      for (const opponent of against) {
        for (const place of places) {
          const found = this.recall(this.matchOf(side, opponent.side, place), depth) as Rating;
          const weight = opponent.share / places.length;
          sum.score += weight * (place === 0 ? found.score : 1 - found.score);
          sum.margin += weight * (place === 0 ? found.margin : -found.margin);
          sum.aim = found.aim === null ? null : (sum.aim ?? 0) + weight * found.aim;
          // Namesakes meet the same luck, so their errors may not cancel at all.
          sum.uncertainty += weight * found.uncertainty;
        }
      }
      return sum;
    });
  }

  private matchOf(side: Side, opponent: Side, place: 0 | 1): Match {
    const { plays, keepsPlay } = this.meeting;
    const match = { first: side, second: opponent, plays };
    return place === 0 ? match : { ...swapSides(match), ...(!keepsPlay && { plays }) };
  }

  private recall(match: Match, depth: Depth): Rating | undefined {
    return this.known.get(keyOf(match, "exact")) ?? this.known.get(keyOf(match, depth));
  }

  private async assessNew(
    runner: Runner,
    matches: Match[],
    place: number,
    depth: Depth,
  ): Promise<void> {
    const unknown = matches.filter((match) => !this.recall(match, depth));
    const due = [...new Map(unknown.map((match) => [keyOf(match, depth), match])).values()];
    const chosen =
      depth === "final" ? this.method : this.sampling(Math.min(depth, this.method.samples));
    const usual: Method = {
      ...(this.coach?.methodFor(place, chosen, depth === "final") ?? chosen),
      alsoSwapped: this.meeting.places.length > 1 && this.game.rulebook.sides === null,
    };
    for (let from = 0; from < due.length; ) {
      const solves = this.solves(depth);
      const method: Method = { ...usual, kind: solves ? this.method.kind : "sampled" };
      const game = solves || depth === "final" ? this.game : this.rough;
      const batch = due.slice(from, from + (solves ? SOLVES_AT_ONCE : MATCHES_AT_ONCE));
      const part = runner.part(from / due.length, (from + batch.length) / due.length);
      for (const [at, finding] of (await assessNaming(part, game, batch, method)).entries()) {
        // A solve that fails has had only a small share of the budget, and is not counted as a whole one.
        this.spent += MATCH_COST + costOf({ ...finding, reason: null });
        this.note(batch[at], finding, depth);
        if (finding.swapped) {
          this.note(swapSides(batch[at]), finding.swapped, depth);
        }
        this.failures = Math.max(
          0,
          this.failures + (solves && isSampled(finding) ? 1 : -Number(solves)),
        );
      }
      if (this.failures >= MOST_FAILURES) {
        this.solveCost = Infinity;
      }
      from += batch.length;
    }
  }

  private note(match: Match, finding: Finding, depth: Depth): void {
    const { value: score, uncertainty } = estimateOf(finding, "score", false);
    const margin = estimateOf(finding, "margin", false).value || 0;
    const aim = this.meeting.hasAim ? aimMeanOf(this.game.rulebook, finding) : null;
    if (aim?.mean === null) {
      throw new WhoWinsError(
        "limit",
        `No fight of "${match.first.name}" against "${match.second.name}" ends, so there is no aim to read. Give the rules a cap, as in \`rounds: 100\`.`,
      );
    }
    const isCut = this.rough !== this.game && finding.tally.outcomes[Outcome.cap] > 0;
    const key = keyOf(match, isSeeded(finding) || isCut ? depth : "exact");
    this.known.set(key, {
      score,
      aim: aim?.mean ?? null,
      uncertainty: aim && isSampled(finding) ? aim.uncertainty : uncertainty,
      margin,
    });
    this.usedSeed ||= isSeeded(finding);
    this.metChoice ||= finding.tally.metChoice;
  }

  /** The search has luck of its own, so that what it picks is judged afresh. */
  private sampling(samples: number): Method {
    const seed = `search ${this.method.seed}`;
    return { ...this.method, kind: "sampled", samples, precision: null, seed };
  }
}

/** A fault names only fighters, so the matches are gone through again to say which builds it was. */
async function assessNaming(
  runner: Runner,
  game: Game,
  matches: readonly Match[],
  method: Method,
): Promise<Finding[]> {
  try {
    return await assess(runner, game, matches, method);
  } catch (error) {
    if (!(error instanceof WhoWinsError) || !["fault", "limit"].includes(error.code)) {
      throw error;
    }
    if (matches.length === 1) {
      const [first, second] = [matches[0].first, matches[0].second].map(({ name }) => `"${name}"`);
      throw new WhoWinsError(error.code, [
        ...error.problems,
        { message: `The match was ${first} against ${second}.` },
      ]);
    }
    for (const match of matches) {
      await assessNaming(runner, game, [match], method);
    }
    throw error;
  }
}

function keyOf({ first, second, plays }: Match, depth: Depth | "exact"): string {
  return `${first.name}\n${second.name}\n${plays} ${depth}`;
}
