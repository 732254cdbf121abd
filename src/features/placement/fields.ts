import * as s from '../../content/schema.js';

/** What players may do with a kind. The game itself, as `HOST`, may do all of it. */
export interface PlacementFields {
  /** When false, it is reached only by upgrade or from `HOST`. The default is true. */
  readonly placeable?: boolean;
  /** When false, players cannot paste it. The default is true. */
  readonly pasteable?: boolean;
  /** Lets its owner `move` it. The default is false. */
  readonly movable?: boolean;
  /** When false, it can be neither turned nor mirrored. The default is true. */
  readonly rotatable?: boolean;
  /** Lets its owner `demolish` it. A site can always be cancelled. The default is true. */
  readonly demolishable?: boolean;
  /** Lets its owner `repair` it. The default is true. */
  readonly repairable?: boolean;
  /**
   * Lets its owner set its `data`, and blueprints carry it: right for a sign's text, wrong for a chest's contents.
   * The default is false.
   */
  readonly configurable?: boolean;
  /** Overrides the setting of this name for this kind. */
  readonly demolishRefund?: number;
  /** The name of a group of kinds that the build tool cycles through while placing. */
  readonly variantGroup?: string;
}

/** What players get back. */
export interface RefundSettings {
  /** The whole percentage of all that was paid for a building that demolishing it returns. The default is 50. */
  readonly demolishRefund?: number;
  /** The whole percentage of what unfinished work cost that cancelling it returns. The default is 100. */
  readonly cancelRefund?: number;
}

export const placementFields: s.Fields<PlacementFields> = {
  placeable: s.optional(s.flag),
  pasteable: s.optional(s.flag),
  movable: s.optional(s.flag),
  rotatable: s.optional(s.flag),
  demolishable: s.optional(s.flag),
  repairable: s.optional(s.flag),
  configurable: s.optional(s.flag),
  demolishRefund: s.optional(s.percent),
  variantGroup: s.optional(s.name),
};

export const refundSettings: s.Fields<RefundSettings> = {
  demolishRefund: s.optional(s.percent),
  cancelRefund: s.optional(s.percent),
};

export type Permissions = Required<Omit<PlacementFields, 'variantGroup'>>;

export function permissionsOf(fields: PlacementFields, settings: RefundSettings): Permissions {
  return {
    placeable: fields.placeable ?? true,
    pasteable: fields.pasteable ?? true,
    movable: fields.movable ?? false,
    rotatable: fields.rotatable ?? true,
    demolishable: fields.demolishable ?? true,
    repairable: fields.repairable ?? true,
    configurable: fields.configurable ?? false,
    demolishRefund: fields.demolishRefund ?? settings.demolishRefund ?? 50,
  };
}
