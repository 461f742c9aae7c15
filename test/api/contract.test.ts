import {
  buildClientSchema,
  findBreakingChanges,
  getIntrospectionQuery,
  getNamedType,
  isEnumType,
  isIntrospectionType,
} from 'graphql';
import { pascalCase } from '../../src/kernel/words';
import { RULESETS } from '../../src/rulesets/registry';
import { graphqlSchema, MUTATIONS, openApi, QUERIES, requireFit, ROUTES } from '../support/contract';
import { codeBlocks } from '../support/doc-examples';
import { useServer } from '../support/server';
import { Both } from '../support/transports';
import { CORRIDOR, FIRE } from './positions';

const api = useServer();
const both = new Both(api);

describe('schema.graphql', () => {
  test('describes every type, field and argument', () => {
    const roots = ['Query', 'Mutation', 'Subscription'];
    const bare = [];
    for (const type of Object.values(graphqlSchema.getTypeMap())) {
      if (isIntrospectionType(type)) continue;
      if (!type.description && !roots.includes(type.name)) bare.push(type.name);
      for (const field of Object.values(isEnumType(type) ? {} : (type.getFields?.() ?? {}))) {
        if (!field.description) bare.push(`${type.name}.${field.name}`);
        for (const arg of field.args ?? [])
          if (!arg.description) bare.push(`${type.name}.${field.name}(${arg.name})`);
      }
    }
    expect(bare).toEqual([]);
  });

  test('spells every enum value in UPPER_SNAKE', () => {
    const values = Object.values(graphqlSchema.getTypeMap())
      .filter(isEnumType)
      .flatMap((type) => type.getValues().map(({ name }) => name));
    expect(values.filter((name) => !/^[A-Z]+(_[A-Z]+)*$/.test(name))).toEqual([]);
  });

  test.each(RULESETS.map(({ id }) => pascalCase(id)))("starts %s's own types with its whole id", (prefix) => {
    const [firstWord] = /^.[a-z]+/.exec(prefix);
    const names = Object.keys(graphqlSchema.getTypeMap()).filter((name) => name.startsWith(firstWord));
    expect(names.filter((name) => !name.startsWith(prefix))).toEqual([]);
    expect(names).toEqual(
      expect.arrayContaining(
        ['State', 'Figure', 'FigureMovedEvent', 'FigureRemovedEvent'].map((name) => prefix + name),
      ),
    );
  });

  test('gives an id the type of the argument that takes it', () => {
    const types = ['Game', 'Ruleset', 'BuiltInScenario', 'Webhook'].map((name) =>
      String(graphqlSchema.getType(name).getFields().id.type),
    );
    expect(types).toEqual(['ID!', 'ID!', 'ID!', 'ID!']);
  });

  test('is what introspection gives', async () => {
    const served = buildClientSchema((await api.graphql(getIntrospectionQuery())).data);
    expect(findBreakingChanges(graphqlSchema, served)).toEqual([]);
    expect(findBreakingChanges(served, graphqlSchema)).toEqual([]);
  });
});

describe('openapi.yaml', () => {
  test('describes every operation, parameter, schema and property', () => {
    const bare = [];
    const described = (node) => node.description || node.$ref || node.anyOf?.some(described);
    const walk = (node, path) => {
      if (typeof node !== 'object' || node === null) return;
      for (const [name, property] of Object.entries(node.type === 'object' ? (node.properties ?? {}) : {}))
        if (!described(property)) bare.push(`${path}.${name}`);
      for (const [key, child] of Object.entries(node)) walk(child, `${path}/${key}`);
    };
    walk(openApi, '');
    for (const [name, schema] of Object.entries(openApi.components.schemas))
      if (!schema.description) bare.push(name);
    for (const [name, route] of ROUTES)
      if (![route, ...(route.parameters ?? [])].every(({ description }) => description)) bare.push(name);
    expect(bare).toEqual([]);
  });

  test('has no operation that GraphQL lacks, but for the stream and the probes', () => {
    const fields = {
      ...QUERIES,
      ...MUTATIONS,
      ...graphqlSchema.getSubscriptionType().getFields(),
    };
    const restOnly = [...ROUTES.keys()].filter((name) => !(name in fields));
    expect(restOnly).toEqual(['stream', 'health', 'readiness', 'metrics']);
  });

  test("fits a real game, and not one whose ruleset's own state is wrong", async () => {
    const { game } = await api.create();
    const schema = { $ref: '#/components/schemas/Game' };
    requireFit(schema, game);
    expect(() => requireFit(schema, { ...game, state: { ...game.state, impulse: 'one' } })).toThrow();
  });
});

