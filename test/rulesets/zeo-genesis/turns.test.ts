import { ScriptedGame } from '../../support/scripted-game';
import {
  acting,
  activate,
  at,
  block,
  end,
  forceOf,
  game,
  listed,
  miss,
  move,
  offTable,
  react,
  REGROUP,
  ruleAgainst,
  shoot,
  spent,
} from './table';

const deploy = (figure, x, y) => ({ type: 'deploy', figure, to: { x, y } });
const north = { type: 'chooseEdge', edge: 'NORTH' };

describe('zg.firstPlayer', () => {
  test('the higher roll picks the edge, and a tie is rolled again', () => {
    const played = new ScriptedGame('zeo-genesis/patrol-clash', { firstPlayer: [4, 4, 3, 9] });
    expect(played.awaited).toEqual({ seat: 'pact', decision: 'CHOOSE_EDGE', figure: null });
    played.play({ type: 'chooseEdge', edge: 'WEST' });
    expect(played.view().forces.map(({ edge }) => edge)).toEqual(['EAST', 'WEST']);
  });

  test('in the duel Bravo deploys first and goes first, with no roll', () => {
    const played = new ScriptedGame('zeo-genesis/the-duel').play(north);
    played.play(deploy('bravo', 18, 3)).play(deploy('alpha', 18, 33));
    expect(played.awaited).toMatchObject({ seat: 'bravo', decision: 'ACTIVATE' });
    expect(played.figure('bravo').facing).toBe(180);
  });
});

describe('zg.deploy', () => {
  test('the whole base must be more than 12" from the centre line', () => {
    const played = new ScriptedGame('zeo-genesis/the-duel').play(north);
    expect(played.refusal(deploy('bravo', 10, 4.79))).toBeNull();
    expect(ruleAgainst(played, deploy('bravo', 10, 4.8))).toBe('zg.deploy');
    expect(played.refusal(deploy('bravo', 10, 6.8)).detail).toContain('2" further');
    expect(played.refusal(deploy('bravo', 1, 3)).detail).toContain('edge of the table');
  });

  test('Static structures come first, then the sides alternate until both are done', () => {
    const played = new ScriptedGame('zeo-genesis/secure-victory', { firstPlayer: [9, 1] }).play(north);
    expect(played.refusal(deploy('alpha', 6, 6)).detail).toContain('must be placed first');
    expect(played.legalActions.map(({ objective }) => objective)).toEqual(['north-west', 'north-east']);
    const seats = [];
    played.passUntil((_, { seat, decision }) => decision !== 'DEPLOY' || !seats.push(seat[0]));
    expect(seats.join('')).toBe('gpgpgpgpgpgpgpgpg');
    const waiting = played.view().figures.filter(({ status }) => status === 'RESERVE');
    expect(waiting.map(({ id }) => id)).toEqual(['data-relay', 'energy-outlet']);
  });

  test('a corner zone is its quarter, beyond 9" from the centre', () => {
    const played = game([offTable('trooper'), offTable('bokujin')], {
      options: { deployment: 'CORNERS', deploymentGap: 9 },
    });
    expect(ruleAgainst(played, north)).toBe('zg.deploy');
    played.play({ type: 'chooseEdge', edge: 'NORTH_WEST' });
    const rules = [
      [11, 11],
      [12, 12],
      [17, 2],
      [19, 2],
    ].map(([x, y]) => ruleAgainst(played, deploy('trooper', x, y)));
    expect(rules).toEqual([null, 'zg.deploy', null, 'zg.deploy']);
    expect(played.view().board.markers.map(({ kind, side }) => [kind, side])).toEqual([
      ['ZONE', 'guardcorps'],
      ['ZONE', 'pact'],
    ]);
  });

  test('the places listed are at the front of its own zone, whatever games have gone before', () => {
    const placesOn = (width, height, deploymentGap) => {
      const table = { width, height, terrain: [] };
      const played = game([offTable('trooper'), offTable('bokujin')], { table, options: { deploymentGap } });
      const places = listed(played.play(north), 'deploy').map(({ to }) => to);
      return [Math.max(...places.map(({ x }) => x)) > 36, Math.max(...places.map(({ y }) => y))];
    };
    expect([placesOn(36, 36, 12), placesOn(36, 36, 6), placesOn(36, 48, 6), placesOn(48, 48, 6)]).toEqual([
      [false, 5],
      [false, 11],
      [false, 17],
      [true, 17],
    ]);
  });

  test('a figure with no room does not hold the game up', () => {
    const figures = [at('trooper', 20, 20), offTable('stormer-alpha'), at('bokujin', 30, 30)];
    const played = game(figures, {
      guardcorps: { edge: 'NORTH_WEST' },
      options: { deployment: 'CORNERS', deploymentGap: 30 },
    });
    expect(played.awaited.decision).toBe('ACTIVATE');
    expect(listed(played, 'activate').some(({ figure, entry }) => figure === 'alpha' && entry)).toBe(true);
  });
});

