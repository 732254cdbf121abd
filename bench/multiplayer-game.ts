import { type CatalogDefinition, type Command, defineCatalog, type MapDefinition } from 'groundplan';

export const catalog: CatalogDefinition = defineCatalog({
  resources: ['wood'],
  terrains: { grass: {} },
  buildings: { hut: { cost: { wood: 10 }, health: 100 } },
});

const WIDTH = 400;

/** A map whose first cells, row by row, hold huts, with 20,000 cells left free. */
export function mapWith(huts: number): MapDefinition {
  return {
    grid: 'square',
    legend: { '.': 'grass' },
    rows: Array(Math.ceil((huts + 20_000) / WIDTH)).fill('.'.repeat(WIDTH)),
    buildings: Array.from({ length: huts }, (_, index) => ({ kind: 'hut', at: cellOf(index) })),
  };
}

function cellOf(index: number): { x: number; y: number } {
  return { x: index % WIDTH, y: Math.floor(index / WIDTH) };
}

export function placeAt(index: number): Command {
  return { type: 'place', kind: 'hut', at: cellOf(index) };
}

export const STANDING = 10_000;

/** A real room, one that passes each message on at once, or one that gathers them as a real room does. */
export type ServerKind = 'groundplan' | 'relay' | 'batching relay';
