// One figure of each built-in game, against the same match written as plain code. The Arena's
// rulebook is held to its classes in fight/arena.test.ts.
import { expect, test } from "vitest";
import { builtinGame, odds } from "../../src/lab.js";
import { type Dice, outcomesOf, sample, solve, upTo } from "./calculator.js";

const DIGITS = 8;

function oddsOf(game: string, first: string, second: string) {
  return odds(builtinGame(game), first, second, { method: "exact" });
}

/** 1 if only the second is out, 0 if the first is, and nothing while the fight goes on. */
function verdict(first: number, second: number) {
  return first <= 0 ? 0 : second <= 0 ? 1 : undefined;
}

test("d20: a Goblin against a Wolf", async () => {
  const bite = (dice: Dice, armor: number, weapon: () => number) => {
    const roll = dice.d(20);
    return roll === 20 ? weapon() + weapon() + 2 : roll + 4 >= armor ? weapon() + 2 : 0;
  };
  const goblins = outcomesOf((dice) => bite(dice, 13, () => dice.d(6)));
  const wolves = outcomesOf((dice) => bite(dice, 14, () => dice.d(4) + dice.d(4)));
  const wins = solve({ hp: [9, 13], turn: null }, (state, dice) => {
    // Both have the same reflex, so the Goblin leads on 210 of the 400 pairs of rolls.
    state.turn ??= dice.chance(210 / 400) ? 0 : 1;
    state.hp[1 - state.turn] -= dice.draw([goblins, wolves][state.turn]);
    state.turn = 1 - state.turn;
    return verdict(...state.hp);
  });
  expect((await oddsOf("d20", "Goblin", "Wolf")).first).toBeCloseTo(wins, DIGITS);
});

test("conquest: twelve armies against ten", async () => {
  const losses = upTo(3).map((attackers) =>
    upTo(2).map((defenders) =>
      outcomesOf((dice) => {
        const [mine, theirs] = [attackers, defenders].map((count) =>
          upTo(count)
            .map(() => dice.d(6))
            .sort((a, b) => b - a),
        );
        return theirs.slice(0, attackers).map((die, rank) => Number(mine[rank] > die));
      }),
    ),
  );
  const wins = solve([12, 10], (armies, dice) => {
    for (const loser of dice.draw(losses[Math.min(3, armies[0]) - 1][Math.min(2, armies[1]) - 1])) {
      armies[loser]--;
    }
    return verdict(...armies);
  });
  expect((await oddsOf("conquest", "Legion", "Fortress")).first).toBeCloseTo(wins, DIGITS);
});

test("gamebook: the Hero against the Dragon", async () => {
  const leads = outcomesOf(({ d }) => Math.sign(d(6) + d(6) + 9 - (d(6) + d(6) + 10)));
  const wins = solve({ hero: 18, dragon: 22, luck: 10 }, (state, dice) => {
    const lead = dice.draw(leads);
    if (lead > 0) {
      state.dragon -= 2;
    } else if (lead < 0) {
      state.hero -= state.luck < 7 ? 2 : dice.d(6) + dice.d(6) <= state.luck-- ? 1 : 3;
    }
    return verdict(state.hero, state.dragon);
  });
  expect((await oddsOf("gamebook", "Hero", "Dragon")).first).toBeCloseTo(wins, DIGITS);
});

test("elements: Ripple against the Phoenix", async () => {
  const blows = [(20 * 54 * 2) / 76, (20 * 88 * 0.5) / 52].map((damage) =>
    outcomesOf(({ chance, d }) =>
      Math.floor((damage * (chance(1 / 16) ? 1.5 : 1) * (84 + d(16))) / 100 + 1e-9),
    ),
  );
  const wins = solve({ hp: [88, 140], turn: 1 }, (state, dice) => {
    state.hp[1 - state.turn] -= dice.draw(blows[state.turn]);
    state.turn = 1 - state.turn;
    return verdict(...state.hp);
  });
  expect((await oddsOf("elements", "Ripple", "Phoenix")).first).toBeCloseTo(wins, DIGITS);
});

