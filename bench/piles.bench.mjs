import { ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inTurns, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

// The library's call alone.
const ODDS = `
  import { now } from "./bench/clock.mjs";
  import { createGame, odds, parseRoster, parseRulebook } from "./dist/lab.js";
  const { rules, roster, cards, sides, options } = JSON.parse(process.argv[1]);
  const rulebook = parseRulebook(rules);
  const game = createGame(rulebook, parseRoster(roster, rulebook, { sheets: { cards } }));
  const started = now();
  const { first, measures } = await odds(game, ...sides, { seed: "bench", ...options });
  console.log(JSON.stringify({ first, mean: measures[0].mean, seconds: now() - started }));
`;

function caseCalled(name) {
  const read = (file) => readFileSync(`test/cases/${name}/${file}`, "utf8");
  return { rules: read("whowins.yaml"), roster: read("roster.csv"), cards: read("cards.csv") };
}

function trial(args) {
  return async () => {
    const run = await timeNode(args);
    const printed = JSON.parse(run.stdout);
    return { ...run, ...printed, checksum: printed.first.toFixed(9) };
  };
}

function asking(game, sides, options) {
  return trial(["--input-type=module", "-e", ODDS, JSON.stringify({ ...game, sides, options })]);
}

function sampling(game, samples) {
  return asking(game, ["Climber", "Lurker"], { method: "sampled", samples });
}

/** `climb` with a deck of this many different cards, in which only their names differ from six. */
function withDeckOf(count) {
  const kinds = ["1,3,0,0", "1,0,3,0", "1,3,0,0", "1,0,3,0", "2,8,0,0", "1,2,0,1"];
  const names = Array.from({ length: count }, (_, card) => `Card${card}`);
  const rows = names.map((name, card) => `${name},${kinds[card % kinds.length]}`);
  return {
    ...caseCalled("climb"),
    cards: ["name,cost,damage,guard,draws", ...rows].join("\n"),
    roster: `name,hp,deck,bite\nClimber,18,${names.join(";")},\nLurker,34,,d{3;6;6;9}`,
  };
}

async function dealing(label, dealer) {
  const game = caseCalled("deal");
  const rules = game.rules.replace("draw(deck, hand, dealt)", "repeat dealt { draw(deck, hand) }");
  const solving = (each) => asking(each, [dealer, "Table"], { method: "exact" });
  const { atOnce, inTurn } = await inTurns(1, {
    atOnce: solving(game),
    inTurn: solving({ ...game, rules }),
  });
  ok(Math.abs(atOnce[0].mean - inTurn[0].mean) < 1e-9);
  const detail = `${cost(atOnce)} / ${cost(inTurn)}`;
  row(`${label}, solved: time / card by card`, ratios(atOnce, inTurn), { atMost: 0.5, detail });
}

await runParts({
  async climb() {
    const fights = 1_000_000;
    const { lab, byHand } = await inTurns(3, {
      lab: sampling(caseCalled("climb"), fights),
      byHand: trial(["bench/climb-by-hand.mjs", String(fights)]),
    });
    ok(Math.abs(lab[0].first - byHand[0].first) < 0.003);
    const detail = `${cost(lab)} / ${cost(byHand)}`;
    row("climb, sampled: speed / by hand", ratios(byHand, lab), { atLeast: 0.25, detail });
  },
  async deal() {
    await dealing("a deal of 24 from 90", "Dealer");
    await dealing(
      "a deal of 35 from 139",
      "Dealer(dealt=35, deck=Ember x4; Frost x6; Gale x4; Moss x5; Tide x6; Dust x114)",
    );
  },
  async rows() {
    const { large, small } = await inTurns(3, {
      large: sampling(withDeckOf(60), 300_000),
      small: sampling(withDeckOf(6), 300_000),
    });
    const detail = `${cost(large)} / ${cost(small)}`;
    row("60 different cards, sampled: time / 6", ratios(large, small), { atMost: 12, detail });
  },
});