describe('zg.turn', () => {
  test('one figure spends one token, and the turn passes', () => {
    const played = game([at('stormer-alpha', 5, 5), spent('trooper', 5, 10), at('amaroq', 30, 5)]);
    expect(ruleAgainst(played, activate('amaroq', 'FIGHT'))).toBe('zg.turn');
    expect(played.refusal(activate('trooper', 'FIGHT')).detail).toBe('trooper has no token left.');
    played.play(activate('alpha', 'FIGHT')).play(end('alpha'));
    expect([played.figure('alpha').tokens, played.awaited.seat]).toEqual([1, 'pact']);
  });

  test('an activation with nothing left in it ends by itself', () => {
    const played = acting('RUN_AND_GUN', [at('trooper', 2, 2), at('amaroq', 34, 34)]);
    expect(played.play(move('trooper', 3, 2)).play(move('trooper', 4, 2)).awaited.seat).toBe('pact');
  });
});

describe('zg.regroup', () => {
  test('it is forced with no token left, whatever the Impetus, and takes the whole turn', () => {
    const played = game([spent('stormer-alpha', 5, 5), at('amaroq', 30, 5)], {
      options: { useImpetus: true },
    });
    expect(played.legalActions).toEqual([REGROUP]);
    expect(ruleAgainst(played, activate('alpha', 'FIGHT', 'IMPETUS'))).toBe('zg.regroup');
    played.play(REGROUP);
    expect([played.figure('alpha').tokens, played.awaited.seat]).toEqual([2, 'pact']);
    expect(ruleAgainst(played, REGROUP)).toBe('zg.regroup');
  });

  test('with its Regroups used, a side activates with Impetus and is then skipped', () => {
    const played = game([spent('stormer-alpha', 5, 5), at('skerpskutter', 30, 5)], {
      guardcorps: { regroups: 2 },
      options: { useImpetus: true, regroupQuota: 2 },
    });
    played.play(activate('alpha', 'FIGHT', 'IMPETUS')).play(end('alpha'));
    played.play(activate('skerpskutter', 'FIGHT')).play(end('skerpskutter'));
    expect(played.awaited).toMatchObject({ seat: 'pact', decision: 'ACTIVATE' });
  });
});

describe('zg.impetus', () => {
  const options = { useImpetus: true };

  test('a point pays for an activation, or a reaction, in place of a token', () => {
    const played = game([at('stormer-alpha', 5, 5), spent('amaroq', 15, 5)], { options });
    played.play(activate('alpha', 'AIMED_FIRE', 'IMPETUS')).play(shoot('alpha', 'claviger', 'amaroq'));
    played.play(react('amaroq', 'HUNKER_DOWN', { spend: 'IMPETUS' }), miss(3)).play(REGROUP);
    expect([played.figure('alpha').tokens, forceOf(played, 'guardcorps').impetus]).toEqual([2, 0]);
    expect(ruleAgainst(played, activate('alpha', 'FIGHT', 'IMPETUS'))).toBe('zg.impetus');
  });

  test('a Regroup counts only the figures in play', () => {
    const figures = [
      spent('skerpskutter', 30, 5),
      offTable('amaroq', { status: 'REMOVED' }),
      at('trooper', 5, 5),
    ];
    expect(forceOf(game(figures, { options, pact: { impetus: 3 } }).play(REGROUP), 'pact').impetus).toBe(1);
  });
});

describe('reach', () => {
  test('shows the move that a figure has now, and nothing once it has none', () => {
    const played = acting('RUN_AND_GUN', [at('trooper', 10, 10), at('amaroq', 16, 10)], {
      terrain: [block(4, 4, 2, 2, 2)],
    });
    const reach = (id) =>
      played.referee.ruleset.reach(
        played.state,
        played.state.figures.find((figure) => figure.id === id),
      );
    const xs = reach('trooper').cells.flatMap(({ x, y }) => (y === 10 ? [x] : []));
    expect(xs).toEqual([6, 7, 8, 9, 10, 11, 12]);
    expect(reach('amaroq').cells).toEqual([]);
    played.play(move('trooper', 9, 10)).play(move('trooper', 8, 10));
    expect(reach('trooper').areas).toEqual([]);
  });
});
