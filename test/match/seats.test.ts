import { chooseAction } from '../../src/bots';
import { Random } from '../../src/kernel/dice';
import { Referee } from '../../src/kernel/referee';
import { fold, openMatch } from '../../src/match/match';
import { recordSchema } from '../../src/match/record';
import { deadlineOf } from '../../src/match/turns';
import { replayRecord } from '../../src/match/verify';
import { loadRulesets } from '../../src/plugins/load';
import { MAGPIES, stay } from '../support/magpies';
import { Played, START } from './support';

const { registry } = loadRulesets([MAGPIES]);
const TIME_OUT = { type: 'timeOut' };

const garden = (clock?, more = {}) =>
  new Played(
    'magpies/garden',
    { clock: clock ? { onTimeout: 'FORFEIT', ...clock } : null, ...more },
    registry,
  );
const order = (seat, expectedVersion?) => ({ type: 'act', seat, action: stay(seat), expectedVersion });
const deadlines = ({ match }) =>
  Object.fromEntries(match.awaiting.map(({ seat }) => [seat, deadlineOf(match, seat) - START]));
const banks = ({ match }) => match.clocks.map(({ bankMs }) => bankMs);
const types = ({ entries }) => entries.at(-1).events.map(({ type }) => type);

/** Ends the game if need be. Its record must verify, and its log must fold to the same match. */
function expectProof(played) {
  if (played.match.awaited)
    played.at(played.match.at - START, { type: 'adjudicate', outcome: 'ABORT', note: 'Enough.' });
  const { verification } = replayRecord(registry, recordSchema.parse(played.export()));
  expect(verification).toMatchObject({ problems: [], complete: true });
  expect(fold(openMatch(registry, played.entries[0]), played.entries)).toEqual(played.match);
}