describe('rulesets and scenarios', () => {
  test('every ruleset is listed, with its rules and a typed mutation for each action', async () => {
    const { items } = await both.ask('rulesets');
    expect(items.map(({ id }) => id)).toEqual(RULESETS.map(({ id }) => id));
    for (const ruleset of items) {
      expect(await both.ask('ruleset', { id: ruleset.id })).toEqual(ruleset);
      expect(ruleset.rules.length).toBeGreaterThan(10);
      for (const { type, mutation, inputType, schema } of ruleset.actions) {
        expect(getNamedType(MUTATIONS[mutation].args.find(({ name }) => name === 'input').type).name).toBe(
          inputType,
        );
        expect(schema.properties.type.const).toBe(type);
        expect(MUTATIONS[mutation].args.map(({ name }) => name)).toEqual(
          expect.arrayContaining(['gameId', 'input', 'expectedVersion', 'idempotencyKey', 'rolls']),
        );
      }
    }
  });

  test.each(RULESETS.flatMap(({ id, scenarios }) => Object.keys(scenarios).map((name) => [id, name])))(
    '%s/%s can be fetched and sent back, and gives the game that its id gives',
    async (ruleset, name) => {
      const scenario = await both.ask('scenario', { ruleset, name });
      expect(await both.ask('validateScenario', { scenario })).toMatchObject({ valid: true, issues: [] });
      const dice = { diceMode: 'SEEDED', seed: 'same' };
      const sent = await both.create({ scenario, ...dice });
      const named = await both.create({ scenario: `${ruleset}/${name}`, ...dice });
      expect(sent.game.state).toEqual(named.game.state);
    },
  );

  test('GraphQL takes the id of a scenario whole, or in its two parts, but not a mixture', async () => {
    const { data } = await api.graphql('{ scenario(id: "dark-horizon/fast-play") }');
    expect(data.scenario).toEqual(await both.ask('scenario', { ruleset: 'dark-horizon', name: 'fast-play' }));
    for (const args of ['ruleset: "dark-horizon"', 'id: "dark-horizon/fast-play", name: "other"'])
      expect((await api.graphql(`{ scenario(${args}) }`)).errors[0].extensions.code).toBe('BAD_REQUEST');
  });

  test('an unknown one is not found, with the nearest name', async () => {
    const ruleset = await both.refusal('ruleset', { id: 'dark-horizn' });
    const scenario = await both.refusal('scenario', { ruleset: 'dark-horizon', name: 'fast-pay' });
    expect(ruleset).toMatchObject({ code: 'NOT_FOUND', detail: expect.stringContaining('dark-horizon') });
    expect(scenario).toMatchObject({ code: 'NOT_FOUND', detail: expect.stringContaining('fast-play') });
  });

  test('validation gives every problem at once, and creation gives the same', async () => {
    const [rif, guard] = CORRIDOR.figures;
    const figures = [
      { ...rif, position: { x: 5, y: 0 } },
      { ...guard, position: { x: 40, y: 0 } },
    ];
    const scenario = { ...CORRIDOR, figures };
    const { valid, issues } = await both.ask('validateScenario', { scenario });
    expect(valid).toBe(false);
    expect(issues.map(({ path }) => path)).toEqual(['figures[0].position', 'figures[1].position']);
    expect(await both.refusal('createGame', { input: { scenario } })).toMatchObject({
      status: 422,
      code: 'INVALID_SCENARIO',
      issues,
    });
  });

  test('REST validates a bare document, in JSON or YAML', async () => {
    const validate = async (body, type) =>
      (await api.post('/v1/scenarios/validate', body).type(type).expect(200)).body.valid;
    expect(await validate(CORRIDOR, 'json')).toBe(true);
    expect(await validate(`# YAML\n${JSON.stringify(CORRIDOR)}`, 'application/yaml')).toBe(true);
    expect(await validate('map: [', 'application/yaml')).toBe(false);
  });
});

