import type { Rulebook } from "../../rules/model.js";
import { Codec } from "../codec.js";
import { type Seat, seatKey } from "../lineup.js";
import { lower } from "../lower/lower.js";
import type { InputRanges } from "../optimise/input-ranges.js";
import { everyStep, type Plan } from "../plan/plan.js";
import { compileDuel, type Duel } from "./duel.js";
import { type DuelPlan, planDuel } from "./duel-plan.js";
import { compileScripts, type Scripts } from "./scripts.js";

/** For one set of sizes. */
interface Duels {
  readonly scripts: DuelPlan | null;
  watching?: Duel | null;
  plain?: Duel | null;
}

/** A rulebook made ready for one line-up. Each form of the code is generated when first needed. */
export class CompiledLineup {
  readonly rulebook: Rulebook;
  readonly codec: Codec;
  readonly plan: Plan;
  /** False where no fight of this line-up can turn on chance. */
  readonly mayRoll: boolean;
  /** The abilities that it has, as indexes into `abilitiesOf`. */
  readonly abilities: readonly number[];
  private quietScripts?: Scripts[];
  private readonly duels: Map<string, Duels> = new Map();

  constructor(rulebook: Rulebook, codec: Codec, seats: readonly Seat[]) {
    this.rulebook = rulebook;
    this.codec = codec;
    this.plan = lower(rulebook, codec, seats);
    const steps = this.plan.roles.flatMap(({ initiative, turn }) =>
      everyStep([...initiative, ...turn]),
    );
    this.mayRoll =
      rulebook.initiative?.ties === "random" || steps.some((step) => step.do === "draw");
    this.abilities = steps.flatMap((step) => (step.do === "ability" ? step.ability : []));
  }

  get scripts(): Scripts[] {
    this.quietScripts ??= compileScripts(this.plan, "quiet");
    return this.quietScripts;
  }

  /** A duel that is not `watching` which abilities fire is faster. */
  duel(sizes: InputRanges, watching: boolean): Duel | null {
    let duels = this.duels.get(sizes.key);
    if (!duels) {
      duels = { scripts: planDuel(this.rulebook, this.plan, sizes.ranges) };
      this.duels.set(sizes.key, duels);
    }
    const form = watching ? "watching" : "plain";
    duels[form] ??= duels.scripts && compileDuel(this.rulebook, this.plan, duels.scripts, watching);
    return duels[form];
  }
}

interface RulebookCache {
  readonly codec: Codec;
  readonly programs: Map<string, CompiledLineup>;
}

const MOST_PROGRAMS = 2_000;
const caches: WeakMap<Rulebook, RulebookCache> = new WeakMap();

function cacheOf(rulebook: Rulebook): RulebookCache {
  const cache = caches.get(rulebook) ?? { codec: new Codec(rulebook), programs: new Map() };
  caches.set(rulebook, cache);
  return cache;
}

export function codecOf(rulebook: Rulebook): Codec {
  return cacheOf(rulebook).codec;
}

/** Generating code costs hundreds of fights, so each line-up's is kept with its rulebook. */
export function compiledFor(rulebook: Rulebook, seats: readonly Seat[]): CompiledLineup {
  const { codec, programs } = cacheOf(rulebook);
  const key = seats.map(seatKey).join();
  let program = programs.get(key);
  if (!program) {
    if (programs.size >= MOST_PROGRAMS) {
      programs.clear();
    }
    program = new CompiledLineup(rulebook, codec, seats);
    programs.set(key, program);
  }
  return program;
}
