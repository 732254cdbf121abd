import type { Catalog } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import { forEachKind, type KindFields } from '../buildings/kind-fields.js';

/** How a kind comes to be in a player's stock. */
export interface StockFields {
  /**
   * It is built with `prebuild`, and placed once it is ready. The default is false.
   *
   * With `'hold'`, every order joins its owner's queue, and heads it until it is placed. A ready one is then still an
   * order: `cancel` returns its `cancelRefund`, and rules with `untilFinished` apply.
   */
  readonly prebuilt?: boolean | 'hold';
  /** Lets its owner lift it into stock with `store`. The default is false. */
  readonly storable?: boolean;
}

export const stockFields: s.Fields<StockFields> = {
  prebuilt: s.optional(s.orWord(s.flag, 'hold')),
  storable: s.optional(s.flag),
};

type Fields = StockFields & KindFields & { readonly queued?: unknown; readonly solidFrom?: unknown };

function findContradiction(fields: Fields): [field: string, message: string] | undefined {
  const { prebuilt, storable, queued } = fields;
  if (fields.needsTile === false && (prebuilt || storable))
    return [
      prebuilt ? 'prebuilt' : 'storable',
      'is for kinds that stand on the map; remove it or "needsTile"',
    ];
  if (prebuilt && fields.solidFrom !== undefined)
    return ['solidFrom', 'is for sites, and a prebuilt kind has none; remove it or "prebuilt"'];
  if (prebuilt !== 'hold') return undefined;
  if (storable)
    return ['storable', 'would let a stored one hold up its queue; remove it, or use prebuilt: true'];
  if (queued === false || queued === 'city')
    return ['queued', 'does not go with prebuilt: "hold", which holds a queue of its owner; remove it'];
  return undefined;
}

export function checkStock(catalog: Catalog, faults: Faults): void {
  forEachKind<Fields>(catalog, (fields, kind) => {
    const contradiction = findContradiction(fields);
    if (contradiction) faults.add(['buildings', kind, contradiction[0]], contradiction[1]);
  });
}
