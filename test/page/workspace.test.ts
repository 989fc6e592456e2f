import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf } from "../../src/rules/folder/folder.js";
import { BLANK_GAME, galleryGame } from "../../src/web/saved/samples.js";
import { TextStore } from "../../src/web/saved/storage.js";
import { Workspace } from "../../src/web/saved/workspace.js";
import { adoptFormat1, receive } from "../../src/web/sharing/arrivals.js";
import { readSharedGames } from "../../src/web/sharing/shared-games.js";
import { ROOT } from "../cli/run.js";

class FakeStorage {
  items = new Map<string, string>();
  isFull = false;
  get length() {
    return this.items.size;
  }
  key = (at: number) => [...this.items.keys()][at];
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => this.items.delete(key);
  setItem(key: string, text: string) {
    if (this.isFull) {
      throw new Error("QuotaExceededError");
    }
    this.items.set(key, text);
  }
}

function openTab(browser: FakeStorage, session = new FakeStorage()) {
  return new Workspace(new TextStore(() => browser), new TextStore(() => session));
}

const folder = (text: string) => ({ files: [{ name: "notes", content: text }] });
const shown = (tab: Workspace) => JSON.stringify(tab.current("lab").content);
const write = (tab: Workspace, text: string, gesture?: number) =>
  tab.edit(tab.current("lab").id, { changes: folder(text), label: "Edit", gesture });
const link = (text: string) => ({
  view: "lab",
  games: [{ view: "lab", name: "Sent", content: folder(text) }],
});

/** What a person can get back in a new tab: by restoring and opening each game, and undo and redo. */
function reachable(browser: FakeStorage) {
  const tab = openTab(browser);
  const states = new Set<string>();
  for (const game of tab.games("lab")) {
    tab.restore(game.id);
    tab.open(game);
    for (const way of ["undo", "redo"] as const) {
      for (let press = 0; press <= game.history.changes.length; press++) {
        states.add(shown(tab));
        tab[way](game.id);
      }
    }
  }
  return states;
}

const text = fc.string({
  unit: fc.constantFrom("a", "b", "\n", '"', "\\", "😀", "😁"),
  maxLength: 8,
});
const action = fc.record({
  tab: fc.nat(1),
  kind: fc.constantFrom(
    ...["edit", "edit", "edit", "type", "undo", "undo", "undo", "redo", "switch", "reload"],
    ...["builtin", "link", "copy", "rename", "delete", "hear", "fill"],
  ),
  text,
  pick: fc.nat(20),
});

test("after any run of edits, switches, reloads and undos in two tabs, every state can be got back", () => {
  const property = fc.property(fc.array(action, { minLength: 10, maxLength: 50 }), (actions) => {
    const browser = new FakeStorage();
    const sessions = [new FakeStorage(), new FakeStorage()];
    const tabs = sessions.map((session) => openTab(browser, session));
    const reached = new Set<string>();
    // Once there is room again, the next thing that a tab does saves all that it holds.
    const makeRoom = (tab: Workspace) => {
      browser.isFull = false;
      tab.refresh();
      expect(tab.unsaved).toEqual([]);
    };
    actions.forEach(({ tab: at, kind, text, pick }, gesture) => {
      const tab = tabs[at];
      const game = tab.current("lab");
      reached.add(shown(tab));
      const games = tab.games("lab");
      const does = {
        edit: () => write(tab, text),
        type: () =>
          [...text].map((_, keys, all) => write(tab, all.slice(0, keys + 1).join(""), gesture)),
        undo: () => tab.undo(game.id),
        redo: () => tab.redo(game.id),
        switch: () => tab.open(games[pick % games.length]),
        builtin: () => tab.add(pick % 2 ? BLANK_GAME : galleryGame("conquest")),
        link: () => receive(tab, link(text), "link"),
        copy: () => tab.copy(game),
        rename: () => tab.rename(game.id, text),
        delete: () => tab.delete(game),
        hear: () => tab.refresh(),
        fill: () => {
          browser.isFull = !browser.isFull;
        },
        reload: () => {
          makeRoom(tab);
          const before = [tab.current("lab").id, shown(tab)];
          tabs[at] = openTab(browser, sessions[at]);
          expect([tabs[at].current("lab").id, shown(tabs[at])]).toEqual(before);
        },
      };
      does[kind]();
      reached.add(shown(tabs[at]));
    });
    tabs.forEach(makeRoom);
    const states = reachable(browser);
    expect([...reached].filter((state) => !states.has(state))).toEqual([]);
  });
  fc.assert(property, { seed: 12, numRuns: 200 });
});

