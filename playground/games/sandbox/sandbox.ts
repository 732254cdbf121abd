import type { CatalogDefinition } from 'groundplan';
import { button, type Shell } from '../../shell/index.js';
import { readAsRemembered, readWith, rememberChoices } from '../../shell/map-choices.js';
import { askForTerrains, type Reading } from '../../shell/map-dialog.js';
import { MapImages } from '../../shell/map-images.js';
import type { MapChoices, MapSource } from '../../shell/map-source.js';
import { fingerprint } from '../../shell/map-store.js';
import { showError } from '../../shell/toasts.js';
import { type CatalogHost, CatalogPage } from './catalog-page.js';
import { genrePicker } from './genres.js';
import { colourFor, landOf, lookOf } from './look.js';
import { mapPanelView } from './map-panel.js';
import type { Memory, Remembered, SandboxState } from './memory.js';
import { mountWorkshop } from './mount.js';
import type { Opened } from './opened.js';
import { Sidebar } from './sidebar.js';
import type { Starter } from './starter.js';
import { playersBuildings, terrainsOf, Workshop } from './workshop.js';

/** A map that is too large to build on as a whole opens on its middle. */
const LEAST_FIRST_ZOOM = 0.4;

/** Any map on the stage, under the catalog in the editor beside it. */
export class Sandbox {
  readonly sidebar: Sidebar;
  readonly page: CatalogPage;
  private readonly catalogHost: CatalogHost = {
    ground: () => {
      const { imported, workshop } = this.opened ?? {};
      return (
        imported && workshop && { map: imported.map, terrains: workshop.terrains, losses: workshop.losses }
      );
    },
    apply: (catalog) => this.setCatalog(catalog),
    reveal: () => this.sidebar.show('Catalog'),
  };
  private opened: Opened | undefined;
  private shelves: SandboxState['shelves'] = {};
  private showsArt = true;

  constructor(
    private readonly shell: Shell,
    private readonly starter: Starter,
    private readonly memory: Memory,
    /** The last visit's work. The first map to open takes it over. */
    private remembered: Remembered | undefined,
    private readonly openOwnMap: () => void,
  ) {
    this.sidebar = new Sidebar(
      genrePicker(shell.query.get('genre')),
      button('Download', () => this.page.download()),
      button('Reset', () => this.page.reset()),
    );
    this.page = new CatalogPage(this.catalogHost, starter);
    this.sidebar.pages.Catalog.append(this.page.editor.element);
    if (remembered) this.page.adopt(remembered.state.catalog);
    else this.page.tryText();
  }

  /** Opens a map as it was last read. One that throws leaves the last alone. */
  async open(source: MapSource): Promise<void> {
    await this.show(
      source,
      await readAsRemembered(this.starter.key, source, this.kinds),
      new MapImages(source.readImage),
    );
  }

  private get kinds(): string[] {
    return Object.entries(this.page.catalog.buildings).flatMap(([kind, fields]) =>
      fields.abstract ? [] : kind,
    );
  }

  private async show(source: MapSource, reading: Reading, images: MapImages): Promise<void> {
    const { imported, chosen } = reading;
    await images.loadFor(imported);
    const place = [source.name, ...(imported.levels.length > 1 ? [imported.map.name] : [])].join(' · ');
    const print = fingerprint(JSON.stringify([imported.map, terrainsOf(imported)]));
    const last = this.opened
      ? { world: this.opened.workshop.world, state: this.stateOf(this.opened) }
      : this.remembered;
    const shelves = { ...last?.state.shelves };
    if (last) shelves[last.state.place] = playersBuildings(last.world, last.state.aside, this.starter.player);

    const isUnchanged = last?.state.place === place && last.state.fingerprint === print;
    const workshop = isUnchanged
      ? new Workshop(this.starter, last.world, this.page.catalog, last.state.terrains, last.state.aside)
      : Workshop.on(this.starter, imported, this.page.catalog, shelves[place] ?? []);
    const isSameView = this.opened?.place === place && isSameSize(this.opened, reading);
    this.opened = {
      source,
      chosen,
      imported,
      images,
      workshop,
      look: lookOf(imported, source === this.starter.map ? this.starter.pictured : undefined),
      place,
      fingerprint: print,
    };
    this.shelves = Object.fromEntries(
      Object.entries(shelves).filter(([key, built]) => key !== place && built.length > 0),
    );
    this.remembered = undefined;
    this.mount(this.opened, isSameView);
    this.page.tryText();
  }

