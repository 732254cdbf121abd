import { MathUtils } from 'three';
import { FLOOR, Person, STOREY } from '../../../art/homestead/index.js';
import type { Builder } from '../builders.js';
import type { Board } from './board.js';

const SIZE = 1.12;

/** Draws the builders. Gives the function to call each frame, which says whether any has changed. */
export function showCrew(
  { group, world }: Board,
  builders: readonly Builder[],
): (seconds: number, top: number) => boolean {
  const crew = builders.map((builder, index) => ({ builder, person: new Person(index), shown: '' }));
  group.add(...crew.map(({ person }) => person.object));
  let clock = 0;

  return (seconds, top) => {
    let hasChanged = false;
    clock += seconds;
    for (const [index, member] of crew.entries()) {
      const { place, heading, load, task, cell, isWalking, isHammering } = member.builder;
      const action = isWalking ? 'walk' : isHammering ? 'hammer' : 'stand';
      const posture = {
        action,
        load: task && load?.resource,
        seconds: action === 'stand' ? 0 : clock + index,
      } as const;
      const { object } = member.person;
      // The game steps 30 times a second, so the picture eases towards it.
      const ease = member.shown && seconds > 0 ? Math.min(1, seconds * 18) : 1;
      const isOnFloor = place.z > 0 || world.buildingAt(cell, 'floor')?.active;
      const aside = index ? 0.1 : -0.1;
      const turn = MathUtils.euclideanModulo(heading - object.rotation.y + Math.PI, 2 * Math.PI) - Math.PI;
      object.position.lerp(
        { x: place.x + aside, y: place.z * STOREY + (isOnFloor ? FLOOR : 0), z: place.y - aside },
        ease,
      );
      object.rotation.y += turn * ease;
      object.scale.setScalar(SIZE);
      object.visible = place.z < top + 0.99;
      member.person.pose(posture);
      const figures = [...object.position, object.rotation.y].map((figure) => Math.round(figure * 200));
      const shown = JSON.stringify([figures, posture, object.visible]);
      hasChanged ||= shown !== member.shown;
      member.shown = shown;
    }
    return hasChanged;
  };
}