test("undo and redo retrace edits, and an edit after an undo keeps what was undone", () => {
  const tab = openTab(new FakeStorage());
  const { id } = tab.add({ view: "lab", name: "Test", content: folder("A") });
  const after = (way: "undo" | "redo") => {
    tab[way](id);
    return tab.current("lab").content.files[0].content;
  };
  write(tab, "B");
  write(tab, "C");
  expect(["undo", "undo", "undo", "redo", "redo", "redo", "undo"].map(after).join("")).toBe(
    "BAABCCB",
  );
  write(tab, "D");
  expect(["undo", "undo", "undo", "undo"].map(after).join("")).toBe("BCBA");
});

test("a gesture is one step, even one that passes through where it began", () => {
  const tab = openTab(new FakeStorage());
  const { id } = tab.add({ view: "lab", name: "Test", content: folder("1") });
  write(tab, "2");
  for (const text of ["3", "2", "4", "5"]) {
    write(tab, text, 7);
  }
  tab.undo(id);
  expect(tab.current("lab").content).toEqual(folder("2"));
});

test("of two writes in a race, both are kept", () => {
  const browser = new FakeStorage();
  const [one, two] = [openTab(browser), openTab(browser)];
  one.current("lab");
  two.refresh();
  const before = new Map(browser.items);
  write(one, "one");
  // The second tab writes before the first tab's write has reached it.
  browser.items = before;
  write(two, "two");
  one.refresh();
  two.refresh();
  expect([one, two].map((tab) => tab.current("lab").content)).toEqual([
    folder("one"),
    folder("two"),
  ]);
  expect(one.announcement?.text).toContain("Both versions are kept");
  expect(openTab(browser).games("lab")).toHaveLength(2);
});

test("the same link or built-in makes no pile of copies", () => {
  const tab = openTab(new FakeStorage());
  for (const edit of ["x", "y", "z"]) {
    tab.add(galleryGame("conquest"));
    receive(tab, link("sent"), "link");
    write(tab, edit);
  }
  expect(tab.games("lab").map(({ name }) => name)).toEqual(["conquest", "Sent"]);
  tab.announcement?.action?.run();
  expect(tab.current("lab").content).toEqual(folder("sent"));
});

test("a link opens the edited version again, after its original has been looked at", () => {
  const tab = openTab(new FakeStorage());
  receive(tab, link("sent"), "link");
  write(tab, "mine");
  receive(tab, link("sent"), "link");
  tab.announcement?.action?.run();
  receive(tab, link("sent"), "link");
  expect(tab.current("lab").content).toEqual(folder("mine"));
  expect(tab.games("lab")).toHaveLength(2);
});

test("one game follows the disk, and each that was edited in the page is kept and named", () => {
  const tab = openTab(new FakeStorage());
  const run = (text: string, disk = "~/a/whowins.yaml") =>
    receive(tab, { ...link(text), disk }, "page");
  const listed = () => tab.games("lab").map((it) => `${it.name}: ${it.content.files[0].content}`);
  for (const version of ["1", "2", "3"]) {
    run(version);
  }
  expect(listed()).toEqual(["Sent: 3"]);
  write(tab, "mine");
  run("3");
  expect(tab.current("lab").content).toEqual(folder("mine"));
  for (const version of ["4", "5", "5"]) {
    run(version);
    expect(tab.current("lab").content).toEqual(folder(version));
    expect(tab.announcement?.text).toMatch(/version on disk.*"Sent \(edited in the page\)"/);
  }
  run("other", "~/b/whowins.yaml");
  expect(listed()).toEqual(["Sent (edited in the page): mine", "Sent: 5", "Sent 2: other"]);
});

