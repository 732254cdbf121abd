import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { HOST } from '../../kernel/report.js';
import type { Cell, Rect } from '../../space/cell.js';
import { type Area, areaProblem, countCells, forEachIndex } from './areas.js';
import { Land, type TerrainFields } from './land.js';
import { landSection, numbers } from './section.js';
import { declareLand, type TerrainEvent, type ZoneEvent } from './state.js';

/** Changes the terrain of a cell or a block. Whatever stands there stays. `HOST` only. */
export interface SetTerrainCommand {
  readonly type: 'set-terrain';
  readonly at: Cell | Rect;
  readonly terrain: string;
}

/** Takes cells out of a zone, then puts others in. A new name makes a new zone. `HOST` only. */
export interface SetZoneCommand {
  readonly type: 'set-zone';
  readonly zone: string;
  readonly add?: readonly (Cell | Rect)[];
  readonly remove?: readonly (Cell | Rect)[];
}

const terrainFields: s.Fields<TerrainFields> = {
  name: s.optional(s.text),
  buildable: s.optional(s.flag),
  walkable: s.optional(s.flag),
  properties: s.optional(s.jsonObject),
};

export const area: s.Schema<Area> = s.list(s.cellOrRect);

function defineCommands({ commands, names, board, tx, meter }: Core, land: Land): void {
  commands.define<SetTerrainCommand>({
    type: 'set-terrain',
    hostOnly: true,
    fields: { at: s.cellOrRect, terrain: names.terrain },
    handle({ at, terrain }) {
      const problem = areaProblem(board, [at]);
      if (problem) return tx.raise(problem);
      const { index: wanted } = land.terrain(terrain);
      // Within a player's command, each cell also takes a place in an undo step.
      if ('width' in at)
        meter.spend(at.width * at.height * (tx.sender === HOST ? WORK.visit : WORK.building));
      else if (land.terrainAt(at).index === wanted) return;
      forEachIndex(board, [at], (index) => {
        if (land.cells.get(index) !== wanted) land.setTerrain(board.cellOf(index), wanted);
      });
      // A block is announced even if nothing changed, which would otherwise tell of unexplored ground.
      tx.emit<TerrainEvent>({ type: 'terrain', at: { ...at }, terrain });
    },
  });

  function repaint(zone: string, parts: Area, inside: boolean): Cell[] {
    const paint = land.zonePainter(zone, inside);
    const changed: Cell[] = [];
    forEachIndex(board, parts, (index) => {
      if (!paint(index)) return;
      changed.push(board.cellOf(index));
      for (const react of land.reactions) react(board.cellOf(index), 'zones');
    });
    return changed;
  }

  commands.define<SetZoneCommand>({
    type: 'set-zone',
    hostOnly: true,
    fields: { zone: s.name, add: s.optional(area), remove: s.optional(area) },
    handle({ zone, add = [], remove = [] }) {
      const problem = areaProblem(board, [...add, ...remove]);
      if (problem) return tx.raise(problem);
      meter.spend(countCells(board, [...add, ...remove]) * WORK.glance);
      const removed = repaint(zone, remove, false);
      const added = repaint(zone, add, true);
      if (added.length + removed.length > 0) tx.emit<ZoneEvent>({ type: 'zone', zone, added, removed });
    },
  });
}

export const terrainFeature: Feature<Land> = {
  name: 'terrain',
  fields: () => ({
    terrain: terrainFields,
    map: { zones: s.optional(s.record(s.name, area)), heights: s.optional(s.list(numbers)) },
  }),
  install(core) {
    const land = new Land(core);
    declareLand(core, land);
    defineCommands(core, land);
    core.state.addSection(landSection(core, land));
    return land;
  },
};
