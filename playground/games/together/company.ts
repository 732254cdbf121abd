import type { Cell, Json } from 'groundplan';
import type { Replica } from 'groundplan/net';
import { Container, Graphics, Text } from 'pixi.js';
import type { Board } from '../../shell/index.js';
import { nameOf } from './guests.js';
import { describeTool, readIntent } from './presence.js';

/** A pointer with a name under it, whose tip is at its origin. */
function createCursor(name: string, colour: string): Container {
  const style = {
    fontFamily: 'system-ui, sans-serif',
    fontSize: 11,
    fontWeight: 'bold',
    fill: '#ffffff',
  } as const;
  const label = new Text({ text: name, style, resolution: 4, x: 15, y: 15 });
  const shape = new Graphics()
    .poly([0, 0, 12, 5, 7, 7, 5, 12])
    .roundRect(10, 13, label.width + 10, label.height + 4, 6)
    .fill(colour)
    .stroke({ color: '#ffffff', width: 1.2, join: 'round' });
  return new Container({ children: [shape, label] });
}

/** Shows this player's ghost to the others, and theirs here, with their pointers and who owns what. */
export function showCompany(
  board: Board,
  replica: Replica,
  colourOf: (player: string | null) => string,
  wake: () => void,
): void {
  const { tool, view, projection } = board;
  const cursors = new Map<string, Container>();
  const plots = board.below.addChild(new Graphics());

  function point(player: string, cell: Cell | undefined): void {
    const cursor = cursors.get(player) ?? view.root.addChild(createCursor(nameOf(player), colourOf(player)));
    cursors.set(player, cursor);
    cursor.visible = cell !== undefined;
    if (cell) cursor.position.copyFrom(projection.centre(cell));
  }

  function show(player: string, data: Json | undefined): void {
    const { cell, pieces } = readIntent(replica, player, data ?? null);
    view.setGhosts(`player ${player}`, pieces, { owner: player, tint: 0xffffff, alpha: 0.6 });
    point(player, cell);
    wake();
  }

  let isQueued = false;
  /** One drag adds many buildings, and needs one redraw. */
  function markOwners(): void {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      plots.clear();
      for (const { cells, owner } of replica.buildings()) {
        for (const cell of cells) plots.poly(projection.outline(cell));
        plots.fill({ color: colourOf(owner), alpha: 0.45 });
      }
    });
  }

  tool.subscribe((state) => replica.setPresence(describeTool(state)));
  replica.on('presence', ({ player, data }) => show(player, data));
  for (const [player, data] of replica.presence()) show(player, data);
  for (const type of ['added', 'changed', 'removed'] as const) replica.on(type, markOwners);
  markOwners();
}
