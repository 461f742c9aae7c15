import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/kernel/dice';
import { recordSchema } from '../../src/match/record';
import { replayRecord } from '../../src/match/verify';
import { WEAPONS as DARK_HORIZON } from '../../src/rulesets/dark-horizon/tables';
import { WEAPONS as DESERT } from '../../src/rulesets/desert-rescue/tables';
import { WEAPONS as RANGE_CARDS } from '../../src/rulesets/range-cards/tables';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { WEAPONS as ZEO } from '../../src/rulesets/zeo-genesis/forces/weapons';
import { SNAPSHOT_EVERY } from '../../src/service/log/game-cache';
import { Played } from '../match/support';
import { handleOf } from '../support/api';
import { useServer } from '../support/server';
import { kept, releases } from './releases';

const copyOf = (value) => JSON.parse(JSON.stringify(value));

describe('after every number in the tables of the rules is corrected', () => {
  function corrected(value) {
    if (typeof value === 'number') return value + 1;
    if (Array.isArray(value)) return value.map(corrected);
    if (value?.constructor?.name !== 'Object') return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, corrected(item)]));
  }

  /** What gives a record's states, as this code or the corrected code shows them. */
  function statesBy(isCorrected) {
    let code;
    jest.isolateModules(() => {
      const files = RULESETS.flatMap(({ id }) =>
        ['tables', 'forces/weapons', 'forces/profiles'].map((name) =>
          join(__dirname, `../../src/rulesets/${id}/${name}.ts`),
        ),
      );
      for (const file of isCorrected ? files.filter(existsSync) : [])
        jest.doMock(file, () => ({ ...corrected({ ...jest.requireActual(file) }), __esModule: true }));
      code = {
        ...jest.requireActual('../../src/match/match'),
        ...jest.requireActual('../../src/rulesets/registry'),
      };
    });
    const states = ({ log }) => {
      let match = code.openMatch(code.BUILT_IN, log[0]);
      return log.map((entry) => {
        match = code.fold(match, [entry]);
        return JSON.stringify([match.referee.ruleset.view(match.state, null), match.awaited]);
      });
    };
    return { states, rulesets: code.RULESETS };
  }

  const [before, after] = [statesBy(false), statesBy(true)];
  const stored = releases().flatMap((release) => JSON.parse(kept(release, 'states.json')).games);

  test.each(RULESETS.map((ruleset, index) => [ruleset.id, index]))(
    'a stored game of %s is as it was',
    (id, index) => {
      const scenario = Object.values(RULESETS[index].scenarios).at(-1);
      const records = [
        new Played(scenario).playOn(({ match }) => match.version >= 120).export(),
        ...stored
          .filter(({ name }) => name === `${id}-finished` || name.startsWith(`${id}-1`))
          .map(({ record }) => record),
      ];
      for (const record of records) {
        const [then, now] = [before.states(record), after.states(record)];
        const version = then.findIndex((state, each) => state !== now[each]);
        if (version >= 0)
          expect({ version, state: JSON.parse(now[version]) }).toEqual({
            version,
            state: JSON.parse(then[version]),
          });
      }
      // The correction is real: the same game goes otherwise under it.
      const [{ setup }] = records[0].log[0].events;
      const begun = ({ rulesets }) => {
        const ruleset = rulesets[index];
        return JSON.stringify([
          ruleset.setUp(setup.scenario),
          ruleset.scenarioSchema.toJSONSchema({ io: 'input' }),
        ]);
      };
      expect(begun(after)).not.toEqual(begun(before));
    },
  );
});

