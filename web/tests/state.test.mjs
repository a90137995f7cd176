// The page's actions and tasks, with the real engine and no browser.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { PUZZLE, SOLUTION, TWO_WAYS, X_WING, linkTo, sudokuPadLink, withDigit } from "./common.mjs";
import { Device, Tab, page, tabWith } from "./headless.mjs";

const SITE = "https://example.org/sudoku/";
const NEARLY_SOLVED = withDigit(SOLUTION, 0, ".");
const UNSOLVABLE = withDigit(X_WING, 0, 7);
/** Advice that only a programmer could follow. */
const JARGON = /`|--\w|ninefold \w|command line|option/;

const cellOf = (tab, row, column) => tab.position.shape.indexOf({ row, column });
const labelOf = (tab, cell) => page.describeCell(tab.state, cell).split(": ")[1];
const titlesIn = (tab) => [...tab.app.games.each()].map(({ game }) => game.position.title).sort();

describe("undo", () => {
  test("switching automatic candidates is a step, so undo never takes back hidden marks", async () => {
    const tab = await tabWith(PUZZLE);
    for (const digit of [1, 2]) await tab.write(2, digit, "corner");
    tab.act(page.toggleAutomatic);
    const labels = [];
    for (let step = 0; step < 3; step++) {
      labels.push(labelOf(tab, 2));
      tab.act(page.undo);
    }
    assert.deepEqual(labels, ["empty, marks 1 2 4", "empty, marks 1 2", "empty, marks 1"]);
  });

  test("that switch leaves the undone moves to be redone", async () => {
    const tab = await tabWith(PUZZLE);
    await tab.write(2, 4);
    for (const action of [page.undo, page.toggleAutomatic, page.redo]) tab.act(action);
    assert.equal(tab.grid, withDigit(PUZZLE, 2, 4));
  });

  test("Erase takes only what can be seen", async () => {
    const tab = await tabWith(PUZZLE);
    await tab.write(2, 4, "corner");
    await tab.write(3, 4);
    tab.act(page.select, 2);
    tab.act(page.erase);
    await tab.write(3, 4);
    assert.equal(labelOf(tab, 2), "empty, marks 4");
  });

  test("a game of version 2 gets a switch before each move that its candidates would hide", async () => {
    const device = new Device();
    const bare = linkTo(PUZZLE).slice(1);
    const marked = bare.replace("&", `&marks=${"000001".padEnd(162, "0")}&`);
    const entered = marked.replace("&", `&entries=${"0006".padEnd(81, "0")}&`);
    const changes = [bare, marked, entered].map((text) => [0, 0, text]);
    device.items.set("ninefold.games.old", JSON.stringify({ version: 2, current: 2, automatic: true, seconds: 75, played: 1, changes }));
    const tab = new Tab(device);
    const labels = [];
    for (let step = 0; step < 4; step++) {
      await tab.settle();
      labels.push(`${labelOf(tab, 2)}; ${labelOf(tab, 3)}`);
      tab.act(page.undo);
    }
    assert.deepEqual(labels, ["empty, marks 1 2 4; 6", "empty, marks 1 2 4; empty, marks 2 6", "empty, marks 1; empty", "empty; empty"]);
    assert.equal(tab.state.game.seconds, 75);
  });
});

describe("the clock", () => {
  test("the finishing time stays through undo, redo and a slow reload", async () => {
    let tab = await tabWith(NEARLY_SOLVED);
    tab.act(page.tick, 65);
    await tab.write(0, 5);
    for (const action of [page.undo, page.redo]) {
      tab.act(action);
      await tab.settle();
      tab.act(page.tick, 30);
    }
    tab.close();
    tab = new Tab(tab.device);
    tab.act(page.tick, 30);
    await tab.settle();
    assert.match(tab.words, /^Solved in 1:05/);
  });

  test("Restart sets it to zero, and undo brings it back", async () => {
    const tab = await tabWith(PUZZLE);
    await tab.write(2, 4);
    tab.act(page.tick, 65);
    tab.act(page.restart);
    assert.deepEqual([tab.grid, tab.state.game.seconds], [PUZZLE, 0]);
    const again = await tab.reloaded();
    again.act(page.undo);
    assert.deepEqual([again.grid, again.state.game.seconds], [withDigit(PUZZLE, 2, 4), 65]);
  });

  test("a pause outlasts a reload, and stops moves, hints and time", async () => {
    let tab = await tabWith(PUZZLE);
    tab.act(page.togglePause);
    tab = await tab.reloaded();
    await tab.write(2, 4);
    for (const task of [page.takeHint, page.checkWork]) await tab.run(task);
    tab.act(page.tick, 10);
    assert.deepEqual([tab.state.game.isPaused, tab.grid, tab.words, tab.state.game.seconds], [true, PUZZLE, "", 0]);
  });
});

describe("opening", () => {
  test("a puzzle with no solution or several takes the board only if the player says so", async () => {
    const tab = await tabWith(PUZZLE);
    const slips = { [UNSOLVABLE]: /cannot be solved/, [TWO_WAYS]: /more than one/, [SITE + linkTo(UNSOLVABLE)]: /cannot be solved/ };
    for (const [text, heading] of Object.entries(slips)) {
      await tab.run(page.openSource, text);
      assert.match(tab.state.dialog.heading, heading);
      assert.equal(tab.grid, PUZZLE);
    }
    page.play(tab.app, tab.state.dialog.arrival);
    assert.equal(tab.grid, UNSOLVABLE);
  });

  test("a refusal is in a player's words, and the game stays", async () => {
    const tab = await tabWith(PUZZLE);
    const tasks = [
      [page.openSource, `${SITE}#v=2&rules=frog-hop&${linkTo(X_WING).slice(5)}`],
      [page.openSource, `${X_WING}\nfrog-hop r1c1 r1c2`],
      [page.openSource, `Arrow Sudoku\n${X_WING}`],
      [page.openSource, `first,second\n${PUZZLE},${X_WING}`],
      [page.openSource, "https://sudokupad.app/abcdefgh12"],
      [page.setPuzzle, 7, ["disjoint"]],
      [page.makePuzzle, { size: 7, rules: ["disjoint"], goal: "easy", symmetry: "none", seed: "1" }],
    ];
    for (const [task, ...values] of tasks) {
      tab.act(page.openDialog, null);
      await tab.run(task, ...values);
      const refusal = tab.state.notice || tab.state.dialog.errors.join();
      assert.match(refusal, /^[A-Z“"].{15,}/);
      assert.doesNotMatch(refusal, JARGON);
      assert.equal(tab.grid, PUZZLE);
    }
  });

  test("a puzzle that was begun is resumed, whatever it is called", async () => {
    const tab = await tabWith(`Monday\n${PUZZLE}`);
    await tab.write(2, 4);
    tab.act(page.changeSettings, { startsAutomatic: true });
    for (const text of [X_WING, PUZZLE]) await tab.run(page.openSource, text);
    assert.deepEqual([tab.grid, titlesIn(tab)], [withDigit(PUZZLE, 2, 4), ["", "Monday"]]);
  });

  test("a puzzle that was edited is not resumed for the original", async () => {
    const tab = await tabWith(`${PUZZLE}\ncage 12 r1c1 r1c2 r1c3`);
    tab.act(page.startEditing);
    tab.act(page.commitRules, []);
    tab.act(page.startPlaying);
    await tab.run(page.openSource, `${PUZZLE}\ncage 12 r1c1 r1c2 r1c3`);
    assert.deepEqual(tab.position.shape.rules, ["cage 12 r1c1 r1c2 r1c3"]);
  });

  test("an unsolvable puzzle does not block the rest of its file", async () => {
    const tab = await tabWith([PUZZLE, UNSOLVABLE, X_WING].join("\n"));
    await tab.run(page.submitOpenDialog);
    await tab.run(page.openNextInFile);
    tab.act(page.closeDialog);
    await tab.run(page.openNextInFile);
    assert.equal(tab.grid, X_WING);
  });

  test("our own link opens from a file, and when a mail has wrapped it", async () => {
    const link = `${SITE}${linkTo(PUZZLE).replace("&", "&title=A+long+name&")}`;
    const wrapped = `Try this:\r\n> ${link.match(/.{1,50}/g).join("\r\n> ")}\r\n> 42 people liked it`;
    for (const source of [new File([`${link}\n`], "link.txt"), wrapped]) {
      const tab = await tabWith(source);
      assert.deepEqual([tab.grid, tab.position.title], [PUZZLE, "A long name"]);
    }
  });

  test("a puzzle whose reading was cancelled never takes the board", async () => {
    const tab = await tabWith(PUZZLE);
    page.openSource(tab.app, new File([X_WING], "puzzle.txt"));
    tab.app.runner.cancel();
    await tab.settle();
    assert.equal(tab.grid, PUZZLE);
  });
});

