import { expect } from "vitest";
import { readCaseFile } from "../cases.js";
import { openTerminal, terminalTest } from "./terminal.js";

const EXAMPLE = readCaseFile("battle-sim-example.txt");
const ANSWERS = EXAMPLE.match(/(?<=\? ).+/g).map((answer) => `${answer}\r`);

async function play(args: string, answers: string[], env?) {
  const terminal = openTerminal(args, env);
  for (const answer of answers) {
    await terminal.answer(answer);
  }
  return terminal.finished();
}

terminalTest("Battle Sim, typed in a terminal, is the example to the byte", async () => {
  expect(await play("battle-sim", ANSWERS, {})).toEqual({ status: 0, screen: EXAMPLE });
});

terminalTest("answers typed ahead appear beside their own questions", async () => {
  const { screen } = await play("battle-sim", [
    ANSWERS.join("").replaceAll("\r", " ").concat("\r"),
  ]);
  expect(screen).toContain(EXAMPLE.slice(EXAMPLE.indexOf("  Strength?")));
});

terminalTest("Enter alone repeats the question, and a wrong line is dropped whole", async () => {
  const { screen } = await play("dodgeball", ["\r", "twenty 1\r", "3\r", "5\r"]);
  expect(screen.match(/Number of players\? /g)).toHaveLength(3);
  expect(screen).toContain("1* 2 3\n");
});

terminalTest.each([
  ["", []],
  ["battle-sim", ["1\r"]],
  ["arena", []],
  ["dodgeball", ["3\r"]],
])("Ctrl-C and Ctrl-D leave 'whowins %s' cleanly", async (args, before) => {
  expect(await play(args, [...before, "\u0003"])).toEqual({
    status: 130,
    screen: expect.stringMatching(/\? (\^C)?\n$/),
  });
  expect(await play(args, [...before, "\u0004"])).toEqual({
    status: 0,
    screen: expect.stringMatching(/\? \n$/),
  });
});

terminalTest.each([
  ["\r", 14, "$ whowins battle-sim", "Fighter 1 wins!"],
  ["2\r", 2, "$ whowins arena", "Xephos wins"],
  ["Dodgeball\r", 2, "$ whowins dodgeball", "1* 2 3 4 5 6 7 8"],
])(
  "from the menu, %j and then Enter alone play a whole game",
  async (choice, questions, command, played) => {
    const { status, screen } = await play("", [choice, ...Array(questions).fill("\r")]);
    expect(status).toBe(0);
    expect(screen).toContain(`\n${command}\n`);
    expect(screen).toContain(played);
  },
);

terminalTest("the menu asks again after a wrong choice, and q leaves", async () => {
  const { status, screen } = await play("", ["0\r", "q\r"]);
  expect([status, screen]).toEqual([0, expect.stringContaining('not "0"')]);
});

terminalTest("a terminal gets colour, unless NO_COLOR is set", async () => {
  const duel = 'arena "A R 9 9 9 9" "B C 9 9 9 9"';
  expect((await play(duel, [], {})).screen).toContain("\u001b[");
  expect((await play(duel, [], { NO_COLOR: "1" })).screen).not.toContain("\u001b");
});

terminalTest.each([
  ["", ["0\r", "q\r"]],
  ["arena", ["A B\r", "A R 9 9 9 9\r", "B C 9 9 9 9\r"]],
  ["dodgeball 6 9 --catch 0.3 --hit 0.3 --odds", []],
  ["dodgeball 6 9 --catch 0.3 --hit 0.3 --seed a", []],
  ["dodgeball 0 0", []],
])("'whowins %s' fits a narrow terminal", async (args, answers) => {
  const { screen } = await play(args, answers, { NO_COLOR: "1", COLUMNS: "40" });
  // The terminal itself breaks what is typed after a prompt.
  expect(screen.split("\n").filter((line) => line.length > 40 && !line.includes("? "))).toEqual([]);
});
