// The order of play, as the manual gives it. A fight is plain data, and `advance` takes it one step on.
import { Random } from "../../src/core/random.js";
import { parseSide } from "../../src/rules/game/side.js";
import { NOBODY } from "../../src/rules/program.js";
import { classOf, encode, evaluate, listOf, run, scopeOf, stands } from "./scripts.js";

function facingFirstFoe(game, fight, luck, me: number) {
  const scope = scopeOf(game, fight, luck, me, NOBODY);
  return { ...scope, foe: listOf(scope, "foes")[0] };
}

export function startFight(game, sides: string[]) {
  const fighters = sides.flatMap((text, index) =>
    parseSide(game, text).members.map((member) => ({
      side: index + 1,
      class: member.class,
      now: member.stats.map((value, stat) => encode(game, game.rulebook.stats[stat], value)),
    })),
  );
  // `order` is null until it is rolled, and `waiting` holds those still to act in this round.
  const fight = { fighters, round: 1, order: null, waiting: null, outcome: null, settingUp: true };
  for (const [me, fighter] of fighters.entries()) {
    const scope = facingFirstFoe(game, fight, null, me);
    for (const { field, value } of classOf(scope, me).vars) {
      fighter.now[field] = evaluate(scope, value);
    }
    fighter.start = [...fighter.now];
  }
  fight.settingUp = false;
  judge(game, fight);
  return fight;
}

function judge(game, fight) {
  const scope = scopeOf(game, fight, null, 0, NOBODY);
  for (const [index, fighter] of fight.fighters.entries()) {
    fighter.standing = stands(scope, index);
  }
  const [first, second] = [1, 2].map((side) =>
    fight.fighters.some((fighter) => fighter.side === side && fighter.standing),
  );
  fight.outcome = first && second ? null : first ? "first" : second ? "second" : "draw";
}

function rollOrder(game, fight, luck) {
  const rolled = [...fight.fighters.keys()]
    .filter((me) => fight.fighters[me].standing || luck.fallenRoll)
    .map((me) => {
      const scope = facingFirstFoe(game, fight, luck, me);
      return { me, score: evaluate(scope, classOf(scope, me).initiative) };
    })
    .sort((a, b) => b.score - a.score);
  if (game.rulebook.initiative.ties === "random") {
    for (const place of rolled.keys()) {
      const from = rolled.findIndex(({ score }) => score === rolled[place].score);
      const other = from + luck.below(place - from + 1);
      [rolled[place], rolled[other]] = [rolled[other], rolled[place]];
    }
  }
  return rolled.map(({ me }) => me);
}

/** Fixes the round's order, or plays one turn, or ends the round. */
export function advance(game, fight, luck) {
  const { initiative, exchange } = game.rulebook;
  if (fight.waiting === null) {
    fight.order ??= initiative ? rollOrder(game, fight, luck) : [...fight.fighters.keys()];
    fight.waiting = [...fight.order];
    fight.order = initiative?.each === "round" ? null : fight.order;
    return;
  }
  const place = fight.waiting.findIndex((fighter) => fight.fighters[fighter].standing);
  if (place >= 0) {
    const me = fight.waiting[place];
    fight.waiting = exchange ? [] : fight.waiting.slice(place + 1);
    const scope = facingFirstFoe(game, fight, luck, me);
    const { target, turn } = classOf(scope, me);
    const chosen = target ? evaluate(scope, target) : NOBODY;
    run(scopeOf(game, fight, luck, me, chosen === NOBODY ? scope.foe : chosen), turn);
    judge(game, fight);
  } else if (fight.round === game.rounds) {
    fight.outcome = "cap";
  } else {
    fight.round++;
    fight.waiting = null;
  }
}

/**
 * One sample of a seed, which must end. Where no script can bring the fallen back, it makes no
 * difference to the odds whether they roll initiative, and `fallenRoll` says whether they do.
 */
export function playFight(game, sides, { seed, sample, names, fallenRoll }) {
  const random = new Random(JSON.stringify([seed, ...names]));
  random.startStream(sample);
  const luck = {
    fallenRoll,
    below: (count) => (count > 1 ? random.below(count) : 0),
    chance: (chance) => chance === 1 || (chance > 0 && random.fraction() < chance),
  };
  const fight = startFight(game, sides);
  fight.round = fight.outcome ? 0 : 1;
  while (!fight.outcome) {
    advance(game, fight, luck);
  }
  return fight;
}
