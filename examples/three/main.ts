// Building on a hilly island in three.js. The right button orbits, the middle one pans, and two fingers pan and zoom.
import { createBuildTool, createWorld } from 'groundplan';
import { attachThree } from 'groundplan/three';
import { mountUi } from 'groundplan/ui';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { catalog, heights, map, SIZE } from './content.js';

function part(geometry: THREE.BufferGeometry, color: number, y: number): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, flatShading: true }));
  return Object.assign(mesh.translateY(y), { castShadow: true, receiveShadow: true });
}

// Each model stands on its origin, and a cell is one unit wide.
const models = {
  cabin: new THREE.Group().add(
    part(new THREE.BoxGeometry(1.5, 0.9, 1.5), 0xf2e3c4, 0.45),
    part(new THREE.ConeGeometry(1.35, 0.9, 4).rotateY(Math.PI / 4), 0xcc5b43, 1.35),
    part(new THREE.BoxGeometry(0.35, 0.6, 0.1).translate(0, 0, 0.75), 0x7a5230, 0.3),
  ),
  tower: new THREE.Group().add(
    part(new THREE.CylinderGeometry(0.36, 0.46, 1.8, 8), 0xc3c7cf, 0.8),
    part(new THREE.ConeGeometry(0.55, 0.8, 8), 0x4a78c2, 2.1),
  ),
  fence: part(new THREE.BoxGeometry(1.5, 0.5, 0.15), 0xa97b4a, 0.2),
  pine: new THREE.Group().add(
    part(new THREE.CylinderGeometry(0.1, 0.12, 0.4, 5), 0x7a5230, 0.2),
    part(new THREE.ConeGeometry(0.5, 1.4, 7), 0x3f8f58, 1),
  ),
};

// The terrain has a vertex at the middle of each cell, where the map's heights are.
const surface = new THREE.PlaneGeometry(SIZE - 1, SIZE - 1, SIZE - 1, SIZE - 1).rotateX(-Math.PI / 2);
for (const [index, height] of heights.flat().entries()) surface.getAttribute('position').setY(index, height);
surface.translate(SIZE / 2, 0, SIZE / 2).computeVertexNormals();
const colors = heights
  .flat()
  .flatMap((height) => new THREE.Color(height < 0.3 ? 0xecd9a0 : 0x8cc269).toArray());
surface.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
const island = new THREE.Mesh(
  surface,
  new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true }),
);
island.receiveShadow = true;
const sea = part(new THREE.CircleGeometry(300).rotateX(-Math.PI / 2), 0x4aa3cf, 0);

const sun = new THREE.DirectionalLight(0xfff2dd, 2);
sun.position.set(-6, 30, 26);
sun.target.position.set(SIZE / 2, 0, SIZE / 2);
sun.castShadow = true;
sun.shadow.normalBias = 0.05;
sun.shadow.mapSize.set(1024, 1024);
Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 14, bottom: -14 });
const scene = new THREE.Scene().add(island, sea, sun, sun.target, new THREE.AmbientLight(0xdfeeff, 1.5));

const game = document.querySelector('#game') as HTMLElement;
const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
renderer.shadowMap.enabled = true;
game.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40, 1, 0.5, 400);
camera.position.set(SIZE / 2 + 6, 22, SIZE + 12);
const controls = new OrbitControls(camera, renderer.domElement);
controls.target.set(SIZE / 2, 0, SIZE / 2 + 3);
controls.maxPolarAngle = 1.4;
// The left button and one finger are for building.
controls.mouseButtons = { MIDDLE: THREE.MOUSE.PAN, RIGHT: THREE.MOUSE.ROTATE };
controls.touches = { TWO: THREE.TOUCH.DOLLY_PAN };
new ResizeObserver(() => {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(game.clientWidth, game.clientHeight);
  camera.aspect = game.clientWidth / game.clientHeight;
  camera.zoom = Math.min(1, camera.aspect);
  camera.updateProjectionMatrix();
}).observe(game);

// The menu's icons are photographs of the models.
const studio = new THREE.OrthographicCamera(-1.4, 1.4, 1.4, -1.4).translateY(3).translateZ(5);
studio.lookAt(0, 1, 0);
renderer.setSize(96, 96);
const icons = new Map<string, string>();
for (const [kind, model] of Object.entries(models)) {
  const lights = new THREE.HemisphereLight(0xffffff, 0x667788, 3.5);
  renderer.render(new THREE.Scene().add(model.clone().rotateY(-0.6), lights), studio);
  icons.set(kind, renderer.domElement.toDataURL());
}

const world = createWorld({ catalog, map, players: { you: { resources: { wood: 250 } } } });
const tool = createBuildTool(world, 'you');
const view = attachThree({
  renderer,
  camera,
  parent: scene,
  ground: island,
  world,
  tool,
  factory: { create: ({ kind }) => new THREE.Group().add(models[kind.kind].clone()) },
});
mountUi(game, tool, { icon: ({ name }) => icons.get(name) });

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const seconds = timer.update().getDelta();
  world.advance(seconds);
  controls.update();
  view.update(seconds);
  renderer.render(scene, camera);
});

// To try things in the browser's console.
Object.assign(window, { example: { world, tool, view, camera, heights } });
