import { blankMatch, deadlineOf, fold } from '../../src/records/match';
import { replayRecord } from '../../src/records/verify';
import { RULESETS } from '../../src/rulesets/registry';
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
    expect(() => fresh().at(999, TIME_OUT)).toThrow('No flag has fallen.');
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
    expect(replayRecord(played.export()).verification).toMatchObject({ problems: [], complete: true });
  });
});

describe('the owner', () => {
  test.each(['initialMs', 'perDecisionMs'])('stops and restarts %s with a pause', (limit) => {
    const played = timed({ [limit]: 10_000 }).at(4000, { type: 'pause' });
    expect([banks(played), deadline(played)]).toEqual([[6000, 10_000], null]);
    expect(() => played.act(5000, CHOP)).toThrow(refused('GAME_PAUSED'));
    expect(() => played.at(99_000, TIME_OUT)).toThrow('No flag has fallen.');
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
    expect(fold(blankMatch(match.setup), entries)).toEqual(match);
  });
});
