// A tiny game on the autosave. The address changes it as an update would: ?cost=, ?kind=, ?rename and ?strict.
import { createWorld, defineRule, loadWorld } from 'groundplan';
import { type AutosaveProblem, openAutosave } from 'groundplan/autosave';

const query = new URLSearchParams(location.search);
const kind = query.get('kind') ?? 'hut';
const westOnly = defineRule({
  name: 'game:west',
  check: ({ at }) => (query.has('strict') && at.x > 1 ? { message: 'Too far east' } : true),
});
const options = {
  catalog: {
    resources: ['gold'],
    terrains: { grass: {} },
    buildings: {
      [kind]: { cost: { gold: Number(query.get('cost') ?? 10) }, rules: [{ rule: 'game:west' }] },
    },
    settings: { undoWindow: 'unlimited' },
  },
  rules: [westOnly],
  renames: query.has('rename') ? { kinds: { hut: kind } } : undefined,
};

const problems: AutosaveProblem[] = [];
const autosave = await openAutosave('test', { onProblem: (problem) => problems.push(problem) });

export const game = {
  autosave,
  options,
  problems,
  loadWorld,
  world: newWorld(),
  state: { wave: 0 },
  play(world = newWorld(), state = { wave: 0 }, sameGame = false) {
    Object.assign(game, { world, state });
    autosave.keep(world, () => game.state, { sameGame });
  },
  async resume(backup?) {
    const saved = await autosave.load(options, backup);
    game.play(saved?.world, saved?.state);
  },
  build() {
    return game.world.execute('red', { type: 'place', kind, at: { x: game.world.buildings().length, y: 0 } });
  },
  facts() {
    const { world, state } = game;
    const codes = problems.map(({ code }) => code);
    return { built: world.buildings().length, gold: world.resources('red').gold, wave: state.wave, codes };
  },
};

function newWorld() {
  const map = { legend: { '.': 'grass' }, rows: ['.'.repeat(50)] };
  return createWorld({ ...options, map, players: { red: { resources: { gold: 100 } } } });
}

await game.resume();
document.querySelector('#build').addEventListener('click', game.build);
document.querySelector('#wave').addEventListener('click', () => game.state.wave++);
Object.assign(window, { game });
