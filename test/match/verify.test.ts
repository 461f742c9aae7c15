import { createHash } from 'node:crypto';
import { TableDice } from '../../src/kernel/dice';
import { CommittedDice } from '../../src/match/committed-dice';
import { recordSchema } from '../../src/match/record';
import { uploadedView } from '../../src/match/uploaded-view';
import { replayRecord } from '../../src/match/verify';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { attack, fire, MISS, pass, respond, scenario } from '../rulesets/dark-horizon/position';
import { at, block, scenario as zeoScenario } from '../rulesets/zeo-genesis/table';
import { changeDie, Played, SEED, START } from './support';

const verify = (record) => replayRecord(BUILT_IN, recordSchema.parse(record)).verification;
const DUEL = scenario(['R> G<']);
const OWNER = { seats: [], isOwner: true };
const RESIGN = { type: 'resign', seat: 'agents' };
const later = (time, ms) => new Date(Date.parse(time) + ms).toISOString();

function canonical(value) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys.sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

/** Makes the hash chain anew, as docs/proof.md describes it and as a careful forger would. */
function rehashed(record) {
  let head = '';
  const log = record.log.map((recorded) => {
    const entry = { ...recorded, hash: undefined };
    head = createHash('sha256')
      .update(head + canonical(entry))
      .digest('hex');
    return { ...entry, hash: head };
  });
  return { ...record, log, recordHash: head };
}

const forkOf = ({ match: { setup, version, referee, state } }) =>
  new Played(setup.scenario, { start: { gameId: setup.gameId, version, state: referee.view(state, null) } });

function expectDeparture(record, version, detail = /./) {
  expect(verify(record)).toMatchObject({
    valid: false,
    complete: false,
    problems: [{ version, detail: expect.stringMatching(detail) }],
  });
}

test('the dice are those of the worked example in the docs', () => {
  const dice = new CommittedDice('example', 7);
  expect([dice.roll('first', 2, 6), dice.roll('second', 1, 20)]).toEqual([[1, 2], [9]]);
});

describe.each(RULESETS)('a record of $id', ({ scenarios }) => {
  const document = Object.values(scenarios)[0];
  let played, record, last;
  beforeAll(() => void (played = new Played(document).playOut()));
  beforeEach(() => {
    record = played.export();
    last = record.log.length - 1;
  });

  test('verifies, with the hash that its game shows', () => {
    const { recordHash } = played.game;
    expect(verify(record)).toEqual({ valid: true, complete: true, recordHash, problems: [], unchecked: [] });
    expect(rehashed(record)).toEqual(record);
  });

  test('has no key that JavaScript would order as a number', () => {
    expect(JSON.stringify(record)).not.toMatch(/"\d+":/);
  });

  test('departs at a changed die, though its hashes are made anew', () => {
    const version = changeDie(record);
    expectDeparture(rehashed(record), version, /the seed gives/);
  });

  test('departs at an action changed for another that was legal', () => {
    const other = ({ match: { referee, state, version } }) =>
      referee
        .legalActions(state)
        .find((action) => JSON.stringify(action) !== JSON.stringify(record.log[version + 1].action));
    const then = new Played(document).playOn((game) => game.match.version >= 3 && other(game));
    const version = then.match.version + 1;
    record.log[version].action = other(then);
    expectDeparture(rehashed(record), version);
  });

  test('departs at a changed result, in the log or beside it', () => {
    record.result.winner = played.match.setup.seats.find(({ seat }) => seat !== record.result.winner).seat;
    expectDeparture(record, last, /result/);
    record.log[last].events.at(-1).result = record.result;
    expectDeparture(rehashed(record), last, /where the rules give/);
  });

  test('departs at once with a changed seed', () => {
    record.dice.seed += '!';
    expectDeparture(record, 0, /committed/);
  });

  test('departs at a changed time, and is another record if its hashes are made anew', () => {
    record.log[2].at = later(record.log[2].at, 1);
    expectDeparture(record, 2, /hash/);
    expect(verify(rehashed(record)).recordHash).toMatch(/^[0-9a-f]{64}$/);
    expect(verify(rehashed(record)).recordHash).not.toBe(played.game.recordHash);
    record.log[2].at = later(record.log[1].at, -1);
    expectDeparture(rehashed(record), 2, /time/);
  });

  test('departs where an entry is missing, and at its end if it is cut short', () => {
    expectDeparture({ ...record, log: record.log.toSpliced(2, 1) }, 2);
    expectDeparture({ ...record, log: record.log.slice(0, -1) }, last - 1);
    expectDeparture({ ...record, recordHash: '0'.repeat(64) }, last, /recordHash/);
  });

  test('has its opening under the hash', () => {
    record.log[0].opening.state.figures[0].name = 'Somebody else';
    expectDeparture(record, 0, /hash/);
    expect(verify(rehashed(record))).toMatchObject(incomplete(0, 'opening is taken as given'));
    delete record.log[0].opening;
    expectDeparture(rehashed(record), 0, /format 2 has an opening/);
  });

  test('is held to the limits, whatever revision it claims', () => {
    for (const entry of record.log) entry.revision += 1;
    const departsWith = (change, detail) => {
      const changed = structuredClone(record);
      change(changed.log[0].opening.state, changed.log[0].events[0].setup.scenario);
      expectDeparture(rehashed(changed), 0, detail);
    };
    const crowd = (holder) => (holder.figures = Array(2501).fill({ ...holder.figures[0] }));
    departsWith(crowd, /"figures" comes to 2501, and the limit is/);
    departsWith((_, written) => crowd(written), /limit is|past 50000 values/);
    departsWith((state) => (state.setup.dice = 1e6), /"dice" comes to 1000000/);
    departsWith((state) => (state.setup = {}), /opening cannot be used/);
  });

  test('judged by another revision has its dice checked, and says what was not', () => {
    for (const entry of record.log.slice(1)) entry.revision += 1;
    expect(verify(rehashed(record))).toMatchObject({
      valid: true,
      complete: false,
      unchecked: [{ version: 1, detail: expect.stringContaining('Revision') }],
    });
    const version = changeDie(record);
    expectDeparture(rehashed(record), version, /the seed gives/);
  });
});

