import type { Point } from '../../index.js';

/** A filled convex polygon that lies on the ground. Lines and dots are patches too. */
export interface Patch {
  /** In pixels. On an upper storey they are already raised, and have that storey as `z`. */
  readonly points: readonly Point[];
  readonly color: number;
  readonly alpha: number;
}

/** Something that faces the camera. In two dimensions its middle is at `anchor` plus `offset`. */
export interface Badge {
  /** The place on the ground that it belongs to, in pixels. */
  readonly anchor: Point;
  /** From the anchor to its middle, along the screen, with y down. */
  readonly offset: Point;
  readonly height: number;
  readonly color: number;
  readonly alpha: number;
}

/** A filled rectangle: a part of a bar, or a piece of rubble. */
export interface Block extends Badge {
  readonly width: number;
}

/** A short text. `height` is its font size. */
export interface Label extends Badge {
  readonly text: string;
}

/** What to draw besides buildings and ghosts. A list that has not changed is the same array as last time. */
export interface Overlay {
  /** The dots of paths. Draw them under the buildings. */
  readonly paths: readonly Patch[];
  /** Cell verdicts, selection and areas. Draw them in order, over the buildings and under the ghosts. */
  readonly patches: readonly Patch[];
  /** Draw them in order, over the ghosts. */
  readonly blocks: readonly Block[];
  /** Draw them last. */
  readonly labels: readonly Label[];
}

/** The lists that badges are gathered in. */
export interface Badges {
  readonly blocks: Block[];
  readonly labels: Label[];
}

/** A colour as CSS writes it, such as `#ff6464`. */
export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

export function multiply(color: number, tint: number): number {
  const channel = (shift: number): number =>
    Math.round((((color >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function shade(color: number, share: number): number {
  return multiply(color, Math.round(255 * share) * 0x010101);
}

/** Labels are drawn in white at this size, and then scaled and tinted, so that they bear some zoom. */
export const FONT = {
  family: 'system-ui, sans-serif',
  size: 24,
  outline: '#14181f',
  outlineWidth: 4,
} as const;
