import {
  type Feature,
  getCatalog,
  getKinds,
  type LoadOptions,
  type MapDefinition,
  type WithFeatures,
  type World,
} from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import type { BaseBoard } from './base-board.js';
import type { BaseShell } from './base-shell.js';
import { chooseFiles } from './dom.js';
import { onDrop } from './drop.js';
import { readPace } from './pace.js';
import { looksLikeSave, type Playthrough } from './save-file.js';
import { Saves } from './saves.js';
import { showSaves } from './saves-dialog.js';
import { showError, showHint } from './toasts.js';

/** One sitting, on one world. */
export interface Session {
  /** What `shell.mount` gave. Tie any clean-up to its `signal`. */
  readonly board: BaseBoard;
  /** The game's own state, as plain JSON, to be saved beside the world. */
  state?(): unknown;
}

/** A game that the shell starts, saves, loads and gives maps to. If one of these throws, the open game goes on. */
export interface Game<Own extends Feature = never> {
  /** Makes a new world, on the game's own map or on one that the player opened. */
  create(map?: MapDefinition): WithFeatures<World, Own>;
  /** What `loadWorld` needs. The game's worlds take the commands of its `features`. */
  readonly loadOptions: LoadOptions<string, string, Own>;
  /** What a new player should do first. It is shown as a game begins, and heads the help. */
  readonly hint?: string;
  /** The map that a world was made on, or `undefined` for the game's own. */
  mapOf?(world: World): MapDefinition | undefined;
  /** Mounts a world. `state` is what was saved beside it, unchecked, and `undefined` for a new game. */
  play(world: WithFeatures<World, Own>, state: unknown, running: RunningGame): Session;
  /** With false, the game opens no maps. A tile that suggests nothing becomes the catalog's first terrain. */
  readonly opensMaps?: boolean;
  /** The terrain to suggest for a name in an imported map's rows. `undefined` leaves it to the name. */
  readonly guessTerrain?: (name: string, imported: ImportedMap) => string | undefined;
}

/** The controls of a game that is under way. */
export interface RunningGame {
  /** Starts afresh on the same map. */
  playAgain(): void;
  /** Puts the same game on the stage again, after its board has stopped. */
  playOn(): void;
}

/** Starts a game from its autosave or afresh, and gives it the Saves and Open map buttons. */
export async function runGame<Own extends Feature = never>(shell: BaseShell, game: Game<Own>): Promise<void> {
  const { loadOptions, hint, guessTerrain, opensMaps = true } = game;
  let session: (Session & Pick<Playthrough<Own>, 'world'>) | undefined;

  function current(): Playthrough<Own> {
    if (!session) throw new Error('No game is on the stage yet.');
    return { world: session.world, state: session.state?.(), pace: shell.pace };
  }

  function mount({ world, state, pace }: Playthrough<Own>): void {
    shell.pace = readPace(pace);
    const started = game.play(world, state, {
      playAgain: () => restart(game.mapOf?.(world)),
      playOn: () => saves.replace(current()),
    });
    session = { ...started, world };
    if (hint && state === undefined) showHint(hint, session.board.playing);
  }

  function play(playthrough: Playthrough<Own>): void {
    const old = session && current();
    try {
      mount(playthrough);
    } catch (error) {
      if (old) mount(old);
      throw error;
    }
  }

  function restart(map?: MapDefinition): void {
    saves.replace({ world: game.create(map) });
  }

  async function openMap(from: readonly File[] | string): Promise<void> {
    const maps = await import('./open-map.js');
    const { world, options } = (session as Session).board;
    if (!options.art) throw new Error('This game has no pictures to show a map with.');
    const terrains = Object.keys(getCatalog(world).terrains).filter((name) => name !== 'void');
    const kinds = getKinds(world).map(({ kind }) => kind);
    await maps.openMap(from, {
      game: shell.name,
      art: options.art,
      terrains,
      kinds,
      guessTerrain,
      open: restart,
    });
  }

  async function openFiles(files: File[]): Promise<void> {
    const [first] = files as [File];
    try {
      if (looksLikeSave(await first.slice(0, 200).text())) saves.open(first.name, await first.text());
      else if (opensMaps) await openMap(files);
      else showError('This game opens no maps.');
    } catch (error) {
      showError(`${first.name} could not be read.`, error);
    }
  }

  const saves = new Saves<Own>(shell, {
    loadOptions,
    current,
    play,
    fresh: () => ({ world: game.create() }),
  });
  if (hint) shell.help = [{ title: 'To begin', text: [hint] }, ...shell.help];
  shell.state = () => session?.state?.();
  await saves.start();
  shell.addButton('Saves', 'save', () => showSaves(shell.name, saves));
  if (opensMaps) shell.addButton('Open map', 'map', () => chooseFiles(true, openFiles));
  onDrop(openFiles);
  const address = shell.query.get('map');
  if (address && opensMaps) void openMap(address);
}
