import { openMatch, fold } from '../../src/match/match';
import { deadlineOf } from '../../src/match/turns';
import { replayRecord } from '../../src/match/verify';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { attack, respond, scenario, turn } from '../rulesets/dark-horizon/position';
import { Played, START } from './support';

const timed = (clock, more = {}) =>
  new Played(scenario(['R> G<']), { clock: { onTimeout: 'FORFEIT', ...clock }, ...more });
const CHOP = attack('rif', 'guard', 'CHOP');
const TIME_OUT = { type: 'timeOut' };

const banks = ({ game }) => game.clocks.map(({ remainingMs }) => remainingMs);
const deadline = ({ game }) => game.awaiting[0].deadline && Date.parse(game.awaiting[0].deadline) - START;
const refused = (code) => expect.objectContaining({ code });

describe('a bank', () => {
  test('runs from creation for the awaited seat alone', () => {
    expect(timed({ initialMs: 60_000 }).game).toMatchObject({
      clocks: [
        { seat: 'agents', remainingMs: 60_000, runningSince: '2030-01-01T00:00:00.000Z' },
        { seat: 'corpguard', remainingMs: 60_000, runningSince: null },
      ],
      awaiting: [{ seat: 'agents', deadline: '2030-01-01T00:01:00.000Z' }],
    });
  });

  test('gains its increment when the decision passes to another seat, as it does for a reaction', () => {
    const played = timed({ initialMs: 60_000, incrementMs: 2000 }).act(7001, CHOP);
    expect([banks(played), deadline(played)]).toEqual([[54_999, 60_000], 67_001]);
  });

  test('gains none while the same seat goes on', () => {
    const played = new Played(scenario(['R> . # G<']), { clock: { initialMs: 60_000, incrementMs: 2000 } });
    played.act(500, turn('rif', 'LEFT'));
    expect([played.match.awaited.seat, banks(played)]).toEqual(['agents', [59_500, 60_000]]);
  });

  test('is not wound back by an instance whose own clock is behind', () => {
    const played = timed({ initialMs: 60_000 }).act(5000, CHOP).act(4000, respond('guard', 'BLOCK'));
    expect([banks(played), played.match.at - START]).toEqual([[55_000, 60_000], 5000]);
  });
});

describe('a limit for each decision', () => {
  test('starts afresh each time', () => {
    const played = timed({ perDecisionMs: 10_000 }).act(9000, CHOP);
    expect(deadline(played)).toBe(19_000);
    expect(deadline(played.act(12_000, respond('guard', 'BLOCK')))).toBe(22_000);
  });

  test('beside a bank gives whichever deadline is sooner', () => {
    const played = timed({ initialMs: 15_000, perDecisionMs: 10_000 });
    expect(deadline(played)).toBe(10_000);
    played.act(9000, CHOP).act(17_000, respond('guard', 'BLOCK'));
    expect(banks(played)).toEqual([6000, 7000]);
    expect(deadline(played)).toBe(played.match.awaited.seat === 'agents' ? 23_000 : 24_000);
  });
});

describe('a flag', () => {
  test('falls at the deadline: each millisecond belongs to the move or to the flag, never both', () => {
    const fresh = () => timed({ initialMs: 1000 });
    expect(banks(fresh().act(999, CHOP))).toEqual([1, 1000]);
    expect(() => fresh().at(999, TIME_OUT)).toThrow('Nobody is out of time.');
    expect(() => fresh().act(1000, CHOP)).toThrow(refused('VERSION_CONFLICT'));
    expect(fresh().at(1000, TIME_OUT).game).toMatchObject({
      result: { outcome: 'WIN', winner: 'corpguard', reason: 'TIMEOUT' },
      clocks: [
        { remainingMs: 0, runningSince: null },
        { remainingMs: 1000, runningSince: null },
      ],
    });
  });

  test('with AUTO takes the passive choice, and the seat then has its increment', () => {
    const played = timed({ initialMs: 1000, incrementMs: 300, onTimeout: 'AUTO' }).at(5000, TIME_OUT);
    expect(played.entries[1]).toMatchObject({ by: 'CLOCK', seat: 'agents', action: { type: 'pass' } });
    expect([played.game.status, banks(played)]).toEqual(['ACTIVE', [300, 1000]]);
  });

  test('with no time left has fallen already, even for an instance whose own clock is behind', () => {
    const played = timed({ initialMs: 1000, onTimeout: 'AUTO' });
    while (deadlineOf(played.match) > played.match.at) played.at(deadline(played), TIME_OUT);
    const { referee, state, at } = played.match;
    expect(() => played.act(at - START - 1, referee.ruleset.passive(state))).toThrow(/ran out/);
  });

  test.each(RULESETS)('with AUTO plays a silent game of $id to an end that verifies', ({ scenarios }) => {
    const played = new Played(Object.values(scenarios)[0], {
      clock: { perDecisionMs: 10, onTimeout: 'AUTO' },
    });
    while (played.match.awaited && played.match.version < 5000) played.at(deadline(played), TIME_OUT);
    expect(played.game.status).toBe('FINISHED');
    expect(replayRecord(BUILT_IN, played.export()).verification).toMatchObject({
      problems: [],
      complete: true,
    });
  });
});

