import { findLegalCells } from 'groundplan';
import { Graphics } from 'pixi.js';
import type { Board } from '../../shell/index.js';
import { distinctCells, traceBorder, traceCells } from '../../shell/region.js';
import { PLAYER } from './state.js';

/** The survey costs a preview for each cell, so the changing world is looked at only this often. */
const SURVEY_SECONDS = 1;

/** Outlines the land that the kind in hand may cover: inside the build radius, explored, and clear of enemies. */
export class BuildArea {
  private readonly graphics = new Graphics();
  private kind: string | undefined;
  private age = 0;

  constructor(private readonly board: Board) {
    board.below.addChild(this.graphics);
  }

  draw(seconds: number): void {
    const { world, tool, projection } = this.board;
    const kind = tool.state.mode === 'build' ? tool.state.kind : undefined;
    this.age += seconds;
    if (kind === this.kind && this.age < SURVEY_SECONDS) return;
    this.kind = kind;
    this.age = 0;
    this.graphics.clear();
    if (kind === undefined) return;
    const pieces = findLegalCells(world, PLAYER, { kind }).flatMap(
      (at) => world.preview(PLAYER, { type: 'place', kind, at }).pieces,
    );
    const cells = distinctCells(pieces.flatMap((piece) => piece.cells));
    traceCells(this.graphics, projection, cells).fill({ color: 0xffffff, alpha: 0.1 });
    traceBorder(this.graphics, projection, cells).stroke({ color: 0xffffff, alpha: 0.75, width: 2 });
  }
}
