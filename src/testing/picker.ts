import { isRecord, type Json } from '../content/json.js';
import { type ParamType, type ParamValues, readParamType } from '../features/rules/params.js';
import { onStorey } from '../space/cell.js';
import {
  type Building,
  type Cell,
  getCatalog,
  getGrid,
  getKinds,
  getMap,
  getPlayers,
  getZones,
  type KindInfo,
  type Rect,
  type World,
} from '../world/index.js';
import type { Dice } from './dice.js';

/** Play keeps to a block of this size, so that its buildings meet. */
const [STAGE_WIDTH, STAGE_HEIGHT] = [14, 12];
const MOST_WORDS = 200;

/** The block round a cell that a game is played in. */
export function stageAround(world: World, { x, y }: Cell): Rect {
  const map = getMap(world);
  const [width, height] = [Math.min(STAGE_WIDTH, map.width), Math.min(STAGE_HEIGHT, map.height)];
  const start = (middle: number, size: number, most: number): number =>
    Math.max(0, Math.min(Math.floor(middle - size / 2), most - size));
  return { x: start(x, width, map.width), y: start(y, height, map.height), width, height };
}

/** The keys and texts under any of the named fields, at any depth. */
function wordsUnder(value: unknown, isWanted: (field: string) => boolean, isInside = false): string[] {
  if (typeof value === 'string') return isInside ? [value] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    ...(isInside && isRecord(value) ? [key] : []),
    ...wordsUnder(child, isWanted, isInside || isWanted(key)),
  ]);
}

/** What a catalog offers to choose from. It is worked out once for a game. */
export class Vocabulary {
  readonly kinds: readonly KindInfo[];
  readonly terrains: readonly string[];
  readonly resources: readonly string[];
  readonly flags: readonly string[];
  readonly zones: readonly string[];
  /** Texts that a game's own command may be waiting for. */
  readonly words: readonly string[];
  readonly dearest: number;

  constructor(world: World) {
    const catalog = getCatalog(world);
    this.kinds = getKinds(world);
    this.terrains = Object.keys(catalog.terrains);
    this.resources = catalog.resources;
    this.flags = ['flag', ...wordsUnder(catalog, (field) => field === 'flags')];
    this.zones = ['zone', ...Object.keys(getZones(world))];
    const own = wordsUnder(catalog, (field) => field.includes(':') || field === 'properties');
    this.words = [...new Set(['a', 'b', ...this.flags, ...own])].slice(0, MOST_WORDS);
    this.dearest = Math.max(20, ...this.kinds.flatMap(({ cost }) => Object.values(cost)));
  }
}

/** Picks values that have a fair chance of being accepted in a world as it stands. */
export class Picker {
  readonly own: readonly Building[];
  private readonly all: readonly Building[];

  constructor(
    readonly world: World,
    readonly vocabulary: Vocabulary,
    readonly stage: Rect,
    readonly dice: Dice,
    readonly player: string,
  ) {
    this.all = world.buildings();
    this.own = this.all.filter(({ owner }) => owner === player);
  }

  /** Mostly the id of an own building that passes the test, and now and then any id at all. */
  id(test: (building: Building) => unknown = () => true): number {
    return (this.dice.chance(92) && this.dice.pick(this.own.filter(test))?.id) || this.anyId();
  }

  anyId(): number {
    return (
      (this.dice.chance(85) && this.dice.pick(this.all)?.id) ||
      (this.all.at(-1)?.id ?? 0) + this.dice.below(3)
    );
  }

  anyPlayer(): string {
    return this.dice.pick(getPlayers(this.world))?.name ?? this.player;
  }

  cell(): Cell {
    const { x, y, width, height } = this.stage;
    const cell: Cell = { x: x + this.dice.below(width), y: y + this.dice.below(height) };
    const { storeys = 1 } = getMap(this.world);
    if (storeys === 1 || this.dice.chance(35)) return cell;
    // Most of a house stands on, against or above what is there already.
    const near = this.dice.pick(this.dice.chance(70) ? this.own : this.all)?.cells[0] ?? cell;
    return onStorey(near, Math.min((near.z ?? 0) + this.dice.below(2), storeys - 1));
  }

  private onAnyStorey(area: Rect): Rect {
    const { storeys = 1 } = getMap(this.world);
    const z = storeys > 1 ? this.dice.below(storeys) : 0;
    return z > 0 ? { ...area, z } : area;
  }

  area(): Rect {
    const { stage, dice } = this;
    const [width, height] = [
      Math.min(1 + dice.below(3), stage.width),
      Math.min(1 + dice.below(3), stage.height),
    ];
    return {
      x: stage.x + dice.below(stage.width - width + 1),
      y: stage.y + dice.below(stage.height - height + 1),
      ...((getMap(this.world).storeys ?? 1) > 1 && dice.chance(30) && { z: 1 }),
      width,
      height,
    };
  }

  amounts(): Record<string, number> {
    const { resources, dearest } = this.vocabulary;
    return Object.fromEntries(
      resources.slice(0, 8).map((resource) => [resource, this.dice.below(Math.min(4 * dearest, 1e7))]),
    );
  }

  turn(): { rotation?: number; mirrored?: boolean } {
    const { dice } = this;
    const { turnStep } = getGrid(getMap(this.world).grid);
    return dice.chance(50) ? { rotation: (dice.below(9) - 2) * turnStep, mirrored: dice.chance(30) } : {};
  }

  /** A value for a parameter of a game's own command. */
  param(type: ParamType): unknown {
    const { sort = 'json', isList, isOptional } = readParamType(type) ?? {};
    if (isOptional && this.dice.chance(30)) return undefined;
    return isList ? Array.from({ length: this.dice.below(4) }, () => this.value(sort)) : this.value(sort);
  }

  private value(sort: keyof ParamValues): unknown {
    const { dice, vocabulary } = this;
    const makers: Record<keyof ParamValues, () => unknown> = {
      number: () => (dice.below(80) - 10) / 4,
      integer: () => dice.below(10) - 2,
      count: () => dice.below(dice.chance(70) ? 4 : 40),
      boolean: () => dice.chance(50),
      string: () => dice.pick(vocabulary.words),
      kind: () => dice.pick(vocabulary.kinds)?.kind,
      terrain: () => dice.pick(vocabulary.terrains),
      resource: () => dice.pick(vocabulary.resources),
      tag: () => dice.pick(vocabulary.kinds.flatMap(({ tags }) => tags)),
      amounts: () => this.amounts(),
      json: () => dice.pick<Json>([null, 1, 'a', [], {}]),
      cell: () => this.cell(),
      area: () => [this.onAnyStorey(this.area())],
      player: () => this.anyPlayer(),
      building: () => this.anyId(),
      'own-building': () => this.id(),
    };
    return makers[sort]();
  }
}
