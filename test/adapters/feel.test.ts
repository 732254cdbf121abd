import { HOST } from 'groundplan';
import { DEFAULT_FEEL } from 'groundplan/scene';
import { describe, expect, test } from 'vitest';
import { makeStage } from './stage.js';

const [GREEN, RED] = [0x64ff64, 0xff6464];
const cell = (x, y) => ({ cell: { x, y } });

/** The cells that hold a patch of a colour. */
function cellsMarked({ patches }, projection, color) {
  const middles = patches
    .filter((patch) => patch.color === color)
    .map(({ points: [a, , c] }) => projection.cellAt({ x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 }));
  return [...new Set(middles.map(({ x, y }) => `${x},${y}`))].sort();
}

describe('the ghost', () => {
  test('is half transparent, green where it fits and red where not, and keeps its object', () => {
    const { tool, scene, ghosts, calls } = makeStage();
    tool.build('fort');
    tool.aim(cell(3, 3));
    scene.update(0);
    expect(ghosts()).toMatchObject([{ sprite: 'plan', alpha: 0.5, tint: GREEN, owner: 'red' }]);
    tool.aim(cell(3, 0));
    scene.update(0);
    expect(ghosts()).toMatchObject([{ tint: RED, position: { x: 112, y: 16 } }]);
    expect(calls.create).toBe(1);
    tool.cancel();
    scene.update(0);
    expect(ghosts()).toEqual([]);
  });

  test.each([false, true])(
    'hatches only the cells at fault, and marks the kept-clear (isometric: %s)',
    (isometric) => {
      const { put, tool, scene, projection } = makeStage({ isometric });
      tool.build('stable');
      tool.aim(cell(4, 4));
      const [left, right] = tool.state.ghost[0].cells;
      put('hut', right.x, right.y);
      const overlay = scene.update(0);
      const marked = (color) => cellsMarked(overlay, projection, color);
      expect(marked(RED)).toEqual([`${left.x},${left.y}`, `${right.x},${right.y}`]);
      expect(marked(DEFAULT_FEEL.cells.hatch)).toEqual([`${right.x},${right.y}`]);
      expect(marked(DEFAULT_FEEL.cells.clear)).toEqual([`${left.x},${left.y + 1}`]);
    },
  );

  test('shows how a neighbour would join it, until it leaves', () => {
    const { put, tool, scene, ghosts } = makeStage();
    const id = put('wall', 3, 3);
    tool.build('wall');
    tool.aim(cell(3, 4));
    scene.update(0);
    expect([scene.objectOf(id).sprite, ghosts()[0].sprite]).toEqual(['wall_4', 'wall_1']);
    tool.aim(cell(9, 9));
    scene.update(0);
    expect(scene.objectOf(id).sprite).toBe('wall_0');
  });

  test('a building is tinted before demolition, and faded while it is lifted', () => {
    const { put, tool, scene, ghosts } = makeStage();
    const id = put('hut', 3, 3);
    tool.demolish();
    tool.aim(cell(3, 3));
    scene.update(0);
    expect([scene.objectOf(id).tint, ghosts()]).toEqual([DEFAULT_FEEL.ghost.removing, []]);
    tool.move(id);
    scene.update(0);
    expect(scene.objectOf(id)).toMatchObject({ tint: 0xffffff, alpha: 0.25 });
  });

  test('extra ghosts come and go by name, and unknown kinds are left out', () => {
    const { world, scene, ghosts } = makeStage();
    const { pieces } = world.preview('blue', { type: 'place', kind: 'hut', at: { x: 2, y: 2 } });
    scene.setGhosts('blue', [...pieces, { ...pieces[0], kind: 'dragon' }], { owner: 'blue', tint: 0x0000ff });
    scene.setGhosts('pending', pieces);
    scene.update(0);
    expect(ghosts()).toMatchObject([
      { owner: 'blue', tint: 0x0000ff },
      { owner: 'red', tint: GREEN },
    ]);
    scene.setGhosts('blue', []);
    scene.update(0);
    expect(ghosts()).toMatchObject([{ owner: 'red' }]);
  });
});

test('a selection and a dragged area are outlined along their rims', () => {
  const { put, tool, scene } = makeStage({ feel: { selection: { color: 0x123456 } } });
  const lines = () => scene.update(0).patches.filter(({ color }) => color === 0x123456).length;
  tool.select(put('hall', 3, 3));
  expect(lines()).toBe(12);
  tool.copy();
  tool.aim(cell(10, 10));
  tool.startDrag();
  tool.aim(cell(13, 12));
  expect(lines()).toBe(14);
});

