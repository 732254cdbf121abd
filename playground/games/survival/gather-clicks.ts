import type { Building } from 'groundplan';
import { resourceArt } from '../../art/index.js';
import { type Board, el, Pictures, type Shell } from '../../shell/index.js';
import { type Camp, PLAYER } from './camp.js';

/** Makes a click on a tree or boulder gather from it, and flies the armful to the resource bar. */
export function bindGathering({ stage, sounds }: Shell, board: Board, { world }: Camp): void {
  const { tool, projection } = board;
  const icons = new Pictures(resourceArt);

  function fly(resource: string, { at }: Building): void {
    const { x, y } = stage.camera.positionOf(projection.toPixel(at));
    const armful = stage.element.appendChild(
      el('img', { className: 'armful', src: icons.icon(resource), alt: '' }),
    );
    const flight = { left: [`${x}px`, '60px'], top: [`${y}px`, '30px'] };
    armful.animate(flight, { duration: 600, easing: 'ease-in' }).onfinish = () => armful.remove();
  }

  tool.on('picked', ({ building }) => {
    if (!building || board.playing.aborted) return;
    const { ok, refund } = world.execute(PLAYER, { type: 'survival:gather', id: building.id });
    if (!ok) return;
    tool.select();
    for (const resource of Object.keys(refund)) fly(resource, building);
    sounds.play('place');
  });
}
