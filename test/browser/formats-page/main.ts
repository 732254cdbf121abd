import { openAutosave } from 'groundplan/autosave';
import { manorFactsOf } from '../../formats/facts.js';
import catalog from '../../formats/fixtures/2/catalog.json' with { type: 'json' };
import { manor } from '../../formats/manor.js';

/** Opens the stored game, plays some commands of red's on it, and closes it. */
export async function visit(commands) {
  const problems = [];
  const autosave = await openAutosave('manor', { onProblem: ({ message }) => problems.push(message) });
  const { world, state } = await autosave.load({ catalog, features: [manor] });
  autosave.keep(world, () => state);
  const opened = manorFactsOf(world);
  const accepted = commands.map((command) => world.execute('red', command).ok);
  await autosave.close();
  return { problems, state, opened, accepted, played: manorFactsOf(world) };
}

Object.assign(window, { visit });
