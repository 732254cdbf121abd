import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { defineWorkCommands } from './commands.js';
import { Construction } from './construction.js';
import { defineDeliver, deliveredPayment } from './delivered.js';
import { defineDemolition } from './demolition.js';
import {
  checkConstruction,
  constructionFields,
  constructionSettings,
  type WorkerFields,
  workerCount,
} from './fields.js';
import { defineGifts } from './gifts.js';
import { GradualPayment } from './gradual.js';
import { Plans } from './plans.js';
import type { Pools } from './pools.js';
import type { Queues } from './queues.js';
import { SolidFrom } from './solid-from.js';

interface Installed {
  readonly queues: Queues;
  readonly pools: Pools;
  readonly plans: Plans;
}

export const constructionFeature: Feature<Installed> = {
  name: 'construction',
  requires: ['placement'],
  // A city names the queue that an order joins, and a load knows what is stopped before it paces work.
  after: ['territory', 'standing rules'],
  fields: () => ({
    kind: constructionFields,
    settings: constructionSettings,
    player: { workers: s.optional(workerCount) },
  }),
  check: checkConstruction,
  install(core) {
    defineGifts(core);
    const construction = new Construction(core);
    construction.gates.push(
      deliveredPayment,
      new SolidFrom(core, construction),
      new GradualPayment(core, construction),
    );
    defineDeliver(core);
    defineDemolition(core);
    defineWorkCommands(core, construction);
    core.commands.extend<WorkerFields>('add-player', { workers: s.optional(workerCount) });
    return { queues: construction.queues, pools: construction.pools, plans: new Plans(core) };
  },
};
