/** Flags for Node. V8 optimises for a long run, and in a test's short one that took a third of the CPU's time. */
module.exports = [
  '--wasm-tiering-budget=1000000000',
  process.versions.node.startsWith('20.')
    ? '--interrupt-budget=1000000'
    : '--invocation-count-for-turbofan=45000',
  '--no-flush-bytecode',
];
