import { Vector3 } from 'three';
import { STOREY } from '../../../art/homestead/index.js';
import { el } from '../../../shell/dom.js';
import type { Room } from '../rooms.js';
import type { Stage } from './stage.js';

function labelOf({ name, worth, roofed }: Room): HTMLElement {
  return el(
    'div',
    {},
    el('b', {}, name),
    el('span', {}, `★ ${worth}`),
    !roofed && el('small', {}, 'no roof'),
  );
}

/** At the room's side nearest the south, where it hides the least. */
function anchorOf({ cells, z }: Room): Vector3 {
  const x = cells.reduce((sum, cell) => sum + cell.x, 0) / cells.length;
  return new Vector3(x + 0.5, z * STOREY, Math.max(...cells.map(({ y }) => y)) + 0.8);
}

/** Names the rooms of a storey. Gives the function to call each frame. */
export function showRoomLabels(
  stage: Stage,
  signal: AbortSignal,
): (rooms: readonly Room[], z: number | undefined) => void {
  const layer = el('div', { className: 'room-labels' });
  stage.renderer.domElement.after(layer);
  signal.addEventListener('abort', () => layer.remove());
  let shown: { rooms: readonly Room[]; z: number | undefined } | undefined;
  let labels: { element: HTMLElement; anchor: Vector3 }[] = [];

  return (rooms, z) => {
    if (rooms !== shown?.rooms || z !== shown.z) {
      shown = { rooms, z };
      labels = rooms
        .filter((room) => room.z === z)
        .map((room) => ({ element: labelOf(room), anchor: anchorOf(room) }));
      layer.replaceChildren(...labels.map(({ element }) => element));
    } else if (!stage.isAwake) return;
    for (const { element, anchor } of labels) {
      const { x, y } = stage.project(anchor);
      element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    }
  };
}
