/** Giving out links, and following them. */

import { byId, showDialog } from "./dom.js";
import { quick } from "./engine.js";
import { givensLine } from "./game.js";
import { encode } from "./stored/link.js";
import { gameFromLink, play } from "./loading.js";
import { notify } from "./messages.js";
import { game } from "./store.js";

const link = byId<HTMLInputElement>("share-link");

/** Only for a puzzle with rules or a presentation, all of which that notation has. */
async function offerPadLink(): Promise<void> {
  byId("share-pad-label").hidden = true;
  if (game().shape.isBare) return;
  const address = await quick.call("convert", givensLine(game()), "fpuzzles", { title: game().title || undefined }).catch(() => "");
  byId<HTMLInputElement>("share-pad").value = address;
  byId("share-pad-label").hidden = !address;
}

export function prepareSharing(): void {
  byId("share").onclick = () => {
    link.value = Object.assign(new URL(location.href), { hash: encode(game()) }).href;
    byId<HTMLInputElement>("share-line").value = givensLine(game());
    void offerPadLink();
    byId("share-local").hidden = location.protocol !== "file:";
    byId("share-result").textContent = "";
    showDialog("share-dialog");
    link.select();
  };
  byId("share-copy").onclick = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      byId("share-result").textContent = "Copied.";
    } catch {
      byId("share-result").textContent = "The link is selected: copy it by hand.";
    }
  };
}

export function followLink(): void {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  try {
    play(gameFromLink(fragment));
    // Or else a reload would open the link again, over the moves made since.
    history.replaceState(null, "", location.href.slice(0, -location.hash.length));
  } catch (error) {
    notify((error as Error).message);
  }
}
