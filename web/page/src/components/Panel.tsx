/** An explanation: a hint, a check, a rating, or a step of the solution. */

import type { VNode } from "preact";

import type { App } from "../app.js";
import { endDrill } from "../state/game.js";
import { startEditing, startPlaying } from "../state/givens.js";
import {
  closePanel,
  makeHintMoves,
  movesShown,
  placeIn,
  putRight,
  turn,
  turnTo,
  walkthroughOf,
  type Shown,
} from "../state/panel.js";
import type { Offer, WalkthroughKind } from "../state/state.js";
import { revealDigit } from "../state/writing.js";
import { startDrill } from "../tasks/drills.js";
import { playAnother } from "../tasks/making.js";
import { openNextInFile } from "../tasks/opening.js";
import { walkThrough } from "../tasks/whole-puzzle.js";
import { useApp, usePageState } from "./context.js";
import { Button, Checkbox, Picture, withValue } from "./controls.js";

const OFFER_LABELS: Readonly<Record<Offer["kind"], string>> = {
  "put-right": "Put it right",
  reveal: "Reveal the selected cell",
  edit: "Edit the puzzle",
  "play-anyway": "Play it anyway",
  "next-puzzle": "Next puzzle",
  "another-drill": "Another drill",
  "play-on": "Play on",
};

function accept(app: App, offer: Offer): void {
  const { store } = app;
  const { restOfFile, game } = store.state;
  switch (offer.kind) {
    case "put-right":
      return store.act(putRight, offer.mistakes);
    case "reveal":
      return store.act(revealDigit);
    case "edit":
      return store.act(startEditing);
    case "play-anyway":
      return store.act(startPlaying);
    case "next-puzzle":
      return restOfFile.length ? openNextInFile(app) : playAnother(app);
    case "another-drill":
      return game.drill && startDrill(app, game.drill.technique);
    case "play-on":
      return store.act(endDrill);
  }
}

function WalkthroughControls({ kind }: { readonly kind: WalkthroughKind }): VNode | null {
  const app = useApp();
  const walkthrough = walkthroughOf(usePageState());
  if (!walkthrough) return null;
  const { screens, at, isFromHere } = walkthrough;
  return (
    <div class="row">
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={screens[at]?.heading}
        min={0}
        max={screens.length - 1}
        value={at}
        onInput={withValue((place) => app.store.act(turnTo, Number(place)))}
      />
      <Checkbox isOn={isFromHere} onSwitch={(isOn) => walkThrough(app, kind, isOn)}>
        Start from my position
      </Checkbox>
    </div>
  );
}

export function Panel({ shown }: { readonly shown: Shown }): VNode {
  const app = useApp();
  const { store } = app;
  const state = usePageState();
  const { panel } = state;
  const place = placeIn(state);
  const offers = (panel?.kind === "words" && panel.offers) || [];
  const hasMoreSteps = panel?.kind === "hint" && movesShown(panel) > 0 && movesShown(panel) < panel.steps.length;
  return (
    <section class="panel" aria-label="Explanation">
      <div class="panel-buttons">
        {place && (
          <Button
            class="quiet"
            isRepeatable
            isAvailable={place.at > 0}
            aria-keyshortcuts="B"
            onPress={() => store.act(turn, -1)}
          >
            Back
          </Button>
        )}
        <Button class="quiet" aria-label="Close" onPress={() => store.act(closePanel)}>
          ✕
        </Button>
      </div>
      <h2>{shown.heading}</h2>
      {offers.length > 0 && (
        <div class="offers">
          {offers.map((offer) => (
            <Button key={offer.kind} class="primary" onPress={() => accept(app, offer)}>
              {OFFER_LABELS[offer.kind]}
            </Button>
          ))}
        </div>
      )}
      {shown.paragraphs.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
      {shown.screen?.legend && <Picture kind="legend" svg={shown.screen.legend} />}
      {hasMoreSteps && (
        <div class="row">
          <Button onPress={() => store.act(makeHintMoves, true)}>Record it in automatic candidates</Button>
        </div>
      )}
      {panel?.kind === "walkthrough" && <WalkthroughControls kind={panel.of} />}
    </section>
  );
}