describe('the owner', () => {
  test.each(['initialMs', 'perDecisionMs'])('stops and restarts %s with a pause', (limit) => {
    const played = timed({ [limit]: 10_000 }).at(4000, { type: 'pause' });
    expect([banks(played), deadline(played)]).toEqual([[6000, 10_000], null]);
    expect(() => played.act(5000, CHOP)).toThrow(refused('GAME_PAUSED'));
    expect(() => played.at(99_000, TIME_OUT)).toThrow('Nobody is out of time.');
    expect(deadline(played.at(100_000, { type: 'resume' }))).toBe(106_000);
  });

  test('starts the clocks of a game that began paused', () => {
    const played = timed({ initialMs: 10_000 }, { startPaused: true });
    expect(deadline(played)).toBeNull();
    expect(deadline(played.at(50_000, { type: 'resume' }))).toBe(60_000);
  });

  test("adds time to a seat's bank, and to its present or next decision", () => {
    const played = timed({ initialMs: 60_000, perDecisionMs: 10_000 });
    played.at(3000, { type: 'addTime', seat: 'agents', ms: 5000 });
    played.at(4000, { type: 'addTime', seat: 'corpguard', ms: 7000 });
    expect([banks(played), deadline(played)]).toEqual([[61_000, 67_000], 15_000]);
    expect(deadline(played.act(14_000, CHOP))).toBe(31_000);
  });

  test('leaves a log from which the same clocks are folded', () => {
    const { match, entries } = timed({ initialMs: 60_000, incrementMs: 1, perDecisionMs: 10_000 })
      .act(1000, CHOP)
      .at(2500, { type: 'pause' })
      .at(3000, { type: 'addTime', seat: 'corpguard', ms: 40 })
      .at(9000, { type: 'resume' });
    expect(fold(openMatch(BUILT_IN, entries[0]), entries)).toEqual(match);
  });
});

const chop = (more = {}) => ({ type: 'act', seat: 'agents', action: CHOP, ...more });
const verified = (played) => replayRecord(BUILT_IN, played.export()).verification.problems;

describe('a move that waits in our queue', () => {
  const slow = () => timed({ initialMs: 1000 }).queued(900, 5000, chop());

  test('is charged until it arrived, and the next clock starts when its entry is ready', () => {
    expect([banks(slow()), deadline(slow())]).toEqual([[100, 1000], 6000]);
  });

  test('leaves its charge in the record, under the hash', () => {
    const record = slow().at(5001, { type: 'resign', seat: 'agents' }).export();
    expect(replayRecord(BUILT_IN, record).verification).toMatchObject({ problems: [], complete: true });
    const problemWith = (chargedMs) => {
      Object.assign(record.log[1], { chargedMs });
      return replayRecord(BUILT_IN, record).verification.problems[0].detail;
    };
    expect(problemWith(800)).toMatch(/hash/);
    expect(problemWith(1000)).toMatch(/ran out/);
    expect(problemWith(5001)).toMatch(/no clock ran/);
  });

  test('needs no charge where no clock runs', () => {
    const played = new Played(scenario(['R> G<'])).queued(900, 5000, chop());
    expect(played.entries[1]).not.toHaveProperty('chargedMs');
  });
});

