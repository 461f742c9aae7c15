const { existsSync, renameSync } = require('node:fs');
const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

module.exports = class extends TestEnvironment {
  /** Jest's sandbox with an ordinary global object. In its own, every look-up of a global goes through a slow proxy. */
  constructor(...parameters) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...parameters);
    vm.createContext = createContext;
  }

  /** In a queued run, each worker has an empty block for every file, and fills those that it is the first to reach. */
  handleTestEvent({ name, describeBlock }, state) {
    if (name === 'run_describe_finish') forget(describeBlock);
    const file = name === 'run_describe_start' && this.global.queuedFiles?.get(describeBlock.name);
    if (!file || !take(file.ticket)) return;
    Object.assign(state, { hasStarted: false, currentDescribeBlock: describeBlock });
    try {
      file.load();
    } catch (error) {
      Object.assign(state, { currentDescribeBlock: describeBlock });
      Object.assign(describeBlock, { children: [], hooks: [] });
      this.global.test('can be loaded', () => Promise.reject(error));
    }
    Object.assign(state, { hasStarted: true, currentDescribeBlock: state.rootDescribeBlock });
  }
};

/** Jest keeps every test to the end, and with it all that its file has worked out, which each collection must then walk. */
function forget({ children, hooks }) {
  for (const each of [...children, ...hooks]) each.fn = undefined;
}

function take(ticket) {
  try {
    renameSync(ticket, `${ticket}-taken`);
    return true;
  } catch (error) {
    if (existsSync(ticket)) throw error;
    return false;
  }
}