test("volley: the Ironclads that Fusiliers slay", async () => {
  const hit = 3 / 6 + (1 / 6) * (3 / 6);
  const slain = outcomesOf(({ successes }) => {
    // Rifles wound on 5+ and meet a save of 3+. Arc Guns wound on 3+, and leave a save of 6+.
    const scratches = successes(16, hit * (2 / 6) * (2 / 6));
    const blasts = successes(2, hit * (4 / 6) * (5 / 6));
    return Math.min(5, Math.floor(scratches / 2) + blasts);
  });
  const [{ distribution }] = (await oddsOf("volley", "Fusiliers", "Ironclads")).measures;
  expect(distribution).toEqual(
    slain
      .sort(([a], [b]) => a - b)
      .map(([value, chance]) => ({ value, chance: expect.closeTo(chance, DIGITS) })),
  );
});

test("armies: the swing in cost as the Vanguard storms the Border Keep", async () => {
  // Each unit is [what it hits on, its cost], and the first in a list is lost first.
  const times = (count: number, unit: number[]) => upTo(count).map(() => unit);
  const attackers = [...times(5, [1, 2]), ...times(2, [3, 5]), ...times(2, [2, 4])];
  const defenders = [...times(4, [2, 2]), ...times(2, [3, 4]), [4, 6]];
  const worth = (units) => units.reduce((sum, [, cost]) => sum + cost, 0);
  const hitsOf = (values: number[]) =>
    outcomesOf(({ chance }) => values.filter((value) => chance(value / 6)).length);
  // Both Archers outlast every Spearman, and so back the last two.
  const charges = attackers.map((_, lost) =>
    hitsOf(attackers.map(([value], at) => value + Number(at === 3 || at === 4)).slice(lost)),
  );
  const holds = defenders.map((_, lost) => hitsOf(defenders.slice(lost).map(([value]) => value)));
  const swing = solve([0, 0], (lost, dice) => {
    const [dealt, taken] = [dice.draw(charges[lost[0]]), dice.draw(holds[lost[1]])];
    lost[0] += taken;
    lost[1] += dealt;
    const [mine, theirs] = [worth(attackers.slice(lost[0])), worth(defenders.slice(lost[1]))];
    const isOver = mine === 0 || theirs === 0 || mine < theirs / 2;
    return isOver ? worth(defenders) - theirs - (worth(attackers) - mine) : undefined;
  });
  const { measures } = await oddsOf("armies", "Vanguard", "Border Keep");
  expect(measures[0].mean).toBeCloseTo(swing, DIGITS);
});

test("tactics: the Fencer against the Lancer", async () => {
  // Each fighter's first weapon and then its second, with the triangle and both paces counted in.
  const blow = (who: number, [sabre, glass]: number[]) => {
    const [fencerPace, lancerPace] = [sabre > 0 ? 12 : 13, 9];
    return who === 0
      ? { aim: (sabre > 0 ? 80 : 90) + 22 - 15 - 2 * lancerPace, damage: sabre > 0 ? 6 : 3 }
      : { aim: (glass > 0 ? 85 : 80) + 14 + 15 - 2 * fencerPace, damage: glass > 0 ? 15 : 10 };
  };
  const wins = solve({ hp: [38, 42], uses: [2, 1], turn: 0 }, (state, { chance }) => {
    const { hp, uses, turn } = state;
    const strike = (who: number) => {
      const { aim, damage } = blow(who, uses);
      if (verdict(...hp) === undefined && chance(aim / 100)) {
        hp[1 - who] -= damage * (who === 0 && uses[0] > 0 && chance(0.25) ? 3 : 1);
        uses[who] = Math.max(0, uses[who] - 1);
      }
    };
    strike(turn);
    strike(1 - turn);
    // Only with the lighter sword is the Fencer faster by four.
    if (uses[0] === 0) {
      strike(0);
    }
    state.turn = 1 - turn;
    return verdict(...hp);
  });
  expect((await oddsOf("tactics", "Fencer", "Lancer")).first).toBeCloseTo(wins, DIGITS);
});

