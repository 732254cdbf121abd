import type { Core, Feature } from '../../kernel/core.js';
import { Effects } from './effects.js';
import { featureListFeature } from './index.js';
import { Runner } from './runner.js';
import { type Installed, loadFeature, saveFeature } from './saved-feature.js';
import { Timers } from './timers.js';

/** What a game's own features run on. A world without any has none. */
export class GameFeatures {
  readonly runner: Runner;
  readonly effects: Effects;
  readonly timers: Timers;
  readonly installed = new Map<string, Installed>();

  constructor(private readonly core: Core) {
    this.runner = new Runner(core);
    this.effects = new Effects(core, this.runner);
    this.timers = new Timers(core, this.runner, this.effects);
  }

  add(feature: Installed): void {
    const { core, timers } = this;
    this.installed.set(feature.name, feature);
    core.use(featureListFeature).add(feature.name, {
      version: feature.version,
      setUp: feature.setUp,
      save: () => saveFeature(feature, timers),
      load: (entry, loader) => loadFeature(core, timers, feature, entry, loader),
    });
  }
}

export const gameFeature: Feature<GameFeatures> = {
  name: 'game features',
  requires: ['feature list'],
  // At one tick, completions come before timers.
  after: ['construction'],
  install: (core) => new GameFeatures(core),
};
