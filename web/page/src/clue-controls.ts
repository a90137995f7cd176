/** The editor's controls: which tool is chosen, and how the page looks while it is. */

import { GIVENS, type Tool } from "./clue-tools.js";
import { byId, element } from "./dom.js";
import { game } from "./store.js";

export const list = byId<HTMLSelectElement>("tool");
export const numbers = byId<HTMLInputElement>("clue-numbers");
let clueTools: readonly Tool[] = [];

export const tool = (): Tool => clueTools.find(({ id }) => id === list.value) ?? GIVENS;

export const isDrawing = (): boolean => game().isSetup && tool() !== GIVENS;

/** Adds the tools for clues to the list, under the names of their groups. */
export function offerTools(tools: readonly Tool[]): void {
  clueTools = tools;
  for (const label of new Set(tools.map(({ group }) => group))) {
    const options = tools.filter(({ group }) => group === label).map(({ id, name }) => new Option(name, id));
    list.append(element("optgroup", { label }, ...options));
  }
}

export function drawEditor(): void {
  const { numbers: meaning, hasGroups, help } = tool();
  Object.assign(numbers, { hidden: !meaning, placeholder: meaning });
  byId("next-group").hidden = !hasGroups;
  byId("add-clue").hidden = !isDrawing();
  byId("start").classList.toggle("primary", !isDrawing());
  byId("start").textContent = isDrawing() ? "Play" : "Start playing";
  byId("blank").textContent = isDrawing() ? "0" : "Blank";
  byId("tool-help").textContent = help;
  document.body.classList.toggle("drawing", isDrawing());
}