describe("the editor", () => {
  async function editor(side) {
    const tab = await tabWith();
    await tab.run(page.setPuzzle, side);
    return tab;
  }

  async function draw(tab, tool, cells, figures = "") {
    page.takeUpTool(tab.app, tool);
    for (const figure of figures) tab.act(page.typeFigure, figure);
    for (const cell of cells) {
      tab.act(page.select, cell);
      tab.act(page.pick, cell);
      await tab.run(page.finishPicking);
    }
  }

  test("Erase and Undo take back the last given, and one too many is refused", async () => {
    const tab = await editor(4);
    const typed = (...steps) => {
      for (const step of steps) typeof step === "number" ? tab.act(page.typeGiven, step) : tab.act(step);
      return tab.grid;
    };
    assert.equal(typed(1, 2, page.eraseGiven), "1...............");
    assert.equal(typed(2, page.undo, 3), "13..............");
    assert.equal(typed(...Array(13).fill(0), 4, 2), "13.............4");
    assert.equal(typed(page.eraseGiven), "13..............");
  });

  test("a dot replaces the one in its place, and all white dots stays a Kropki rule", async () => {
    const tab = await editor(6);
    page.takeUpTool(tab.app, "all-white-dots");
    await tab.run(page.addDraft);
    await draw(tab, "white-dot", [0, 1]);
    await draw(tab, "white-dot", [6, 7]);
    await draw(tab, "black-dot", [1, 0]);
    assert.deepEqual(tab.position.shape.rules.toSorted(), ["all-white-dots", "black-dot r1c1 r1c2", "white-dot r2c1 r2c2"]);
  });

  test("a double Add, Erase with another tool, and Play make nothing stray and lose nothing", async () => {
    const tab = await editor(4);
    await draw(tab, "cage", [0, 1], "3");
    await Promise.all([page.addDraft(tab.app), page.addDraft(tab.app)]);
    await draw(tab, "thermo", [0]);
    await tab.run(page.eraseInEditor);
    await draw(tab, "cage", [2, 3], "7");
    await tab.run(page.finishSetting);
    assert.deepEqual(tab.position.shape.rules, ["cage 3 r1c1 r1c2", "cage 7 r1c3 r1c4"]);
  });

  test("a refused clue stays to be mended and Undo shortens it, but a refused dot does not jam its tool", async () => {
    const tab = await editor(4);
    await draw(tab, "cage", [0, 1], "39");
    await tab.run(page.takeUpTool, "thermo");
    tab.act(page.takeBack);
    await tab.run(page.showSharing);
    await draw(tab, "black-dot", [4, 15, 8, 9]);
    assert.deepEqual(tab.position.shape.rules, ["cage 3 r1c1 r1c2", "black-dot r3c1 r3c2"]);
  });

  test("a selected clue gets another sum, other cells, and is deleted", async () => {
    const tab = await editor(4);
    await draw(tab, "cage", [0, 1], "3");
    await tab.run(page.addDraft);
    await draw(tab, "select", [1]);
    tab.act(page.typeFigure, "6");
    tab.act(page.redrawClue);
    tab.act(page.pick, 2);
    await tab.run(page.addDraft);
    assert.deepEqual(tab.position.shape.rules, ["cage 6 r1c1 r1c2 r1c3"]);
    await draw(tab, "select", [2]);
    await tab.run(page.eraseInEditor);
    assert.deepEqual(tab.position.shape.rules, []);
  });

  test("the conflict is lit, and otherwise the true candidates and the spare givens show", async () => {
    const tab = await editor(4);
    page.watchPuzzle(tab.app, tab.engine);
    tab.act(page.changeSettings, { showsTrueCandidates: true });
    await draw(tab, "cage", [0, 1], "3");
    await tab.run(page.addDraft);
    assert.match(labelOf(tab, 2), /true candidates 3 4$/);
    page.takeUpTool(tab.app, "givens");
    tab.act(page.select, 2);
    tab.act(page.typeGiven, 1);
    await tab.settle();
    assert.deepEqual([...page.lights(tab.state)].sort(), [[0, "wrong"], [1, "wrong"], [2, "wrong"]]);
    await tab.run(page.openSource, NEARLY_SOLVED);
    tab.act(page.startEditing);
    await tab.settle();
    assert.equal([...page.lights(tab.state).values()].filter((light) => light === "spare").length, 80);
  });

  test("every kind of rule can be selected and changed back into itself", async () => {
    const tab = await tabWith();
    for (const { id, example } of tab.state.catalogue.rules) {
      page.play(tab.app, { position: { ...(await page.positionIn(tab.engine, example)), isSetup: true } });
      await tab.settle();
      const { rules } = tab.position.shape;
      const clue = tab.state.facts.clues.find(({ rule }) => rule === id) ?? tab.state.facts.clues[0];
      page.takeUpClue(tab.app, clue);
      assert.ok(await page.addDraft(tab.app), `${id}: ${tab.state.flash?.text}`);
      assert.deepEqual(tab.position.shape.rules.toSorted(), rules.toSorted(), id);
    }
  });
});