test("gauge: the Dragoon and the Medic against the Brass Colossus", async () => {
  const [full, attack, defence, pause] = [
    [120, 90, 300],
    [34, 20, 44],
    [10, 6, 12],
    [100, 80, 125],
  ];
  const wins = solve({ hp: full, wait: pause, focus: [2, 2] }, (state, { chance }) => {
    const { hp, focus } = state;
    const passed = Math.min(...state.wait);
    const who = state.wait.indexOf(passed);
    state.wait = state.wait.map((wait, at) => (at === who ? pause[who] : wait - passed));
    const side = Number(who === 2);
    const heroes = [0, 1].filter((at) => hp[at] > 0);
    const lowest = (score) => heroes.reduce((best, at) => (score(at) < score(best) ? at : best));
    const patient = lowest((at) => hp[at] / full[at]);
    const hurt = (at: number, times: number) => {
      hp[at] = Math.max(0, hp[at] - (Math.floor(attack[who] * times) - defence[at]));
    };
    if (hp[who] === 0) {
      return undefined;
    }
    if (who === 0 && focus[0] >= 2) {
      focus[0] -= 2;
      hurt(2, 1.5);
      state.wait[2] += chance(0.75) ? 40 : 0;
    } else if (who === 1 && focus[0] >= 1 && hp[patient] < full[patient] / 2) {
      focus[0] -= 1;
      hp[patient] += 40;
    } else if (who === 2 && focus[1] >= 3) {
      focus[1] -= 3;
      hurt(0, 1.25);
      hurt(1, 1.25);
    } else {
      hurt(who === 2 ? lowest((at) => hp[at]) : 2, chance(0.15) ? 2 : 1);
      focus[side] = Math.min(5, focus[side] + 1);
    }
    return verdict(hp[0] + hp[1], hp[2]);
  });
  const { first } = await oddsOf("gauge", "Dragoon, Medic", "Brass Colossus");
  expect(first).toBeCloseTo(wins, DIGITS);
});

test.each(["Ram", "Rusty Hook"])(
  "ranks: two wounded heroes against a Brute's %s",
  async (skill) => {
    // A line holds those who live, from the front. The Poacher acts, then the Gaoler, then the Brute.
    const start = { line: ["Gaoler", "Poacher"], hp: { Gaoler: 3, Poacher: 2 }, bleeding: {} };
    const wins = solve({ ...start, brute: 11 }, (state, { chance, d }) => {
      const { hp, bleeding } = state;
      const harm = (hero: string, amount: number) => {
        if (hp[hero] === 0 && !chance(0.65)) {
          state.line = state.line.filter((other) => other !== hero);
        }
        hp[hero] = Math.max(0, hp[hero] - amount);
      };
      for (const hero of ["Poacher", "Gaoler"].filter((it) => state.line.includes(it))) {
        if (bleeding[hero] > 0) {
          bleeding[hero]--;
          harm(hero, 1);
        }
        const rank = state.line.indexOf(hero) + 1;
        if (rank === 1) {
          const [accuracy, damage] = hero === "Gaoler" ? [0.85, d(3) + 2] : [0.75, 1];
          state.brute -= chance(accuracy) ? damage : 0;
        } else if (rank === 2 && hero === "Gaoler") {
          state.line.reverse();
        } else if (rank === 2 && chance(0.8)) {
          state.brute -= d(3) + 2;
        }
        if (state.brute <= 0 || state.line.length === 0) {
          return verdict(state.line.length, state.brute);
        }
      }
      const [front] = state.line;
      if (skill === "Ram" && chance(0.8)) {
        state.line.reverse();
        harm(front, d(2) + 2);
      } else if (skill === "Rusty Hook" && chance(0.8)) {
        const weakest =
          state.line.includes("Gaoler") && hp.Gaoler <= hp.Poacher ? front : state.line.at(-1);
        bleeding[weakest] = 2;
        harm(weakest, d(2) + 1);
      }
      return verdict(state.line.length, state.brute);
    });
    const { first } = await oddsOf(
      "ranks",
      "Gaoler(hp=3), Poacher(hp=2)",
      `Drowned Brute(skills=${skill})`,
    );
    expect(first).toBeCloseTo(wins, DIGITS);
  },
);