test.each([
  ["a text", (rows) => rows.map((cells) => `${cells.join()}\n`).join("")],
  ["a workbook", (rows) => [{ name: "Tab", hidden: false, rows, notices: [] }]],
])("in %s, removing a column of 600 rows costs about its size, and can be undone", (_, content) => {
  const rows = Array.from({ length: 600 }, (_, at) => [`Unit ${at}`, at % 90, "note ".repeat(20)]);
  const [before, after] = [rows, rows.map((cells) => cells.toSpliced(1, 1))]
    .map(content)
    .map(folder);
  const browser = new FakeStorage();
  const tab = openTab(browser);
  const game = tab.add({ view: "lab", name: "Big", content: before });
  const size = tab.sizeOf(game);
  tab.edit(game.id, { changes: after, label: "Remove" });
  expect(tab.sizeOf(tab.current("lab")) - size).toBeLessThan(600 * 20);
  const later = openTab(browser);
  later.undo(game.id);
  expect(later.current("lab").content).toEqual(before);
});

test("a saved game that cannot be read is reported, and left as it is", () => {
  const browser = new FakeStorage();
  browser.setItem("whowins.game.new", '{"format":99}');
  const tab = openTab(browser);
  write(tab, "mine");
  expect(tab.announcement?.text).toContain("made by a newer whowins");
  expect(browser.getItem("whowins.game.new")).toBe('{"format":99}');
});

test("a saved game that has done more changes than it holds is damaged", () => {
  const browser = new FakeStorage();
  const history = { text: '{"files":[]}', changes: [], done: 1 };
  const game = { format: 3, view: "lab", name: "", origin: "", added: 0, deleted: false, history };
  browser.setItem("whowins.game.odd", JSON.stringify({ ...game, writes: {} }));
  const tab = openTab(browser);
  write(tab, "mine");
  expect(tab.announcement?.text).toContain("is damaged");
});

test("a link to a built-in as it comes does not open the one that was edited here", () => {
  const tab = openTab(new FakeStorage());
  tab.add(galleryGame("conquest"));
  write(tab, "mine");
  receive(tab, { view: "lab", games: [galleryGame("conquest")] }, "link");
  expect(tab.current("lab").content).toEqual(galleryGame("conquest").content);
});

const WORK_1 = readFileSync(join(ROOT, "test", "released", "format-1", "work.json"), "utf8");

test("format 1 saved games are taken in whole, and only once", () => {
  const browser = new FakeStorage();
  browser.setItem("whowins.work", WORK_1);
  const start = () => {
    const tab = openTab(browser);
    adoptFormat1(tab, new TextStore(() => browser));
    return tab;
  };
  const tab = start();
  const { lab, ...forms } = JSON.parse(WORK_1).work;
  for (const [view, form] of Object.entries(forms)) {
    expect(tab.current(view).content).toMatchObject(form);
  }
  const { rulebook, roster, goals, ...place } = lab;
  const { id, content } = tab.current("lab");
  expect(content.files.map((file) => file.content)).toEqual([
    rulebook,
    [roster.header, ...roster.rows].map((row) => `${row.join(roster.separator)}\n`).join(""),
    goals,
  ]);
  expect(tab.place(id)).toMatchObject(place);

  write(tab, "edited");
  expect(
    start()
      .games("lab")
      .map((game) => game.content),
  ).toEqual([folder("edited")]);
  expect(browser.getItem("whowins.work")).toBe(WORK_1);
});

test("a format 1 page keeps the meaning of its cells", () => {
  const json = readFileSync(join(ROOT, "test", "released", "format-1", "enclosed.json"), "utf8");
  const [{ content }] = readSharedGames(json, "The page").games;
  expect(gameOf(content).fighters.map(({ name, stats }) => [name, ...stats])).toEqual([
    ["=Ant; the first", 1200, 0.5, -2],
    ['"Bee"', 900, 1.125, 3],
  ]);
});
