import type { IconSource } from 'groundplan/ui';
import { Box3, OrthographicCamera, Scene, Sphere } from 'three';
import { meshOf, pieceModel } from '../../../art/homestead/index.js';
import { toIconUrl } from '../../../art/kit/sprite.js';
import { resourceArt } from '../../../art/resources.js';
import { createLights, type Stage } from './stage.js';

const SIZE = 96;
const COLUMNS = 6;

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser gave no 2D canvas to draw icons on.');
  return context;
}

/** Renders all the kinds side by side on the stage's canvas, and reads it back once. */
function drawSheet(stage: Stage, kinds: readonly string[]): HTMLCanvasElement {
  const { renderer } = stage;
  const rows = Math.ceil(kinds.length / COLUMNS);
  const scene = new Scene().add(...createLights());
  for (const [index, kind] of kinds.entries()) {
    const mesh = meshOf(pieceModel(kind));
    mesh.rotation.set(0.5, -0.6, 0);
    const box = new Box3().setFromObject(mesh, true);
    const { center } = box.getBoundingSphere(new Sphere());
    const scale = 0.94 / Math.max(box.max.x - box.min.x, box.max.y - box.min.y);
    mesh.scale.setScalar(scale);
    mesh.position
      .set((index % COLUMNS) + 0.5, -Math.floor(index / COLUMNS) - 0.5, 0)
      .addScaledVector(center, -scale);
    scene.add(mesh);
  }
  const sheet = createContext(COLUMNS * SIZE, rows * SIZE);
  const ratio = renderer.getPixelRatio();
  renderer.setSize(sheet.canvas.width / ratio, sheet.canvas.height / ratio, false);
  renderer.render(scene, new OrthographicCamera(0, COLUMNS, 0, -rows, -5, 5));
  sheet.drawImage(renderer.domElement, 0, 0, sheet.canvas.width, sheet.canvas.height);
  stage.fit();
  return sheet.canvas;
}

/** Pictures for the menu, taken of the models themselves. */
export function createIcons(stage: Stage, kinds: readonly string[]): IconSource {
  const sheet = drawSheet(stage, kinds);
  const urls = new Map<string, string>();
  function cutOut(index: number): string {
    const icon = createContext(SIZE, SIZE);
    icon.drawImage(sheet, -(index % COLUMNS) * SIZE, -Math.floor(index / COLUMNS) * SIZE);
    return icon.canvas.toDataURL();
  }
  return ({ type, name }) => {
    const key = `${type} ${name}`;
    const url =
      urls.get(key) ?? (type === 'kind' ? cutOut(kinds.indexOf(name)) : toIconUrl(resourceArt.sprite(name)));
    urls.set(key, url);
    return url;
  };
}