test("autobattler: a nest, a bomb and a scavenger against harm", async () => {
  const pet = (side: number, kind: string, attack: number, hp: number) => ({
    side,
    kind,
    attack,
    hp,
  });
  const results = outcomesOf(({ oneOf }) => {
    const pets = [
      ...[pet(0, "nest", 2, 3), pet(0, "bomb", 3, 2), pet(0, "scavenger", 2, 4)],
      ...[pet(1, "plain", 4, 6), pet(1, "prickly", 2, 7), pet(1, "slinger", 2, 3)],
    ];
    const team = (side: number) => pets.filter((it) => it.side === side && it.hp > 0);
    // Only triggers that do something are queued, since the order of the rest cannot matter.
    const queue = [];
    const throwAt = (side: number, amount: number) =>
      team(side).length > 0 && hurt(oneOf(team(side)), amount);
    const hurt = (victim, amount: number) => {
      victim.hp -= amount;
      if (victim.kind === "prickly") {
        queue.push([victim, () => victim.hp > 0 && throwAt(0, 1)]);
      }
      if (victim.hp <= 0) {
        queue.push([victim, () => fall(victim)]);
      }
    };
    const fall = ({ side, kind }) => {
      for (const ally of team(side).filter((it) => it.kind === "scavenger")) {
        const grow = () => Object.assign(ally, { attack: ally.attack + 1, hp: ally.hp + 1 });
        queue.push([ally, () => ally.hp > 0 && grow()]);
      }
      for (const other of kind === "bomb" ? [...team(0), ...team(1)] : []) {
        hurt(other, 2);
      }
      pets.push(...(kind === "nest" ? [pet(0, "plain", 2, 1), pet(0, "plain", 2, 1)] : []));
    };
    queue.push([pets[5], () => throwAt(0, 2)]);
    for (;;) {
      while (queue.length > 0) {
        const most = Math.max(...queue.map(([owner]) => owner.attack));
        const next = oneOf(queue.filter(([owner]) => owner.attack === most));
        queue.splice(queue.indexOf(next), 1);
        next[1]();
      }
      const [[mine], [theirs]] = [team(0), team(1)];
      if (!mine || !theirs) {
        return Boolean(mine);
      }
      hurt(mine, theirs.attack);
      hurt(theirs, mine.attack);
    }
  });
  const { first } = await oddsOf(
    "autobattler",
    "Broodhen, Puffball, Jackal",
    "Boar, Urchin, Gibbon",
  );
  expect(first).toBeCloseTo(new Map(results).get(true), DIGITS);
});

test("party: the deaths as two wounded heroes meet a Cave Spider and then the Wight", async () => {
  const RUNS = 20_000;
  const deaths = sample(RUNS, ({ d, oneOf }) => {
    const fresh = {
      stunned: false,
      poisoned: 0,
      passes: 0,
      failures: 0,
      heals: 0,
      steel: 1,
      venom: 1,
    };
    const heroes = [
      { hp: 12, armor: 17, toHit: 5, save: 4, venom: 0.5, bashes: 1, blow: [() => d(8), 4] },
      { hp: 8, armor: 15, toHit: 4, save: 2, heals: 2, blow: [() => d(6), 2] },
    ].map((hero) => ({ ...fresh, ...hero, full: hero.hp }));
    const monsters = [
      { hp: 15, armor: 13, toHit: 4, save: 1, blow: [() => d(8), 1, "poison", 12] },
      {
        hp: 12,
        armor: 14,
        toHit: 5,
        save: 3,
        steel: 0.5,
        blow: [() => d(6) + d(6), 2, "stun", 11],
      },
    ].map((monster) => ({ ...fresh, ...monster }));
    const standing = () => heroes.filter(({ hp }) => hp > 0);
    const rise = (hero, hp: number) =>
      Object.assign(hero, { hp: Math.min(hp, hero.full), passes: 0, failures: 0 });
    const strike = (me, foe) => {
      const [dice, plus, inflicts, dc] = me.bashes-- > 0 ? [() => d(4), 4, "stun", 14] : me.blow;
      const roll = me.poisoned > 0 ? Math.min(d(20), d(20)) : d(20);
      if (roll === 20 || roll + me.toHit >= foe.armor) {
        const damage = dice() + plus + (roll === 20 ? dice() + plus : 0);
        foe.hp -= Math.floor(damage * (inflicts === "poison" ? foe.venom : foe.steel));
        if (d(20) + foe.save < dc) {
          Object.assign(foe, inflicts === "stun" ? { stunned: true } : { poisoned: 2 });
        }
      }
    };
    const act = (me, monster) => {
      const friend = heroes.find(({ hp, failures }) => hp <= 0 && failures < 3);
      if (me.hp <= 0) {
        const roll = me.failures < 3 && me.passes < 3 ? d(20) : 0;
        me.passes += Number(roll >= 10);
        me.failures += roll === 1 ? 2 : Number(roll > 1 && roll < 10);
        return roll === 20 && rise(me, 1);
      }
      if (me.stunned) {
        me.stunned = false;
      } else if (me.heals > 0 && friend) {
        me.heals--;
        rise(friend, d(8) + 3);
      } else {
        strike(me, me === monster ? oneOf(standing()) : monster);
      }
      me.poisoned = Math.max(0, me.poisoned - 1);
    };
    for (const monster of monsters) {
      // Everyone rolls the same die, with ties at random, so every order is as likely.
      const order = d(2) === 1 ? [...heroes] : heroes.toReversed();
      order.splice(d(3) - 1, 0, monster);
      for (let turn = 0; monster.hp > 0 && standing().length > 0; turn++) {
        act(order[turn % 3], monster);
      }
    }
    return heroes.filter(({ failures }) => failures >= 3).length;
  });
  const sides = ["Warden(hp=12), Acolyte(hp=8)", "Cave Spider then Barrow Wight(hp=12)"] as const;
  const options = { method: "sampled", seed: "1" } as const;
  const [{ mean }] = (await odds(builtinGame("party"), ...sides, options)).measures;
  // At most one dies in a fight, so the variance is below the mean.
  expect(Math.abs(mean - deaths)).toBeLessThan(4 * Math.sqrt(deaths / RUNS));
});

