import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CLI } from '../support/processes';

/** The packages that a process has loaded once it has required this module. */
function packagesOf(module) {
  const script = `require(${JSON.stringify(join(CLI, '../..', module))}); Object.keys(require.cache).join()`;
  const files = execFileSync(process.execPath, ['--print', script], { encoding: 'utf8' });
  return new Set(files.match(/(?<=node_modules[/\\])[^/\\]+/g));
}

test('no command loads anything for another', () => {
  expect(packagesOf('cli/commands.js')).toEqual(new Set(['commander']));
});

test("the server's code loads no package that only some settings need", () => {
  const packages = packagesOf('api/server.js');
  expect(['fastify', 'jiti', 'pg', 'redis'].filter((name) => packages.has(name))).toEqual(['fastify']);
});
