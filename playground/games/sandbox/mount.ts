import { getKind, getKinds, isOnMap } from 'groundplan';
import type { Labels } from 'groundplan/ui';
import { type Board, button, el, type Shell, showMessage } from '../../shell/index.js';
import type { Opened } from './opened.js';
import { createLabourer, orderFromCities, showRoutes, showTerritory } from './stand-ins.js';

const TURN_LABELS: Labels = {
  buildTime: 'Takes {time} production',
  timeLeft: '{time} turns left',
  income: '{amount}',
};

/** Puts a map's world on the stage, with the sandbox's own controls. */
export function mountWorkshop(
  shell: Shell,
  { workshop, look: { art, projection, hasPicture } }: Opened,
): Board {
  const { world } = workshop;
  const { player, toolOptions, buttons = {}, isTurnBased } = workshop.starter;
  const work = createLabourer(world, player);
  function step(time: number): void {
    work(time);
    world.advance(time);
  }
  const board = shell.mount({
    world,
    player,
    toolOptions,
    labels: isTurnBased ? TURN_LABELS : undefined,
    art,
    projection,
    leastZoom: 0.2,
    create: ({ kind }) => (hasPicture(kind) ? undefined : null),
    step: isTurnBased ? () => undefined : step,
  });
  showRoutes(board);
  if (getKinds(world).some(({ definition }) => definition.city)) {
    showTerritory(board);
    orderFromCities(board);
  }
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
  for (const [label, press] of Object.entries(buttons))
    board.hud.append(button(label, () => press(board.tool), 'primary'));
  if (isTurnBased) board.hud.append(button('End turn', () => step(1), 'primary'));
  board.tool.subscribe(({ cell }) => {
    place.textContent = cell && isOnMap(world, cell) ? `${cell.x},${cell.y} · ${world.terrainAt(cell)}` : '';
  });
  board.tool.on('committed', ({ report }) => {
    const jobs = report.placed.map((id) => world.building(id)?.job);
    if (jobs.some((job) => job?.maxWorkers && !job.workers))
      showMessage('Select the site to give it workers.');
  });
  return board;
}
