import type { Piece } from '../../index.js';
import { figureAt, type SceneContext } from './context.js';
import { type Figure, Slot } from './figure.js';

/** How a set of extra ghosts looks. */
export interface GhostOptions {
  /** The player whose ghosts they are. The default is the tool's. */
  readonly owner?: string;
  /** Replaces the tints for valid and invalid. */
  readonly tint?: number;
  readonly alpha?: number;
}

/** One set of ghosts. Its display objects are reused as it moves, so a long drag makes only what is new. */
export class Ghosts<Display, Kind extends string> {
  figures: readonly Figure<Kind>[] = [];
  private slots: Slot<Display, Kind>[] = [];

  constructor(private readonly context: SceneContext<Display, Kind>) {}

  show(pieces: readonly Piece<Kind>[], options: GhostOptions): void {
    this.figures = pieces
      .filter(
        ({ action, cells, kind }) => action !== 'remove' && cells.length > 0 && this.context.hasKind(kind),
      )
      .map((piece) => this.figureOf(piece, options));

    const spare = new Map<string, Slot<Display, Kind>[]>();
    const pileFor = (figure: Figure<Kind> | undefined): Slot<Display, Kind>[] => {
      const key = `${figure?.kind.kind} ${figure?.sprite}`;
      const pile = spare.get(key) ?? [];
      spare.set(key, pile);
      return pile;
    };
    for (const slot of this.slots.toReversed()) pileFor(slot.shown?.figure).push(slot);
    this.slots = this.figures.map((figure) => pileFor(figure).pop() ?? new Slot(this.context.factory));
    for (const slot of [...spare.values()].flat()) slot.clear();
    for (const [index, figure] of this.figures.entries()) this.slots[index]?.show(figure);
  }

  private figureOf(piece: Piece<Kind>, options: GhostOptions): Figure<Kind> {
    const { ghost } = this.context.feel;
    const place = this.context.locate(piece);
    return figureAt(place, {
      depth: place.depth,
      building: undefined,
      lowered: false,
      owner: options.owner ?? null,
      sprite: piece.sprite ?? place.kind.ghostSprite,
      mask: piece.mask,
      alpha: options.alpha ?? ghost.alpha,
      tint: options.tint ?? (piece.ok ? ghost.valid : ghost.invalid),
    });
  }
}
