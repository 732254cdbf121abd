import type { Point } from 'groundplan';
import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  MOUSE,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { BaseStage } from '../../../shell/base-stage.js';

/** The camera's distance at a zoom of 1. */
const DISTANCE = 33;
/** What the lens takes in at that distance, at least: cells across and cells up. */
const FRAME = { width: 14.4, height: 16.5 };
/** In CSS pixels. */
const UPRIGHT_LIFT = 40;
const MIDDLE = new Vector3(9.2, 0.9, 5.1);
const REACH = { least: new Vector3(0, 0, 0), most: new Vector3(17, 4, 12) };

/** A low, warm sun under a cool sky. */
export function createLights(): [sky: HemisphereLight, sun: DirectionalLight] {
  const sun = new DirectionalLight(0xffdfb0, 2.5);
  sun.position.set(-9, 11, 13.5);
  return [new HemisphereLight(0xd3d6ff, 0xf0c09c, 1.6), sun];
}

/** The canvas, its light and a camera that orbits. It paints only when it has been woken. */
export class Stage implements BaseStage {
  readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(30, 1, 2, 120);
  readonly controls = new OrbitControls(this.camera, this.renderer.domElement);
  isAwake = true;

  constructor(readonly element: HTMLElement) {
    const { renderer, controls } = this;
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false });
    element.prepend(renderer.domElement);
    renderer.domElement.addEventListener('webglcontextrestored', () => this.redrawShadows());
    this.#light();

    Object.assign(controls, { minDistance: 9, maxDistance: 52, minPolarAngle: 0.2, maxPolarAngle: 1.35 });
    controls.mouseButtons = { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE };
    controls.screenSpacePanning = false;
    controls.addEventListener('change', () => {
      const stray = controls.target.clone().clamp(REACH.least, REACH.most).sub(controls.target);
      controls.target.add(stray);
      this.camera.position.add(stray);
      this.wake();
    });
    this.camera.position.setFromSphericalCoords(DISTANCE, 1.08, 0.46);
    this.lookAt(MIDDLE);
    this.fit();
    new ResizeObserver(() => this.fit()).observe(element);
  }

  readonly wake = (): void => {
    this.isAwake = true;
  };

  redrawShadows(): void {
    this.renderer.shadowMap.needsUpdate = true;
    this.wake();
  }

  paint(): void {
    this.isAwake = false;
    this.renderer.render(this.scene, this.camera);
  }

  /** Sizes the canvas and the lens to the stage. */
  fit(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const { camera } = this;
    if (width === 0 || height === 0) return;
    this.renderer.setSize(width, height);
    camera.aspect = width / height;
    const tall = Math.max(FRAME.height, FRAME.width / camera.aspect);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(tall / 2 / DISTANCE));
    // Upright, the menu and its buttons take more of the foot than the readouts do of the head.
    camera.setViewOffset(width, height, 0, camera.aspect < 1 ? UPRIGHT_LIFT : 0, width, height);
    this.wake();
  }

  lookAt(target: Vector3, zoom?: number): void {
    const { camera, controls } = this;
    const offset = camera.position.clone().sub(controls.target);
    if (zoom) offset.setLength(DISTANCE / zoom);
    controls.target.copy(target);
    camera.position.copy(target).add(offset);
    controls.update();
  }

  /** Looks at a point, if it is near the edge of the screen or beyond. */
  bringIntoView(point: Vector3): void {
    const { x, y } = point.clone().project(this.camera);
    if (Math.abs(x) > 0.9 || Math.abs(y) > 0.65) this.lookAt(point);
  }

  /** Swings the camera round its target, by radians. */
  orbit(angle: number): void {
    const { camera, controls } = this;
    camera.position.sub(controls.target).applyAxisAngle(camera.up, angle).add(controls.target);
    controls.update();
  }

  zoomBy(factor: number): void {
    this.lookAt(this.controls.target.clone(), (factor * DISTANCE) / this.controls.getDistance());
  }

  /** Where a point of the scene lies on the canvas, in CSS pixels. */
  project(point: Vector3): Point {
    const { clientWidth, clientHeight } = this.element;
    this.camera.updateMatrixWorld();
    const { x, y } = point.clone().project(this.camera);
    return { x: ((x + 1) / 2) * clientWidth, y: ((1 - y) / 2) * clientHeight };
  }

  #light(): void {
    const [sky, sun] = createLights();
    sun.position.add(MIDDLE);
    sun.target.position.copy(MIDDLE);
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(2048);
    Object.assign(sun.shadow, { radius: 4, bias: -0.0006, normalBias: 0.03 });
    Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 12, bottom: -10, near: 2, far: 40 });
    this.scene.add(sky, sun, sun.target);
  }
}
