import { expect, test } from 'vitest';
import { squareToStaggered, staggeredToSquare } from '../../src/space/staggered.js';
import { cellWithin, forAll } from './helpers.js';

test.each([
  ['x', 'odd'],
  ['x', 'even'],
  ['y', 'odd'],
  ['y', 'even'],
] as const)(
  'a cell staggered by %s and %s keeps its place on screen, and converts back',
  (staggerAxis, staggerIndex) => {
    const stagger = { staggerAxis, staggerIndex };
    const shift = (line) => (line & 1) * (staggerIndex === 'odd' ? 1 : -1);
    forAll([cellWithin(9)], ({ x, y }) => {
      const square = staggeredToSquare({ x, y }, stagger);
      const halfTiles = staggerAxis === 'y' ? [2 * x + shift(y), y] : [x, 2 * y + shift(x)];
      expect([square.x - square.y, square.x + square.y]).toEqual(halfTiles);
      expect(squareToStaggered(square, stagger)).toEqual({ x, y });
    });
  },
);
