import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { output } from './examples/support';
import { codeBlocks } from './support/doc-examples';
import { ROOT } from './support/processes';
import { useServer } from './support/server';

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const manual = readdirSync(join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const linksOf = (page) =>
  [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, to]) => join(dirname(page), to));

test('every link in the manual leads somewhere, and the README leads to every page', () => {
  const links = ['README.md', 'CONTRIBUTING.md', ...manual].flatMap(linksOf);
  expect(links.filter((to) => !existsSync(join(ROOT, to)))).toEqual([]);
  expect(manual.filter((page) => !linksOf('README.md').includes(page))).toEqual([]);
});

// The README's commands need bash and curl, which `npm test` does not.
if (['/bin/bash', '/usr/bin/curl'].every(existsSync)) {
  describe("the README's first moves", () => {
    const api = useServer();

    test('are accepted, by REST and in GraphQL', async () => {
      const [script] = codeBlocks('../README.md', 'bash');
      const stdout = await output('bash', ['-ec', script.replaceAll('127.0.0.1:4000', api.url)]);
      const [rest, graphql] = stdout.split(/(?=\{"data":)/).map((answer) => JSON.parse(answer));
      expect(rest).toMatchObject({ version: 1, legalActions: { seat: 'agents' } });
      expect(graphql.data.darkHorizonPass.events[0]).toEqual({ text: 'Lin So is done.' });
    });
  });
}
