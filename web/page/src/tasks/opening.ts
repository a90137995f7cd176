/** Opening a puzzle that is pasted, dropped, chosen as a file or followed as a link. */

import type { PuzzleRecord, ReadOptions } from "ninefold";

import type { App } from "../app.js";
import type { FileContents } from "../engine/service.js";
import { Damaged } from "../model/damage.js";
import { decode, fragmentsIn } from "../model/link.js";
import type { Position } from "../model/position.js";
import { sentence } from "../model/words.js";
import { isPicture } from "../picture/pixels.js";
import { EMPTY_OPEN_DIALOG, dialogOf, openDialog } from "../state/dialogs.js";
import { keepRestOfFile } from "../state/game.js";
import type { OpenDialog } from "../state/state.js";
import { isBackup } from "../stored/backup.js";
import { admit } from "./admitting.js";
import { importGames } from "./library.js";
import { openPicture } from "./picture.js";
import { SECONDS_TO_JUDGE, positionIn } from "./positions.js";
import type { Job } from "./runner.js";

const MOST_MEGABYTES = 10;
/** A longer text would make the dialog's field slow. */
const LONGEST_SHOWN_TEXT = 100_000;
const MOST_KEPT_RECORDS = 1000;
const SECONDS_UNCHECKED = 0.05;

/** How to read a text again, once the player has answered a refusal. */
type Reader = Pick<ReadOptions, "classic" | "column" | "timeLimit">;

function offer({ store }: App, source: string | File, found: Partial<OpenDialog>): void {
  const text = typeof source === "string" && source.length < LONGEST_SHOWN_TEXT ? source : "";
  store.act(openDialog, { ...EMPTY_OPEN_DIALOG, text, source, ...found });
}

function refusalOf({ line, problem, mayBeClassic }: FileContents["errors"][number]): string {
  const words = sentence(line === null ? problem : `line ${line}: ${problem}`);
  return mayBeClassic ? `${words} Write them under the grid, or open it as classic Sudoku.` : words;
}

function linkedPosition(fragment: string): Position {
  try {
    return decode(fragment);
  } catch (error) {
    throw error instanceof Damaged ? new Error(`this link could not be opened: it ${error.message}`) : error;
  }
}

async function admitRecord(app: App, job: Job, records: readonly PuzzleRecord[], index: number): Promise<void> {
  const { puzzle, title, format, warning } = records[index] as PuzzleRecord;
  const read = await positionIn(job, puzzle, title ?? "");
  const isAutomatic = read.isAutomatic || format === "marks" || format === "sukaku";
  const restOfFile = records.slice(index + 1, index + 1 + MOST_KEPT_RECORDS);
  const told = warning && !read.shape.isDoubtful ? sentence(warning) : undefined;
  await admit(app, job, { position: { ...read, isAutomatic }, restOfFile, warning: told });
}

function openRecord(app: App, records: readonly PuzzleRecord[], index: number): void {
  app.runner.run("Reading", (job) => admitRecord(app, job, records, index));
}

/** The puzzle leaves the list whatever becomes of it, so that a bad one cannot block the rest. */
export function openNextInFile(app: App, records = app.store.state.restOfFile): void {
  if (records.length === 0) return;
  if (records === app.store.state.restOfFile) app.store.act(keepRestOfFile, records.slice(1));
  openRecord(app, records, 0);
}

async function read(app: App, job: Job, source: string | File, reader: Reader): Promise<void> {
  const text = typeof source === "string" ? source : await job.wait(source.text());
  if (isBackup(text)) return importGames(app, text);
  const fragments = new Set(fragmentsIn(text));
  if (fragments.size > 1)
    return offer(app, source, { errors: [`That has ${fragments.size} links to this page. Paste one at a time.`] });
  const [fragment] = fragments;
  if (fragment !== undefined) return admit(app, job, { position: linkedPosition(fragment) });

  // The engine takes a file's bytes, since it knows more encodings than one.
  const contents = typeof source === "string" ? source : await job.wait(source.arrayBuffer());
  const unchecked = (): void => openSource(app, source, { ...reader, timeLimit: SECONDS_UNCHECKED });
  job.stage("Reading", reader.timeLimit ? undefined : { label: "Open it unchecked", action: unchecked });
  const { records, errors } = await job.call("readAll", contents, { timeLimit: SECONDS_TO_JUDGE, ...reader });
  if (records.length === 1 && errors.length === 0) return admitRecord(app, job, records, 0);
  offer(app, source, {
    records,
    errors: errors.map(refusalOf),
    mayBeClassic: errors.some(({ mayBeClassic }) => mayBeClassic),
    columns: errors.find(({ columns }) => columns.length > 0)?.columns ?? [],
  });
}

export function openSource(app: App, source: string | File, reader: Reader = {}): void {
  if (typeof source !== "string" && isPicture(source)) return openPicture(app, source);
  const size = typeof source === "string" ? source.length : source.size;
  if (size > MOST_MEGABYTES * 1e6)
    return offer(app, "", {
      errors: [`This page opens at most ${MOST_MEGABYTES} MB. Split the file into smaller ones.`],
    });
  app.runner.run("Reading", (job) => read(app, job, source, reader));
}

/** Opens the chosen one of a file's puzzles, or else what was typed. */
export function submitOpenDialog(app: App): void {
  const dialog = dialogOf(app.store.state, "open");
  if (!dialog) return;
  const index = Number(dialog.number) - 1;
  if (index in dialog.records) openRecord(app, dialog.records, index);
  else openSource(app, dialog.text);
}

/** Takes what is pasted or dropped. Says whether it did. */
export function openTransfer(app: App, transfer: DataTransfer | null, leavesText: boolean): boolean {
  const words = transfer?.getData("text/plain");
  const file = transfer?.files[0];
  // A spreadsheet puts a picture of the cells beside their text, and a browser an address beside a picture.
  const source = file && !words?.includes("\t") && isPicture(file) ? file : words || file;
  if (!source || (typeof source === "string" && leavesText)) return false;
  openSource(app, source);
  return true;
}

/** Opens the position in the page's address, if there is one. */
export function followLink(app: App): void {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  // A reload must not open the link again, over the moves made since. But it may try again where the link did not open.
  const forgetLink = (): void => history.replaceState(null, "", location.href.split("#")[0]);
  app.runner.run("Reading the link", async (job) => {
    await admit(app, job, { position: linkedPosition(fragment) }, { isShared: true, onSkip: forgetLink });
    forgetLink();
  });
}
