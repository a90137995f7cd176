/** Opening a puzzle that is pasted, dropped, chosen as a file, photographed, or to be typed. */

import type { PuzzleRecord } from "ninefold";

import { byId, showDialog } from "./dom.js";
import { openRecord, playIfSolvable } from "./file-list.js";
import { gameFromLink } from "./loading.js";
import { sentence } from "./messages.js";
import { openPicture } from "./picture/open.js";
import { isPicture } from "./picture/pixels.js";
import { fragmentOf } from "./stored/link.js";
import { cancelTask, runTask } from "./task.js";

const MOST_MEGABYTES = 10;
const MOST_ERRORS = 5;
const MOST_LISTED = 500;

const dialog = byId<HTMLDialogElement>("open-dialog");
const text = byId<HTMLTextAreaElement>("open-text");
const number = byId<HTMLInputElement>("open-number");
const list = byId<HTMLSelectElement>("open-list");

/** The puzzles from which the player has yet to choose. */
let choices: PuzzleRecord[] = [];

/** `readAsClassic` is given where a title or a field names a variant, which the player may deny. */
function offer(records: PuzzleRecord[], errors: string[], readAsClassic?: () => void): void {
  choices = records;
  Object.assign(byId("open-classic"), { hidden: !readAsClassic, onclick: readAsClassic });
  const more = errors.length > MOST_ERRORS ? [`And ${errors.length - MOST_ERRORS} more.`] : [];
  byId("open-errors").textContent = [...errors.slice(0, MOST_ERRORS).map(sentence), ...more].join("\n");
  byId("open-count").textContent = `Which puzzle? ${records.length} could be read`;
  byId("open-choice").hidden = number.disabled = records.length === 0;
  Object.assign(number, { max: String(records.length), value: "1", required: true });
  listChoices();
  showDialog("open-dialog");
  if (records.length) list.focus();
}

/** The list holds a stretch of the file around the chosen number, since a file may have thousands. */
function listChoices(): void {
  const first = Math.max(0, (number.valueAsNumber || 1) - MOST_LISTED / 2);
  const option = ({ title, line, puzzle }: PuzzleRecord, at: number): HTMLOptionElement =>
    new Option(`${first + at + 1}. ${title ?? `Line ${line}`}: ${puzzle.slice(0, 18)}…`, String(first + at + 1));
  list.replaceChildren(...choices.slice(first, first + MOST_LISTED).map(option));
  list.value = number.value;
}

function openSource(source: string | File, classic = false): void {
  if (typeof source !== "string" && isPicture(source)) return openPicture(source);
  if ((typeof source === "string" ? source.length : source.size) > MOST_MEGABYTES * 1e6) {
    return offer([], [`this page opens at most ${MOST_MEGABYTES} MB; the command line has no limit`]);
  }
  const fragment = typeof source === "string" ? fragmentOf(source) : undefined;
  if (fragment !== undefined) {
    try {
      const game = gameFromLink(fragment);
      return void runTask("Reading", (engine) => playIfSolvable(engine, game));
    } catch (error) {
      return offer([], [(error as Error).message]);
    }
  }
  void runTask("Reading", async (engine) => {
    const contents = typeof source === "string" ? source : await source.arrayBuffer();
    const { records, errors, mayBeClassic } = await engine.call("readAll", contents, classic);
    if (records.length === 1 && errors.length === 0) openRecord(records, 0);
    else offer(records, errors, mayBeClassic ? () => openSource(source, true) : undefined);
  });
}

function openTransfer(event: Event, transfer: DataTransfer | null): void {
  // A spreadsheet puts a picture of the cells beside their text, and a browser an address beside a picture.
  const [words, file] = [transfer?.getData("text/plain"), transfer?.files[0]];
  const source = file && !words?.includes("\t") && isPicture(file) ? file : words || file;
  const isForField = typeof source === "string" && document.querySelector("dialog[open]");
  if (!source || isForField) return;
  event.preventDefault();
  text.value = typeof source === "string" && source.length < 1e5 ? source : "";
  openSource(source);
}

export function prepareOpening(): void {
  byId("open").onclick = () => {
    offer([], []);
    text.select();
  };
  text.oninput = () => offer([], []);
  dialog.oncancel = cancelTask;
  byId("open-form").onsubmit = (event) => {
    event.preventDefault();
    if (number.valueAsNumber - 1 in choices) openRecord(choices, number.valueAsNumber - 1);
    else openSource(text.value);
  };
  for (const [opener, chooser] of [["open-choose", "open-file"], ["open-camera", "open-photo"]] as const) {
    const input = byId<HTMLInputElement>(chooser);
    byId(opener).onclick = () => input.click();
    input.onchange = () => {
      text.value = "";
      if (input.files?.[0]) openSource(input.files[0]);
      input.value = "";
    };
  }
  number.oninput = listChoices;
  list.onchange = () => (number.value = list.value);
  list.ondblclick = () => byId("open-submit").click();
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
