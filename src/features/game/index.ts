import type { Core, Feature } from '../../kernel/core.js';
import { NameTable } from '../../kernel/tables.js';
import { Effects } from './effects.js';
import { Runner } from './runner.js';
import { featuresSection, type Installed } from './section.js';
import { Timers } from './timers.js';

/** What a game's own features run on. A world without any keeps only the means to refuse a save that has some. */
export class GameFeatures {
  readonly runner: Runner;
  readonly effects: Effects | undefined;
  readonly timers: Timers;
  readonly installed = new Map<string, Installed>();
  private readonly versions: NameTable<number>;

  constructor(core: Core) {
    this.runner = new Runner(core);
    this.effects = core.features.some(({ fromGame }) => fromGame)
      ? new Effects(core, this.runner)
      : undefined;
    this.timers = new Timers(core, this.runner, this.effects);
    this.versions = new NameTable(core.journal);
    core.state.declare({ name: 'features', table: this.versions, undo: 'none' });
    core.state.addSection(featuresSection(core, this.installed, this.timers));
  }

  add(name: string, feature: Installed): void {
    this.installed.set(name, feature);
    this.versions.set(name, feature.version);
  }
}

export const gameFeature: Feature<GameFeatures> = {
  name: 'game features',
  requires: ['placement'],
  // At one tick, completions come before timers. A timer stops once it is known what is active.
  after: ['standing rules', 'construction', 'networks'],
  install: (core) => new GameFeatures(core),
};
