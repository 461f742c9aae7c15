const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

/** Jest's sandbox with an ordinary global object. In its own, every look-up of a global goes through a slow proxy. */
module.exports = class extends TestEnvironment {
  constructor(...parameters) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...parameters);
    vm.createContext = createContext;
  }
};
