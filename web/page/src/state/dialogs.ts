/** Actions that open, change and close the dialogs, and change the settings. */

import type { Settings } from "../model/settings.js";
import { CLASSIC } from "../model/shape.js";
import { saveDetails } from "./givens.js";
import type { Catalogue, Dialog, OpenDialog, State } from "./state.js";

export type DialogOf<Kind extends Dialog["kind"]> = Extract<Dialog, { kind: Kind }>;

export const EMPTY_OPEN_DIALOG: OpenDialog = {
  kind: "open",
  text: "",
  source: "",
  records: [],
  number: "1",
  errors: [],
  mayBeClassic: false,
  columns: [],
};

export function dialogOf<Kind extends Dialog["kind"]>({ dialog }: State, kind: Kind): DialogOf<Kind> | undefined {
  return dialog?.kind === kind ? (dialog as DialogOf<Kind>) : undefined;
}

/** A notice from before would seem to be about the dialog. */
export const openDialog = (state: State, dialog: Dialog | null): State => ({ ...state, dialog, notice: "" });

/** It does nothing once the player has left that dialog. */
export function changeDialog<Kind extends Dialog["kind"]>(
  state: State,
  kind: Kind,
  change: Partial<DialogOf<Kind>>,
): State {
  const dialog = dialogOf(state, kind);
  return dialog ? { ...state, dialog: { ...dialog, ...change } } : state;
}

/** However a dialog is left, nothing is lost: details are saved, and a question goes back to where it came from. */
export function closeDialog(state: State): State {
  const { dialog } = state;
  if (dialog?.kind === "question") return openDialog(state, dialog.from);
  return openDialog(dialog?.kind === "details" ? saveDetails(state, dialog) : state, null);
}

export function openNewDialog(state: State): State {
  const { level, symmetry } = state.settings;
  return openDialog(state, {
    kind: "new",
    size: CLASSIC.side,
    rules: [],
    goal: level,
    isDrill: false,
    symmetry,
    seed: "",
  });
}

export function changeSettings(state: State, change: Partial<Settings>): State {
  const settings = { ...state.settings, ...change };
  return { ...state, settings, keypad: settings.isDigitFirst ? state.keypad : { ...state.keypad, armed: 0 } };
}

export const takeCatalogue = (state: State, catalogue: Catalogue): State => ({ ...state, catalogue });
