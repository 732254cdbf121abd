const ROOT_ENTRY = ['space', 'content', 'kernel', 'features', 'world', 'tools'];
const LAYERS = [...ROOT_ENTRY, 'index.ts', 'testing', 'importers', 'net', 'adapters', 'cli'];
const BASE_FEATURES = ['clock', 'economy', 'terrain', 'buildings', 'rules', 'placement'];
const peers = Object.keys(require('./package.json').peerDependencies);

const inSource = (names) => `^src/(${names.join('|')})(/|$)`;

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `layer-order-${layer}`,
      comment: `A layer imports only those before it: ${LAYERS.join(', ')}.`,
      from: { path: inSource([layer]) },
      to: { path: inSource(LAYERS.slice(index + 1)) },
    })),
    {
      name: 'known-layers-only',
      comment: 'The library imports only its own layers and packages.',
      from: { path: '^src/' },
      to: {
        pathNot: [inSource(LAYERS), 'node_modules/', '^package.json$'],
        dependencyTypesNot: ['core', 'unknown'],
      },
    },
    { name: 'no-cycles', from: {}, to: { circular: true } },
    {
      name: 'no-unresolved-imports',
      comment: '@colyseus/sdk cannot be installed beside Colyseus 0.16, which the checkout has.',
      from: {},
      to: { couldNotResolve: true, pathNot: '^@colyseus/sdk$' },
    },
    {
      name: 'features-stay-apart',
      comment: `A feature imports only the base features: ${BASE_FEATURES.join(', ')}.`,
      from: { path: '^src/features/([^/]+)/' },
      to: { path: '^src/features/[^/]+/', pathNot: `^src/features/($1|${BASE_FEATURES.join('|')})/` },
    },
    {
      name: 'no-node-modules-in-portable-code',
      comment: 'The root entry and the importers also run in browsers and workers.',
      from: { path: inSource([...ROOT_ENTRY, 'index.ts', 'testing', 'importers']) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'engines-stay-in-adapters',
      comment: 'An optional peer may be missing from an install.',
      from: { path: '^src/', pathNot: inSource(['adapters', 'cli']) },
      to: { path: `node_modules/(${peers.join('|')})/` },
    },
    {
      name: 'public-names-only',
      comment: 'The playground and the examples use the package as any game does.',
      from: { path: '^(playground|examples)/' },
      to: { path: '^src/', dependencyTypesNot: ['aliased-tsconfig-paths'] },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