describe("help", () => {
  async function showMove(tab) {
    for (let stage = 0; stage < 4; stage++) await tab.run(page.takeHint);
  }

  test("a hint can be stepped back, and the solution keeps its place", async () => {
    const tab = await tabWith(PUZZLE);
    await showMove(tab);
    tab.act(page.turn, -1);
    assert.match(tab.words, /^Hint 3 of 4/);
    await tab.run(page.walkThrough, "explanation");
    tab.act(page.turnTo, 7);
    tab.act(page.closePanel);
    await tab.write(2, 4);
    await tab.run(page.walkThrough, "explanation");
    assert.match(tab.words, /^Step 7:/);
  });

  test("a drill takes the hint's move, stays through Check and Hint, and leaves digits to go in", async () => {
    const first = await tabWith();
    await first.run(page.startDrill, "xy-wing", { seed: 1 });
    const tab = await first.reloaded();
    assert.equal(tab.state.keypad.mode, "corner");
    await showMove(tab);
    await tab.run(page.takeHint);
    for (const task of [page.checkWork, page.checkWork]) {
      await tab.run(task);
      assert.match(tab.words, /^Right/);
    }
    await tab.run(page.takeHint);
    assert.equal(tab.state.game.drill.technique, "xy-wing");
    assert.equal(tab.state.keypad.mode, "digit");
  });

  test("where a doubtful link gives no hint, its stored solution gives a digit", async () => {
    const tab = await tabWith(sudokuPadLink(".".repeat(81), { rules: "Every frog hops onto a prime digit.", solution: SOLUTION }));
    await tab.run(page.takeHint);
    assert.deepEqual(tab.state.panel.offers, [{ kind: "reveal" }]);
    tab.act(page.revealDigit);
    assert.equal(tab.grid, "5".padEnd(81, "."));
  });

  test("a pencil-mark puzzle is checked by its marks", async () => {
    const tab = await tabWith();
    const cell = TWO_WAYS.indexOf(".");
    const [right, wrong] = page.service.parse(TWO_WAYS).candidates.slice(9 * cell, 9 * cell + 9).replaceAll(".", "");
    await tab.run(page.openSource, `:0000:x:${TWO_WAYS}:${wrong}27:::`);
    await tab.write(cellOf(tab, 2, 7), Number(wrong));
    await tab.run(page.checkWork);
    assert.match(tab.words, new RegExp(`The ${wrong} in r2c7 is wrong`));
    await tab.write(cellOf(tab, 2, 7), Number(right));
    await tab.run(page.checkWork);
    assert.match(tab.words, /^No mistakes/);
  });

  test("under fog, a hidden given takes an entry, and gives nothing away", async () => {
    const tab = await tabWith(sudokuPadLink(PUZZLE, { rules: "Normal sudoku rules apply.", solution: SOLUTION }, { foglight: [[4, 4]] }));
    await tab.write(0, 9);
    assert.equal(labelOf(tab, 0), "9, in fog");
    await tab.write(0, 5);
    assert.equal(labelOf(await tab.reloaded(), 0), "given 5");
    tab.act(page.toggleAutomatic);
    await tab.write(80, 9, "corner");
    await tab.run(page.checkWork);
    assert.match(tab.words, /The candidate 9 is missing from r9c9/);
  });
});

