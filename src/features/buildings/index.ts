import type { Feature } from '../../kernel/core.js';
import { Buildings } from './buildings.js';
import { checkKinds, kindFields } from './kind-fields.js';
import type { Row } from './row.js';
import { hashRow } from './saved-row.js';
import { buildingsSection } from './section.js';

export const buildingsFeature: Feature<Buildings> = {
  name: 'buildings',
  fields: (names) => ({ kind: kindFields(names) }),
  check: checkKinds,
  install(core) {
    const buildings = new Buildings(core);
    core.hash.follow<number, Row>('buildings', buildings.store.rows, hashRow);
    core.hash.follow('nextId', buildings.nextId);
    core.addSection(buildingsSection(core, buildings));
    return buildings;
  },
};
