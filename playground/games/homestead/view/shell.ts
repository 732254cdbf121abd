import type { Cell, Point } from 'groundplan';
import { Vector3 } from 'three';
import { STOREY } from '../../../art/homestead/index.js';
import { BaseShell, type Layout } from '../../../shell/base-shell.js';
import { isGameKey } from '../../../shell/camera-controls.js';
import type { HelpSection } from '../../../shell/help.js';
import { type Board, type BoardOptions, mountBoard } from './board.js';
import { Stage } from './stage.js';

const ORBIT_KEYS: Readonly<Record<string, number>> = { KeyA: -0.15, KeyD: 0.15 };
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': 1.2, '=': 1.2, '-': 1 / 1.2 };

const CAMERA_HELP: readonly HelpSection[] = [
  {
    title: 'By touch',
    text: [
      'Tap to aim or drag out a shape, then tap it again or press Confirm. With nothing chosen, one finger orbits. Two fingers pan and zoom.',
    ],
  },
  {
    title: 'Looking around',
    keys: [
      ['Orbit', 'Right drag', 'A', 'D'],
      ['Pan', 'Middle drag', 'Shift+Right drag'],
      ['Zoom', 'Wheel', '+', '−'],
      ['This help', 'H', '?'],
    ],
  },
];

function middleOf({ x, y, z = 0 }: Cell): Vector3 {
  return new Vector3(x + 0.5, z * STOREY, y + 0.5);
}

/** The playground's page, round a three.js stage. */
export class Shell extends BaseShell<Stage, Board> {
  mount(options: BoardOptions): Board {
    return this.replaceBoard(() => mountBoard(this.stage, this.sounds, options));
  }

  /** A fraction of a cell is a place between two, such as their edge. */
  pageAt(cell: Cell): Point {
    const { left, top } = this.stage.element.getBoundingClientRect();
    const { x, y } = this.stage.project(middleOf(cell));
    return { x: left + x, y: top + y };
  }

  lookAt(cell: Cell, zoom?: number): void {
    this.stage.lookAt(middleOf(cell), zoom);
  }

  paint(): void {
    this.draw(0);
    this.stage.paint();
  }
}

export function createShell(layout: Layout): Shell {
  const stage = new Stage(layout.main);
  const shell = new Shell(layout, stage, CAMERA_HELP);
  window.addEventListener('keydown', (event) => {
    const [angle, factor] = [ORBIT_KEYS[event.code], ZOOM_KEYS[event.key]];
    if (angle && isGameKey(event)) stage.orbit(angle);
    if (factor && isGameKey(event)) stage.zoomBy(factor);
  });
  let last: number | undefined;
  stage.renderer.setAnimationLoop((now) => {
    shell.frame((now - (last ?? now)) / 1000);
    last = now;
    if (stage.isAwake && !layout.isManual) stage.paint();
  });
  return shell;
}
