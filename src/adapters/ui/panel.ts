import {
  type Building,
  type BuildTool,
  type EventOfType,
  getModifiers,
  getNetworksOf,
  getPanel,
  getProperties,
  getStatus,
  getYields,
  type KindInfo,
  type Panel,
  watchWorld,
} from '../../index.js';
import { networkText, yieldsView } from './effects.js';
import { ToolElement } from './element.js';
import { glyph } from './glyphs.js';
import { modifiersView } from './modifiers.js';
import { actionsView } from './panel-actions.js';
import { type BuildingAction, GameActions } from './panel-game.js';
import { type PanelSlots, slotsFor } from './panel-slots.js';
import { healthView, workView } from './panel-status.js';
import { PANEL_STYLE } from './panel-style.js';
import { type Child, flatten, h, type View } from './view.js';
import type { Wording } from './wording.js';

/** Why a building that is built does not work. */
function stateOf(
  { active, work, stocked, enabled }: Building,
  info: KindInfo,
  words: Wording,
): string | false {
  if (active || work === 'build') return false;
  if (stocked) return words.text(info.definition.prebuilt ? 'readyToPlace' : 'inStock');
  return words.text(enabled === false ? 'off' : 'inactive');
}

function headerView(tool: BuildTool, { building, info, stoppedBy = [] }: Panel, words: Wording): View {
  const { level, owner } = building;
  const reason = stoppedBy.map(({ message }) => message).join('; ');
  const notes = [
    owner !== tool.player && owner,
    (level > 0 || info.upgrades.length > 0) && words.text('level', { level: level + 1 }),
    // The reason itself goes below, unless work under way has that room.
    building.job && reason ? words.text('stoppedBy', { reason }) : stateOf(building, info, words),
  ];
  return h(
    'header',
    {},
    words.kindIcon(info.kind),
    h(
      'div',
      {},
      h('h2', { part: 'title', id: 'title' }, words.name('kind', info.kind)),
      h('span', { part: 'note', title: reason || undefined }, notes.filter(Boolean).join(' · ')),
    ),
    h(
      'button',
      { part: 'close', 'aria-label': words.text('close'), press: () => tool.select() },
      glyph('cancel'),
    ),
  );
}

/** What modifiers do to the player's own building. */
function whyView({ world, player }: BuildTool, { building: { id, owner } }: Panel, words: Wording): Child {
  return (
    owner === player &&
    modifiersView(getModifiers(world, id), { properties: getProperties(world, id) }, words)
  );
}

/** The networks whose shortage may be why one of the player's buildings does not work. */
function shortagesView({ world, player }: BuildTool, building: Building, words: Wording): Child {
  if (building.owner !== player || getStatus(building) !== 'stopped') return undefined;
  return getNetworksOf(world, building.id)
    .filter(({ supplied }) => !supplied)
    .map((link) => h('span', { part: 'stopped reason error' }, networkText(link, words)));
}

/** Text of any length. It goes last, or into the room that is kept for work. */
function aboutView(tool: BuildTool, panel: Panel, words: Wording): Child[] {
  const { building, info } = panel;
  return flatten([
    (panel.stoppedBy ?? []).map(({ message }) => h('span', { part: 'stopped reason error' }, message)),
    shortagesView(tool, building, words),
    building.owner === tool.player && yieldsView(getYields(tool.world, building.id), words),
    whyView(tool, panel, words),
    info.description && h('span', { part: 'note description' }, info.description),
  ]);
}

/**
 * `<groundplan-panel>`: the selected building's health, work, workers and yields, and what may be done to it. Each
 * action keeps its place while a building is selected, and is greyed out when it does not apply. The element's
 * children are shown below the actions. They stay put too, if whatever grows in them comes after their buttons.
 *
 * CSS parts: `panel`, `close`, `meter` (`health`, `progress`), `bar`, `fill`, `work`, `workers`, `step`, `actions`
 * (`game`), `action` and `vacant`.
 */
export class PanelElement extends ToolElement {
  /** Kept from frame to frame, so that progress costs no previews. */
  #panel: Panel | undefined;
  #slots: PanelSlots | undefined;
  #actions: PanelElement['actions'];
  #gameActions = new GameActions();

  constructor() {
    super(PANEL_STYLE);
  }

  /**
   * Lists the game's own buttons for the selected building, whoever owns it. Each is priced and enabled by a preview,
   * says why it is refused, and is sent through the tool. The function is asked again after each command, `advance`
   * included.
   */
  get actions(): ((building: Building) => readonly BuildingAction[] | undefined) | undefined {
    return this.#actions;
  }

  set actions(actions: ((building: Building) => readonly BuildingAction[] | undefined) | undefined) {
    this.#actions = actions;
    this.#gameActions = new GameActions();
    this.#listActions();
    this.render();
  }

  /** @internal */
  protected override follow(tool: BuildTool): (() => void)[] {
    const { world, player } = tool;
    const shownId = (): number | undefined =>
      tool.state.mode === 'idle' ? tool.state.selection?.id : undefined;
    const reload = (): void => {
      const id = shownId();
      const lastSlots = id === this.#panel?.building.id ? this.#slots : undefined;
      this.#panel = id === undefined ? undefined : getPanel(world, player, id);
      this.#slots = this.#panel && slotsFor(tool, this.#panel, lastSlots);
      this.#listActions();
      this.render();
    };
    const showTime = ({ command }: EventOfType<'executed'>): void => {
      const panel = this.#panel;
      if (!panel || command.type !== 'advance') return;
      const building = panel.building.job && world.building(panel.building.id);
      const hasProgressed = building !== undefined && building.progress !== panel.building.progress;
      if (hasProgressed) this.#panel = { ...panel, building };
      // A game's command may read the clock or a timer.
      if (this.#listActions() || hasProgressed) this.render();
    };
    this.#slots = undefined;
    reload();
    return [
      watchWorld(world, reload),
      world.on('executed', showTime),
      tool.on('changed', () => shownId() === this.#panel?.building.id || reload()),
    ];
  }

  /** @internal */
  protected view(tool: BuildTool, words: Wording): Child {
    const panel = this.#panel;
    const slots = this.#slots;
    if (!panel || !slots) return undefined;
    const about = aboutView(tool, panel, words);
    const idle = about.length > 0 ? about : h('span', { part: 'note vacant' }, words.text('noWork'));
    const work = slots.work && workView(tool, panel, slots, words, idle);
    const actions = actionsView(tool, panel, slots, words);
    return h(
      'section',
      { part: 'panel box', key: String(panel.building.id), 'aria-labelledby': 'title' },
      headerView(tool, panel, words),
      h(
        'div',
        { class: 'body scrolls-y' },
        slots.health && healthView(panel, words),
        slots.isWorkFirst ? [work, actions] : [actions, work],
        this.#gameActions.view(tool, words),
        h('slot', {}),
        !slots.work && about,
        panel.building.job && whyView(tool, panel, words),
      ),
    );
  }

  /** Gives whether they look different now. */
  #listActions(): boolean {
    const building = this.#panel?.building;
    const listed = building && this.#actions?.(building);
    return this.tool !== undefined && this.#gameActions.update(this.tool, building?.id, listed ?? []);
  }
}
