// Red Alert's structures as OpenRA reads them, and what its engine does with them. Times are in the game's ticks.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS } from '../corpus-files.js';
import { parseMiniYaml, traitsOf } from './mini-yaml.js';

/** The defaults of OpenRA's traits, which its rules files leave out. */
export const ENGINE = {
  /** Buildable.BuildDurationModifier: the percentage of its cost that a structure takes in ticks. */
  durationPercent: 60,
  /** ClassicProductionQueue.BuildTimeSpeedReduction: the percentage of that time with 1, 2, 3... yards. */
  timeByYards: [100, 86, 75, 67, 60, 55, 50],
  /** RequiresBuildableArea.Adjacent */
  adjacent: 2,
  /** RepairableBuilding.RepairPercent */
  repairPercent: 20,
  /** A step of repair, and then RepairableBuilding.RepairInterval ticks of waiting. */
  repairPeriod: 25,
  /** Sellable.RefundPercent */
  refundPercent: 50,
};

const read = (file) => parseMiniYaml(readFileSync(join(CORPUS, 'games/red-alert', `${file}.yaml`), 'utf8'));
const listOf = (text = '') => text.split(/,\s*/).filter(Boolean);
const fieldsOf = ({ children }) => Object.fromEntries([...children].map(([key, { value }]) => [key, value]));
const actors = new Map(['defaults', 'player', 'world', 'structures'].flatMap((file) => [...read(file)]));

/** Gives the fields of every trait of one type on an actor. */
function traitReader(actor) {
  const traits = [...traitsOf(actors, actor)];
  return (type) => traits.filter(([key]) => key.split('@')[0] === type).map(([, node]) => fieldsOf(node));
}

/** A distance such as 6c512 or -512, in cells. */
function cellsIn(distance) {
  const [, sign, cells = 0, rest] = /^(-?)(?:(\d+)c)?(\d+)$/.exec(distance);
  return (sign ? -1 : 1) * (Number(cells) + Number(rest) / 1024);
}

function readStructure(actor) {
  const all = traitReader(actor);
  const one = (type) => all(type)[0];
  const name = actor.toLowerCase();
  const building = one('Building');
  if (!building) return [];
  const rows = building.Footprint.split(' ');
  const [offsetX, offsetY] = listOf(building.LocalCenterOffset ?? '0,0').map(cellsIn);
  const cost = Number(one('Valued')?.Cost ?? 0);
  const prerequisites = listOf(one('Buildable')?.Prerequisites).map((word) => word.replace('~', ''));
  const isBuildable = one('Buildable') !== undefined && !prerequisites.includes('disabled');
  return {
    name,
    rows,
    /** From its top-left corner. */
    centre: { x: rows[0].length / 2 + offsetX, y: rows.length / 2 + offsetY },
    terrains: listOf(building.TerrainTypes),
    cost,
    value: Number(one('CustomSellValue')?.Value ?? cost),
    health: Number(one('Health').HP),
    queue: isBuildable ? one('Buildable').Queue : undefined,
    prerequisites,
    limit: Number(one('Buildable')?.BuildLimit ?? 0),
    provides: all('ProvidesPrerequisite').map((fields) => ({
      word: fields.Prerequisite ?? name,
      factions: listOf(fields.Factions),
      needs: listOf(fields.RequiresPrerequisites),
    })),
    produces: listOf(one('Production')?.Produces),
    givesArea: listOf(one('GivesBuildableArea')?.AreaTypes),
    needsArea: listOf(one('RequiresBuildableArea').AreaTypes),
    adjacent: Number(one('RequiresBuildableArea').Adjacent ?? ENGINE.adjacent),
    needsBase: building.RequiresBaseProvider === 'True',
    baseRange: one('BaseProvider') ? cellsIn(one('BaseProvider').Range) : 0,
    lineRange: Number(one('LineBuild')?.Range ?? 0),
    power: Number(one('Power')?.Amount ?? 0),
    powerByHealth: one('ScalePowerWithHealth') !== undefined,
    stopsOnLowPower: one('GrantConditionOnPowerState') !== undefined,
    powersDown: one('ToggleConditionOnOrder')?.OrderName === 'PowerDown',
    repairStep: Number(one('RepairableBuilding')?.RepairStep ?? 0),
    capacity: Number(one('StoresPlayerResources')?.Capacity ?? 0),
  };
}