test("intrigue: two players with one of each card, by habit", async () => {
  // Snub, Rumour, Scandal and Alibi.
  const [cost, attack, guard] = [
    [1, 2, 4, 1],
    [2, 3, 7, 0],
    [0, 2, 0, 5],
  ];
  const take = (player, { d }: Dice) => {
    if (player.deck.length === 0) {
      player.deck = [0, 1, 2, 3].filter((card) => !player.hand.includes(card));
    }
    if (player.deck.length > 0) {
      player.hand = [...player.hand, ...player.deck.splice(d(player.deck.length) - 1, 1)].sort();
    }
  };
  const play = (player, worth: (card: number) => number) => {
    const [card] = player.hand
      .filter((held) => cost[held] <= player.coins && worth(held) > 0)
      .sort((a, b) => worth(b) - worth(a));
    player.hand = player.hand.filter((held) => held !== card);
    player.coins -= cost[card] ?? 0;
    return card;
  };
  const fresh = { hp: 5, coins: 0, deck: [], hand: [] };
  const wins = solve({ players: [fresh, fresh], turns: -2 }, (state, dice) => {
    const { players } = state;
    const [mine, theirs] = state.turns % 2 === 0 ? players : players.toReversed();
    take(mine, dice);
    if (state.turns++ < 0) {
      return take(mine, dice);
    }
    mine.coins += 2;
    const threat = attack[play(mine, (card) => attack[card])] ?? 0;
    const stopped = guard[play(theirs, (card) => Math.min(guard[card], threat))] ?? 0;
    theirs.hp -= Math.max(0, threat - stopped);
    return verdict(players[0].hp, players[1].hp) ?? (state.turns === 40 ? 0 : undefined);
  });
  const side = "Courtier(hp=5, deck=Snub; Rumour; Scandal; Alibi)";
  expect((await oddsOf("intrigue", side, side)).first).toBeCloseTo(wins, DIGITS);
});

test("warband: a Crossbow against a Mastiff", async () => {
  const wins = solve({ wounds: [2, 2], isNear: false }, (state, { chance, successes }) => {
    const { wounds, isNear } = state;
    state.isNear = true;
    for (const who of isNear ? (chance(0.5) ? [0, 1] : [1, 0]) : [0]) {
      if (wounds[who] > 0) {
        wounds[1 - who] -= who === 0 ? successes(1, 4 / 6) : successes(2, (4 / 6) * (5 / 6));
      }
    }
    return verdict(...wounds);
  });
  expect((await oddsOf("warband", "Crossbow", "Mastiff")).first).toBeCloseTo(wins, DIGITS);
});

test("volley and armies count the losses of a whole team", async () => {
  const meanOf = async (game: string, first: string, second: string) =>
    (await oddsOf(game, first, second)).measures[0].mean;
  // Two shots, each of which hits and wounds on 4+. Only the first squad is shot at.
  const squad = "Fusiliers(models=1, guns=Rifle, drilled=no, save=7)";
  expect(await meanOf("volley", squad, `${squad}, Strider`)).toBeCloseTo(1 - 0.75 ** 2, DIGITS);
  // Towers never hit in an attack, so both are lost, at 6 each.
  const towers = "Militia(units=Towers)";
  expect(await meanOf("armies", `${towers} x2`, "Militia, Citadel")).toBeCloseTo(-12, DIGITS);
});
