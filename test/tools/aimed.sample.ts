import {
  type AimedCommand,
  type BuildTool,
  createBuildTool,
  createProjection,
  createToolInput,
  createWorld,
  defineCatalog,
  defineFeature,
  type WithFeatures,
} from 'groundplan';
import { createReplica } from 'groundplan/net';
import { createScene, type SceneOptions } from 'groundplan/scene';
import { type BuildingAction, mountUi } from 'groundplan/ui';

const paint = defineFeature({
  name: 'game:paint',
  state: { color: { per: 'building', default: 'white' } },
  commands: { 'game:paint': { params: { id: 'own-building', color: 'string' }, run() {} } },
});
const dig = defineFeature({
  name: 'game:dig',
  commands: {
    'game:dig': { params: { area: 'area' }, run() {} },
    'game:probe': { params: { at: 'cell' }, run() {} },
  },
});
const catalog = defineCatalog({ resources: ['wood'], buildings: { wall: {} } });
const map = { rows: [['void']] };
const world = createWorld({ catalog, map, features: [paint, dig] });
const tool = createBuildTool(world, 'red');
const label = 'Do';

tool.execute({ type: 'game:paint', id: 1, color: 'blue' });
tool.execute({ type: 'place', kind: 'wall' });
tool.world.preview('red', { type: 'game:paint', id: 1, color: 'blue' });
tool.aimCommand({ label, target: 'area', command: (area) => ({ type: 'game:dig', area: [area] }) });
tool.aimCommand({
  label,
  target: 'cell',
  command: (at) => (at.x > 0 ? { type: 'game:probe', at } : undefined),
});
tool.aimCommand({
  label,
  target: 'building',
  command: ({ id, kind }) => ({ type: 'game:paint', id, color: kind }),
});
tool.aimCommand({ label, target: 'building', once: true, command: ({ id }) => ({ type: 'repair', id }) });
tool.on('committed', ({ command }) => command.type === 'game:paint' && command.color);
tool.on('changed', ({ aiming }) => aiming?.label);
// @ts-expect-error A misspelt command.
tool.execute({ type: 'game:pain', id: 1, color: 'blue' });
// @ts-expect-error A misspelt parameter.
tool.execute({ type: 'game:paint', id: 1, colour: 'blue' });
// @ts-expect-error A misspelt kind.
tool.execute({ type: 'place', kind: 'wal' });
// @ts-expect-error A misspelt command.
tool.aimCommand({ label, target: 'area', command: (area) => ({ type: 'game:dog', area: [area] }) });
// @ts-expect-error A misspelt parameter.
tool.aimCommand({ label, target: 'cell', command: (cell) => ({ type: 'game:probe', cell }) });
// @ts-expect-error A cell has no id.
tool.aimCommand({ label, target: 'cell', command: ({ id }) => ({ type: 'repair', id }) });

const bare = createBuildTool(createWorld({ catalog, map }), 'red');
bare.aimCommand({ label, target: 'cell', command: (at) => ({ type: 'place', kind: 'wall', at }) });
// @ts-expect-error A world without the feature.
bare.execute({ type: 'game:paint', id: 1, color: 'blue' });
// @ts-expect-error A world without the feature.
bare.aimCommand({ label, target: 'cell', command: (at) => ({ type: 'game:probe', at }) });

const remote = createBuildTool(createReplica({ catalog, features: [dig] }), 'red');
const probe: AimedCommand<'wall', typeof dig> = {
  label,
  target: 'cell',
  command: (at) => ({ type: 'game:probe', at }),
};
remote.aimCommand(probe);
// @ts-expect-error A feature that this world lacks.
remote.execute({ type: 'game:paint', id: 1, color: 'blue' });

export const plain: BuildTool[] = [tool, remote, bare];
export const ofKinds: BuildTool<'wall'> = tool;
export const painter: WithFeatures<BuildTool, typeof paint> = tool;
export const made: ReturnType<typeof createBuildTool> = plain[0] as BuildTool;
createToolInput(tool);
declare const factory: SceneOptions<object, 'wall'>['factory'];
createScene({ world, tool, factory, projection: createProjection({ cellSize: 32 }) });

const { panel } = mountUi(document.body, tool);
panel.actions = ({ id }) => [{ label, command: { type: 'game:paint', id, color: 'blue' } }];
panel.actions = ({ id }): BuildingAction<typeof paint>[] => [
  { label, command: { type: 'game:paint', id, color: 'blue' } },
  // @ts-expect-error A misspelt command.
  { label, command: { type: 'game:pain', id, color: 'blue' } },
];
