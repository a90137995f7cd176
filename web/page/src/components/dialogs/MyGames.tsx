/** The list of saved games. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { clockText } from "../../model/game.js";
import { digitIn, type Position } from "../../model/position.js";
import { unknownFacts } from "../../state/initial.js";
import { emptyCount, seenSquares } from "../../state/seen.js";
import type { Facts, GameRow, GamesDialog } from "../../state/state.js";
import { exportGames, importGamesFrom, resumeRow, toggleDeleted } from "../../tasks/library.js";
import { measuresOf } from "../Board.js";
import { useApp, usePageState } from "../context.js";
import { Button, FileButton } from "../controls.js";
import { Frame } from "./Frame.js";

const OUTCOMES: Readonly<Record<Facts["status"], string>> = {
  open: "",
  solved: "Solved",
  wrong: "Full, with mistakes",
  full: "Full, unchecked",
};

/** The clues come as an image, since the ids within several SVGs on one page would clash. */
function Thumbnail({ position, facts }: { readonly position: Position; readonly facts: Facts }): VNode {
  const { shape } = position;
  return (
    <div class="thumbnail" aria-hidden="true" style={measuresOf(shape)}>
      {facts.overlay && <img alt="" src={`data:image/svg+xml,${encodeURIComponent(facts.overlay)}`} />}
      {shape.isBare && <div class="boxes" />}
      {seenSquares(position, facts).map((square, cell) => (
        <i key={cell} data-given={square.given > 0 || undefined}>
          {shape.symbolOf(digitIn(square))}
        </i>
      ))}
    </div>
  );
}

function progressOf(position: Position, facts: Facts): string {
  if (position.isSetup) return "Being set";
  const empty = emptyCount(position, facts);
  return OUTCOMES[facts.status] || (empty ? `${empty} to go` : "Full");
}

function Row({ row, isOpen }: { readonly row: GameRow; readonly isOpen: boolean }): VNode {
  const app = useApp();
  const { id, summary, deleted } = row;
  const isDeleted = deleted !== undefined;
  const deleter = <Button onPress={() => toggleDeleted(app, row)}>{isDeleted ? "Bring back" : "Delete"}</Button>;
  if (!summary) {
    return (
      <li>
        <div>
          <p>A game that is damaged, or from a newer version of this page.</p>
          <div class="row">{deleter}</div>
        </div>
      </li>
    );
  }
  const { position, level, seconds, played } = summary;
  const facts = row.facts ?? unknownFacts(position.shape);
  const details = [
    level,
    progressOf(position, facts),
    clockText(seconds),
    isOpen ? "On the board" : new Date(played).toLocaleDateString(),
  ];
  return (
    <li data-deleted={isDeleted || undefined}>
      <Thumbnail position={position} facts={facts} />
      <div>
        <h3>{position.title || "Sudoku"}</h3>
        <p class="faint">{details.filter(Boolean).join(" · ")}</p>
        <div class="row">
          <Button isAvailable={!isDeleted} onPress={() => resumeRow(app, id)}>
            Resume
          </Button>
          {deleter}
        </div>
      </div>
    </li>
  );
}

/** Hundreds of small boards are not drawn again when one of them changes. */
function KeptRow(props: { readonly row: GameRow; readonly isOpen: boolean }): VNode {
  return useMemo(() => <Row {...props} />, [props.row, props.isOpen]);
}

export function MyGames({ dialog: { rows, isPersistent } }: { readonly dialog: GamesDialog }): VNode {
  const app = useApp();
  const { game } = usePageState();
  const buttons = (
    <>
      <Button onPress={() => exportGames(app)}>Export all</Button>
      <FileButton onFile={(file) => importGamesFrom(app, file)}>Import</FileButton>
    </>
  );
  return (
    <Frame heading="My games" buttons={buttons}>
      <p class="faint">
        {isPersistent
          ? "This browser has promised to keep your games. Export all writes them to one file, for another device."
          : "A browser may delete its games, Safari after a week away. Export all keeps them safe in one file."}
      </p>
      <ul class="games">
        {rows.map((row) => (
          <KeptRow key={row.id} row={row} isOpen={row.id === game.id} />
        ))}
      </ul>
    </Frame>
  );
}
