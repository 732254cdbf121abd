import { type CatalogDefinition, ContentError, getKind, getKinds, isOnMap } from 'groundplan';
import { readCatalog } from 'groundplan/importers';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { type Board, button, download, el, type Shell, showError } from '../../shell/index.js';
import type { MapSource } from '../../shell/map-source.js';
import { readPreference, writePreference } from '../../shell/preferences.js';
import starter from './catalog.jsonc?raw';
import { Editor } from './editor.js';
import { type Look, landOf, lookOf } from './look.js';
import { mapPanelView } from './map-panel.js';
import { fillVoid, type Reading, wantsFilling } from './reading.js';
import { Sidebar } from './sidebar.js';
import { PLAYER, Workshop } from './workshop.js';

const TYPED = 'sandbox/catalog';
/** A map that is too large to build on as a whole opens on its middle. */
const LEAST_FIRST_ZOOM = 0.4;

interface Opened {
  readonly source: MapSource;
  readonly reading: Reading;
  readonly workshop: Workshop;
  readonly look: Look;
}

/** Any map on the stage, under the catalog in the editor beside it. */
export class Sandbox {
  readonly sidebar = new Sidebar(
    button('Download', () => download('catalog.json', this.editor.text)),
    button('Reset', () => this.type(starter)),
  );
  private readonly editor = new Editor(readPreference(TYPED) ?? starter, (text) => this.tryCatalog(text));
  private catalog: CatalogDefinition = readCatalog(starter);
  private opened: Opened | undefined;

  constructor(private readonly shell: Shell) {
    this.sidebar.pages.Catalog.append(this.editor.element);
    this.tryCatalog(this.editor.text);
  }

  /** Opens a map, or another part of one. A map that fails leaves the last one alone. */
  async open(source: MapSource, asked: Reading = {}): Promise<boolean> {
    try {
      const { layer, level } = asked;
      const read = await source.read({ layer, level, kinds: Object.keys(this.catalog.buildings) });
      const reading = { ...asked, fillsVoid: asked.fillsVoid ?? wantsFilling(read) };
      const imported = reading.fillsVoid ? fillVoid(read) : read;
      const workshop = new Workshop(this.catalog, imported);
      this.opened = { source, reading, workshop, look: lookOf(imported) };
      this.mount(this.opened);
      const { camera } = this.shell.stage;
      camera.fit(landOf(imported.map, this.opened.look.projection));
      camera.lookAt(camera.center, Math.max(camera.zoom, LEAST_FIRST_ZOOM));
      this.describeMap(workshop.losses);
      return true;
    } catch (error) {
      showError(`${source.name} could not be opened.`, error);
      this.describeMap();
      return false;
    }
  }

  private tryCatalog(text: string): void {
    if (text !== starter || readPreference(TYPED) !== undefined) writePreference(TYPED, text);
    try {
      const catalog = readCatalog(text, { rules: [] });
      this.opened?.workshop.setCatalog(catalog);
      this.catalog = catalog;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.editor.showFaults(error.faults);
      return;
    }
    this.editor.showAccepted(this.opened?.workshop.losses ?? []);
    if (this.opened) this.remount(this.opened);
  }

  /** Shows the new world as the last was left: the same view, and the same kind in hand. */
  private remount(opened: Opened): void {
    const { camera } = this.shell.stage;
    const { center, zoom } = camera;
    const last = this.shell.board?.tool.state;
    const { tool } = this.mount(opened);
    camera.lookAt(center, zoom);
    if (last?.mode === 'build' && last.kind && Object.hasOwn(this.catalog.buildings, last.kind))
      tool.build(last.kind);
    this.describeMap();
  }

  private mount({ workshop, look: { art, projection, hasPicture } }: Opened): Board {
    const { world } = workshop;
    const board = this.shell.mount({
      world,
      player: PLAYER,
      art,
      projection,
      leastZoom: 0.2,
      create: ({ kind }) => (hasPicture(kind) ? undefined : null),
      step: (seconds) => world.advance(seconds),
    });
    const { menu, panel, tooltip } = board.ui;
    const { icon } = menu;
    for (const element of [menu, panel, tooltip]) {
      element.icon = (subject) =>
        subject.type === 'kind' && !hasPicture(getKind(world, subject.name)) ? undefined : icon?.(subject);
    }
    const canUpgrade = getKinds(world).some(({ upgrades }) => upgrades.length > 0);
    menu.actions = canUpgrade ? ['move', 'upgrade', 'demolish', 'undo'] : ['move', 'demolish', 'undo'];

    const place = el('span', { className: 'place' });
    board.hud.append(
      place,
      button('Refill', () => workshop.refill()),
    );
    board.tool.subscribe(({ cell }) => {
      place.textContent =
        cell && isOnMap(world, cell) ? `${cell.x},${cell.y} · ${world.terrainAt(cell)}` : '';
    });
    return board;
  }

  private describeMap(losses: readonly string[] = []): void {
    if (!this.opened) return;
    const { source, reading, workshop, look } = this.opened;
    const { imported, world } = workshop;
    const view = mapPanelView({
      name: source.name,
      imported: { ...imported, warnings: [...imported.warnings, ...losses] },
      reading,
      world,
      colours: look.colours,
      listed: Object.keys(this.catalog.terrains ?? {}),
      choose: (chosen) => this.open(source, chosen),
      list: (terrain) => this.listTerrain(terrain),
    });
    this.sidebar.pages.Map.replaceChildren(...view);
  }

  /** Types an entry for a terrain at the top of the catalog's list. */
  private listTerrain(terrain: string): void {
    const root = parseTree(this.editor.text);
    if (root?.type !== 'object') return void this.sidebar.show('Catalog');
    const terrains = findNodeAtLocation(root, ['terrains']);
    const entry = `\n    ${JSON.stringify(terrain)}: { "buildable": true },`;
    const offset = (terrains ?? root).offset + 1;
    this.type(terrains ? entry : `\n  "terrains": {${entry}\n  },`, offset, offset);
  }

  private type(text: string, from?: number, to?: number): void {
    this.sidebar.show('Catalog');
    this.editor.type(text, from, to);
  }
}
