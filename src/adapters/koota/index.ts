import { type World as Ecs, type Entity, type Trait, type TraitValue, trait } from 'koota';
import {
  getKind,
  getStatus,
  getTime,
  type Projection,
  type Building as Snapshot,
  type World,
} from '../../index.js';
import { poseOf } from '../scene/figure.js';
import { projectionFor } from '../scene/view.js';

/** On every mirrored building. `id` is what commands take. */
export const Building = trait({ id: 0, kind: '', owner: null as string | null, level: 0, active: true });

/** The middle of its footprint or edge, and its rotation in degrees clockwise. A building that needs no tile has none. */
export const Position = trait({ x: 0, y: 0, rotation: 0, mirrored: false });

/** On buildings that stand above the ground. */
export const Storey = trait({ z: 0 });

/** On buildings that can be destroyed. */
export const Health = trait({ current: 0, max: 0 });

/** Present while a building is built or upgraded. `progress` runs from 0 to 1. */
export const Construction = trait({ work: 'build' as 'build' | 'upgrade', progress: 0 });

/** Present while `getStatus` gives one, such as `no-materials` or `demolishing`. */
export const Status = trait({ status: '' });

/** What to mirror, and where to. */
export interface KootaOptions<Kind extends string = string> {
  readonly world: World<Kind>;
  /** The game's koota world. */
  readonly ecs: Ecs;
  /** Puts `Position` in pixels. Without it or `cellSize`, positions are in cells. */
  readonly projection?: Projection;
  readonly cellSize?: number;
}

/** A world's buildings, as entities. */
export interface KootaMirror {
  /** A building keeps its entity, and the traits that the game added, through moves and upgrades. */
  entityOf(id: number): Entity | undefined;
  /** Destroys the entities and stops listening. */
  dispose(): void;
}

function write<T extends Trait>(entity: Entity, type: T, value: TraitValue<T['schema']> | undefined): void {
  const old = entity.get(type) as Record<string, unknown> | undefined;
  if (!value) {
    if (old) entity.remove(type);
  } else if (!old) entity.add([type, value]);
  // Setting a trait tells its watchers, even if nothing is different.
  else if (Object.entries(value).some(([field, now]) => old[field] !== now)) entity.set(type, value);
}

/**
 * Mirrors buildings as entities, in step after each command. It goes one way: to change a building, execute a
 * command. What the game writes to these traits is overwritten.
 */
export function attachKoota<Kind extends string>(options: KootaOptions<Kind>): KootaMirror {
  const { world, ecs } = options;
  const projection = projectionFor(options, 1);
  const entities = new Map<number, Entity>();
  const working = new Set<number>();
  let time = getTime(world);

  function entityOf(id: number): Entity | undefined {
    const entity = entities.get(id);
    return entity !== undefined && ecs.has(entity) ? entity : undefined;
  }

  function put(building: Snapshot<Kind>): void {
    const { id, owner, level, active, health, work, progress, rotation, mirrored, cells } = building;
    const kind = getKind(world, building.kind);
    const entity = entityOf(id) ?? ecs.spawn();
    entities.set(id, entity);
    if (building.job) working.add(id);
    else working.delete(id);
    const position = cells.length > 0 ? poseOf(building, kind, projection).position : undefined;
    write(entity, Position, position && { x: position.x, y: position.y, rotation, mirrored });
    write(entity, Storey, position?.z ? { z: position.z } : undefined);
    write(entity, Health, health === null ? undefined : { current: health, max: kind.health ?? health });
    write(entity, Construction, work ? { work, progress: progress ?? 0 } : undefined);
    const status = getStatus(building);
    write(entity, Status, status === undefined ? undefined : { status });
    // Last, so that `onAdd(Building)` finds the others in place.
    write(entity, Building, { id, kind: kind.kind, owner, level, active });
  }

  function drop(id: number): void {
    const entity = entityOf(id);
    entities.delete(id);
    working.delete(id);
    entity?.destroy();
  }

  /** Progress emits no event. */
  function followTime(): void {
    if (time === getTime(world)) return;
    time = getTime(world);
    for (const id of [...working]) {
      const building = world.building(id);
      if (building) put(building);
    }
  }

  for (const building of world.buildings()) put(building);
  const subscriptions = [
    world.on('added', ({ building }) => put(building)),
    world.on('changed', ({ building }) => put(building)),
    world.on('removed', ({ building }) => drop(building.id)),
    world.on('executed', followTime),
  ];

  return {
    entityOf,
    dispose(): void {
      for (const unsubscribe of subscriptions.splice(0)) unsubscribe();
      for (const id of entities.keys()) drop(id);
    },
  };
}
