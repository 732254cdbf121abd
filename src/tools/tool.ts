import { normaliseDegrees, onStorey, storeyOf } from '../space/cell.js';
import { edgeOf, rotationTo } from '../space/edge-paths.js';
import {
  type Blueprint,
  type Building,
  type Cell,
  type Command,
  copyBlueprint,
  type Feature,
  getGrid,
  getKind,
  getKinds,
  getMap,
  getQuote,
  HOST,
  LIMITS,
  type Piece,
  type Point,
  type Report,
  type WithFeatures,
  type World,
} from '../world/index.js';
import type { Featured } from '../world/with-features.js';
import { checkAimed } from './aimed.js';
import { gripOf } from './anchor.js';
import { aimsAtSide, hasDragMoved } from './edges.js';
import { clampCell, type Intent, isAreaMode, type Spot, spotOf, type ToolContext } from './intent.js';
import { isHidden } from './menu.js';
import { areaOf, commandOf } from './plan.js';
import { NOTHING_COPIED, nothingFor, nothingTo, TOO_MANY_TO_COPY } from './refusals.js';
import { Session } from './session.js';
import { buildingsOn, knownBuilding, occupantAt, ownBuildingsIn } from './sight.js';
import type { Aim } from './state.js';
import type { BuildOptions, BuildTool, BuildToolOptions } from './types.js';

function canTurn({ mode, info, blueprint }: Intent): boolean {
  return blueprint !== undefined || (mode !== 'upgrade' && info?.rotatable === true);
}

function canDrag(intent: Intent): boolean {
  const { mode, drag, info, options } = intent;
  return isAreaMode(intent) || (mode === 'build' && drag !== 'none' && !info?.freeForm && !options.pin);
}

