import {
  type Cell,
  isOnMap,
  type Json,
  type Piece,
  type PlaceCommand,
  type ToolState,
  type World,
} from 'groundplan';

/** A longer drag is shown in part, since a presence must be small. */
const MOST_PIECES = 100;

/** Where another player points, and what they are about to build. */
export interface Intent {
  readonly cell: Cell | undefined;
  readonly pieces: readonly Piece[];
}

/** What the other players are told of a tool. */
export function describeTool({ cell, ghost }: ToolState): Json {
  if (!cell) return null;
  const pieces = ghost.filter(({ action }) => action === 'place').slice(-MOST_PIECES);
  return {
    cell: [cell.x, cell.y],
    pieces: pieces.map(({ kind, at, rotation, mirrored }) => [kind, at.x, at.y, rotation, mirrored]),
  };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Reads what another client sent. The world's own preview checks it, and works out the pieces. */
export function readIntent(world: World, player: string, data: Json): Intent {
  const sent = (data ?? {}) as { cell?: unknown; pieces?: unknown };
  const [x, y] = listOf(sent.cell);
  const cell = { x, y } as Cell;
  const commands = listOf(sent.pieces)
    .slice(0, MOST_PIECES)
    .map(listOf)
    .map(
      ([kind, x, y, rotation, mirrored]) =>
        ({ type: 'place', kind, at: { x, y }, rotation, mirrored }) as PlaceCommand,
    );
  return {
    cell: Number.isInteger(x) && Number.isInteger(y) && isOnMap(world, cell) ? cell : undefined,
    pieces:
      commands.length > 0 ? world.preview(player, { type: 'batch', commands, partial: true }).pieces : [],
  };
}
