import { lexicographicSortSchema, printSchema } from 'graphql';
import { stringify } from 'yaml';
import { onceEach } from '../kernel/once-each';
import type { Registry } from '../kernel/registry';
import { graphqlSchema } from './graphql/schema';
import { openApiDocument } from './rest/openapi';

// The descriptions of the API that a server gives out. Each is made when it is first asked for.

const NOTICE = '# Made by `npm run generate`. Do not edit.\n';

export const schemaText: (registry: Registry) => string = onceEach(
  (registry) => `${NOTICE}\n${printSchema(lexicographicSortSchema(graphqlSchema(registry)))}\n`,
);

export const openApiJson: (registry: Registry) => Record<string, unknown> = onceEach(openApiDocument);

export const openApiText: (registry: Registry) => string = onceEach(
  (registry) => NOTICE + stringify(openApiJson(registry), { aliasDuplicateObjects: false, lineWidth: 0 }),
);
