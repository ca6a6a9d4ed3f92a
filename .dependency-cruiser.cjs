// The import rules. docs/architecture.md explains the layers. Paths are from src/.

/** What each folder may import besides itself and `lib`. */
const MAY_IMPORT = {
  lib: [],
  rules: [],
  game: ['rules/'],
  fleet: ['rules/', 'game/'],
  match: ['rules/', 'game/', 'fleet/'],
  computer: ['rules/', 'game/'],
  links: ['rules/', 'game/', 'fleet/'],
  missions: ['rules/', 'game/', 'fleet/'],
  review: [
    ...['rules/', 'game/', 'fleet/', 'links/', 'missions/', 'modes/modes'],
    ...['computer/shooter-view', 'computer/vector', 'match/players', 'match/summary'],
  ],
  // The shapes of data, and no rule of play.
  storage: ['rules/basic-schemas', 'game/schema', 'game/canonical-json'],
  peer: ['match/async-queue'],
  lobby: ['rules/basic-schemas', 'match/async-queue'],
  room: [
    'rules/basic-schemas',
    'rules/schema',
    'fleet/digest',
    'lobby/',
    'match/async-queue',
    'match/secure-random',
  ],
  server: ['lobby/', 'room/protocol'],
  ui: [
    ...['rules/', 'game/', 'review/', 'links/', 'missions/', 'modes/modes'],
    ...['computer/fired-turn', 'computer/levels', 'computer/vector'],
    ...['match/secure-random', 'match/players'],
  ],
  modes: [
    'rules/',
    'game/',
    'fleet/',
    'match/',
    'computer/',
    'review/',
    'lobby/',
    'peer/',
    'room/',
    'links/',
    'missions/',
    'ui/',
  ],
};

/** What a folder may import types from, besides the above. */
const MAY_IMPORT_TYPES = {
  missions: ['computer/levels'],
  review: ['computer/fired-turn', 'computer/grading', 'computer/levels'],
  storage: ['match/store', 'match/players'],
  peer: ['match/link'],
  lobby: ['match/link'],
  room: ['match/link', 'rules/'],
  ui: ['computer/', 'fleet/', 'match/', 'storage/'],
  modes: ['storage/'],
};

/** The jobs of `app`, and which of the others each may import. */
const APP_JOBS = {
  shell: ['games', 'install'],
  games: ['computer'],
  computer: [],
  install: [],
};

const inSource = (paths) => paths.map((path) => `^src/${path}`);
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const NOT_TYPES = { dependencyTypesNot: ['type-only'] };

/** Modules that need a page or produce text. */
const PRESENTATION = [
  ...inSource(['ui/(parts|screens|text)/', 'modes/[^/]+/ui/']),
  '^node_modules/lit/',
];

const folderRules = Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) => {
  const from = { path: `^src/${folder}/` };
  const values = inSource([`${folder}/`, 'lib/', ...allowed]);
  const types = inSource(MAY_IMPORT_TYPES[folder] ?? []);
  return [
    forbid(`${folder}-imports`, from, { path: '^src/', pathNot: values, ...NOT_TYPES }),
    forbid(`${folder}-imports`, from, { path: '^src/', pathNot: [...values, ...types] }),
  ];
});

const appRules = Object.entries(APP_JOBS).map(([job, others]) =>
  forbid(
    `app-${job}-imports`,
    { path: `^src/app/${job}/` },
    { path: '^src/app/', pathNot: inSource([job, ...others].map((name) => `app/${name}/`)) },
  ),
);

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true, pathNot: '\\?(url|compile=\\w+)$' }),
    forbid(
      'every-folder-has-a-rule',
      { pathNot: inSource([...Object.keys(MAY_IMPORT), 'app'].map((name) => `${name}/`)) },
      { path: '^src/' },
    ),
    ...folderRules,

    forbid(
      'app-files-belong-to-a-job',
      {},
      { path: '^src/app/', pathNot: inSource(Object.keys(APP_JOBS).map((job) => `app/${job}/`)) },
    ),
    ...appRules,
    forbid(
      'only-the-shell-shows-anything',
      { path: '^src/app/', pathNot: '^src/app/(shell/|main\\.ts)' },
      { path: PRESENTATION, ...NOT_TYPES },
    ),

    forbid(
      'only-the-shell-imports-screens',
      { pathNot: ['^src/ui/screens/', '^src/app/shell/screens\\.ts'] },
      { path: '^src/ui/screens/' },
    ),
    forbid(
      'screens-do-not-import-each-other',
      { path: '^src/ui/screens/([^/]+)/' },
      { path: '^src/ui/screens/', pathNot: '^src/ui/screens/$1/' },
    ),

    forbid(
      'modes-do-not-import-each-other',
      { path: '^src/modes/([^/]+)/' },
      { path: '^src/modes/[^/]+/', pathNot: '^src/modes/$1/' },
    ),
    forbid(
      'shared-mode-code-imports-no-mode',
      { path: '^src/modes/[^/]+$' },
      { path: '^src/modes/[^/]+/' },
    ),
    forbid(
      'mode-logic-shows-nothing',
      { path: '^src/modes/', pathNot: '^src/modes/[^/]+/(ui/|index\\.ts)' },
      { path: PRESENTATION, ...NOT_TYPES },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default', 'types'],
    },
  },
};
