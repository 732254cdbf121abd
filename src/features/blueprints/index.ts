import { isRecord } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { boxAround, boxOfRect, type Rect } from '../../space/cell.js';
import type { Writable } from '../buildings/building.js';
import type { Kind } from '../buildings/kinds.js';
import { atOf, type Row } from '../buildings/row.js';
import { type Transform, transformPose } from '../buildings/transform.js';
import { placementFeature } from '../placement/index.js';
import { poseFields } from '../placement/place.js';
import { type Blueprint, type BlueprintPiece, blueprintSchema } from './blueprint.js';
import { type PasteCommand, paste } from './paste.js';

export const blueprintsFeature: Feature<void> = {
  name: 'blueprints',
  requires: ['placement'],
  install(core) {
    const placement = core.use(placementFeature);
    core.commands.define<PasteCommand>({
      type: 'paste',
      fields: {
        blueprint: blueprintSchema,
        at: s.cell,
        ...poseFields,
        partial: s.optional(s.flag),
        player: s.optional(s.text),
      },
      weigh: ({ blueprint }) =>
        isRecord(blueprint) && Array.isArray(blueprint.pieces) ? blueprint.pieces.length : 1,
      handle: (command) => paste(placement, command),
    });
  },
};

function pieceOf(row: Row, kind: Kind, transform: Transform): BlueprintPiece {
  const pose = transformPose(kind, row, transform, true);
  const { rotation, mirrored } = pose;
  const piece: Writable<BlueprintPiece> = { kind: kind.id, at: atOf(pose) };
  if (rotation !== 0) piece.rotation = rotation;
  if (mirrored) piece.mirrored = true;
  if (row.data !== null) piece.data = row.data.value;
  return piece;
}

/**
 * Copies the buildings that have a cell in an area, on its storey and above, on every layer and with their data. It
 * leaves out a tall building that starts on a lower storey. Throws past `LIMITS.batch` buildings.
 *
 * With an `owner`, it copies only that player's, each as the latest of its kinds that can be placed: a wall that was
 * upgraded to an unplaceable gate is copied as a wall. Without an `owner` it ignores fog.
 */
export function copyBlueprint(
  world: WorldHandle,
  area: Rect,
  options: { readonly owner?: string } = {},
): Blueprint {
  const core = coreOf(world);
  const { buildings, permissions } = core.use(placementFeature);
  const { grid } = core.board;
  const { owner } = options;
  const z = core.board.storeyOf(area);
  if (!core.board.hasStorey(z)) return { grid: grid.type, pieces: [] };
  const copied = buildings.view.rowsIn(boxOfRect(area)).flatMap((row) => {
    if (row.z < z) return [];
    if (owner === undefined) return [{ row, kind: row.kind }];
    const kind = row.lineage.kinds.findLast((earlier) => permissions(earlier).placeable);
    return kind && row.owner === owner ? [{ row, kind }] : [];
  });
  if (copied.length > LIMITS.batch) {
    throw new RangeError(
      `A blueprint holds at most ${LIMITS.batch} buildings, and this area has ${copied.length}.`,
    );
  }

  const box = boxAround(copied.flatMap(({ row }) => buildings.store.plotOf(row).cells));
  const pivot = { x: (box.minX + box.maxX) >> 1, y: (box.minY + box.maxY) >> 1, z };
  const transform = { from: grid, pivot, to: grid, target: { x: 0, y: 0 }, rotation: 0, mirrored: false };
  return { grid: grid.type, pieces: copied.map(({ row, kind }) => pieceOf(row, kind, transform)) };
}