describe('seats that decide at once', () => {
  test("another's choice leaves an expectedVersion good, but one's own or a new round does not", () => {
    const played = garden().at(1, order('blue', 0)).at(2, order('red', 0));
    expect(() => played.at(3, order('red', 0))).toThrow(/at version 2, not 0/);
    expect(() => played.at(3, order('red', 2))).toThrow(/not the red seat's turn/);
    played.at(3, order('green', 0));
    expect(played.match.awaiting).toHaveLength(3);
    for (const seat of ['red', 'green']) expect(() => played.at(4, order(seat, 2))).toThrow(/at version 3/);
  });

  test('each pays for its own time, and gets its increment whether it chose first or last', () => {
    const played = garden({ initialMs: 10_000, incrementMs: 500 }).queued(1000, 1200, order('blue'));
    expect(deadlines(played)).toEqual({ red: 10_000, green: 10_000 });
    played.at(2000, order('red')).at(4000, order('green'));
    expect(banks(played)).toEqual([8500, 9500, 6500]);
    expect(deadlines(played)).toEqual({ red: 12_500, blue: 13_500, green: 10_500 });
    expectProof(played);
  });

  test("a choice that arrived in time counts, though another's later one was committed first", () => {
    const played = garden({ initialMs: 5000 }).at(0, { type: 'addTime', seat: 'blue', ms: 5000 });
    played.at(6000, order('blue')).queued(4900, 6100, order('red'));
    expect(banks(played).slice(0, 2)).toEqual([100, 4000]);
    expect(() => played.queued(5000, 6200, order('green'))).toThrow(/ran out/);
    expectProof(played);
  });

  test('a pause stops every clock, and an outage is given back to all that ran', () => {
    const played = garden({ perDecisionMs: 5000 }).at(1000, order('blue'));
    played.at(2000, { type: 'pause' }).at(10_000, { type: 'resume' });
    expect(deadlines(played)).toEqual({ red: 13_000, green: 13_000 });
    played.at(30_000, { type: 'giveTimeBack', ms: 19_000 });
    expect(deadlines(played)).toEqual({ red: 32_000, green: 32_000 });
    expectProof(played.at(31_000, order('red', 0)));
  });

  test('a built-in bot is charged nothing while others think, and never times out before them', () => {
    const seats = ['red', 'blue', 'green'].map((seat) => ({
      seat,
      player: null,
      account: null,
      bot: seat === 'red' ? 'RANDOM' : null,
    }));
    const played = garden({ initialMs: 5000 }, { seats }).at(1000, order('blue')).at(2000, { type: 'pause' });
    played.at(2000, { type: 'resume' }).at(9000, TIME_OUT);
    expect([played.match.state.out, banks(played)[0]]).toEqual([['green'], 5000]);
    expectProof(played);
  });

  test('under AUTO, the clock chooses for each late seat, and all stay in', () => {
    const played = garden({ perDecisionMs: 1000, onTimeout: 'AUTO' }).at(10, order('blue'));
    played.at(1000, TIME_OUT).at(1001, TIME_OUT);
    expect(played.entries.slice(2).map(({ by, seat }) => `${by} ${seat}`)).toEqual([
      'CLOCK red',
      'CLOCK green',
    ]);
    expect(deadlines(played)).toEqual({ red: 2001, blue: 2001, green: 2001 });
    expectProof(played);
  });
});

describe('a seat that is out', () => {
  test('by its clock does not end the game, and the round goes on without it', () => {
    const played = garden({ perDecisionMs: 1000 })
      .at(10, order('red'))
      .at(20, order('blue'))
      .at(1000, TIME_OUT);
    expect(types(played).slice(0, 4)).toEqual(['timedOut', 'seatOut', 'flewAway', 'flew']);
    expect(deadlines(played)).toEqual({ red: 2000, blue: 2000 });
    expect(played.game).toMatchObject({ status: 'ACTIVE', finishedAt: null, state: { out: ['green'] } });
    for (const command of [order('green'), { type: 'resign', seat: 'green' }])
      expect(() => played.at(1100, command)).toThrow('The green seat is out of the game.');
    played.at(1500, { type: 'resign', seat: 'red' });
    expect(played.game.result).toMatchObject({ winner: 'blue', winners: ['blue'], reason: 'RESIGNATION' });
    played.at(9000, { type: 'adjudicate', outcome: 'WIN', winners: ['green', 'red'], note: 'On appeal.' });
    expect(played.game).toMatchObject({
      result: { winner: null, winners: ['red', 'green'] },
      finishedAt: new Date(START + 1500).toISOString(),
    });
    expectProof(played);
  });

  test('goes together with those whose time ran out at the same moment', () => {
    const played = garden({ perDecisionMs: 1000 }).at(1000, TIME_OUT);
    expect(played.game.result).toMatchObject({ outcome: 'LOSS', winners: [], reason: 'TIMEOUT' });
    expectProof(played);
  });

  test('by not showing starts the clocks of the rest', () => {
    const played = garden({ perDecisionMs: 1000, graceMs: 5000 }).at(10, order('red'));
    played.at(20, { type: 'ready', seat: 'blue' }).at(5000, TIME_OUT);
    expect([played.game.checkIn, played.game.state.out, deadlines(played)]).toEqual([
      null,
      ['green'],
      { blue: 6000 },
    ]);
    expectProof(played);
  });

  test("by resigning leaves the others' clocks and versions alone, even while the game is paused", () => {
    const played = garden({ perDecisionMs: 1000 }).at(300, { type: 'resign', seat: 'red' });
    expect(deadlines(played)).toEqual({ blue: 1000, green: 1000 });
    expectProof(played.at(400, order('blue', 0)));
    const paused = garden({ perDecisionMs: 1000 })
      .at(300, { type: 'pause' })
      .at(800, { type: 'resign', seat: 'red' });
    expect(deadlines(paused.at(2000, { type: 'resume' }))).toEqual({ blue: 2700, green: 2700 });
  });

  test('by the rules is never awaited, and does not win by outlasting the rest', () => {
    const { ruleset } = registry.refereeOf('magpies');
    const referee = new Referee({ ...ruleset, begin: (play) => play.eliminate('red') });
    const { state } = referee.start(garden().match.setup.scenario, new Random(0));
    expect(referee.awaiting(state).map(({ seat }) => seat)).toEqual(['blue', 'green']);
    referee.withdraw(state, ['blue'], 'TIMEOUT', new Random(0));
    expect(state.result).toMatchObject({ winners: ['green'], reason: 'TIMEOUT' });
  });

  test('of a ruleset that says nothing of it keeps its figures, is played passively, and cannot win', () => {
    const referee = new Referee({ ...registry.refereeOf('magpies').ruleset, withdraw: undefined });
    const random = new Random(0);
    const { state } = referee.start({ ...garden().match.setup.scenario, options: { rounds: 2 } }, random);
    [9, 1, 0].forEach((hoard, index) => (state.figures[index].hoard = hoard));
    referee.withdraw(state, ['red'], 'RESIGNATION', random);
    const asked = [];
    for (let seat; (seat = referee.awaited(state)?.seat); asked.push(seat))
      referee.apply(state, stay(seat), random, seat);
    expect([asked, state.figures[0].status]).toEqual([['blue', 'green', 'blue', 'green'], 'ACTIVE']);
    expect(state.result).toMatchObject({ winners: ['blue'], reason: 'LAST_ROUND' });
  });
});

test.each(['RANDOM', 'HEURISTIC', 'SEARCH'])(
  "%s chooses for its own seat, whatever another's secret is",
  (bot) => {
    const choices = [stay('red'), { ...stay('red'), to: { x: 3, y: 2 } }].map((action) => {
      const { referee, state } = garden().at(1, { type: 'act', seat: 'red', action }).match;
      return chooseAction(referee, bot, referee.view(state, 'green'), 'a', { seat: 'green', iterations: 16 });
    });
    expect(choices).toEqual([expect.objectContaining({ figure: 'green' }), choices[0]]);
  },
);
