module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // `npm run test:faults` runs these.
  testPathIgnorePatterns: ['<rootDir>/test/faults/'],
  testTimeout: 120_000,
  // Jest's own default on two cores is one process, which keeps every test file's modules until it ends.
  maxWorkers: Math.min(8, Math.max(2, require('node:os').availableParallelism() - 1)),
  workerIdleMemoryLimit: '1GB',
  // Looking a global up in the sandbox is slow, and the rules do that in their inner loops.
  sandboxInjectedGlobals: ['Math', 'Object', 'Array'],
  transform: {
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
  // These two ship as ES modules only.
  transformIgnorePatterns: ['/node_modules/(?!(cookie|content-disposition)/)'],
};
