import { withDecisions } from '../../src/match/decisions';
import { chained, fold, fromSnapshot, openMatch, snapshotOf } from '../../src/match/match';
import { recordSchema } from '../../src/match/record';
import { asEarlier } from '../../src/match/rewind';
import { deadlineOf } from '../../src/match/turns';
import { replayRecord } from '../../src/match/verify';
import { loadRulesets } from '../../src/plugins/load';
import { BUILT_IN } from '../../src/rulesets/registry';
import { attack, fire, pass, respond, scenario } from '../rulesets/dark-horizon/position';
import { MAGPIES, stay } from '../support/magpies';
import { Played, rollIn, START } from './support';

const { registry } = loadRulesets([MAGPIES]);
const copy = (value) => JSON.parse(JSON.stringify(value));

/** It supplies earlier versions, as the service does. */
class Table extends Played {
  constructor(document = scenario(['R> .. .. G<']), more = {}) {
    super(document, more, registry);
  }

  matchAt(version) {
    return fold(openMatch(registry, this.entries[0]), copy(this.entries.slice(0, version + 1)));
  }

  run(command, ms = this.match.at - START) {
    const version = command.toVersion ?? this.match.offers.open?.toVersion;
    const earlier = typeof version === 'number' ? asEarlier(this.matchAt(version)) : undefined;
    return this.at(ms, { ...command, earlier });
  }

  offer = (seat, kind, toVersion?, ms?) => this.run({ type: 'makeOffer', seat, kind, toVersion }, ms);
  accept = (seat, more = {}, ms?) => this.run({ type: 'acceptOffer', seat, ...more }, ms);
  decline = (seat) => this.run({ type: 'declineOffer', seat });
  rewind = (toVersion, ms?) => this.run({ type: 'rewind', toVersion, note: 'A slip.' }, ms);
  move = (action = this.match.referee.passive(this.match.state, this.match.awaited.seat)) =>
    this.act(this.match.at - START, action);

  get types() {
    return this.entries.at(-1).events.map(({ type }) => type);
  }

  /** Ends the game if need be. Its record must verify, and its log and a snapshot must give the same match. */
  proved() {
    expect(this.matchAt(this.match.version)).toEqual(this.match);
    expect(fromSnapshot(registry, this.match, copy(snapshotOf(this.match)))).toEqual(this.match);
    if (this.match.awaited) this.run({ type: 'adjudicate', outcome: 'ABORT', note: 'Enough.' });
    expect(verify(this.export())).toMatchObject({
      problems: [],
      complete: true,
      recordHash: this.match.hash,
    });
    return this;
  }
}

const verify = (record) => replayRecord(registry, recordSchema.parse(record)).verification;
const timed = (clock) => new Table(undefined, { clock: { onTimeout: 'FORFEIT', ...clock } });

function codeOf(run) {
  try {
    run();
  } catch (error) {
    return error.code ?? error;
  }
}

