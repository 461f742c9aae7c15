import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges } from 'graphql';
import { parse } from 'yaml';
import { ROOT } from '../support/processes';
import { openApiBreaks } from './openapi-breaks';
import { kept, releases } from './releases';
import { surface } from './surface';

const current = (file) => readFileSync(join(ROOT, file), 'utf8');
const openApi = parse(current('openapi.yaml'));

describe.each(releases())('a program written against release %s still has', (release) => {
  test('all of schema.graphql', () => {
    const [before, after] = [kept(release, 'schema.graphql'), current('schema.graphql')].map((sdl) =>
      buildSchema(sdl),
    );
    expect(findBreakingChanges(before, after)).toEqual([]);
  });

  test('all of openapi.yaml', () => {
    // These are absent only from the answer to a request that asks for that.
    const omittable = /^(\w+) (\S+) 200\S*\.(state|legalActions): is no longer always there$/;
    const isOmitted = (report) => {
      const [, method, path] = omittable.exec(report) ?? [];
      return openApi.paths[path]?.[method.toLowerCase()].parameters.some(({ name }) => name === 'omit');
    };
    const breaks = openApiBreaks(parse(kept(release, 'openapi.yaml')), openApi);
    expect(breaks.filter((report) => !isOmitted(report))).toEqual([]);
  });

  test('every export, command, flag and setting', () => {
    const now = new Set(surface());
    expect(JSON.parse(kept(release, 'surface.json')).filter((name) => !now.has(name))).toEqual([]);
  });
});

describe('the comparison of OpenAPI documents', () => {
  function breaksAfter(change) {
    const changed = JSON.parse(JSON.stringify(openApi));
    change(changed.components.schemas, changed.paths);
    return openApiBreaks(openApi, changed).join('\n');
  }

  test.each([
    ['a route removed', (_, paths) => delete paths['/v1/standings'], 'GET /v1/standings: is gone'],
    ['a parameter removed', (_, paths) => (paths['/v1/standings'].get.parameters = []), 'query.tag: is gone'],
    ['a field removed', ({ Game }) => delete Game.properties.paused, '200.paused: is gone'],
    [
      'a field retyped',
      ({ Game }) => (Game.properties.version.type = 'string'),
      '200.version: is no longer number',
    ],
    [
      'a field made nullable',
      ({ Game }) => (Game.properties.id.type = ['string', 'null']),
      '200.id: may now be null',
    ],
    [
      "an event's field removed",
      ({ DiceRolledEvent }) => delete DiceRolledEvent.properties.faces,
      '.faces: is gone',
    ],
    [
      'an input made required',
      ({ CreateGameInput }) => CreateGameInput.required.push('tags'),
      'body.tags: is now required',
    ],
    [
      'an input bounded',
      ({ CreateGameInput }) => (CreateGameInput.properties.tags.maxItems = 1),
      'tighter maxItems',
    ],
    ['a keyword dropped', ({ DiceMode }) => DiceMode.enum.pop(), 'lost TABLE'],
    [
      'an action dropped',
      ({ ActionInput }) => ActionInput.anyOf.shift(),
      'body.action: is no longer object enter',
    ],
  ])('reports %s', (_what, change, report) => {
    expect(breaksAfter(change)).toContain(report);
  });

  test('lets additions through', () => {
    const additions = ({ Game, CreateGameInput, DiceMode }, paths) => {
      Game.properties.extra = CreateGameInput.properties.extra = { type: 'string' };
      Game.required.push('extra');
      DiceMode.enum.push('OTHER');
      paths['/v1/other'] = paths['/v1/standings'];
    };
    expect(breaksAfter(additions)).toBe('');
  });
});