  private stateOf({ workshop: { terrains, aside }, place, fingerprint }: Opened): SandboxState {
    return { catalog: this.page.textInForce, terrains, place, fingerprint, aside, shelves: this.shelves };
  }

  private setCatalog(catalog: CatalogDefinition): void {
    if (!this.opened) return;
    this.opened.workshop.setCatalog(catalog);
    this.mount(this.opened, true, catalog);
  }

  /** With `isSameView`, the new world shows as the last was left: the same view, and the same kind in hand. */
  private mount(opened: Opened, isSameView: boolean, catalog = this.page.catalog): void {
    const { camera } = this.shell.stage;
    const { center, zoom } = camera;
    const last = this.shell.board?.tool.state;
    const { tool } = mountWorkshop(this.shell, opened);
    this.memory.keep(opened.workshop.world, () => this.stateOf(opened));
    if (isSameView) {
      camera.lookAt(center, zoom);
      if (
        last?.mode === 'build' &&
        last.kind &&
        Object.hasOwn(catalog.buildings, last.kind) &&
        !catalog.buildings[last.kind]?.abstract
      )
        tool.build(last.kind);
    } else {
      camera.fit(landOf(opened.imported.map, opened.look.projection));
      camera.lookAt(camera.center, Math.max(camera.zoom, LEAST_FIRST_ZOOM));
    }
    this.drawGround(opened);
    this.describeMap(opened, catalog);
  }

  private drawGround({ imported: { art }, images }: Opened): void {
    const hasArt = this.showsArt && art && images.blobs.size > 0;
    this.shell.board?.terrain.showPictures(hasArt ? { drawing: art, images } : undefined);
    this.shell.stage.wake();
  }

  /** Reads the open map again. */
  private async choose(opened: Opened, chosen: MapChoices): Promise<void> {
    const { source, images } = opened;
    try {
      await this.show(source, { chosen, imported: await readWith(source, chosen, this.kinds) }, images);
      rememberChoices(this.starter.key, source, chosen);
    } catch (error) {
      showError(`${source.name} could not be read that way.`, error);
      this.describeMap(opened);
    }
  }

  private async nameTiles(opened: Opened): Promise<void> {
    const known = Object.keys({ ...opened.workshop.terrains, ...this.page.catalog.terrains });
    const answer = await askForTerrains({
      ...opened,
      title: `The tiles of ${opened.source.name}`,
      verb: 'Use these terrains',
      kinds: this.kinds,
      terrainsFor: ({ tiles }) => [...new Set([...known, ...tiles.map(({ terrain }) => terrain), 'void'])],
      terrainsOf: () => (tile) => tile.terrain,
      colourOf: (terrain) => opened.look.colours.get(terrain) ?? colourFor(terrain),
    });
    if (answer) await this.choose(opened, answer.chosen);
  }

  private describeMap(opened: Opened, catalog = this.page.catalog): void {
    const view = mapPanelView({
      opened,
      listed: catalog.terrains ?? {},
      showsArt: this.showsArt,
      showArt: (isOn) => {
        this.showsArt = isOn;
        this.drawGround(opened);
        this.describeMap(opened);
      },
      choose: (change) => this.choose(opened, { ...opened.chosen, ...change }),
      openOwnMap: this.openOwnMap,
      nameTiles: () => this.nameTiles(opened),
      list: (terrain) => this.page.listTerrain(terrain),
      forgetAside: () => {
        opened.workshop.forgetAside();
        this.describeMap(opened);
        this.page.tryText();
      },
    });
    this.sidebar.pages.Map.replaceChildren(...view);
  }
}

function isSameSize({ imported: { map: a } }: Reading, { imported: { map: b } }: Reading): boolean {
  return a.rows.length === b.rows.length && a.rows[0]?.length === b.rows[0]?.length;
}