describe('after a weapon is corrected, and the scenario schema and check are tightened', () => {
  const api = useServer();
  const games = [];
  let answers;

  async function read() {
    const versions = [0, SNAPSHOT_EVERY - 1, SNAPSHOT_EVERY].map((version) => `?version=${version}`);
    const paths = games.flatMap(({ path }) =>
      ['', '/export', '/log', '/board.svg', ...versions].map((tail) => path + tail),
    );
    const bodies = [(await api.get('/v1/games').expect(200)).body.items];
    for (const path of paths)
      bodies.push(await api.get(path).then(({ status, body }) => ({ path, status, body })));
    return bodies;
  }

  beforeAll(async () => {
    const random = new Random(1);
    for (const { id, scenarios } of RULESETS) {
      const game = await api.create({ scenario: `${id}/${Object.keys(scenarios).at(-1)}` });
      await api.playOn(game, (options) => random.pick(options), 10);
      const fork = handleOf((await api.post(`${game.path}/forks`, { version: 0 }).expect(201)).body);
      await api.playOn(game, (options) => random.pick(options), SNAPSHOT_EVERY - 10);
      await api
        .post(`${game.path}/adjudicate`, { outcome: 'DRAW', note: 'Time.' }, game.ownerToken)
        .expect(200);
      games.push(game, fork);
    }
    answers = await read();

    for (const weapon of [...DARK_HORIZON, ...RANGE_CARDS, ...ZEO]) weapon.damage += 1;
    for (const weapon of RANGE_CARDS) weapon.magazine = Math.ceil(weapon.magazine / 2);
    for (const weapon of DESERT) weapon.dice += 1;
    await api.restart();
  });

  const tighten = {
    nothing: () => ({}),
    'the schema': ({ scenarioSchema }) => ({
      scenarioSchema: scenarioSchema.extend({ name: scenarioSchema.shape.name.unwrap().max(2) }),
    }),
    'the check': () => ({ checkScenario: () => [{ path: ['figures'], message: 'are too close together' }] }),
  };

  test.each(Object.keys(tighten))(
    'with %s tightened, every game, list, export and record is as it was',
    async (what) => {
      const originals = RULESETS.map((ruleset) => ({ ...ruleset }));
      for (const ruleset of RULESETS) Object.assign(ruleset, tighten[what](ruleset));
      try {
        for (const { id } of games) api.server.service.games.forget(id);
        expect(await read()).toEqual(answers);
        for (const { body } of answers.filter(({ path }) => path?.endsWith('/export'))) {
          const { verification } = replayRecord(BUILT_IN, recordSchema.parse(copyOf(body)));
          expect(verification).toMatchObject({ valid: true, recordHash: body.recordHash });
          // A scenario with weapons of its own is set up as before.
          if (what !== 'nothing' || body.ruleset === 'dark-horizon')
            expect(verification.unchecked[0]).toEqual({
              version: 0,
              detail: expect.stringContaining('taken as given'),
            });
        }
        const scenario = RULESETS[0].scenarios['fast-play'];
        expect((await api.post('/v1/scenarios/validate', { scenario })).body.valid).toBe(what === 'nothing');
      } finally {
        RULESETS.forEach((ruleset, index) => Object.assign(ruleset, originals[index]));
      }
    },
  );

  test('a new game has the corrected weapon, and a fork of a stored game has the weapon that it had', async () => {
    const damageIn = ({ body }) => body.game.state.weapons[0].damage;
    expect(
      damageIn(await api.post('/v1/games', { scenario: { ...RULESETS[0].scenarios['fast-play'] } })),
    ).toBe(4);
    expect(damageIn(await api.post(`${games[0].path}/forks`, { version: 0 }))).toBe(3);
  });

  test('no log shows the opening', async () => {
    expect((await api.get(`${games[0].path}/export`)).body).toMatchObject({
      format: 2,
      log: { 0: { opening: {} } },
    });
    expect((await api.get(`${games[0].path}/log`)).text).not.toMatch(/"opening"|firstTurnkeeper/);
  });

  test('a game that cannot be opened fails alone, and says why', async () => {
    const [{ id, path }, next] = games;
    await api.sql('ALTER TABLE game_log DISABLE TRIGGER game_log_is_append_only');
    await api.sql(`UPDATE game_log SET opening = '{"format": 99}' WHERE game_id = $1 AND version = 0`, [id]);
    api.server.service.games.forget(id);
    expect((await api.get(path).expect(500)).body.detail).toMatch(
      /cannot be opened.*format 99.*later release/,
    );

    const { body: page } = await api.get('/v1/games?limit=1').expect(200);
    expect(page).toMatchObject({ items: [], unreadable: [id] });
    expect((await api.get(`/v1/games?limit=1&cursor=${page.nextCursor}`)).body.items).toMatchObject([
      { id: next.id },
    ]);
    const { body } = await api.post('/graphql', { query: '{ games(first: 2) { nodes { id } unreadable } }' });
    expect(body).toEqual({ data: { games: { nodes: [{ id: next.id }], unreadable: [id] } } });
  });
});
