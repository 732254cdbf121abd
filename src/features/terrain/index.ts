import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import type { Cell, Rect } from '../../space/cell.js';
import {
  addRun,
  cellsOfRuns,
  countInRuns,
  defineCells,
  forEachRow,
  type Runs,
} from '../../space/cell-runs.js';
import { type Area, areaProblem, boxOnBoard, spendOnArea } from './areas.js';
import { Land, type TerrainFields } from './land.js';
import { landSection, numbers } from './section.js';
import { declareLand, type TerrainEvent, type ZoneEvent } from './state.js';

/**
 * Changes the terrain of a cell or a block of the ground, whatever its `z`. Whatever stands there stays, unless a
 * standing rule breaks. `HOST` only.
 */
export interface SetTerrainCommand {
  readonly type: 'set-terrain';
  /** A cell, or a block of cells. */
  readonly at: Cell | Rect;
  /** The name of a terrain in the catalog. */
  readonly terrain: string;
}

/** Takes cells out of a zone, then puts others in. A new name makes a new zone. `HOST` only. */
export interface SetZoneCommand {
  readonly type: 'set-zone';
  /** The zone's name. */
  readonly zone: string;
  /** The cells and blocks that join it. */
  readonly add?: readonly (Cell | Rect)[];
  /** The cells and blocks that leave it. */
  readonly remove?: readonly (Cell | Rect)[];
}

const terrainFields: s.Fields<TerrainFields> = {
  name: s.optional(s.text),
  buildable: s.optional(s.flag),
  walkable: s.optional(s.flag),
  properties: s.optional(s.jsonObject),
};

export const area: s.Schema<Area> = s.list(s.cellOrRect);

function defineCommands(core: Core, land: Land): void {
  const { commands, names, board, tx } = core;
  commands.define<SetTerrainCommand>({
    type: 'set-terrain',
    hostOnly: true,
    fields: { at: s.cellOrRect, terrain: names.terrain },
    handle({ at, terrain }) {
      const problem = areaProblem(board, [at]);
      if (problem) return tx.raise(problem);
      const { index: wanted } = land.terrain(terrain);
      if ('width' in at) spendOnArea(core, [at]);
      else if (land.terrainAt(at).index === wanted) return;
      land.setTerrain(boxOnBoard(board, at), wanted);
      const { z: _storey, ...ground } = at;
      // A block is announced even if nothing changed, which would otherwise tell of unexplored ground.
      tx.emit<TerrainEvent>({ type: 'terrain', at: ground, terrain });
    },
  });

  /** Gives the cells that changed. */
  function repaint(zone: string, parts: Area, inside: boolean): Runs {
    const changed: Runs = [];
    let hasChanged = false;
    const paint = land.zonePainter(zone, inside, (start, end) => {
      addRun(changed, start, end);
      hasChanged = true;
    });
    for (const part of parts) {
      const box = boxOnBoard(board, part);
      hasChanged = false;
      forEachRow(board, box, paint);
      if (hasChanged) for (const react of land.blockReactions) react(box, 'zones');
    }
    return changed;
  }

  commands.define<SetZoneCommand>({
    type: 'set-zone',
    hostOnly: true,
    fields: { zone: s.name, add: s.optional(area), remove: s.optional(area) },
    handle({ zone, add = [], remove = [] }) {
      const problem = areaProblem(board, [...add, ...remove]);
      if (problem) return tx.raise(problem);
      spendOnArea(core, [...add, ...remove]);
      const removed = repaint(zone, remove, false);
      const added = repaint(zone, add, true);
      if (added.length + removed.length === 0) return;
      const event = { type: 'zone', zone } as ZoneEvent;
      for (const [field, runs] of Object.entries({ added, removed }))
        defineCells(event, field, countInRuns(runs), () => cellsOfRuns(board, runs));
      tx.emit(event);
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
