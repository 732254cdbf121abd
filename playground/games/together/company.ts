import type { Json } from 'groundplan';
import type { Replica } from 'groundplan/net';
import { Container, Graphics, Text } from 'pixi.js';
import type { Board } from '../../shell/index.js';
import { nameOf } from './guests.js';
import { describeTool, readIntent } from './presence.js';

type ColourOf = (player: string | null) => string;

const LABEL = {
  fontFamily: 'system-ui, sans-serif',
  fontSize: 11,
  fontWeight: 'bold',
  fill: '#ffffff',
} as const;
const RIM = { color: '#ffffff', width: 1.2, join: 'round' } as const;

/** A pointer with a name under it, whose tip is at its origin. */
function createCursor(name: string, colour: string): Container {
  const label = new Text({ text: name, style: LABEL, resolution: 4, x: 15, y: 15 });
  const shape = new Graphics()
    .poly([0, 0, 12, 5, 7, 7, 5, 12])
    .roundRect(10, 13, label.width + 10, label.height + 4, 6)
    .fill(colour)
    .stroke(RIM);
  return new Container({ children: [shape, label] });
}

/** Shows this player's ghost to the others, and theirs here, each with its pointer. */
export function shareGhosts(
  { tool, view, projection, below }: Board,
  replica: Replica,
  colourOf: ColourOf,
): void {
  const guests = new Map<string, { cursor: Container; plot: Graphics }>();

  function show(player: string, data: Json | undefined): void {
    const { cell, pieces } = readIntent(replica, player, data ?? null);
    view.setGhosts(`player ${player}`, pieces, { owner: player, tint: 0xffffff, alpha: 0.5 });
    const { cursor, plot } = guests.get(player) ?? {
      cursor: view.root.addChild(createCursor(nameOf(player), colourOf(player))),
      plot: below.addChild(new Graphics()),
    };
    guests.set(player, { cursor, plot });
    cursor.visible = cell !== undefined;
    if (cell) cursor.position.copyFrom(projection.center(cell));
    plot.clear();
    for (const taken of pieces.flatMap(({ cells }) => cells)) {
      plot.poly(projection.outline(taken)).fill({ color: colourOf(player), alpha: 0.5 });
    }
  }

  tool.subscribe((state) => replica.setPresence(describeTool(state)));
  replica.on('presence', ({ player, data }) => show(player, data));
  for (const [player, data] of replica.presence()) show(player, data);
}

/** Puts a dot of its owner's colour on each building. Gives the function that redraws them if need be. */
export function markOwners({ world, projection, above }: Board, colourOf: ColourOf): () => void {
  const dots = above.addChild(new Graphics());
  let isStale = true;
  for (const type of ['added', 'changed', 'removed'] as const) {
    world.on(type, () => {
      isStale = true;
    });
  }
  return () => {
    if (!isStale) return;
    isStale = false;
    dots.clear();
    for (const { cells, at, owner } of world.buildings()) {
      const { x, y } = projection.corner(cells[0] ?? at);
      dots
        .circle(x + 6, y + 6, 3.2)
        .fill(colourOf(owner))
        .stroke(RIM);
    }
  };
}