test('a path is yellow dots', () => {
  const { scene, projection } = makeStage();
  scene.setPath('creeps', [
    { x: 1, y: 1 },
    { x: 2, y: 1 },
  ]);
  expect(cellsMarked({ patches: scene.update(0).paths }, projection, 0xffe14d)).toEqual(['1,1', '2,1']);
  scene.setPath('creeps', []);
  expect(scene.update(0).paths).toEqual([]);
});

test('a site fades in from 30%, under a blue bar and a percentage', () => {
  const { world, scene } = makeStage();
  const [id] = world.execute('red', { type: 'place', kind: 'fort', at: { x: 3, y: 3 } }).placed;
  scene.update(0);
  expect(scene.objectOf(id).alpha).toBe(0.3);
  world.advance(2);
  const { blocks, labels } = scene.update(0);
  expect(scene.objectOf(id).alpha).toBeCloseTo(0.65);
  expect([blocks.at(-1), labels]).toMatchObject([{ width: 16, color: 0x4a9eff }, [{ text: '50%' }]]);
  world.advance(2);
  expect(scene.update(0)).toMatchObject({ blocks: [], labels: [] });
  expect(scene.objectOf(id).alpha).toBe(1);
});

test.each([
  [51, 0x4cd964],
  [50, 0xffd633],
  [26, 0xffd633],
  [25, 0xff453a],
])('a health bar at %i of 100 has its colour, and goes with the repair', (health, color) => {
  const { world, put, scene } = makeStage();
  const id = put('hut', 3, 3);
  world.execute(HOST, { type: 'damage', id, amount: 100 - health });
  expect(scene.update(0).blocks.at(-1)).toMatchObject({ color, width: 32 * (health / 100), height: 4 });
  world.execute(HOST, { type: 'repair', id });
  expect(scene.update(0).blocks).toEqual([]);
});

test('the hits of a frame flash for 0.15 s and float their sum for 0.8 s', () => {
  const { world, put, scene } = makeStage();
  const id = put('hut', 3, 3);
  scene.update(0);
  for (const amount of [7, 5]) world.execute(HOST, { type: 'damage', id, amount });
  expect(scene.update(1).labels).toMatchObject([{ text: '-12' }]);
  expect(scene.update(0.14).labels[0].offset.y).toBeLessThan(0);
  expect(scene.objectOf(id).tint).toBe(DEFAULT_FEEL.flash.color);
  expect(scene.update(0.65).labels).toHaveLength(1);
  expect(scene.objectOf(id).tint).toBe(0xffffff);
  expect(scene.update(0.02).labels).toEqual([]);
});

test('destruction throws 12 pieces of rubble, unless the game changes that', () => {
  const counts = [undefined, { rubble: { pieces: 3 } }, { rubble: false }].map((feel) => {
    const { world, put, scene } = makeStage({ feel });
    const id = put('hut', 3, 3);
    scene.update(0);
    world.execute(HOST, { type: 'destroy', id });
    return [scene.update(0).blocks.length, scene.update(1).blocks.length];
  });
  expect(counts).toEqual([
    [12, 0],
    [3, 0],
    [0, 0],
  ]);
});

test('each of the six sounds is cued once', () => {
  const { world, tool, scene, sounds } = makeStage();
  const after = (act) => {
    act();
    scene.update(0);
    return sounds.splice(0);
  };
  const build = (kind, from, to = from) => {
    tool.build(kind);
    tool.aim(from);
    tool.startDrag();
    tool.aim(to);
    tool.confirm();
  };
  expect(after(() => build('hut', cell(3, 3)))).toEqual(['place']);
  expect(after(() => build('wall', cell(1, 9), cell(20, 9)))).toEqual(['place']);
  expect(after(() => build('hut', cell(3, 0)))).toEqual(['refuse']);
  expect(after(() => build('fort', cell(5, 5)))).toEqual(['place']);
  expect(after(() => world.advance(4))).toEqual(['complete']);
  expect(after(() => tool.execute({ type: 'upgrade', id: 1 }))).toEqual([]);
  expect(after(() => world.advance(4))).toEqual(['upgrade']);
  expect(after(() => world.execute(HOST, { type: 'damage', id: 1, amount: 5 }))).toEqual([]);
  expect(after(() => tool.execute({ type: 'repair', id: 1 }))).toEqual(['repair']);
  expect(after(() => world.execute(HOST, { type: 'destroy', id: 1 }))).toEqual(['destroy']);
});
