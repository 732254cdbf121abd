import { Box3, Group, IcosahedronGeometry, Mesh, MeshLambertMaterial, type Object3D, Vector3 } from 'three';
import { meshOf } from '../../../art/homestead/index.js';
import type { Piece } from './pieces.js';

const GRAVITY = 11;
const LIFE_SECONDS = 1.9;
const SHRINK_SECONDS = 0.35;
const DUST_SECONDS = 0.7;
/** So that pulling down a whole house stays smooth. */
const MOST_PIECES = 80;
const PUFF = new IcosahedronGeometry(0.26, 1);
const DUST = new MeshLambertMaterial({
  color: 0xe6d2b0,
  emissive: 0x4a4036,
  transparent: true,
  opacity: 0.6,
});

interface Scrap {
  readonly object: Object3D;
  readonly velocity: Vector3;
  /** Radians a second about each axis. Dust has none, and drifts. */
  readonly spin: Vector3 | undefined;
  age: number;
}

const scatter = (size: number): Vector3 => new Vector3().randomDirection().multiplyScalar(size);

/** Pieces that tumble to the ground, raise dust and vanish. It is only a picture: the world has already let them go. */
export class Debris {
  readonly group = Object.assign(new Group(), { name: 'debris' });
  #scraps: Scrap[] = [];

  get isMoving(): boolean {
    return this.#scraps.length > 0;
  }

  drop({ solid, position, quaternion }: Piece): void {
    if (!solid.visible || this.#scraps.length >= MOST_PIECES) return;
    // It turns about its middle, not its foot.
    const mesh = Object.assign(meshOf(), { geometry: solid.geometry, castShadow: false });
    const middle = new Box3().setFromObject(mesh).getCenter(new Vector3());
    mesh.position.sub(middle);
    const object = new Group().add(mesh);
    object.quaternion.copy(quaternion);
    object.position.copy(middle).applyQuaternion(quaternion).add(position);
    this.#add({ object, velocity: scatter(1.8).setY(1.6), spin: scatter(3), age: 0 });
  }

  step(seconds: number): void {
    for (const scrap of [...this.#scraps]) {
      const { object, velocity, spin } = scrap;
      scrap.age += seconds;
      object.position.addScaledVector(velocity, seconds);
      if (spin) this.#tumble(scrap, spin, seconds);
      else object.scale.setScalar(Math.sin(Math.PI * Math.min(1, scrap.age / DUST_SECONDS) ** 0.6));
      if (scrap.age >= (spin ? LIFE_SECONDS : DUST_SECONDS)) object.removeFromParent();
    }
    this.#scraps = this.#scraps.filter(({ object }) => object.parent);
  }

  #add(scrap: Scrap): void {
    this.#scraps.push(scrap);
    this.group.add(scrap.object);
  }

  #tumble({ object, velocity, age }: Scrap, spin: Vector3, seconds: number): void {
    velocity.y -= GRAVITY * seconds;
    object
      .rotateX(spin.x * seconds)
      .rotateY(spin.y * seconds)
      .rotateZ(spin.z * seconds);
    object.scale.setScalar(Math.max(0, Math.min(1, (LIFE_SECONDS - age) / SHRINK_SECONDS)));
    if (object.position.y > 0.25 || velocity.y > 0) return;
    object.position.y = 0.25;
    for (let puff = 0; velocity.y < -3 && puff < 3; puff++) {
      const dust = new Mesh(PUFF, DUST);
      dust.position.copy(object.position);
      dust.scale.setScalar(0);
      this.#add({ object: dust, velocity: scatter(1.2).setY(0.5), spin: undefined, age: 0 });
    }
    velocity.multiply(new Vector3(0.6, -0.3, 0.6));
    spin.multiplyScalar(0.5);
  }
}