describe("a picture", () => {
  async function reviewing(line, doubtfulMarks = []) {
    const tab = await tabWith(X_WING);
    const position = page.withSquares(await page.positionIn(tab.engine, line), doubtfulMarks, () => ({ corner: 3 }));
    const reading = { position, doubtful: doubtfulMarks, doubtfulMarks, hasOtherMarks: false };
    tab.act(page.showReading, { kind: "picture", corrections: {}, isMarking: false }, reading);
    return { tab, reading };
  }

  test("corrections outlast a new reading, and a reading with no solution", async () => {
    const { tab, reading } = await reviewing(PUZZLE);
    tab.act(page.changeDialog, "picture", { cursor: 2 });
    tab.act(page.correctDigit, 1);
    tab.act(page.showReading, tab.state.dialog, reading);
    await tab.run(page.acceptPicture, false);
    assert.equal(tab.state.dialog.kind, "question");
    tab.act(page.closeDialog);
    assert.equal(tab.state.dialog.corrections[2].given, 1);
  });

  test("doubtful marks are played only if the player confirms them", async () => {
    const { tab } = await reviewing(PUZZLE, [2, 3]);
    tab.act(page.confirmCell);
    await tab.run(page.acceptPicture, false);
    assert.deepEqual([labelOf(tab, 2), labelOf(tab, 3)], ["empty, marks 1 2", "empty"]);
  });
});