describe('an offer', () => {
  test.each(['DRAW', 'ABORT'])('of a %s ends the game once the other seat accepts', (kind) => {
    const table = new Table().offer('corpguard', kind);
    expect(table.game.offers).toEqual([
      { kind, seat: 'corpguard', toVersion: null, version: 1, awaiting: ['agents'] },
    ]);
    expect(codeOf(() => table.accept('corpguard'))).toBe('NO_OFFER');
    const { result, offers, offerKinds } = table.accept('agents').proved().game;
    expect(result).toMatchObject({
      outcome: kind,
      reason: 'AGREEMENT',
      text: expect.stringMatching(/agreed/),
    });
    expect([offers, offerKinds]).toEqual([[], []]);
  });

  test('needs every seat that is in, and the same offer accepts it', () => {
    const table = new Table('magpies/garden').offer('red', 'DRAW').offer('blue', 'DRAW');
    expect(table.game.offers[0].awaiting).toEqual(['green']);
    expect(codeOf(() => table.offer('green', 'ABORT'))).toBe('OFFER_NOT_ALLOWED');
    table.run({ type: 'resign', seat: 'green' });
    expect(codeOf(() => table.offer('green', 'DRAW'))).toBe('NOT_YOUR_TURN');
    expect(table.offer('red', 'DRAW').accept('blue').proved().game.result.outcome).toBe('DRAW');
  });

  test("lapses at the next move, and leaves that move's expectedVersion good", () => {
    const table = new Table().offer('corpguard', 'DRAW');
    table.at(0, { type: 'act', seat: 'agents', action: pass('rif'), expectedVersion: 0 });
    expect(codeOf(() => table.accept('agents'))).toBe('NO_OFFER');
    table.proved();
  });

  test('is not accepted by an answer that was meant for another', () => {
    const table = new Table().offer('agents', 'DRAW').decline('agents').offer('agents', 'ABORT');
    expect(codeOf(() => table.accept('corpguard', { kind: 'DRAW' }))).toBe('NO_OFFER');
    expect(codeOf(() => table.accept('corpguard', { expectedVersion: 1 }))).toBe('VERSION_CONFLICT');
    table.accept('corpguard', { kind: 'ABORT', expectedVersion: 3 }).proved();
  });

  test('cannot be repeated before a move, nor refused more than ten times', () => {
    const table = new Table(scenario(['R> .. .. G<'], { options: { turns: 5 } }));
    table.move().offer('agents', 'TAKEBACK', 0).accept('corpguard');
    for (let made = 0; made < 10; made++) {
      table.offer('agents', 'DRAW').decline('corpguard');
      expect(codeOf(() => table.offer('agents', 'DRAW'))).toBe('OFFER_NOT_ALLOWED');
      table.move();
    }
    expect(() => table.offer('agents', 'ABORT')).toThrow(/may make no more/);
    table.offer('corpguard', 'DRAW').offer('agents', 'DRAW').proved();
  });

  test('gains no time, and saves nobody whose time has run out', () => {
    const table = timed({ initialMs: 9000, perDecisionMs: 5000, incrementMs: 100 }).act(1000, pass('rif'));
    const deadline = deadlineOf(table.match);
    table.offer('corpguard', 'TAKEBACK', 0, 3000);
    expect(deadlineOf(table.match)).toBe(deadline);
    expect(() => table.accept('agents', {}, deadline - START)).toThrow(/ran out/);
    table.at(deadline - START, { type: 'timeOut' }).proved();
  });

  test('is answered at once by a built-in bot', () => {
    const seats = ['agents', 'corpguard'].map((seat, n) => ({
      seat,
      player: null,
      account: null,
      bot: n ? 'RANDOM' : null,
    }));
    const table = new Table(undefined, { seats }).move();
    expect(table.offer('agents', 'DRAW').types).toEqual(['offerMade', 'offerDeclined']);
    expect(table.offer('agents', 'TAKEBACK', 0).types).toEqual(['offerMade', 'offerAccepted', 'gameRewound']);
    table.proved();
  });

  test.each([
    ['desert-rescue/scenario-a', ['TAKEBACK'], 'DRAW'],
    ['magpies/garden', ['DRAW', 'ABORT'], 'TAKEBACK'],
  ])('in %s is one of %j', (id, kinds, other) => {
    const table = new Table(id);
    expect(table.game.offerKinds).toEqual(kinds);
    expect(codeOf(() => table.offer(table.match.awaited.seat, other))).toBe('FORBIDDEN');
  });

  test('brings back no seat that is out', () => {
    const { breakout } = BUILT_IN.refereeOf('castle-chelmsford').ruleset.scenarios;
    const table = new Table({ ...breakout, options: { ...breakout.options, seatEach: true } }).move();
    table.run({ type: 'resign', seat: table.match.awaited.seat });
    expect(() => table.offer('guards', 'TAKEBACK', 0)).toThrow(/which seats are out/);
    expect(table.rewind(0).match.state.out).toBeUndefined();
    table.proved();
  });
});

