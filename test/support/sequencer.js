const { default: Sequencer } = require('@jest/test-sequencer');

/** The files that run alone go first. After the queue, they would leave the other workers idle. */
module.exports = class extends Sequencer {
  sort(tests) {
    return tests.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  }
};