describe("stored games", () => {
  test("an export holds every game, and an import overwrites none", async () => {
    const home = await tabWith(`One\n${PUZZLE}`);
    await home.write(2, 4);
    await home.run(page.openSource, `Two\n${X_WING}`);
    const away = await tabWith();
    await away.run(page.openSource, page.backupOf(home.app.games));
    assert.equal(away.state.notice, "Imported 2 games.");
    await away.run(page.openSource, PUZZLE);
    away.act(page.undo);
    await away.write(2, 1);
    await away.run(page.openSource, X_WING);
    await away.write(0, 4);
    const imported = () => page.importBackup(home.app.games, page.backupOf(away.app.games));
    assert.deepEqual([imported(), imported()], [{ added: 2, known: 0, unreadable: 0, unsaved: 0 }, { added: 0, known: 2, unreadable: 0, unsaved: 0 }]);
    assert.deepEqual(titlesIn(home), ["One", "One", "Two"]);
    home.app.keeper.receiveOpenGame();
    assert.equal(home.grid, withDigit(X_WING, 0, 4));
  });

  test("a game that finds no room can still be resumed and exported, and is stored once there is room", async () => {
    const tab = await tabWith(`One\n${PUZZLE}`);
    tab.device.room = 0;
    await tab.write(2, 4);
    assert.match(tab.state.notice, /^Storage is full/);
    for (const text of [X_WING, PUZZLE]) await tab.run(page.openSource, text);
    assert.equal(tab.grid, withDigit(PUZZLE, 2, 4));
    assert.match(page.backupOf(tab.app.games), /entries=004/);
    tab.device.room = Infinity;
    tab.app.games.remove("any");
    assert.equal((await tab.reloaded()).grid, withDigit(PUZZLE, 2, 4));
  });

  test("moves that found no room neither hide nor overwrite another tab's", async () => {
    const first = await tabWith(PUZZLE);
    const second = new Tab(first.device);
    first.device.deliver();
    first.device.room = 0;
    await first.write(2, 4);
    first.device.room = Infinity;
    await second.write(3, 6);
    first.device.deliver();
    const grids = [...second.app.games.each()].map(({ game }) => page.entriesLine(game.position).slice(0, 4));
    assert.deepEqual(grids.sort(), ["...6", "..4."]);
  });

  test("a late write of the clock in one tab does not undo a move in another", async () => {
    const tab = await tabWith(PUZZLE);
    const key = `ninefold.games.${tab.state.game.id}`;
    const before = tab.device.items.get(key);
    await tab.write(2, 4);
    tab.device.items.set(key, before.replace('"seconds":0', '"seconds":15'));
    tab.app.keeper.receive(key);
    assert.equal((await tab.reloaded()).grid, withDigit(PUZZLE, 2, 4));
  });

  test("two tabs agree on the settings, even if both change one at once", async () => {
    const device = new Device();
    const tabs = [new Tab(device), new Tab(device)];
    tabs[0].act(page.changeSettings, { showsTimer: false });
    tabs[1].act(page.changeSettings, { isDigitFirst: true });
    device.deliver();
    for (const { state } of tabs) assert.deepEqual([state.settings.showsTimer, state.settings.isDigitFirst], [false, true]);
  });

  test("My games tells a solved game from a wrong one", async () => {
    const tab = await tabWith(NEARLY_SOLVED);
    await tab.write(0, 5);
    await tab.run(page.openSource, withDigit(SOLUTION, 1, "."));
    await tab.write(1, 9);
    await tab.run(page.showGames);
    assert.deepEqual(tab.state.dialog.rows.map(({ facts }) => facts.status).sort(), ["solved", "wrong"]);
  });
});
