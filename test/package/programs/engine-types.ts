// Only compiled: each engine's own types must fit the adapter's.
import type { Server } from '@colyseus/core';
import type { BuildTool } from 'groundplan';
import { defineRooms } from 'groundplan/colyseus';
import { attachPhaser, mapFromTilemap, tilemapProjection } from 'groundplan/phaser';
import { attachPixi } from 'groundplan/pixi';
import { attachThree } from 'groundplan/three';
import type Phaser from 'phaser';
import { type Application, Sprite } from 'pixi.js';
import { Group, PerspectiveCamera, WebGLRenderer } from 'three';

declare const tool: BuildTool;
declare const app: Application;
declare const scene: Phaser.Scene;
declare const server: Server;
const { world } = tool;

attachPixi({ app, world, tool, factory: { create: () => new Sprite() } }).buildings.addChild(new Sprite());
attachThree({ renderer: new WebGLRenderer(), camera: new PerspectiveCamera(), parent: new Group(), world });

const layer = scene.make.tilemap({ key: 'map' }).createLayer(0, 'tiles');
if (layer) {
  const factory = { create: () => scene.add.image(0, 0, 'hut') };
  attachPhaser({ scene, world, factory, projection: tilemapProjection(layer) }).buildings.setDepth(1);
  defineRooms(server, { catalog: { buildings: {} }, map: mapFromTilemap(layer) });
}
// @ts-expect-error A type that did not resolve would take anything.
mapFromTilemap(scene);
