// Writes what is made from the declarations in src/. With --check it writes nothing, and fails if any of it is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { openApiText, schemaText } from '../src/api/documents';
import { graphqlSchema } from '../src/api/graphql/schema';
import { BUILT_IN, RULESETS } from '../src/rulesets/registry';
import { operationsReference, rulesetReference } from './reference';
import { schemaFacts } from './schema-facts';

const MARKER = '<!-- generated -->';
const root = join(__dirname, '..');

function read(file: string): string {
  return existsSync(join(root, file)) ? readFileSync(join(root, file), 'utf8') : '';
}

async function formatted(file: string, text: string): Promise<[string, string]> {
  const filepath = join(root, file);
  return [file, await format(text, { ...(await resolveConfig(filepath)), filepath })];
}

/** A page keeps what is written above its marker. */
function withTail(file: string, tail: string): Promise<[string, string]> {
  const [head = ''] = read(file).split(MARKER);
  return formatted(file, `${head}${MARKER}\n\n${tail}`);
}

async function main(): Promise<void> {
  const files: [string, string][] = [
    ['schema.graphql', schemaText(BUILT_IN)],
    ['openapi.yaml', openApiText(BUILT_IN)],
    await formatted('src/client/graphql/schema-facts.ts', schemaFacts(graphqlSchema(BUILT_IN))),
    await withTail('docs/api.md', operationsReference()),
    ...(await Promise.all(
      RULESETS.map((ruleset) => withTail(`docs/games/${ruleset.id}.md`, rulesetReference(ruleset))),
    )),
  ];
  for (const [file, text] of files.filter(([name, current]) => read(name) !== current)) {
    if (process.argv.includes('--check')) {
      console.error(`${file} is out of date. Run: npm run generate`);
      process.exitCode = 1;
    } else {
      writeFileSync(join(root, file), text);
      console.log(`Wrote ${file}`);
    }
  }
}

void main();
