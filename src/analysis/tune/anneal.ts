import type { Random } from "../../core/random.js";
import type { Work } from "../../engine/work.js";
import type { Court, Ruling } from "./patch-evaluator.js";

const MOST_MOVES = 400_000;
/** A few knobs need far fewer: this many for each pair of them. */
const MOVES_A_PAIR = 1_000;
/** Temperatures, as shares of a knob's whole range. */
const HOT = 0.06;
const COLD = 0.01;
/** The price of missing the goals rises by this factor at each move that misses them. */
const PRESSURE = 1.0002;
/** How much the trends count beside the figures themselves, at the start. By the end it is 1. */
const TRUST = 3;

/**
 * Simulated annealing, which gets out of the dead ends that fights without dice are full of. The
 * price of missing the goals adapts, so that the walk keeps to the edge of what meets them.
 */
export function* anneal(court: Court, random: Random, effort: number): Work<void> {
  const { knobs } = court;
  const unit = knobs.reduce((sum, { freedom }) => sum + freedom.weight, 0) / knobs.length;
  let here = yield* court.judgeAt(court.best.patch);
  const start = court.effort;
  const moves = Math.min(MOST_MOVES, MOVES_A_PAIR * knobs.length ** 2);
  let price = 2 * unit;
  for (let move = 0, done = 0; done < 1; move++) {
    const heat = unit * HOT * (COLD / HOT) ** done;
    const energy = ({ cost, gap, strain }: Ruling): number =>
      cost + price * (gap + TRUST ** (1 - done) * Math.sqrt(strain));
    const allowed = energy(here) - heat * Math.log(1 - random.fraction());
    const ruling = yield* court.attempt(movesFrom(court, random), (it) => energy(it) <= allowed);
    here = energy(ruling) <= allowed ? ruling : here;
    price = Math.min(1e4 * unit, here.gap > 0 ? price * PRESSURE : price / PRESSURE ** 4);
    done = Math.max(move / moves, (court.effort - start) / (effort - start));
  }
}

/** A step of any size for one knob, or part of one edit taken back, or both at once. */
function movesFrom({ knobs, patch }: Court, random: Random): [knob: number, setting: number][] {
  const knob = random.below(knobs.length);
  const length = Math.round((knobs[knob].settings / 2) ** random.fraction());
  const step: [number, number] = [
    knob,
    knobs[knob].clamp(patch[knob] + (random.below(2) ? length : -length)),
  ];
  const kind = random.below(3);
  let other = random.below(knobs.length);
  for (let tries = 0; tries < 20 && patch[other] === knobs[other].home; tries++) {
    other = random.below(knobs.length);
  }
  if (kind === 0 || other === knob || patch[other] === knobs[other].home) {
    return [step];
  }
  const edit = patch[other] - knobs[other].home;
  // Stretching the draw makes taking all of it back a common move.
  const back = Math.sign(edit) * Math.floor((Math.abs(edit) + 1) ** (random.fraction() * 1.2));
  const retreat: [number, number] = [
    other,
    Math.abs(back) < Math.abs(edit) ? patch[other] - back : knobs[other].home,
  ];
  return kind === 1 ? [retreat] : [retreat, step];
}