export const STRUCTURES = [...read('structures').keys()].flatMap(readStructure);
export const structure = (name) => STRUCTURES.find((one) => one.name === name);
export const YARD = STRUCTURES.find(({ baseRange }) => baseRange > 0);

export const FACTIONS = traitReader('^BaseWorld')('Faction')
  .filter(({ Selectable, RandomFactionMembers }) => Selectable !== 'False' && !RandomFactionMembers)
  .map(({ InternalName }) => InternalName);

/** What each choice in the lobby provides, lowest first. */
export const TECH_LEVELS = traitReader('Player')('ProvidesTechPrerequisite').map(({ Prerequisites }) =>
  listOf(Prerequisites),
);

/** The percentage of its usual time that a queue takes on low power. */
export function lowPowerPercent(queue) {
  const queues = traitReader('Player')('ClassicProductionQueue');
  return Number(queues.find(({ Type }) => Type === queue).LowPowerModifier);
}

/** The cells of a footprint whose marks are among some. Units cross `=` and `+`, and `_` is no part of it. */
export function tilesOf({ rows }, at, marks = 'xX=+') {
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (marks.includes(mark) ? [{ x: at.x + x, y: at.y + y }] : [])),
  );
}

/** TechTree and ClassicProductionQueue. Each of `owned` is a structure, and the faction that built it. */
export function canBuild({ queue, prerequisites }, owned, techLevel) {
  const has = (word) =>
    techLevel.includes(word) ||
    owned.some(({ of, faction }) =>
      of.provides.some(
        (one) =>
          one.word === word &&
          (one.factions.length === 0 || one.factions.includes(faction)) &&
          one.needs.every(has),
      ),
    );
  const holds = (word) => (word.startsWith('!') ? !has(word.slice(1)) : has(word));
  return owned.some(({ of }) => of.produces.includes(queue)) && prerequisites.every(holds);
}

/** BuildingInfo.FindBaseProvider: how far a structure's centre lies beyond a yard's range. */
export function beyondBase({ centre }, at, yardAt) {
  const [x, y] = ['x', 'y'].map((axis) => at[axis] + centre[axis] - yardAt[axis] - YARD.centre[axis]);
  return Math.sqrt(x * x + y * y) - YARD.baseRange;
}

/** BuildingInfo.IsCloseEnoughToBase, apart from the yard's range. */
export function isAdjacent(one, at, standing) {
  const own = tilesOf(one, at);
  return standing
    .filter(({ of }) => of.givesArea.some((type) => one.needsArea.includes(type)))
    .flatMap((other) => tilesOf(other.of, other.at))
    .some((a) => own.some((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= one.adjacent));
}

/** ProductionQueue.GetBuildTime and ProductionItem.Tick, in which only the last tick is not drawn out by low power. */
export function buildTicks({ cost, queue }, yards = 1, isLowPower = false) {
  const alone = Math.floor((cost * ENGINE.durationPercent) / 100);
  const ticks = Math.floor((alone * (ENGINE.timeByYards[yards - 1] ?? ENGINE.timeByYards.at(-1))) / 100);
  return isLowPower ? 1 + ((ticks - 1) * lowPowerPercent(queue)) / 100 : ticks;
}

/** ProductionItem.Tick: what has been paid after some ticks. */
export function paidAfter(one, ticks) {
  const total = buildTicks(one);
  return ticks >= total ? one.cost : one.cost - Math.floor((one.cost * (total - ticks + 1)) / total);
}

/** ScalePowerWithHealth */
export function powerAt(one, health) {
  return one.powerByHealth
    ? Math.floor((one.power * Math.floor((100 * health) / one.health)) / 100)
    : one.power;
}

/** RepairableBuilding.Tick: the price of each step. */
export function repairPrices({ repairStep, value, health: most }, health) {
  const prices = [];
  for (let missing = most - health; missing > 0; missing -= repairStep) {
    const mended = Math.min(repairStep, missing);
    prices.push(Math.max(1, Math.floor((mended * ENGINE.repairPercent * value) / (most * 100))));
  }
  return prices;
}

/** The activity Sell. */
export function salePrice(one, health) {
  return Math.floor((one.value * ENGINE.refundPercent * health) / (100 * one.health));
}
