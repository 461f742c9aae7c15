import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../src/kernel/dice';
import { refereeOf } from '../../src/rulesets/registry';
import { handleOf } from '../support/api';
import { pickAction } from '../support/random-play';
import { scenarioOf } from '../support/scripted-game';

/** How the games at a table are played. */
export const KINDS = {
  PLAYERS: {},
  BOT: {},
  AUTO: { clock: { perDecisionMs: 700, onTimeout: 'AUTO' } },
  FORFEIT: { clock: { perDecisionMs: 3000, onTimeout: 'FORFEIT' } },
};

/** Leaves the machine time for the instances' own jobs. */
const THINK_MS = 100;

/** Plays one game after another of one ruleset and kind, each request at an instance of the dice's choosing. */
export class Table {
  /** Each with what its client was told: `acknowledged`, `refused`, `streamed`, and the latest version `known`. */
  games = [];
  /** Answers that were older than something which the client had been told before it asked. */
  stale = [];
  probes = { outdatedMoves: 0, twins: 0, replacedTokens: 0, sights: 0 };
  /** Rises whenever one of its games moves on. */
  progress = 0;
  lastGame = false;
  private random;

  constructor(
    private caller,
    private apiKey,
    public ruleset,
    public kind,
    seed,
  ) {
    this.random = new Random(seed);
  }

  async run() {
    while (!this.lastGame) {
      const game = await this.create(`${this.ruleset.id}-${this.kind}-${this.games.length}`);
      this.games.push(game);
      const following = this.caller.follow(this.either(), `${game.path}/stream`, (entry) => {
        game.streamed.push(entry);
        this.learn(game, entry.version);
      });
      [game.resumed] = await Promise.all([following, this.play(game)]);
    }
  }

  private either() {
    return this.random.pick([0, 1]);
  }

  private sometimes(share) {
    return this.random.next() < share;
  }

  private async create(name) {
    const { id, scenarios } = this.ruleset;
    const [scenario, document] = this.random.pick(Object.entries(scenarios));
    const { state } = refereeOf(id).start(scenarioOf(document), this.random);
    const bot = this.kind === 'BOT' ? this.ruleset.seats(state).at(-1) : null;
    const body = {
      scenario: `${id}/${scenario}`,
      diceMode: 'SEEDED',
      seed: name,
      seats: bot ? [{ seat: bot, bot: this.random.pick(['RANDOM', 'HEURISTIC']) }] : [],
      ...KINDS[this.kind],
    };
    const created = await this.caller.must(this.either(), '/v1/games', {
      body,
      token: this.apiKey,
      key: name,
    });
    const length = this.random.pick(this.kind === 'PLAYERS' ? [20, 80, 150] : [5, 15, 30]);
    const told = { known: 0, acknowledged: [], refused: [], streamed: [] };
    return { ...handleOf(created), ...told, kind: this.kind, bot, length };
  }

  private learn(game, version) {
    if (version > game.known) this.progress++;
    game.known = Math.max(game.known, version);
  }

  private async read(game, rest, token?) {
    const { known } = game;
    const body = await this.caller.must(this.either(), game.path + rest, { token });
    const { version } = body.game ?? body;
    if (version < known) this.stale.push(`${game.path}${rest} was at ${version}, after ${known}`);
    this.learn(game, version);
    return body;
  }

  private async play(game) {
    for (;;) {
      await sleep(THINK_MS);
      const { version, seat, options } = await this.read(game, '/legal-actions');
      if (seat === null) return;
      const enough = version >= game.length || this.lastGame;
      const dozes = this.kind === 'FORFEIT' ? enough : this.kind === 'AUTO' && this.sometimes(0.3);
      if (seat === game.bot || dozes) {
        // Nobody but the service can move the game on now, so a job that is lost stops this table for good.
        while (game.known === version) await this.wait(game, seat);
        if (enough && Object.keys(game.tokens).length === 1 && game.bot) await this.abort(game);
      } else if (enough) {
        await this.submit(game, seat, 'resign', {}, version);
      } else {
        const legal = options.map(({ action }) => action);
        const move = { action: pickAction(legal, this.random), expectedVersion: version };
        await this.submit(game, seat, 'actions', move, version);
        if (this.kind === 'PLAYERS') await this.probe(game, seat, move);
      }
    }
  }

  private async wait(game, awaited) {
    const other = Object.entries(game.tokens).find(([seat, token]) => token && seat !== awaited);
    await (other
      ? this.read(game, '/turn?wait=1', other[1])
      : sleep(THINK_MS).then(() => this.read(game, '')));
  }

  private async abort(game) {
    const body = { outcome: 'ABORT', note: 'Long enough.' };
    await this.caller.must(this.either(), `${game.path}/adjudicate`, {
      body,
      token: this.apiKey,
      key: 'abort',
    });
  }

  /** Now and then to both instances at once, as a client does that gave up on its first try too soon. */
  private async submit(game, seat, verb, body, version) {
    const key = `${verb}-${version}`;
    const instances = this.sometimes(0.1) ? [0, 1] : [this.either()];
    const request = { body, token: game.tokens[seat], key };
    const answers = await Promise.all(
      instances.map((at) => this.caller.send(at, `${game.path}/${verb}`, request)),
    );
    if (answers.length > 1) this.probes.twins++;
    for (const { status, body: answer } of answers) {
      const sent = { seat, key, action: body.action ?? null, sentAt: version };
      if (status !== 200) game.refused.push({ ...sent, code: answer.code });
      else game.acknowledged.push({ ...sent, version: answer.version, events: answer.events });
      if (status === 200) this.learn(game, answer.version);
    }
  }

  /** Asks what an instance that missed the last move would get wrong. Nobody else moves in these games. */
  private async probe(game, seat, move) {
    const probe = this.random.pick(['outdatedMoves', 'replacedTokens', 'sights', 'sights', null, null]);
    if (!probe) return;
    const at = this.either();
    if (probe === 'outdatedMoves') {
      const { body } = await this.caller.send(at, `${game.path}/actions`, {
        body: move,
        token: game.tokens[seat],
      });
      if (body.code !== 'GAME_FINISHED' && !body.detail?.includes(`is at version ${game.known},`))
        this.stale.push(`${game.path} at ${game.known} answered an outdated move with ${body.detail}`);
    } else if (probe === 'replacedTokens') {
      const old = game.tokens[seat];
      const replacing = { body: {}, token: game.ownerToken };
      const { body } = await this.caller.send(at, `${game.path}/seats/${seat}/token`, replacing);
      if (body.code === 'GAME_FINISHED') return;
      if (!body.token) throw new Error(`${game.path} replaced no token: ${body.detail}`);
      game.tokens[seat] = body.token;
      this.learn(game, body.version);
      const { status } = await this.caller.send(1 - at, game.path, { token: old });
      if (status !== 401) this.stale.push(`${game.path} answered a replaced token with ${status}`);
    } else {
      const figure = (await this.read(game, '')).state.figures.find(({ position }) => position);
      if (!figure) return;
      const path = `${game.path}/visibility?from=${figure.id}`;
      if (!isDeepStrictEqual(await this.caller.must(at, path), await this.caller.must(1 - at, path)))
        this.stale.push(`${path} differs between the instances`);
    }
    this.probes[probe]++;
  }
}
