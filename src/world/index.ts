export { ContentError, type Fault } from '../content/faults.js';
export type { Json, JsonObject } from '../content/json.js';
export { LIMITS } from '../content/limits.js';
export type { MapHeader } from '../content/map.js';
export type { MapBuilding, MapDefinition, MapTiles, RouteDefinition } from '../content/map-definition.js';
export type { Blueprint, BlueprintPiece } from '../features/blueprints/blueprint.js';
export { copyBlueprint } from '../features/blueprints/index.js';
export { decodeBlueprint, encodeBlueprint } from '../features/blueprints/text.js';
export type { Building, BuildingEvent, Job, Piece } from '../features/buildings/building.js';
export type { WorldReader } from '../features/buildings/reader.js';
export { getCaps } from '../features/caps/index.js';
export { getPlans, getQueue, getWorkers } from '../features/construction/queries.js';
export type { ResourcesEvent } from '../features/economy/wallets.js';
export { type Enclosure, getEnclosureAt } from '../features/enclosures/index.js';
export type { Sight } from '../features/fog/index.js';
export { getKnownBuilding, getKnownBuildingsIn, getSight, isKnown } from '../features/fog/queries.js';
export type { SavedFeature } from '../features/game/section.js';
export { getHistory, type HistoryEntry, type HistoryFilter } from '../features/history/index.js';
export type { ModifierDefinition } from '../features/modifiers/fields.js';
export { getModifiers, getProperties } from '../features/modifiers/index.js';
export type { Aura } from '../features/modifiers/report.js';
export { getNetworkRange, getNetworks, getNetworksOf, type Network } from '../features/networks/index.js';
export type { NetworkEffects, NetworkLink, NetworkState } from '../features/networks/networks.js';
export type { ModifierLine } from '../features/placement/terms.js';
export type { Diagonals, Path } from '../features/routes/movement.js';
export {
  findPath,
  getMoveCostAt,
  getMoveCosts,
  getRoutePaths,
  getRoutes,
  getSteps,
  isWalkable,
  nextStep,
  type PathOptions,
  previewRoutes,
  type RoutePath,
  type RoutePreview,
  type RouteStep,
  type RouteWalker,
} from '../features/routes/queries.js';
export type { Unit } from '../features/routes/units.js';
export { type Candidate, type CustomRule, defineRule, type RuleFailure } from '../features/rules/custom.js';
export type { RuleView } from '../features/rules/rule-view.js';
export type { Selector } from '../features/rules/selector.js';
export type { Break } from '../features/standing/breaks.js';
export { type BrokenRule, getBrokenRules } from '../features/standing/index.js';
export { getStock } from '../features/stock/index.js';
export { getCityAt, getTerritory } from '../features/territory/index.js';
export type { YieldLine, Yields } from '../features/yields/breakdown.js';
export { getIncome, getYields } from '../features/yields/index.js';
export type { WorldHandle } from '../kernel/handle.js';
export type { LogEntry, Logger, LogLevel } from '../kernel/logger.js';
export { type Amounts, HOST, type Issue, type Messages } from '../kernel/report.js';
export type { Cell, Point, Rect } from '../space/cell.js';
export { sortIsometric } from '../space/draw-order.js';
export type { Axial, Grid, GridType } from '../space/grid.js';
export { getGrid } from '../space/grids.js';
export type { Ground } from '../space/heights.js';
export { mapProjection } from '../space/map-projection.js';
export { createProjection, type Projection, type ProjectionOptions } from '../space/projection.js';
export type { Shape } from '../space/shape.js';
export { getCatalog, getKind, getKinds, type KindFilter, type KindInfo } from './catalog-queries.js';
export type { BatchCommand, Command, PlaceCommand, UpgradeCommand } from './commands.js';
export { createWorld, type GameOptions, type WorldOptions } from './create.js';
export { defineFeature } from './define-feature.js';
export {
  type CatalogDefinition,
  type CatalogInput,
  defineCatalog,
  defineMap,
  type KindDefinition,
  type MapInput,
  type PlayerDefinition,
  type RuleDefinition,
  type Settings,
  type TerrainDefinition,
} from './definitions.js';
export { getFields, getState, getTimer } from './feature-queries.js';
export type { Timer, Tx } from './feature-types.js';
export type { Feature } from './feature-value.js';
export { type LoadOptions, loadWorld } from './load.js';
export type { Renames } from './loader.js';
export {
  findLegalCells,
  findNearestLegalCell,
  type PlacementOptions,
  type RankedCell,
  type RankOptions,
  rankCells,
  type SnapOptions,
  snapToSockets,
} from './placement-queries.js';
export { getQuote, type Quote } from './quote.js';
export type { EventOfType, Report, WorldEvent } from './reports.js';
export type { Save } from './save.js';
export {
  areAllies,
  getBuildingsIn,
  getEdgeBuildings,
  getGroundAt,
  getMap,
  getPlayers,
  getTime,
  getZones,
  getZonesAt,
  isOnMap,
  type Player,
} from './state-queries.js';
export type { WithFeatures } from './with-features.js';
export type { World } from './world.js';
