const escaped = (path) => path.replace(/\W/g, '\\$&');

module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // `npm run test:faults` runs these.
  testPathIgnorePatterns: ['<rootDir>/test/faults/'],
  testTimeout: 120_000,
  // Three even on two cores, since many tests wait for a clock or a process.
  maxWorkers: Math.min(8, Math.max(3, require('node:os').availableParallelism() - 1)),
  workerIdleMemoryLimit: '1GB',
  testEnvironment: '<rootDir>/test/support/environment.js',
  // Worker threads and bots' processes are outside Jest, so they load the JavaScript that `npm test` has made.
  moduleNameMapper: {
    '(^\\.|/workers)/thread$': '<rootDir>/dist/transpiled/src/service/workers/thread.js',
    '^\\./own-script$': '<rootDir>/dist/transpiled/src/arena/own-script.js',
  },
  transform: {
    [`^${escaped(__dirname)}.(src|migrations).`]: '<rootDir>/test/support/transpiled.js',
    '\\.[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true },
        },
        module: { type: 'commonjs' },
      },
    ],
  },
  // These ship as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!(@exodus/bytes|cookie|content-disposition)/)',
    '/dist/transpiled/',
  ],
};
