import { CORE } from '../kernel/handle.js';
import { HOST } from '../kernel/report.js';
import type { Feature } from '../world/feature-value.js';
import type { WithFeatures } from '../world/with-features.js';
import { Follower } from './follower.js';
import type { Replica, ReplicaOptions } from './replica-types.js';

/** Makes a replica that waits for a link. A bad catalog throws a `ContentError`. */
export function createReplica<Kind extends string, Resource extends string, Game extends Feature = never>(
  options: ReplicaOptions<Kind, Resource, Game>,
): WithFeatures<Replica<Kind, Resource>, Game> {
  const follower = new Follower(options as unknown as ReplicaOptions);
  const { mirror, presences } = follower;
  const replica: Replica = {
    get [CORE]() {
      return mirror.world[CORE];
    },
    get player() {
      if (follower.player === undefined)
        throw new Error('The replica has no player yet. Wait for "replica.ready".');
      return follower.player;
    },
    get status() {
      return follower.status;
    },
    ready: follower.ready,
    preview: (actor, command) => mirror.world.preview(actor, command),
    execute: (actor, command) => follower.execute(actor, command),
    advance: (time) => follower.execute(HOST, { type: 'advance', time }),
    send: (command) => new Promise((resolve) => follower.execute(replica.player, command, resolve)),
    on: (type: string, listener: (event: never) => void) => mirror.on(type, listener),
    building: (id) => mirror.world.building(id),
    buildingAt: (cell, layer) => mirror.world.buildingAt(cell, layer),
    buildings: () => mirror.world.buildings(),
    terrainAt: (cell) => mirror.world.terrainAt(cell),
    resources: (player) => mirror.world.resources(player),
    save: () => mirror.world.save(),
    hash: () => mirror.world.hash(),
    pending: () => follower.pending(),
    setPresence: (data) => presences.set(data),
    presence: () => new Map(presences.others),
    connect: (link) => follower.connect(link),
    close: (error) => follower.close(error),
  };
  return replica as WithFeatures<Replica<Kind, Resource>, Game>;
}
