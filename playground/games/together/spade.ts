import type { AimedCommand, Building, BuildTool, Rect, WithFeatures } from 'groundplan';
import type { BuildingAction } from 'groundplan/ui';
import { type Board, button, el, type Shell } from '../../shell/index.js';
import type { earthworks } from './earthworks.js';

type Earthworks = typeof earthworks;

/** Each with its key. */
const SPADES: Readonly<Record<string, AimedCommand<string, Earthworks>>> = {
  k: { label: 'Dig', target: 'area', command: (area) => ({ type: 'together:dig', area: [area] }) },
  l: { label: 'Fill in', target: 'area', command: (area) => ({ type: 'together:fill', area: [area] }) },
};

function moatActions({ cells }: Building): BuildingAction<Earthworks>[] {
  const area = cells.map(({ x, y }): Rect => ({ x: x - 1, y: y - 1, width: 3, height: 3 }));
  return [
    { label: 'Dig a moat', command: { type: 'together:dig', area } },
    { label: 'Fill in the moat', command: { type: 'together:fill', area } },
  ];
}

/** Offers the earthworks: as modes that drag an area, and in the panel, round one of the player's buildings. */
export function mountSpades(shell: Shell, board: Board): void {
  // A board knows its world only as a plain one.
  const tool = board.tool as WithFeatures<BuildTool, Earthworks>;
  const buttons = Object.entries(SPADES).map(([key, spade]) => {
    const isHeld = (): boolean => tool.state.aiming?.label === spade.label;
    const toggle = (): void => (isHeld() ? tool.select() : tool.aimCommand(spade));
    const control = button(spade.label, toggle);
    control.title = `${spade.label} (${key.toUpperCase()})`;
    shell.onKey(key, toggle, board.playing);
    tool.subscribe(() => control.setAttribute('aria-pressed', String(isHeld())));
    return control;
  });
  board.ui.resources.after(el('div', { className: 'hud spades', slot: 'top' }, ...buttons));
  board.ui.panel.actions = (building) => (building.owner === tool.player ? moatActions(building) : []);
}
