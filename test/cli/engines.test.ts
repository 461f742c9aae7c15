import { subset } from 'semver';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';
import { runCli } from '../support/processes';

/** They ask for Node 22, and need no more than require() of an ES module, which Node 20.19 has too. */
const RUN_ON_20 = /\/(content-disposition|cookie)$/;

test('every package that the product runs on supports each Node that `engines` admits', () => {
  const narrower = Object.entries(packages).filter(
    ([path, each]) => !each.dev && !RUN_ON_20.test(path) && !subset(engines.node, each.engines?.node ?? '*'),
  );
  expect(narrower.map(([path, each]) => `${path} ${each.engines.node}`)).toEqual([]);
});

test('a Node that cannot require an ES module, such as 22.11, is told in one line which would do', async () => {
  expect(await runCli(['serve'], { NODE_OPTIONS: '--no-experimental-require-module' })).toEqual({
    code: 1,
    stdout: '',
    stderr: `turnkeeper: Node ${process.version} is too old. It needs Node ${engines.node}.\n`,
  });
});
