// These kill, freeze and damage servers that they start themselves, so they need Postgres and Redis installed.
module.exports = {
  ...require('../../jest.config'),
  rootDir: '../..',
  roots: ['<rootDir>/test/faults'],
  testPathIgnorePatterns: [],
  testTimeout: 900_000,
  // Each file has servers of its own, and spends much of its time waiting for timeouts.
  maxWorkers: 2,
  verbose: true,
};
