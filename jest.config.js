module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // `npm run test:faults` runs these.
  testPathIgnorePatterns: ['<rootDir>/test/faults/'],
  testTimeout: 120_000,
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
