import { getCatalog, getKinds, type MapDefinition, type World } from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import type { Board } from './board.js';
import { chooseFiles } from './dom.js';
import { onDrop } from './drop.js';
import { looksLikeSave, readSaveFile, writeSaveFile } from './save-file.js';
import { Saves } from './saves.js';
import type { Shell } from './shell.js';
import { showError } from './toasts.js';

/** One sitting, on one world. */
export interface Session {
  /** What `shell.mount` gave. Tie any clean-up to its `signal`. */
  readonly board: Board;
  /** The game's own state, as plain JSON, to be saved beside the world. */
  state?(): unknown;
}

/** A game that the shell starts, saves, loads and gives maps to. If one of these throws, the open game goes on. */
export interface Game {
  /** Makes a new world, on the game's own map or on one that the player opened. */
  create(map?: MapDefinition): World;
  /** Calls `loadWorld`. Without it, the game has no saves. */
  load?(save: unknown): World;
  /** Mounts a world. `state` is what was saved beside it, unchecked, and `undefined` for a new game. */
  play(world: World, state: unknown, running: RunningGame): Session;
  /** With false, the game opens no maps. A tile that suggests nothing becomes the catalog's first terrain. */
  readonly opensMaps?: boolean;
  /** The terrain to suggest for a name in an imported map's rows. `undefined` leaves it to the name. */
  readonly guessTerrain?: (name: string, imported: ImportedMap) => string | undefined;
}

/** The controls of a game that is under way. */
export interface RunningGame {
  /** Starts afresh, on the game's own map or on another. */
  restart(map?: MapDefinition): void;
  /** Autosaves shortly. A command of the build tool does so by itself. */
  saveSoon(): void;
}

/** Starts a game from its autosave or afresh, and gives it the Saves and Open map buttons. */
export async function runGame(shell: Shell, game: Game): Promise<void> {
  const { load, guessTerrain, opensMaps = true } = game;
  let session: Session | undefined;

  function write(): string {
    return writeSaveFile(shell.name, (session as Session).board.world.save(), session?.state?.());
  }

  function play(world: World, state: unknown): void {
    session = game.play(world, state, { restart, saveSoon });
    session.board.tool.on('committed', saveSoon);
  }

  function switchTo(world: World, state?: unknown): void {
    const old = session && { world: session.board.world, state: session.state?.(), text: saves && write() };
    try {
      play(world, state);
    } catch (error) {
      if (old) play(old.world, old.state);
      throw error;
    }
    if (old?.text) saves?.keepPrevious(old.text);
  }

  function restart(map?: MapDefinition): void {
    switchTo(game.create(map));
  }

  function saveSoon(): void {
    saves?.saveSoon();
  }

  async function openMap(from: readonly File[] | string): Promise<void> {
    const maps = await import('./open-map.js');
    const { world, options } = (session as Session).board;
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
      if (saves && looksLikeSave(await first.slice(0, 200).text())) await saves.importFile(first);
      else if (opensMaps) await openMap(files);
      else showError('This game opens no maps.');
    } catch (error) {
      showError(`${first.name} could not be read.`, error);
    }
  }

  const saves: Saves | undefined =
    load &&
    new Saves(shell.name, {
      write,
      restart,
      open(text): void {
        const { world, state } = readSaveFile(shell.name, text);
        switchTo(load(world), state);
      },
    });

  shell.state = () => session?.state?.();
  if (saves) await saves.resume();
  else restart();
  if (saves) shell.addButton('Saves', 'save', () => saves.showDialog());
  if (opensMaps) shell.addButton('Open map', 'map', () => chooseFiles(true, openFiles));
  onDrop(openFiles);
  const address = shell.query.get('map');
  if (address && opensMaps) void openMap(address);
}
