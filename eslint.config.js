const js = require('@eslint/js');
const globals = require('globals');
const tseslint = require('typescript-eslint');

/** Each folder of src/ may import only from the rows above its own. */
const LAYERS = [
  ['kernel'],
  ['scenario'],
  ['boards'],
  ['rulesets'],
  ['bots', 'picture', 'match'],
  ['engine', 'storage', 'arena'],
  ['service'],
  ['api'],
  ['cli'],
];
const PURE = ['kernel', 'scenario', 'boards', 'rulesets', 'bots', 'picture', 'engine'];

function layerRules(folder, row) {
  const barred = [...LAYERS.slice(row).flat(), 'client'].filter((other) => other !== folder);
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})(/|$)`, message: `${folder}/ imports only from lower layers.` },
  ];
  if (folder !== 'rulesets') {
    patterns.push({ regex: '/rulesets/[^/]+/', message: 'Only rulesets/ may name a particular game.' });
  }
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (PURE.includes(folder)) {
    patterns.push({ regex: '^node:', message: `${folder}/ does no I/O.` });
    rules['no-restricted-globals'] = ['error', 'Date', 'performance', 'process', 'fetch', 'setTimeout'];
    rules['no-restricted-properties'] = ['error', { object: 'Math', property: 'random' }];
  }
  return { files: [`src/${folder}/**`], rules };
}

module.exports = tseslint.config(
  { ignores: ['dist', 'coverage', '.turnkeeper'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts', 'migrations/**/*.ts', 'web/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      eqeqeq: 'error',
    },
  },
  // TypeORM declares an entity's options as a class, which it means to be given as a literal.
  {
    files: ['src/storage/*entities.ts'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => layerRules(folder, row))),
  {
    files: ['src/client/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./', allowTypeImports: true, message: 'client/ imports only types.' }] },
      ],
    },
  },
  {
    files: ['web/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/src/(?!client(/|$))', message: 'web/ imports only the client.' }] },
      ],
    },
  },
);