describe('a rewind', () => {
  test.each(BUILT_IN.rulesets.map(({ id, scenarios }) => `${id}/${Object.keys(scenarios)[0]}`))(
    'restores a state of %s, from which play goes on',
    (id) => {
      const table = new Table(id).playOn(({ match }) => match.version === 1);
      const { state } = table.game;
      table.playOn(({ match }) => match.version === 3).rewind(1);
      expect(table.game).toMatchObject({ version: 4, state });
      table.playOn(({ match }) => match.version === 5).proved();
    },
  );

  test('counts as a move, and later dice are new ones', () => {
    const table = new Table();
    const rolls = Array.from({ length: 4 }, () => {
      const { faces } = rollIn(table.move(fire('rif', 'guard')).entries.at(-1));
      table.rewind(0);
      return faces.join();
    });
    expect(new Set(rolls).size).toBeGreaterThan(1);
    const stale = { type: 'act', seat: 'agents', action: pass('rif'), expectedVersion: 7 };
    expect(codeOf(() => table.at(0, stale))).toBe('VERSION_CONFLICT');
    const views = [...withDecisions(openMatch(registry, table.entries[0]), table.proved().entries)];
    expect(views[7].view).toEqual(views[1].view);
  });

  test('keeps the banks, and starts the decision afresh', () => {
    const table = timed({ initialMs: 9000, perDecisionMs: 5000 }).act(1000, pass('rif')).rewind(0, 3000);
    expect(table.match.clocks.map(({ bankMs }) => bankMs)).toEqual([8000, 7000]);
    expect(deadlineOf(table.match) - START).toBe(8000);
    expect(deadlineOf(table.rewind(0, 4000).match) - START).toBe(9000);
    table.proved();
  });

  test('goes to no secret choice, and shows none that it takes back', () => {
    const table = new Table(scenario(['R> G<']))
      .move(attack('rif', 'guard', 'HIGH_KICK'))
      .rewind(0)
      .move();
    expect(codeOf(() => table.rewind(1))).toBe('SECRET_PENDING');
    expect(JSON.stringify(table.export().log.slice(1))).not.toContain('HIGH_KICK');
    expect(verify(table.export())).toMatchObject({ valid: true, complete: false });
    table
      .rewind(0)
      .move(attack('rif', 'guard', 'SWING'))
      .move(respond('guard', 'BLOCK'));
    expect(JSON.stringify(table.proved().export().log[1])).toContain('HIGH_KICK');
  });

  test('in a game of secret orders goes only to the start of a round, and exports no state', () => {
    const table = new Table('magpies/garden');
    for (const seat of ['red', 'blue', 'green']) table.at(0, { type: 'act', seat, action: stay(seat) });
    expect(codeOf(() => table.rewind(2))).toBe('SECRET_PENDING');
    expect(
      table
        .rewind(0)
        .export()
        .log.filter(({ opening }) => opening),
    ).toEqual([]);
    table.proved();
  });

  test.each([
    ['another state', ({ opening }) => (opening.state.figures[1].damage.head = 1), /not that of version 0/],
    ['no state', (entry) => delete entry.opening, /not that of version 0/],
    ['another version', ({ events }) => (events[1].toVersion = 1), /not that of version 1/],
    ['a later version', ({ events }) => (events[1].toVersion = 3), /not an earlier one/],
    ['its own consent', (entry) => (entry.seat = entry.events[0].seat = 'agents'), /does not wait/],
    ['no rewind', ({ events }) => events.pop(), /no other entry has but a rewind/],
    [
      'a state of unjudged rules',
      (entry) => (entry.revision++, entry.opening.state.turn++),
      /not that of version 0/,
    ],
  ])('that is forged with %s fails, even with new hashes', (_, forge, why) => {
    const record = new Table().move().offer('agents', 'TAKEBACK', 0).accept('corpguard').proved().export();
    forge(record.log[3]);
    record.recordHash = record.log.reduce((hash, entry) => (entry.hash = chained(hash, entry)), '');
    expect(verify(record)).toMatchObject({
      valid: false,
      problems: [{ detail: expect.stringMatching(why) }],
    });
  });
});
