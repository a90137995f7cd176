// Thousands of random actions in two tabs. Undo always restores what was seen, and nothing that a player wrote is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PUZZLE, SOLUTION, sudokuPadLink } from "./common.mjs";
import { Device, Tab, page, tabWith } from "./headless.mjs";

const ACTIONS_PER_SEED = 1500;

const PUZZLES = [
  PUZZLE,
  ".26...5..........5..5.43.....2..15..",
  "1...\n....\n....\n...4\ncage 3 r1c1 r1c2\nthermo r4c1 r4c2 r4c3",
  sudokuPadLink(PUZZLE, { title: "Mist", rules: "Normal sudoku rules apply.", solution: SOLUTION }, { foglight: [[0, 2]] }),
];

/** Mulberry32. */
function randomBelow(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
}

/** Things that a player does within one game, some listed twice to be done more often. */
function movesOf(tab, below) {
  const { shape, isSetup } = tab.position;
  const cell = () => below(shape.cells.length);
  const digit = () => 1 + below(shape.side);
  const select = () => tab.act(page.select, cell(), below(4) === 0);
  if (isSetup) {
    const drawThermo = async () => {
      const first = below(shape.cells.length - shape.side);
      page.takeUpTool(tab.app, "thermo");
      for (const picked of [first, first + shape.side]) tab.act(page.pick, picked);
      await page.addDraft(tab.app);
    };
    return [select, () => tab.act(page.typeGiven, digit()), () => tab.act(page.eraseGiven), drawThermo, () => tab.act(page.startPlaying)];
  }
  const write = (mode) => () => {
    select();
    tab.act(page.write, digit(), mode);
  };
  const rarely = (action) => () => below(5) === 0 && tab.act(action);
  return [
    ...["digit", "digit", "corner", "corner", "centre", "color"].map(write),
    () => tab.act(page.erase),
    () => tab.act(page.toggleAutomatic),
    () => tab.act(page.changeKeypad, { colorTarget: below(2) * digit() }),
    () => tab.act(page.tick, 1 + below(20)),
    rarely(page.restart),
    rarely(page.startEditing),
  ];
}

const seen = (tab) => `${tab.position.isAutomatic} ${tab.position.isSetup} ${tab.position.shape.rules}\n${tab.board}`;
const textOf = (tab) => page.currentText(tab.state.game.history);

/** Makes a move. If it changed anything, undo must bring back what was seen before it, and redo what was seen after. */
async function moveAndUndo(tab, below) {
  const before = { seen: seen(tab), text: textOf(tab) };
  const moves = movesOf(tab, below);
  await moves[below(moves.length)]();
  await tab.settle();
  if (textOf(tab) === before.text) return;
  const after = seen(tab);
  tab.act(page.undo);
  await tab.settle();
  assert.equal(seen(tab), before.seen);
  assert.equal(textOf(tab), before.text);
  tab.act(page.redo);
  await tab.settle();
  assert.equal(seen(tab), after);
}

function assertStored(tab) {
  const { id, history } = tab.state.game;
  assert.ok(page.isSameHistory(tab.app.games.find(id).game.history, history), "what the tab shows is what is stored");
}

/** Both tabs move before either hears of the other. */
async function moveAtOnce(tabs, below) {
  const written = [];
  for (const tab of tabs) {
    const moves = movesOf(tab, below);
    const { revision } = tab.state.game;
    await moves[below(moves.length)]();
    if (tab.state.game.revision === revision + 1) written.push(textOf(tab));
  }
  tabs[0].device.deliver();
  const stored = [...tabs[0].app.games.each()].map(({ game }) => page.currentText(game.history));
  for (const text of written) assert.ok(stored.includes(text), "a move of each tab is kept");
}

for (const seed of [1, 2]) {
  test(`${ACTIONS_PER_SEED} random actions with undo, reloads and two tabs, from seed ${seed}`, async () => {
    const below = randomBelow(seed);
    const device = new Device();
    const tabs = [await tabWith(PUZZLE, device), new Tab(device)];
    /** The last position of each game that was ever on a board. */
    const latest = new Map();
    for (let action = 0; action < ACTIONS_PER_SEED; action++) {
      const index = below(2);
      const tab = tabs[index];
      await tab.settle();
      const choice = below(100);
      if (choice < 65) {
        await moveAndUndo(tab, below);
      } else if (choice < 83) {
        tab.act(below(3) ? page.undo : page.redo);
      } else if (choice < 88) {
        const before = { seen: seen(tab), history: tab.state.game.history };
        tabs[index] = await tab.reloaded();
        assert.equal(seen(tabs[index]), before.seen);
        assert.ok(page.isSameHistory(tabs[index].state.game.history, before.history));
      } else if (choice < 91) {
        await tab.run(page.openSource, PUZZLES[below(PUZZLES.length)]);
        if (tab.state.dialog) page.play(tab.app, tab.state.dialog.arrival);
      } else if (choice < 95) {
        page.resumeRow(tab.app, tabs[1 - index].state.game.id);
      } else {
        await moveAtOnce(tabs, below);
      }
      device.deliver();
      for (const open of tabs) {
        assertStored(open);
        latest.set(open.state.game.id, textOf(open));
      }
    }
    const stored = new Map([...tabs[0].app.games.each()].map(({ game }) => [game.id, page.currentText(game.history)]));
    assert.deepEqual(stored, latest);
    assert.ok(latest.size > PUZZLES.length, "some moves crossed, and were kept in copies");
  });
}