describe('time given back', () => {
  const giveBack = (ms) => ({ type: 'giveTimeBack', ms });

  test('leaves the bank and the decision with what they had, though both had run out', () => {
    const played = timed({ initialMs: 5000, perDecisionMs: 2000 }).at(60_500, giveBack(60_000));
    expect([banks(played), deadline(played), verified(played)]).toEqual([[4500, 5000], 62_000, []]);
  });

  test.each([0, 0.5, 1001])('cannot be %d ms of one second', (ms) => {
    expect(() => timed({ initialMs: 5000 }).at(1000, giveBack(ms))).toThrow(/clock ran/);
  });
});

describe('an expectedVersion', () => {
  test('holds across entries that leave the decision as it was, but not across a move', () => {
    const played = timed({ initialMs: 60_000 })
      .at(10, { type: 'giveTimeBack', ms: 5 })
      .at(20, { type: 'addTime', seat: 'agents', ms: 5 })
      .at(30, { type: 'pause' })
      .at(40, { type: 'resume' });
    expect(() => played.at(50, chop({ expectedVersion: 5 }))).toThrow(refused('VERSION_CONFLICT'));
    played.at(50, chop({ expectedVersion: 0 }));
    for (const expectedVersion of [0, 4])
      expect(() => played.at(60, chop({ expectedVersion }))).toThrow(refused('VERSION_CONFLICT'));
  });

  test("is needed after the clock made the seat's last move, until the seat has made one itself", () => {
    const played = new Played(scenario(['R> . # G<']), { clock: { perDecisionMs: 1000, onTimeout: 'AUTO' } });
    const left = { type: 'act', seat: 'agents', action: turn('rif', 'LEFT') };
    do played.at(deadline(played), TIME_OUT);
    while (played.match.awaited.seat !== 'agents');
    const now = played.match.at - START;
    expect(() => played.at(now, left)).toThrow(`now ${played.match.version}, as expectedVersion`);
    played.act(now, left.action);
    expect(played.match.timedOut).not.toContain('agents');
    expect(verified(played)).toEqual([]);
  });
});

describe('with graceMs', () => {
  const waiting = (more = {}) =>
    timed({ initialMs: 1000, incrementMs: 50, graceMs: 60_000, onTimeout: 'AUTO' }, more);
  const ready = (seat) => ({ type: 'ready', seat });

  test('no clock runs until every seat has checked in', () => {
    const played = waiting().at(20_000, ready('corpguard'));
    expect(played.game).toMatchObject({
      checkIn: { absent: ['agents'], deadline: '2030-01-01T00:01:00.000Z' },
      clocks: [{ runningSince: null }, { runningSince: null }],
      awaiting: [{ deadline: null }],
    });
    played.at(30_000, ready('agents'));
    expect([played.game.checkIn, deadline(played), verified(played)]).toEqual([null, 31_000, []]);
  });

  test('a move checks its seat in, and neither costs nor gains time', () => {
    const played = waiting().act(30_000, CHOP);
    expect([played.game.checkIn.absent, banks(played)]).toEqual([['corpguard'], [1000, 1000]]);
  });

  test.each([
    [[], { outcome: 'LOSS', winner: null }],
    [['agents'], { outcome: 'WIN', winner: 'agents' }],
    [['corpguard'], { outcome: 'WIN', winner: 'corpguard' }],
  ])('the absent lose when only %j came', (present, result) => {
    const played = waiting();
    for (const seat of present) played.at(59_999, ready(seat));
    expect(() => played.at(59_999, TIME_OUT)).toThrow('Nobody is out of time.');
    expect(() => played.at(60_000, ready(played.match.checkIn.absent[0]))).toThrow(/ran out/);
    expect(played.at(60_000, TIME_OUT).game).toMatchObject({
      result: { ...result, reason: 'NO_SHOW' },
      checkIn: null,
    });
    expect(verified(played)).toEqual([]);
  });

  test('a pause and an outage both extend the wait', () => {
    const played = waiting({ startPaused: true }).at(100_000, { type: 'resume' });
    played.at(200_000, { type: 'giveTimeBack', ms: 90_000 });
    expect([deadlineOf(played.match) - START, verified(played)]).toEqual([250_000, []]);
  });
});