const shot = (more?, dice?) => new Played(scenario(['R> . . G<']), more).act(1, fire('rif', 'guard'), dice);
const incomplete = (version, words) => ({
  valid: true,
  complete: false,
  unchecked: [{ version, detail: expect.stringContaining(words) }],
});

describe('a running game', () => {
  test('has neither its seed nor any hash in its record, so its dice go unchecked', () => {
    const record = shot().export(OWNER);
    expect(JSON.stringify(record)).not.toMatch(new RegExp(`${SEED}|"hash"`));
    expect(verify(record)).toMatchObject({ ...incomplete(1, 'seed'), recordHash: null });
  });

  test('is not complete even before a die is rolled', () => {
    expect(verify(new Played(DUEL).act(1, pass('rif')).export())).toMatchObject(incomplete(1, 'not over'));
  });

  test('gives all but its own seat the same record, whatever the secret choice', () => {
    const [chop, swing] = ['CHOP', 'SWING'].map((move) =>
      new Played(DUEL).act(1, attack('rif', 'guard', move)),
    );
    expect(chop.export(OWNER)).toEqual(swing.export(OWNER));
    expect(verify(chop.export())).toMatchObject(incomplete(1, 'secret'));
    expect(chop.export({ seats: ['agents'] }).log[1].action.move).toBe('CHOP');
    expect(chop.act(2, respond('guard', 'BLOCK')).export().log[1].action.move).toBe('CHOP');
    expect(verify(swing.at(2, RESIGN).export())).toMatchObject({ valid: true, complete: true });
  });
});

