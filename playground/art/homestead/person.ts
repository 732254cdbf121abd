import { CircleGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import { log } from './garden.js';
import { type Kit, type Modeller, modelOf, type Triple } from './kit.js';
import { SIDES } from './look.js';
import { meshOf } from './materials.js';
import { PALETTE } from './palette.js';

const { beam, blue, gold, iron, linen, red, skin, stone, teal, wood } = PALETTE;

const SHADOW = new CircleGeometry(0.22, 14).rotateX(-Math.PI / 2).translate(0, 0.04, 0);
const SHADE = new MeshBasicMaterial({ color: 0x2a2438, transparent: true, opacity: 0.28, depthWrite: false });

/** What a person is doing. */
export interface Posture {
  readonly action: 'stand' | 'walk' | 'hammer';
  /** The resource in their arms. */
  readonly load: string | undefined;
  readonly seconds: number;
}

function trunk(kit: Kit, isFirst: boolean): void {
  kit.cylinder(isFirst ? blue : teal, [0.17, 0.15], 0.2, [0, 0.24, 0]);
  kit.cylinder(isFirst ? red : linen, [0.15, 0.11], 0.17, [0, 0.44, 0]);
  kit.ball(skin, 0.165, [0, 0.74, 0]);
  for (const side of SIDES) kit.box(iron, [0.028, 0.04, 0.02], [side * 0.06, 0.72, 0.152]);
  kit.ball(isFirst ? beam : 0xc8642c, 0.14, [0, 0.72, -0.07]);
  if (isFirst) kit.cylinder(gold, [0.25, 0.24], 0.025, [0, 0.83, 0], 10);
  kit.cylinder(isFirst ? gold : red, [0.16, 0.1], 0.12, [0, 0.82, 0]);
}

/** A builder who faces +z. A blot stands in for their shadow, so that walking redraws no shadow map. */
export class Person {
  readonly object = Object.assign(new Group(), { name: 'builder' });
  readonly #body = new Group();
  readonly #legs: Mesh[];
  readonly #arms: Mesh[];
  readonly #hammer: Mesh;
  readonly #loads: Readonly<Record<string, Mesh>>;

  constructor(index: number) {
    const isFirst = index === 0;
    const part = (name: string, at: Triple, draw: Modeller): Mesh => {
      const mesh = meshOf(modelOf(`person ${isFirst} ${name}`, (kit) => kit.as('detail', () => draw(kit))));
      mesh.castShadow = false;
      mesh.position.set(...at);
      this.#body.add(mesh);
      return mesh;
    };
    part('trunk', [0, 0, 0], (kit) => trunk(kit, isFirst));
    this.#legs = SIDES.map((side) =>
      part('leg', [side * 0.075, 0.26, 0], (kit) => kit.box(beam, [0.1, 0.26, 0.12], [0, -0.26, 0])),
    );
    this.#arms = SIDES.map((side) =>
      part('arm', [side * 0.18, 0.57, 0], (kit) => {
        kit.box(isFirst ? red : linen, [0.08, 0.18, 0.09], [0, -0.18, 0]);
        kit.ball(skin, 0.055, [0, -0.22, 0]);
      }),
    );
    this.#hammer = part('hammer', [0, -0.22, 0], (kit) => {
      kit.box(wood, [0.035, 0.035, 0.26], [0, 0, 0.1]);
      kit.box(iron, [0.08, 0.15, 0.08], [0, -0.06, 0.23]);
    });
    this.#arms[0]?.add(this.#hammer);
    this.#loads = {
      wood: part('wood', [0, 0.48, 0.26], (kit) => {
        for (const y of [0, 0.12]) kit.pose({ at: [0, y, 0], turn: 1.5 + y }, () => log(kit, 0.7, 0.07, y));
      }),
      stone: part('stone', [0, 0.4, 0.27], (kit) => kit.box(stone, [0.34, 0.22, 0.22])),
    };
    this.object.add(this.#body, new Mesh(SHADOW, SHADE));
  }

  pose({ action, load, seconds }: Posture): void {
    const swing = action === 'walk' ? Math.sin(seconds * 15) : 0;
    const isHammering = action === 'hammer';
    this.#body.position.y = Math.abs(swing) * 0.04;
    this.#hammer.visible = isHammering;
    for (const [name, mesh] of Object.entries(this.#loads)) mesh.visible = name === load && !isHammering;
    for (const [index, side] of SIDES.entries()) {
      this.#legs[index]?.rotation.set(side * swing * 0.8, 0, 0);
      const blow = side < 0 ? -1.6 + Math.sin(seconds * 20) * 0.8 : -0.6;
      const carry = load ? -1.2 : -side * swing * 0.7;
      this.#arms[index]?.rotation.set(isHammering ? blow : carry, 0, 0);
    }
  }
}
