import { MUTATIONS, openApi, QUERIES, requireFit, ROUTES, selectAll } from './contract';
import { handleOf } from './api';

/** GraphQL writes null for what REST leaves out, so answers are compared without either. */
export const withoutNulls = (value) => JSON.parse(JSON.stringify(value), (_, item) => item ?? undefined);

/** Calls an operation by its name and its GraphQL arguments, with `odds` and `hints` as flags on both transports. */
abstract class Transport {
  constructor(
    readonly api,
    readonly ruleset = 'dark-horizon',
  ) {}

  /** `{answer}` or `{problem}`. */
  abstract call(name, input?, token?);

  async ask(name, input?, token?) {
    const { answer, problem } = await this.call(name, input, token);
    if (problem) throw new Error(`${name} was refused: ${JSON.stringify(problem)}`);
    return answer;
  }

  async refusal(name, input?, token?) {
    const { problem } = await this.call(name, input, token);
    if (!problem) throw new Error(`${name} accepted ${JSON.stringify(input).slice(0, 500)}`);
    return problem;
  }

  async create(input = {}) {
    return handleOf(
      await this.ask('createGame', { input: { scenario: 'dark-horizon/fast-play', ...input } }),
    );
  }
}

const PROBLEM = openApi.components.responses.Problem.content['application/problem+json'].schema;

/** It holds every answer to openapi.yaml. */
export class Rest extends Transport {
  async call(name, input = {}, token?) {
    const route = ROUTES.get(name);
    const { idempotencyKey, ...fields } = input;
    const query = new URLSearchParams();
    let { path } = route;
    for (const { name: field, in: place } of route.parameters) {
      // An option's own `odds` go back in the body.
      if (fields[field] === undefined || typeof fields[field] === 'object') continue;
      if (place === 'path') path = path.replace(`{${field}}`, encodeURIComponent(fields[field]));
      else query.set(field, fields[field]);
      delete fields[field];
    }
    if (route.method === 'get') for (const [field, value] of Object.entries(fields)) query.set(field, value);
    const url = `${path}?${query}`;
    const request =
      route.method === 'get' ? this.api.get(url, token) : this.api.post(url, fields.input ?? fields, token);
    if (idempotencyKey !== undefined) request.set('Idempotency-Key', idempotencyKey);
    const { status, type, body } = await request;
    if (status >= 400) {
      expect([type, body.status]).toEqual(['application/problem+json', status]);
      requireFit(PROBLEM, body);
      return { problem: body };
    }
    const answer = Buffer.isBuffer(body) ? body.toString() : body;
    requireFit(route.responses[status].content[type].schema, answer);
    return { answer };
  }
}

/** It selects every field of the answer. */
export class Graphql extends Transport {
  async call(name, { odds, hints, ...variables } = {}, token?) {
    const query = QUERIES[name];
    const field = query ?? MUTATIONS[name];
    const typeOf = (given) => field.args.find((arg) => arg.name === given)?.type ?? 'JSON';
    const list = (write) =>
      Object.keys(variables).length > 0 ? `(${Object.keys(variables).map(write).join(', ')})` : '';
    const without = name === 'previewAction' ? [] : [!odds && 'odds', !hints && 'hint'];
    const { data, errors } = await this.api.graphql(
      `${query ? 'query' : 'mutation'} ${list((each) => `$${each}: ${typeOf(each)}`)} {
        ${name} ${list((each) => `${each}: $${each}`)} ${selectAll(field.type, this.ruleset, without)}
      }`,
      variables,
      token,
    );
    return errors ? { problem: errors[0].extensions } : { answer: data[name] };
  }
}

/** For reads: asks over both transports, requires the same of each, and gives REST's. */
export class Both extends Transport {
  async call(name, input?, token?) {
    const [rest, graphql] = await Promise.all(
      [Rest, Graphql].map((Kind) => new Kind(this.api, this.ruleset).call(name, input, token)),
    );
    expect(withoutNulls(graphql)).toEqual(withoutNulls(rest));
    return rest;
  }

  create(input?) {
    return new Rest(this.api).create(input);
  }
}

/** For `describe.each`. */
export const transportsOf = (api, ruleset?) => [
  ['REST', new Rest(api, ruleset)],
  ['GraphQL', new Graphql(api, ruleset)],
];
