import request from 'supertest';

/** The public API of a server at some URL. `get` and `post` give supertest's requests, so `.expect(…)` and `.set(…)` follow. */
export class Api {
  /** Without one, each request has a connection of its own. */
  protected agent;

  constructor(public url: string) {}

  get(path, token?) {
    return this.as(request(this.url).get(path), token);
  }

  post(path, body = {}, token?) {
    return this.as(request(this.url).post(path), token).send(body);
  }

  put(path, body = {}, token?) {
    return this.as(request(this.url).put(path), token).send(body);
  }

  patch(path, body = {}, token?) {
    return this.as(request(this.url).patch(path), token).send(body);
  }

  delete(path, token?) {
    return this.as(request(this.url).delete(path), token);
  }

  /** `{data, errors}`. */
  async graphql(query, variables = {}, token?) {
    return (await this.post('/graphql', { query, variables }, token)).body;
  }

  /** Creates a game, by default of Dark Horizon. `tokens` is by seat, and `path` is its URL's. */
  async create(body = {}, key?) {
    const { status, body: created } = await this.post(
      '/v1/games',
      { scenario: 'dark-horizon/fast-play', ...body },
      key,
    );
    if (status !== 201) throw new Error(`No game was created: ${JSON.stringify(created)}`);
    return handleOf(created);
  }

  /** Plays, for whichever seat is awaited, the option that `choose` picks. Gives the answer's body. */
  async move({ path, tokens }, choose = (options) => options[0], legal?) {
    const { seat, options } =
      legal ??
      (await this.get(`${path}/legal-actions`, Object.values(tokens).find(Boolean)).expect(200)).body;
    const { status, body } = await this.post(`${path}/actions`, choose(options), tokens[seat]);
    if (status !== 200) throw new Error(`A listed option was refused: ${JSON.stringify(body)}`);
    return body;
  }

  /** Moves until the game is over, or `most` moves are made. Gives the last answer's body. */
  async playOn(game, choose?, most = Infinity) {
    let answer = await this.move(game, choose);
    for (let moves = 1; moves < most && answer.game.status === 'ACTIVE'; moves++)
      answer = await this.move(
        game,
        choose,
        answer.legalActions.options.length > 0 ? answer.legalActions : null,
      );
    return answer;
  }

  private as(pending, token) {
    if (this.agent) pending.agent(this.agent);
    return token ? pending.set('Authorization', `Bearer ${token}`) : pending;
  }
}

/** The answer to a creation, a fork or an import, in the form that `Api`'s methods take. */
export function handleOf({ game, ownerToken, seats }) {
  const tokens = Object.fromEntries(seats.map(({ seat, token }) => [seat, token]));
  return { id: game.id, path: `/v1/games/${game.id}`, game, ownerToken, tokens };
}

/** Polls until `probe` gives something truthy, and gives that. */
export async function eventually(probe, seconds = 60) {
  const until = Date.now() + seconds * 1000;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > until) throw new Error(`Still not so after ${seconds} s: ${probe}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
