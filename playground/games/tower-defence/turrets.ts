import type { Figure } from 'groundplan/scene';
import { Container } from 'pixi.js';
import type { Board } from '../../shell/index.js';
import type { BattleEvent } from './battle.js';

const TURRET = 'turret';

/** A standing tower is a base with a turret that can turn. A ghost is one picture. */
export function createTower(
  { building, sprite }: Figure,
  pictures: Board['pictures'],
): Container | undefined {
  if (!building) return undefined;
  const turret = Object.assign(pictures.sprite(`${sprite}-turret`), { label: TURRET, angle: 180 });
  return new Container({ children: [pictures.sprite(`${sprite}-base`), turret] });
}

export function aimTurret({ view }: Board, event: BattleEvent): void {
  if (event.type !== 'shot') return;
  const { tower, from, hits } = event;
  const turret = view.objectOf(tower)?.getChildByLabel(TURRET);
  if (turret && hits[0]) turret.rotation = Math.atan2(hits[0].y - from.y, hits[0].x - from.x);
}
