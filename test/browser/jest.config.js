module.exports = {
  ...require('../../jest.config'),
  rootDir: '../..',
  testTimeout: 300_000,
  testMatch: ['**/*.browser.ts'],
};