describe('an honest record is valid', () => {
  const problemsIn = (record) => verify(record).problems;

  test.each([
    [
      'terrain with no name',
      zeoScenario([at('trooper', 5, 5), at('amaroq', 30, 30)], { terrain: [block(15, 15, 2, 2, 2)] }),
    ],
    ['a fixed turnkeeper', scenario(['R> . G<'], { options: { turnkeeper: 'agents' } })],
  ])('unfinished and of another revision, with %s, which a view does not keep', (_what, document) => {
    const record = new Played(document).export();
    record.log[0].revision += 1;
    expect(problemsIn(record)).toEqual([]);
  });

  test('for a fork of a game in which gear has been used up', () => {
    const figure = (id, x, more) => ({ id, side: id, position: { x, y: 5 }, ...more });
    const played = new Played({
      ruleset: 'range-cards',
      table: { width: 36, height: 36 },
      figures: [
        figure('red', 5, { roundsLoaded: 0, gear: [{ id: 'spare', kind: 'MAGAZINE' }] }),
        figure('blue', 30),
      ],
    });
    const { referee, state } = played.match;
    const fork = forkOf(
      played.act(
        1,
        referee.legalActions(state).find(({ type }) => type === 'reload'),
      ),
    );
    expect(fork.game.state.usedGear).toMatchObject([{ id: 'spare' }]);
    expect(verify(fork.export())).toMatchObject(incomplete(0, 'not over'));
  });

  test('for a fork with the most Impetus that a force can have', () => {
    const troopers = Array.from({ length: 59 }, (_, index) =>
      at('trooper', 2 + 2 * (index % 15), 2 + 2 * Math.floor(index / 15), { id: `trooper-${index}` }),
    );
    const more = { profiles: [{ id: 'trooper', impetus: 4 }], options: { useImpetus: true } };
    const fork = forkOf(new Played(zeoScenario([...troopers, at('amaroq', 30, 30)], more)));
    expect(fork.game.state.forces[0].impetus).toBe(236);
    expect(problemsIn(fork.export())).toEqual([]);
  });

  test('for a fork of format 1 that shows much loot, scored and in a heap', () => {
    const item = 'plate'.repeat(12);
    const figure = (id, side, x) => ({
      id,
      side,
      position: { x, y: 0 },
      facing: 270,
      actionPoints: 1,
      defense: 0,
      health: 1,
    });
    const played = new Played({
      ruleset: 'castle-chelmsford',
      map: ['E....'],
      items: [{ id: item, use: 'LOOT', value: 1000 }],
      figures: [figure('ash', 'prisoners', 1), figure('birch', 'prisoners', 2), figure('guard', 'guards', 3)],
      floor: Array.from({ length: 200 }, (_, index) => ({
        item,
        position: { x: index < 100 ? 0 : 4, y: 0 },
      })),
    }).act(1, { type: 'move', figure: 'ash', to: { x: 0, y: 0 } });
    const record = { ...forkOf(played).export(), format: 1 };
    delete record.log[0].opening;
    expect(played.game.state.lootScored).toBe(100_000);
    expect(uploadedView(BUILT_IN, played.game.state, 'INVARIANTS')).toMatchObject({ lootScored: 100_000 });
    expect(problemsIn(record)).toEqual([]);
  });
});

test('an unfinished record whose opening is taken as given must be one that can be played on', () => {
  const record = new Played(scenario(['R> . G<'])).export();
  record.log[0].opening.state.figures[0].weapon = 'sling';
  expectDeparture(record, 0, /last position/);
});

test('an entry that is not judged cannot take the state past the limits', () => {
  const record = shot().at(2, RESIGN).export();
  record.log[1].revision += 1;
  record.log[1].events.find(({ cost }) => cost > 0).cost = -1e6;
  expectDeparture(rehashed(record), 1, /actionPointsLeft.*the limit is/);
});

test('a finished record cannot hide an entry from the replay', () => {
  const record = shot().at(2, RESIGN).export();
  record.log[1].concealed = true;
  expectDeparture(record, 1, /conceals nothing/);
});

test('TABLE dice are taken on trust, though a changed face is still placed', () => {
  const dice = new TableDice([{ purpose: 'toHit', faces: MISS.toHit }]);
  const record = shot({ diceMode: 'TABLE' }, dice).at(2, RESIGN).export();
  expect(verify(record)).toMatchObject(incomplete(1, 'trust'));
  expectDeparture(record, changeDie(record));
});

test("SEEDED dice can be checked in the owner's record alone", () => {
  const played = shot({ diceMode: 'SEEDED' }).at(2, RESIGN);
  expect(verify(played.export())).toMatchObject(incomplete(1, 'seed'));
  const record = played.export(OWNER);
  expect(verify(record)).toMatchObject({ valid: true, complete: true });
  record.dice.seed = 'another seed';
  expectDeparture(record, 1, /the seed gives/);
});

describe('a record with a clock', () => {
  const timedOut = () =>
    new Played(DUEL, { clock: { initialMs: 1000, onTimeout: 'FORFEIT' } })
      .at(100, { type: 'addTime', seat: 'corpguard', ms: 500 })
      .act(900, attack('rif', 'guard', 'CHOP'))
      .at(2400, { type: 'timeOut' })
      .at(9000, { type: 'adjudicate', outcome: 'DRAW', winner: null, note: 'A power cut.' })
      .export();

  test('verifies', () => expect(verify(timedOut())).toMatchObject({ valid: true, complete: true }));

  test.each([
    ['a flag that fell early', 3, { at: new Date(START + 2399).toISOString() }, /Nobody is out of time/],
    ['a move that came late', 2, { at: new Date(START + 1000).toISOString() }, /ran out/],
    ['an action out of turn', 2, { seat: 'corpguard', action: pass('guard') }, /turn/],
    ['time taken away', 1, { events: [{ type: 'timeAdded', seat: 'corpguard', addedMs: -500 }] }, /added/],
  ])('departs at %s', (_what, version, change, detail) => {
    const record = timedOut();
    Object.assign(record.log[version], change);
    expectDeparture(rehashed(record), version, detail);
  });
});
