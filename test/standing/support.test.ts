import { HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, must, text, worldWith } from '../core/example.js';

const on = (...kinds) => [{ rule: 'on-building', kinds }];
const up = (kind, x, y, z, more = {}) => at(kind, x, y, { at: { x, y, z }, ...more });

describe('on-building', () => {
  const afloat = [{ rule: 'on-terrain', terrain: ['water'] }];
  const kinds = {
    raft: { layer: 'floor', size: [3, 2], movable: true, rules: afloat },
    table: { layer: 'conduit', size: [2, 1], rules: on('raft') },
    lamp: { rules: on('table') },
    rail: { takes: 'edge', rules: on('raft') },
    flag: { takes: 'face', rules: on('rail') },
  };
  const sea = (grid = 'square') => worldWith(kinds, { map: { grid, rows: Array(16).fill('~'.repeat(16)) } });

  it('wants every cell on a match, and then allows unbuildable ground', () => {
    const world = sea();
    build(world, 'raft', 2, 2);
    expect(world.preview('red', at('table', 2, 3)).ok).toBe(true);
    const { issues } = world.preview('red', at('table', 4, 3));
    expect(issues.map(({ message, cells }) => [message, text(cells)])).toEqual([['Must be on raft', '5,3']]);
  });

  it('allows that ground only by the branch that holds, and never by a mere warning', () => {
    const rules = [{ rule: 'any', rules: [...on('raft'), { rule: 'near', kinds: ['raft'], distance: 2 }] }];
    const shed = { rules: [{ ...on('raft')[0], severity: 'warning' }] };
    const world = worldWith({ ...kinds, hut: { rules }, shed }, { map: { rows: Array(4).fill('~~~~~.') } });
    build(world, 'raft', 0, 0);
    expect([0, 3].map((x) => codes(world.preview('red', at('hut', x, 0))))).toEqual([[], ['terrain']]);
    expect([0, 3, 5].map((x) => world.preview('red', at('shed', x, 0)).ok)).toEqual([true, false, true]);
  });

  it('looks at either cell for an edge, and at the edge for a face', () => {
    const world = sea();
    build(world, 'raft', 2, 2);
    expect(codes(world.preview('red', at('rail', 2, 1)))).toEqual(['on-building']);
    build(world, 'rail', 2, 1, { rotation: 180 });
    expect(world.preview('red', at('flag', 2, 2)).ok).toBe(true);
    expect(codes(world.preview('red', at('flag', 3, 2)))).toEqual(['on-building']);
  });

  it.each([
    ['square', 90],
    ['hex-odd-r', 60],
    ['hex-even-q', 60],
  ])('carries what lies wholly on a building, however it turns, on %s', (grid, step) => {
    const world = sea(grid);
    const id = build(world, 'raft', 6, 6);
    const [cell] = world.building(id).cells;
    for (const kind of ['table', 'lamp', 'rail', 'flag']) build(world, kind, cell.x, cell.y);
    const before = world.buildings();
    for (let rotation = 0; rotation < 360; rotation += step) {
      for (const mirrored of [false, true]) {
        const { pieces } = must(world, 'red', { type: 'move', id, to: { x: 7, y: 9 }, rotation, mirrored });
        expect(pieces.map(({ action }) => action)).toEqual(Array(5).fill('move'));
        must(world, 'red', { type: 'undo' });
        expect(world.buildings()).toEqual(before);
      }
    }
  });

  it('leaves what lies on two, and lets two carriers change places', () => {
    const world = sea();
    const [left, right] = [build(world, 'raft', 0, 0), build(world, 'raft', 3, 0)];
    const [own, shared] = [build(world, 'table', 0, 0), build(world, 'table', 2, 1)];
    const rail = build(world, 'rail', 2, 0, { rotation: 90 });
    const commands = [
      { type: 'move', id: left, to: { x: 3, y: 0 } },
      { type: 'move', id: right, to: { x: 0, y: 0 } },
    ];
    must(world, 'red', { type: 'batch', commands });
    expect(text([own, shared, rail].map((id) => world.building(id).at))).toBe('3,0 2,1 2,0');
  });
});

describe('supported', () => {
  const house = (span) =>
    worldWith(
      {
        post: {},
        beam: { takes: 'edge', rules: [{ rule: 'supported', kinds: ['beam', 'post'] }] },
        deck: { layer: 'floor', rules: [{ rule: 'supported', kinds: ['post', 'beam'], span }] },
        slab: { layer: 'floor', size: [4, 1], rules: [{ rule: 'supported', kinds: ['post'], span }] },
      },
      { map: { storeys: 3 } },
    );

  it('reaches its span, through cells that are taken', () => {
    const world = house(2);
    build(world, 'post', 5, 5);
    expect(codes(world.preview('red', up('deck', 6, 5, 1)))).toEqual(['supported']);
    for (const x of [5, 6, 7]) must(world, 'red', up('deck', x, 5, 1));
    expect(codes(world.preview('red', up('deck', 8, 5, 1)))).toEqual(['supported']);
    expect(world.preview('red', up('deck', 6, 6, 1)).ok).toBe(true);
    expect(world.preview('red', up('deck', 7, 6, 1)).ok).toBe(false);
    expect(world.preview('red', up('deck', 5, 5, 2)).ok).toBe(false);
  });

  it('blames the cells that overhang too far, and takes the ground for no match', () => {
    const world = house(1);
    build(world, 'post', 5, 5);
    expect(text(world.preview('red', up('slab', 5, 5, 1)).issues[0].cells)).toBe('7,5 8,5');
    expect(codes(world.preview('red', at('deck', 0, 0)))).toEqual(['supported']);
  });

  it('rests a cell on its edges, and an edge on that edge or either cell', () => {
    const world = house(0);
    must(world, HOST, at('beam', 5, 5));
    build(world, 'post', 9, 9);
    const holds = (...args) => world.preview('red', up(...args)).ok;
    expect([3, 4, 5, 6].map((y) => holds('deck', 5, y, 1))).toEqual([false, true, true, false]);
    expect([0, 90].map((rotation) => holds('beam', 5, 5, 1, { rotation }))).toEqual([true, false]);
    expect([8, 9, 10, 11].map((y) => holds('beam', 9, y, 1))).toEqual([false, true, true, false]);
  });
});
