/** What each folder of src/ may import besides itself. See docs/architecture.md. */
const MAY_IMPORT = {
  rules: [],
  game: ['rules/'],
  fleet: ['rules/', 'game/'],
  match: ['rules/', 'game/', 'fleet/'],
  computer: ['rules/', 'game/'],
  review: [
    'rules/',
    'game/',
    'fleet/',
    'computer/shooter-view',
    'computer/vector',
    'match/players',
  ],
  // The shapes of data, and no rule of play.
  storage: [
    'rules/basic-schemas',
    'game/schema',
    'game/canonical-json',
    'match/store',
    'match/players',
  ],
  peer: ['match/link', 'match/async-queue'],
  lobby: ['rules/basic-schemas', 'match/link', 'match/async-queue'],
  server: ['lobby/'],
  ui: [
    'rules/',
    'game/',
    'review/',
    'computer/levels',
    'computer/vector',
    'match/secure-random',
    'match/players',
  ],
};

/** Types say what a context provides without reaching past it. */
const MAY_IMPORT_TYPES = {
  review: ['computer/grading'],
  ui: ['computer/', 'fleet/', 'lobby/', 'match/', 'storage/', 'peer/'],
};

const inSource = (folders) => folders.map((folder) => `^src/${folder}`);

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-unresolved',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '\\?url$' },
    },
    {
      name: 'every-folder-has-a-rule',
      severity: 'error',
      from: { pathNot: inSource([...Object.keys(MAY_IMPORT), 'app'].map((name) => `${name}/`)) },
      to: { path: '^src/' },
    },
    ...Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) => {
      const rule = {
        name: `${folder}-imports`,
        severity: 'error',
        from: { path: `^src/${folder}/` },
      };
      const values = inSource([`${folder}/`, ...allowed]);
      const types = inSource(MAY_IMPORT_TYPES[folder] ?? []);
      return [
        { ...rule, to: { path: '^src/', pathNot: values, dependencyTypesNot: ['type-only'] } },
        { ...rule, to: { path: '^src/', pathNot: [...values, ...types] } },
      ];
    }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
