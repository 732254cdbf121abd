import { Application, UPDATE_PRIORITY } from 'pixi.js';
import type { BaseStage } from './base-stage.js';
import { Camera } from './camera.js';

/** Long enough for a burst of rubble or a floating number to end. */
const AWAKE_MILLISECONDS = 1200;
const WAKING_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'wheel', 'keydown'];

/** The canvas, and the camera that looks at the map. */
export interface Stage extends BaseStage {
  readonly app: Application;
  readonly camera: Camera;
  /** Paints the canvas now. */
  paint(): void;
  /** Called just before each painting, for work that a frame without one can skip. */
  beforePaint?: () => void;
}

/** With `isManual`, the canvas is painted only by `paint`. */
export async function createStage(element: HTMLElement, isManual: boolean): Promise<Stage> {
  const app = new Application();
  await app.init({
    width: element.clientWidth,
    height: element.clientHeight,
    background: '#1c2a30',
    resolution: Math.min(devicePixelRatio, 2),
    antialias: !isManual,
    autoDensity: true,
  });
  // The build tool and the camera listen to the canvas themselves.
  app.stage.eventMode = 'none';
  const camera = new Camera(app.screen);
  app.stage.addChild(camera.container);
  element.prepend(app.canvas);

  let awakeUntil = 0;
  function wake(): void {
    awakeUntil = performance.now() + AWAKE_MILLISECONDS;
  }
  function paint(): void {
    stage.beforePaint?.();
    app.render();
  }
  function paintIfAwake(): void {
    if (!isManual && performance.now() < awakeUntil) paint();
  }
  const stage: Stage = { app, camera, element, wake, paint };
  app.ticker.remove(app.render, app);
  app.ticker.add(paintIfAwake, undefined, UPDATE_PRIORITY.LOW);
  for (const type of WAKING_EVENTS) window.addEventListener(type, wake, { capture: true, passive: true });
  new ResizeObserver(() => {
    app.renderer.resize(element.clientWidth, element.clientHeight);
    camera.lookAt(camera.center);
    wake();
    paintIfAwake();
  }).observe(element);
  return stage;
}
