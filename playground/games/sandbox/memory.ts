import type { MapBuilding, World } from 'groundplan';
import { type Autosave, openAutosave } from 'groundplan/autosave';
import { button, el, openDialog, showError } from '../../shell/index.js';
import { copyOf, keep, readKept } from '../../shell/map-store.js';
import { parseCatalog } from './catalog-page.js';
import type { Starter } from './starter.js';
import { covering, type Terrains } from './workshop.js';

/** In bytes. A dropped folder may hold a whole project. */
const MOST_KEPT = 256 * 1024 * 1024;

/** What the sandbox saves beside its world. */
export interface SandboxState {
  /** The text of the catalog in force. */
  readonly catalog: string;
  readonly terrains: Terrains;
  /** The map's name and level, and a fingerprint of how it read. */
  readonly place: string;
  readonly fingerprint: string;
  readonly aside: readonly MapBuilding[];
  /** What the player made on other maps and levels, by place. */
  readonly shelves: Readonly<Record<string, readonly MapBuilding[]>>;
}

export interface Remembered {
  readonly world: World;
  readonly state: SandboxState;
}

function askToPlayHere(takeOver: () => Promise<void>): void {
  const play = button('Use it here', () => takeOver().then(() => location.reload()), 'primary');
  const text = 'The sandbox is open in another tab, and only one tab can keep your work.';
  const dialog = openDialog('Open in another tab', el('p', {}, text), el('footer', {}, play));
  dialog.addEventListener('close', () => askToPlayHere(takeOver));
}

/** Keeps the sandbox's world, and the files of its map, across reloads. */
export class Memory {
  private constructor(
    private readonly autosave: Autosave,
    private readonly starter: Starter,
  ) {}

  static async open(starter: Starter): Promise<Memory> {
    const autosave: Autosave = await openAutosave(`groundplan-playground/${starter.key}`, {
      onProblem({ code, message, error }) {
        if (code === 'other-tab') askToPlayHere(() => autosave.takeOver());
        else showError(message, error);
      },
    });
    return new Memory(autosave, starter);
  }

  private get filesKey(): string {
    return `${this.starter.key}/files`;
  }

  async load(): Promise<Remembered | undefined> {
    const saved = await this.autosave.load((state) => {
      const { catalog, terrains } = state as SandboxState;
      return {
        catalog: covering(parseCatalog(catalog, this.starter), terrains),
        features: this.starter.features,
      };
    });
    return saved && { world: saved.world, state: saved.state as SandboxState };
  }

  keep(world: World, getState: () => SandboxState): void {
    this.autosave.keep(world, getState, { sameGame: true });
  }

  /** The files that were last dropped, unless the sandbox went back to its own map. */
  async lastFiles(): Promise<File[] | undefined> {
    const kept = await readKept<[string, Blob][]>(this.filesKey);
    return kept?.length ? kept.map(([name, blob]) => new File([blob], name)) : undefined;
  }

  async keepFiles(files: readonly File[]): Promise<void> {
    if (this.autosave.status === 'other-tab') return;
    const isSmall = files.reduce((sum, { size }) => sum + size, 0) <= MOST_KEPT;
    const copies = isSmall && (await Promise.all(files.map(async (file) => [file.name, await copyOf(file)])));
    if ((copies && (await keep(this.filesKey, copies))) || files.length === 0) return;
    await keep(this.filesKey, []);
    showError(
      'The browser cannot keep these files. After a reload, drop them again to get your buildings back.',
    );
  }
}