/** Makes a player's build tool, which takes the commands of the world's features. It follows the world until it is disposed. */
export function createBuildTool<Kind extends string, Game extends Feature = never>(
  world: World<Kind> & Featured<Game>,
  player: string,
  options?: BuildToolOptions<NoInfer<Kind>>,
): WithFeatures<BuildTool<Kind>, Game>;
/** Makes a player's build tool. It follows the world until it is disposed. */
export function createBuildTool<Kind extends string>(
  world: World<Kind>,
  player: string,
  options?: BuildToolOptions<NoInfer<Kind>>,
): BuildTool<Kind>;
export function createBuildTool(world: World, player: string, options: BuildToolOptions = {}): BuildTool {
  const { grid: gridType, width, height, storeys = 1 } = getMap(world);
  const grid = getGrid(gridType);
  const context: ToolContext = { world, player, grid, width, height, storeys, options };
  const session = new Session(context);
  /** Where the cursor of a keyboard or gamepad carries on from. */
  let lastCell: Cell = { x: width >> 1, y: height >> 1 };

  function locate(pointer: Point): Spot | undefined {
    const { pick, projection } = options;
    const pixel = { x: pointer.x, y: pointer.y + session.storey * (projection?.storeyHeight ?? 0) };
    const found = pick
      ? pick(pointer)
      : projection
        ? { cell: projection.cellAt(pixel), point: projection.pointAt(pixel) }
        : { point: pointer };
    return found && spotOf(grid, found, session.storey);
  }

  function hover(pointer?: Point): void {
    if (!pointer) aim();
    else aim(locate(pointer), ({ x, y }) => locate({ x: pointer.x + x, y: pointer.y + y }));
  }

  function locateNear(offset: Point): Spot | undefined {
    const found = session.pickNear?.(offset);
    return found && spotOf(grid, found, session.storey);
  }

  function aim(target?: Aim, pickNear?: (offset: Point) => Aim | undefined): void {
    session.pickNear = pickNear;
    const { trail, drag, mode } = session.intent;
    const found = target && spotOf(grid, target, session.storey);
    const spot = found && Number.isFinite(found.point.x + found.point.y) ? found : undefined;
    // A drag keeps its end while the pointer is over nothing.
    if (trail && !(spot && hasDragMoved(session.intent, lastCell, onStorey(spot.cell, 0)))) return;
    if (spot && mode === 'build' && drag === 'freehand') trail?.push(spot);
    if (spot) lastCell = onStorey(spot.cell, 0);
    session.pointer = spot;
    session.refresh();
  }

  function alter(changes: Partial<Intent>): void {
    Object.assign(session.intent, changes);
    session.refresh();
  }

  function turn(degrees: number, mirrored: boolean): void {
    if (canTurn(session.intent)) alter({ rotation: normaliseDegrees(degrees), mirrored, sample: undefined });
  }

  function rotate(steps = 1): void {
    const { info, rotation, mirrored, blueprint, moving, mode } = session.intent;
    if (mode !== 'build' && !blueprint && !moving) cycleOccupant(steps);
    else turn(rotation + steps * (info?.freeForm ? (options.freeFormStep ?? 15) : grid.turnStep), mirrored);
  }

  /** A cursor cannot point at one side of its cell, so it steps through all that is there. */
  function cycleOccupant(steps: number): void {
    const { pointer, state } = session;
    if (!pointer) return;
    const { within, onSides } = buildingsOn(context, pointer.cell);
    const all = [...within, ...onSides];
    const next = all.at((all.findIndex(({ id }) => id === state.occupant?.id) + steps) % all.length);
    if (!next || onSides.length === 0) return;
    session.pointer = { ...pointer, building: next.id };
    session.refresh();
  }

  function mirror(): void {
    const { rotation, mirrored } = session.intent;
    const { side } = edgeOf(grid, { at: lastCell, rotation, mirrored });
    // An edge stays on its side. A footprint is mirrored before it is turned, so mirroring it also reverses the turn.
    turn(aimsAtSide(session.intent) ? rotationTo(grid, side, !mirrored) : -rotation, !mirrored);
  }

  function setStorey(z: number): void {
    if (!Number.isInteger(z)) throw new RangeError(`setStorey takes a whole number, not ${z}.`);
    if (!session.intent.options.pin) session.goTo(z);
    session.refresh();
  }

  function build(kind: string, given: BuildOptions = {}, copied: BuildOptions = {}): void {
    const info = getKind(world, kind);
    const all = { ...options.buildOptions?.(kind), ...copied, ...given };
    const { rotation = 0, mirrored = false } = info.rotatable ? all : {};
    session.enter('build', { info, given, rotation: normaliseDegrees(rotation), mirrored }, all);
  }

  /** It copies `data` only where a player may set it, as a paste does. */
  function pipette(): void {
    const { occupant } = session.state;
    if (!occupant) return;
    const { kind, rotation, mirrored, data } = occupant;
    const { placeable, definition } = getKind(world, kind);
    if (placeable || player === HOST) {
      build(kind, { rotation, mirrored }, definition.configurable && data !== null ? { data } : {});
      return;
    }
    const refusal = getQuote(world, player, kind).issues.find(({ code }) => code === 'forbidden');
    if (refusal) session.decline(refusal);
  }

  /** Gives the refusal, if the player may not move the building at all. */
  function lift(building: Building, once: boolean): Report | undefined {
    const { id, kind, at, rotation, mirrored } = building;
    const command: Command = { type: 'move', id, to: at };
    const report = world.preview(player, command);
    if (report.issues.some(({ code }) => code === 'forbidden')) return session.refuse(command, report);
    const info = getKind(world, kind);
    const { aim: spot, state } = session;
    const grip = spot && state.occupant?.id === id ? gripOf(context, building, info, spot) : undefined;
    session.goTo(storeyOf(at));
    session.enter('move', { info, moving: id, rotation, mirrored, grip }, { once });
    return undefined;
  }

  function paste(blueprint: Blueprint | undefined = session.blueprint): void {
    session.blueprint = blueprint;
    if (blueprint) session.enter('paste', { blueprint });
    else session.decline(NOTHING_COPIED);
  }

  function select(id?: number): void {
    session.reset('idle');
    session.selected = id;
    session.refresh();
  }

  function pick({ cell, point }: Spot, building: Building | undefined): void {
    session.reset('idle');
    session.selected = building?.id;
    session.tell('picked', { cell, point, building });
    session.refresh();
  }

  function copyArea({ cell }: Spot): Report | undefined {
    const area = areaOf(context, session.intent, session.aim) ?? { ...cell, width: 1, height: 1 };
    if (ownBuildingsIn(context, area).length > LIMITS.batch) return session.decline(TOO_MANY_TO_COPY);
    const blueprint = copyBlueprint(world, area, player === HOST ? {} : { owner: player });
    if (blueprint.pieces.length === 0) return session.decline(nothingTo('copy'));
    paste(blueprint);
    return undefined;
  }

  /** One more click would be refused, or would begin to buy. */
  function usedUpStock({ mode, info, options: given }: Intent, pieces: readonly Piece[]): boolean {
    if (mode !== 'build' || !info || !pieces.some(({ action, id }) => action === 'place' && id)) return false;
    return given.id !== undefined || !getQuote(world, player, info.kind).inStock;
  }

  function confirm(): Report | undefined {
    const { intent, aim: spot } = session;
    const { mode, moving, aimed, options: given } = intent;
    // The game's function is not asked again, since it might answer otherwise than the ghost shows.
    const command = aimed ? session.state.command : commandOf(context, intent, spot);
    if (command) {
      intent.trail = undefined;
      return session.execute(command, ({ ok, pieces }) => {
        if (ok && ((given.once ?? given.pin) || usedUpStock(intent, pieces))) session.reset('idle');
        else if (ok && moving) session.reset('move');
      });
    }
    if (aimed && spot) return session.decline(nothingFor(aimed.label));
    const occupant = spot && occupantAt(context, spot);
    if (mode === 'move' && occupant) return lift(occupant, false);
    if (mode === 'copy' && spot) return copyArea(spot);
    if (spot && (mode === 'move' || isAreaMode(intent))) return session.decline(nothingTo(mode));
    if (mode === 'idle' && spot) pick(spot, occupant);
    else alter({ trail: undefined });
    return undefined;
  }

  function cancel(): void {
    const { intent, state } = session;
    if (intent.mode !== 'idle') session.tell('cancelled', state);
    if (intent.trail) intent.trail = undefined;
    else if (intent.mode === 'idle') session.selected = undefined;
    else session.reset(intent.moving && !intent.options.once ? 'move' : 'idle');
    session.refresh();
  }

  function cycleVariant(steps = 1): void {
    const { mode, info, given, rotation, mirrored, drag, fillEnclosure } = session.intent;
    const group = info?.definition.variantGroup;
    if (mode !== 'build' || !group) return;
    const variants = getKinds(world).filter(
      ({ kind, placeable, definition }) =>
        definition.variantGroup === group &&
        (kind === info.kind || (placeable && !isHidden(getQuote(world, player, kind)))),
    );
    const next = variants.at(
      (variants.findIndex(({ kind }) => kind === info.kind) + steps) % variants.length,
    );
    if (!next || next.kind === info.kind) return;
    const keepsTurn = next.freeForm || rotation % grid.turnStep === 0;
    build(next.kind, { ...given, drag, fillEnclosure, rotation: keepsTurn ? rotation : 0, mirrored });
  }

  return {
    world,
    player,
    get state() {
      return session.state;
    },
    on: (type, listener) => session.on(type, listener),
    subscribe(listener) {
      listener(session.state);
      return session.on('changed', listener);
    },
    build: (kind, given) => build(kind, given),
    demolish: () => session.enter('demolish'),
    upgrade: (to) => session.enter('upgrade', { info: to === undefined ? to : getKind(world, to) }),
    move(id) {
      const building = knownBuilding(context, id);
      if (building) lift(building, true);
      else session.enter('move');
    },
    copy: () => session.enter('copy'),
    paste,
    aimCommand(aimed) {
      checkAimed(aimed);
      session.enter('upgrade', { aimed }, { once: aimed.once ?? false });
    },
    select,
    cancel,
    locate,
    locateNear,
    hover,
    aim,
    nudge(dx, dy) {
      const stepped = session.pointer ? { x: lastCell.x + dx, y: lastCell.y + dy } : lastCell;
      const cell = onStorey(clampCell(context, stepped), session.storey);
      aim({ cell });
      session.tell('nudged', { cell: session.state.cell ?? cell });
      session.refresh();
    },
    startDrag() {
      const { intent, aim: spot } = session;
      if (spot && !intent.trail && canDrag(intent)) alter({ trail: [spot] });
    },
    confirm,
    setStorey,
    rotate,
    mirror,
    flipCorner: () => alter({ flipped: !session.intent.flipped }),
    setDrag: (drag) => alter({ drag }),
    setFillEnclosure: (fillEnclosure) => alter({ fillEnclosure }),
    pipette,
    cycleVariant,
    undo: () => session.execute({ type: 'undo' }),
    redo: () => session.execute({ type: 'redo' }),
    execute: (command) => session.execute(command),
    dispose: () => session.dispose(),
  };
}
