import * as s from '../../content/schema.js';
import { forbidden } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import { changed } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { placementFeature } from '../placement/index.js';

/**
 * Hands a building to another player. No rule is judged. Its yields, sight, place in networks, refund and work under
 * way go with it, and the captor pays what is still owed. Its workers go home. A queued order joins the end of the
 * new owner's queue, or goes on alone if that is full. A city takes its orders and tile-less buildings along. `HOST`
 * only.
 */
export interface CaptureCommand {
  readonly type: 'capture';
  /** The building that changes hands. */
  readonly id: number;
  /** The new owner, or `null` for nobody. */
  readonly player: string | null;
}

function capture(core: Core, { id, player }: CaptureCommand): void {
  const { buildings, handovers } = core.use(placementFeature);
  const row = buildings.find(id);
  const isKnown = player === null || core.use(economyFeature).players.find(player);
  if (!row || !isKnown || row.owner === player) return;
  if (!row.kind.needsTile) {
    core.tx.raise(forbidden('needs-city', `${row.kind.label} changes hands only with its city`));
    return;
  }
  const handed = handovers.reduce((next, handOver) => handOver(next), changed(row, { owner: player }));
  buildings.write(row, handed, 'captured');
}

export const captureFeature: Feature<void> = {
  name: 'capture',
  requires: ['placement'],
  install(core) {
    core.commands.define<CaptureCommand>({
      type: 'capture',
      hostOnly: true,
      fields: { id: s.id, player: s.nullable(s.text) },
      handle: (command) => capture(core, command),
    });
  },
};
