import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { SINGLE } from '../../kernel/state.js';
import { NameTable, ValueTable } from '../../kernel/tables.js';
import { featuresSection, type Listed } from './section.js';

/** The list of a game's own features. Every world has one, since any world may be asked to load a save that names some. */
export class FeatureList {
  /** How many timers were ever scheduled. It outlasts the features that a load drops. */
  readonly timerCount: ValueTable<number>;
  private readonly listed = new Map<string, Listed>();
  private readonly versions: NameTable<number>;

  constructor(core: Core) {
    this.timerCount = new ValueTable(core.journal, 0);
    this.versions = new NameTable(core.journal);
    core.state.declare<number, number, number>({
      name: 'timerCount',
      table: this.timerCount,
      encode: (serial) => serial || undefined,
      keys: SINGLE,
      decoder: { schema: () => s.whole(0) },
      hasSection: true,
      undo: 'none',
    });
    core.state.declare({ name: 'features', table: this.versions, undo: 'none' });
    core.state.addSection(featuresSection(core, this.listed));
  }

  add(name: string, feature: Listed): void {
    this.listed.set(name, feature);
    this.versions.set(name, feature.version);
  }
}

export const featureListFeature: Feature<FeatureList> = {
  name: 'feature list',
  requires: ['placement'],
  // A timer stops once it is known what is active, so those load first.
  after: ['standing rules', 'construction', 'networks'],
  install: (core) => new FeatureList(core),
};
