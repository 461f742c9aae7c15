const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { buildSchema, getNamedType, isLeafType } = require('graphql');
const { Client } = require('undici');

const FAST_PLAY = { scenario: 'dark-horizon/fast-play' };

/** One kept-alive connection, through undici's lightest interface, since the load shares the server's cores. */
class Connection {
  constructor(url) {
    this.client = new Client(url);
  }

  send(path, body, token, further) {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...further,
    };
    return new Promise((resolve, reject) => {
      const chunks = [];
      let status;
      this.client.dispatch(
        { path, method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body) },
        {
          onConnect: () => undefined,
          onHeaders: (code) => Boolean((status = code)),
          onData: (chunk) => Boolean(chunks.push(chunk)),
          onError: reject,
          onComplete() {
            const text = Buffer.concat(chunks).toString();
            if (status < 300) resolve(JSON.parse(text));
            else reject(new Error(`${path} answered ${status}: ${text}`));
          },
        },
      );
    });
  }

  close() {
    return this.client.destroy();
  }
}

function tableOf({ game, seats }) {
  return {
    id: game.id,
    path: `/v1/games/${game.id}`,
    tokens: Object.fromEntries(seats.map(({ seat, token }) => [seat, token])),
  };
}

/** Every field that REST's answer to a move has, but for each event's own. */
function fullSelection() {
  const schema = buildSchema(readFileSync(join(__dirname, '../schema.graphql'), 'utf8'));
  const onRequest = [
    'log',
    'boardSvg',
    'lineOfSight',
    'visibility',
    'reach',
    'advice',
    'odds',
    'hint',
    'typedAction',
  ];
  const select = (type) => {
    if (type.name === 'State')
      return `{ ... on DarkHorizonState ${select(schema.getType('DarkHorizonState'))} }`;
    const fields = Object.values(type.getFields())
      .filter(({ name }) => !onRequest.includes(name) && !(type.name === 'Game' && name === 'legalActions'))
      .map(({ name, type: of }) =>
        isLeafType(getNamedType(of)) ? name : `${name} ${select(getNamedType(of))}`,
      );
    return `{ ${fields.join(' ')} }`;
  };
  return select(schema.getType('Submitted'));
}

function typedMutations() {
  const selection = fullSelection();
  const documents = new Map();
  return async (connection, { id }, token, { action, expectedVersion }) => {
    if (!documents.has(action.type)) {
      const name = `arkHorizon${action.type[0].toUpperCase()}${action.type.slice(1)}`;
      const call = `d${name}(gameId: $id, input: $input, expectedVersion: $expectedVersion)`;
      documents.set(
        action.type,
        `mutation ($id: ID!, $input: D${name}Input!, $expectedVersion: Int) { answer: ${call} ${selection} }`,
      );
    }
    const variables = { id, input: action, expectedVersion };
    const { data, errors } = await connection.send(
      '/graphql',
      { query: documents.get(action.type), variables },
      token,
    );
    if (errors) throw new Error(errors[0].message);
    return data.answer;
  };
}

function overRest(connection, { path }, token, option) {
  return connection.send(`${path}/actions`, option, token);
}

function withoutState(connection, { path }, token, option) {
  return connection.send(`${path}/actions?omit=state`, option, token);
}

/** Plays both seats of game after game, choosing each move from the answer to the last. */
function turnkeeperPlayer(url, choose, submit = overRest, request = FAST_PLAY) {
  const connection = new Connection(url);
  let legal;
  return {
    table: null,
    async prepare() {
      if (legal?.seat) return;
      this.table = tableOf(await connection.send('/v1/games', request));
      legal = await connection.send(`${this.table.path}/legal-actions`);
    },
    async move() {
      legal = (await submit(connection, this.table, this.table.tokens[legal.seat], choose(legal.options)))
        .legalActions;
    },
    close: () => connection.close(),
  };
}

function floorPlayer(url) {
  const connection = new Connection(url);
  const move = () => connection.send('/', { action: { type: 'pass', figure: 'rif' }, expectedVersion: 1 });
  return { prepare: () => undefined, move, close: () => connection.close() };
}

module.exports = {
  Connection,
  FAST_PLAY,
  floorPlayer,
  overRest,
  tableOf,
  turnkeeperPlayer,
  typedMutations,
  withoutState,
};