describe("GraphQL takes REST's", () => {
  test('Idempotency-Key header, unless the mutation has a key of its own', async () => {
    const { id, tokens } = await api.create({ scenario: CORRIDOR });
    const query = `mutation ($id: ID!, $action: JSON!, $key: String) {
      submitAction(gameId: $id, action: $action, expectedVersion: 0, idempotencyKey: $key) { version }
    }`;
    const send = async (header, key?) =>
      (
        await api
          .post('/graphql', { query, variables: { id, action: FIRE, key } }, tokens.agents)
          .set('Idempotency-Key', header)
      ).body;
    const first = { data: { submitAction: { version: 1 } } };
    expect([await send('a'), await send('a'), await send('b', 'a')]).toEqual([first, first, first]);
    expect((await send('b')).errors[0].extensions.status).toBe(409);
  });

  test('odds flag', async () => {
    const { id } = await api.create({ scenario: CORRIDOR });
    const { data } = await api.graphql(`{
      on: legalActions(gameId: "${id}", odds: true) { options { odds { needed } } }
      game(id: "${id}") { off: legalActions(odds: false) { options { odds { needed } } } }
    }`);
    expect([data.on, data.game.off].map(({ options }) => options.some(({ odds }) => odds))).toEqual([
      true,
      false,
    ]);
  });
});

describe('the examples in docs/api.md', () => {
  test('the mutation works', async () => {
    const { id, tokens } = await api.create({ scenario: CORRIDOR });
    const [mutation] = codeBlocks('api.md', 'graphql');
    expect(await api.graphql(mutation, { game: id }, tokens.agents)).toMatchObject({
      data: { darkHorizonFire: { version: 1 } },
    });
  });

  test('the refusal is a real one', async () => {
    const { path, tokens } = await api.create({
      scenario: { ...CORRIDOR, map: CORRIDOR.map.with(0, '.#......') },
    });
    const { body } = await api.post(`${path}/actions`, { action: FIRE }, tokens.agents);
    expect(JSON.parse(codeBlocks('api.md', 'json')[0])).toEqual(body);
  });
});

describe('the explorers', () => {
  test.each(['/graphiql', '/docs'])('%s loads its scripts and styles from this host alone', async (path) => {
    const page = await api.get(path).redirects(1).expect(200).expect('content-type', /html/);
    const links = [...page.text.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(
      ([, link]) => new URL(link, page.request.url),
    );
    expect(links.length).toBeGreaterThan(3);
    for (const { origin, pathname } of links) {
      expect(origin).toBe(api.url);
      const { text } = await api.get(pathname).buffer(true).expect(200);
      if (pathname.endsWith('.css')) expect(text.match(/(url\(|@import)\s*['"]?(https?:)?\/\//)).toBeNull();
      // Left to itself, the viewer sends the document's address to a validator elsewhere.
      if (pathname.endsWith('initializer.js')) expect(text).toMatch(/validatorUrl"?: null/);
    }
  });

  test('both schema files are served', async () => {
    expect((await api.get('/docs/json').expect(200)).body.paths).toEqual(openApi.paths);
    expect((await api.get('/schema.graphql').expect(200)).text).toContain('darkHorizonMoveForward(');
  });
});

test('the server is alive and ready', async () => {
  await api.get('/healthz').expect(200);
  await api.get('/readyz').expect(200);
});
