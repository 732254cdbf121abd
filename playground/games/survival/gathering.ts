import { type Building, getKind } from 'groundplan';
import { resourceArt } from '../../art/index.js';
import { type Board, el, Pictures, type Shell } from '../../shell/index.js';
import type { Traits } from './camp.js';
import { gather } from './wilds.js';

/** Makes a click on a tree or boulder gather from it, and flies the armful to the resource bar. */
export function bindGathering({ stage, sounds }: Shell, board: Board): void {
  const { tool, world, projection } = board;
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
    if (!building?.active || board.playing.aborted) return;
    const { gather: resource }: Traits = getKind(world, building.kind).properties;
    if (!resource) return;
    tool.select();
    gather(world, building, resource);
    fly(resource, building);
    sounds.play('place');
  });
}
