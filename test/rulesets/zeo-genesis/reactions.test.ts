import { Random } from '../../../src/kernel/dice';
import { reactionSchema } from '../../../src/rulesets/zeo-genesis/tables';
import { zeoGenesis } from '../../../src/rulesets/zeo-genesis';
import { playAtRandom } from '../../support/random-play';
import { scenarioOf } from '../../support/scripted-game';
import { scenarios } from './random-play';
import {
  acting,
  at,
  block,
  DECLINE,
  end,
  listed,
  melee,
  miss,
  move,
  ones,
  react,
  ruleAgainst,
  shoot,
  spent,
  strikeAfter,
  strikesAfter,
} from './table';

const alpha = at('stormer-alpha', 5, 10);
const KRAIT = melee('alpha', 'krait', 'amaroq');
const MESON = react('amaroq', 'COUNTERFIRE', { weapon: 'meson-cannon' });
const dodge = (x, y, figure = 'amaroq') => react(figure, 'DODGE', { to: { x, y } });

const shotAt = (target = {}, more = {}, mode = 'CHARGE') =>
  acting(mode, [alpha, at('amaroq', 15, 10, target)], more).play(shoot('alpha', 'claviger', 'amaroq'));
const struck = (target = {}) => acting('FIGHT', [alpha, at('amaroq', 7.4, 10, target)]).play(KRAIT);
const approached = (mover = {}, more = {}) =>
  acting('CHARGE', [{ ...alpha, ...mover }, at('amaroq', 13, 10)], more).play(move('alpha', 10.6, 10));

describe('zg.reactions', () => {
  test.each([
    ['a shot', shotAt, ['DODGE', 'COUNTERFIRE', 'HUNKER_DOWN']],
    ['a blow', struck, ['COUNTERATTACK', 'PARRY', 'EVADE']],
    ['an approach', approached, ['DODGE', 'COUNTERFIRE', 'BRACE']],
  ])('%s stops for the other seat, before any die', (_what, start, reactions) => {
    const played = start();
    expect(played.awaited).toEqual({ seat: 'pact', decision: 'REACT', figure: 'amaroq' });
    expect([...new Set(listed(played, 'react').map(({ reaction }) => reaction))]).toEqual(reactions);
    expect(ruleAgainst(played, end('alpha'))).toBe('zg.reactions');
  });

  test('a game that has stopped for one still waits, and goes on, if no reaction is allowed any more', () => {
    const played = shotAt();
    played.state.figures[1].tokens = 0;
    expect([played.awaited, played.legalActions]).toEqual([
      { seat: 'pact', decision: 'REACT', figure: 'amaroq' },
      [DECLINE],
    ]);
    expect(played.play(DECLINE, miss(3)).awaited.seat).toBe('guardcorps');
  });

  test('a reaction that does not fit, or has a field that is not its own, is refused', () => {
    expect(ruleAgainst(shotAt(), react('amaroq', 'PARRY'))).toBe('zg.reactions');
    expect(shotAt().refusal(react('amaroq', 'HUNKER_DOWN', { to: { x: 1, y: 1 } })).detail).toBe(
      'The hunker down reaction takes no "to".',
    );
    expect(shotAt().refusal(react('amaroq', 'COUNTERFIRE')).detail).toContain('needs a "weapon"');
  });

  test('each enemy in a blast is asked once, while it can still pay', () => {
    const figures = [
      at('trooper', 5, 10),
      spent('bokujin', 10, 10),
      spent('gun-buddy', 10, 12),
      at('skerpskutter', 10, 8),
      at('hyane', 12, 10),
    ];
    const played = acting('RUN_AND_GUN', figures, { options: { useImpetus: true } }).play(
      shoot('trooper', 'gpg-grenade', 'bokujin'),
    );
    expect(played.copy().play(DECLINE).awaited.figure).toBe('gun-buddy');
    expect(played.play(react('bokujin', 'HUNKER_DOWN', { spend: 'IMPETUS' })).awaited.figure).toBe(
      'skerpskutter',
    );
    expect(played.play(DECLINE, miss(8)).awaited).toMatchObject({ decision: 'CONTINUE', figure: 'trooper' });
  });

  test('simultaneous attacks are both rolled from the position before either, and nothing reacts to a reaction', () => {
    const played = acting('RUN_AND_GUN', [
      { ...alpha, defenses: 0 },
      at('amaroq', 15, 10, { defenses: 0 }),
    ]).play(shoot('alpha', 'claviger', 'amaroq'));
    played.play(MESON, { toHit: [10, 1, 1, 10, 1, 1, 1], combatDie: [1, 1], armor: ones(8) });
    expect(played.result).toMatchObject({ outcome: 'DRAW' });
  });

  test.each([
    ['shot', shotAt],
    ['blow', struck],
    ['approach', approached],
  ])('in the middle of a %s, a timeout declines, and a fork or a restart plays on alike', (_what, start) => {
    const played = start();
    expect(zeoGenesis.passive(played.state)).toEqual(DECLINE);
    const throughJson = (value) => JSON.parse(JSON.stringify(value));
    for (const action of played.legalActions) {
      const [original, ...copies] = [
        played.copy().state,
        throughJson(played.state),
        zeoGenesis.restore(throughJson(played.view()), new Random(0)),
      ].map((state) => played.referee.apply(state, action, new Random(7)));
      expect(copies).toEqual([original, original]);
    }
  });

  test('every kind occurs in seeded random play, against everything that it can answer', () => {
    const seen = new Set();
    for (const document of scenarios) {
      for (let seed = 0; seed < 4; seed++) {
        for (const { before, action } of playAtRandom(scenarioOf(document), seed, 0.3).steps) {
          if (action.type === 'react') seen.add(`${before.stack.at(-1).step} ${action.reaction}`);
        }
      }
    }
    const toAttacks = reactionSchema.options
      .filter((reaction) => reaction !== 'BRACE')
      .map((reaction) => `ATTACK ${reaction}`);
    expect([...seen].sort()).toEqual(
      ['APPROACH BRACE', 'APPROACH COUNTERFIRE', 'APPROACH DODGE', ...toAttacks].sort(),
    );
  });
});

describe('zg.react.dodge', () => {
  test('out of sight or range, the attack is lost', () => {
    const hidden = shotAt({}, { terrain: [block(11, 12, 2, 8, 5)] }).play(dodge(15, 17));
    expect(hidden.events.map(({ type }) => type)).toContain('attackEscaped');
    expect(hidden.view().currentActivation.shots).toBe(0);
    const far = { position: { x: 20, y: 10 } };
    expect(strikesAfter(shotAt(far), dodge(24, 10))).toEqual([]);
    expect(strikesAfter(shotAt(far), dodge(23, 10))).toHaveLength(1);
    expect(strikesAfter(shotAt(far, {}, 'AIMED_FIRE'), dodge(24, 10))).toHaveLength(1);
  });

  test('a blast stays where it was aimed', () => {
    const played = acting('RUN_AND_GUN', [
      at('trooper', 5, 10),
      at('bokujin', 10, 10),
      spent('gun-buddy', 10, 12),
    ]).play(shoot('trooper', 'gpg-grenade', 'bokujin'));
    expect(strikesAfter(played, dodge(10, 7.3, 'bokujin')).map(({ target }) => target)).toEqual([
      'gun-buddy',
    ]);
  });

  test('it is one move, and cannot end in contact', () => {
    expect(ruleAgainst(shotAt(), dodge(22.1, 10))).toBe('zg.move');
    expect(ruleAgainst(shotAt({ position: { x: 12, y: 10 } }), dodge(7.4, 10))).toBe('zg.react.dodge');
  });

  test('the mover completes an approach that is dodged, whose path must be left clear', () => {
    expect([dodge(13, 10), dodge(9, 11.5)].map((action) => ruleAgainst(approached(), action))).toEqual([
      'zg.react.dodge',
      'zg.react.dodge',
    ]);
    const played = approached().play(dodge(18, 10));
    expect([played.figure('alpha').position.x, played.view().currentActivation.moves]).toEqual([10.6, 1]);
    expect(ruleAgainst(played, KRAIT)).toBe('zg.melee');
  });

  describe('from a blast, to a place that the attacker cannot see', () => {
    const terrain = [block(10, 10.5, 0.5, 4, 5)];
    const struckAfter = (played, action) => strikesAfter(played, action).map(({ target }) => target);
    const thrownAt = (y) =>
      acting('RUN_AND_GUN', [at('trooper', 6, 10), spent('gun-buddy', 12, 9.8), at('bokujin', 11.5, y)], {
        terrain,
      }).play(shoot('trooper', 'gpg-grenade', 'gun-buddy'));

    test('the attack is lost for that figure alone', () => {
      expect(struckAfter(thrownAt(8.5), dodge(11.5, 12, 'bokujin'))).toEqual(['gun-buddy']);
    });

    test('but not for one that was out of sight already', () => {
      expect(struckAfter(thrownAt(11.9), dodge(11.5, 12, 'bokujin'))).toEqual(['gun-buddy', 'bokujin']);
    });

    test('a protocol weapon needs no sight, and is escaped only by hiding from its burst', () => {
      const lockOn = { weapon: 'nanoswarm', point: { x: 12, y: 12 } };
      const played = acting('AIMED_FIRE', [at('amaroq', 2, 12, { lockOn }), at('tech-ops', 11.5, 9.5)], {
        terrain,
      });
      expect(struckAfter(played, dodge(11.5, 12, 'tech-ops'))).toEqual(['tech-ops']);
      expect(struckAfter(played, dodge(9.3, 12, 'tech-ops'))).toEqual([]);
    });
  });
});

describe('zg.react.counterfire', () => {
  const hit = (combatDie) => ({ toHit: [10, 1, 1, 1], combatDie: [combatDie], armor: ones(4) });
  const shortRange = { weapons: [{ id: 'meson-cannon', range: 3 }] };

  test('needs the active figure within Snapshot Range', () => {
    expect(ruleAgainst(shotAt({ position: { x: 20, y: 10 } }), MESON)).toBe('zg.range');
    expect(strikesAfter(shotAt(), MESON).map(({ figure, dice }) => [figure, dice])).toEqual([
      ['alpha', 3],
      ['amaroq', 4],
    ]);
  });

  test('a mover that is only hurt finishes its move', () => {
    const played = approached({}, shortRange).play(MESON, hit(1));
    expect(played.figure('alpha')).toMatchObject({ defenses: 2, position: { x: 10.6 } });
    expect(played.events.find(({ type }) => type === 'figureMoved').cost).toBe(3);
  });

  test.each([
    ['a System Overload', {}, 6],
    ['the loss of its last Defense', { defenses: 1 }, 1],
  ])('%s stops it where it came into range', (_what, mover, face) => {
    const played = approached(mover, shortRange).play(MESON, hit(face));
    expect(played.figure('alpha').position).toEqual({ x: 7.6, y: 10, z: 0 });
    expect(played.awaited).toMatchObject({ decision: 'CONTINUE', figure: 'alpha' });
  });

  test('so does a knockback, from where it was shot', () => {
    const played = acting('CHARGE', [at('amaroq', 13, 10), alpha]).play(move('amaroq', 7.4, 10));
    played.play(react('alpha', 'COUNTERFIRE', { weapon: 'claviger' }), { ...hit(6), toHit: [10, 1, 1] });
    expect(played.figure('amaroq').position.x).toBe(18);
  });

  test('and so does a figure that has come to stand on its destination', () => {
    const played = acting('CHARGE', [alpha, at('amaroq', 13, 10), at('hyane', 9, 20)]).play(
      move('alpha', 10.6, 10),
    );
    // As a knockback might leave it.
    played.state.figures[2].position = { x: 10, y: 10.5, z: 0 };
    expect(played.play(DECLINE).figure('alpha').position.x).toBe(5);
  });

  test('two defenders fire in the order that the mover comes into their ranges', () => {
    const figures = [alpha, at('bokujin', 12, 9), at('gun-buddy', 12, 10.9, { arsenal: ['az-lance'] })];
    const played = acting('CHARGE', figures, { weapons: [{ id: 'rip-pistol', range: 2 }] }).play(
      move('alpha', 10.5, 10),
    );
    played
      .play(react('bokujin', 'COUNTERFIRE', { weapon: 'rip-pistol' }))
      .play(react('gun-buddy', 'COUNTERFIRE', { weapon: 'az-lance' }), miss(5));
    expect(
      played.events.filter(({ type }) => type === 'approachInterrupted').map(({ figures: firing }) => firing),
    ).toEqual([['gun-buddy'], ['bokujin']]);
    expect(played.figure('alpha').position.x).toBe(10.5);
  });

  test('an approach from behind cannot be shot', () => {
    const played = acting('CHARGE', [alpha, at('amaroq', 13, 10, { facing: 90 })]).play(
      move('alpha', 10.6, 10),
    );
    expect(ruleAgainst(played, MESON)).toBe('zg.react.counterfire');
  });

  test.each(['CHARGE', 'FIGHT'])('a figure that it stops moves no more in its %s', (mode) => {
    const played = acting(mode, [at('stormer-alpha', 18, 18), at('bokujin', 18, 13.7, { facing: 180 })]);
    played.play(move('alpha', 18, 15.5)).play(react('bokujin', 'COUNTERFIRE', { weapon: 'rip-pistol' }), {
      toHit: [10, 10, 10],
      combatDie: [1],
      armor: ones(5),
    });
    expect(ruleAgainst(played, move('alpha', 18, 15.5))).toBe('zg.react.counterfire');
    expect(played.legalActions).toEqual([end('alpha')]);
    expect(zeoGenesis.reach(played.state, played.state.figures[0]).cells).toEqual([]);
  });
});

describe('zg.react.hunkerDown', () => {
  const HUNKER = react('amaroq', 'HUNKER_DOWN');

  test('+2 Armor, or +3 touching terrain that lies between', () => {
    const armor = (terrain) => strikeAfter(shotAt({}, { terrain }), HUNKER).armor;
    expect(
      [[], [block(12.8, 8, 1, 4, 2)], [block(12.7, 8, 1, 4, 2)], [block(16.2, 8, 1, 4, 2)]].map(armor),
    ).toEqual([6, 7, 6, 6]);
  });

  test('it lasts for the activation, and cannot be joined by a Brace', () => {
    const played = shotAt()
      .play(HUNKER, miss(3))
      .play(move('alpha', 9, 10))
      .play(move('alpha', 12.6, 10));
    expect(ruleAgainst(played, react('amaroq', 'BRACE'))).toBe('zg.react.brace');
    expect(strikeAfter(played.play(DECLINE).play(KRAIT), DECLINE).armorModifiers).toMatchObject({
      'zg.react.hunkerDown': 2,
    });
  });

  test('a kerb that stops no ray does not lie between', () => {
    expect(strikeAfter(shotAt({}, { terrain: [block(12.8, 8, 1, 4, 0.2)] }), HUNKER).armor).toBe(6);
  });

  test('a corner that stops some rays does', () => {
    const played = acting('AIMED_FIRE', [at('stormer-bravo', 20.2, 30), at('bokujin', 20.2, 9.42)], {
      terrain: [block(15, 10, 5, 5, 4)],
    }).play(shoot('bravo', 'gulo', 'bokujin'));
    expect(strikeAfter(played, react('bokujin', 'HUNKER_DOWN')).armor).toBe(4);
  });

  test('the third die is lost to an attacker that comes round the terrain', () => {
    const played = shotAt({ tokens: 1 }, { terrain: [block(13.3, 9.5, 0.5, 1, 2)] });
    expect(strikeAfter(played, HUNKER).armorModifiers['zg.react.hunkerDown']).toBe(3);
    played
      .play(HUNKER, miss(3))
      .play(move('alpha', 10.4, 12.4))
      .play(move('alpha', 15, 12.4));
    expect(strikeAfter(played, KRAIT).armorModifiers['zg.react.hunkerDown']).toBe(2);
  });
});

describe('zg.react.brace', () => {
  test('+2 Armor against the attack that follows', () => {
    const played = approached().play(react('amaroq', 'BRACE')).play(KRAIT);
    played.play(DECLINE, { toHit: [10, ...ones(4)], combatDie: [1], armor: [1, 1, 1, 1, 7] });
    expect(played.figure('amaroq')).toMatchObject({ defenses: 3, tokens: 1 });
  });
});

describe('zg.react.counterattack', () => {
  test('the figure turns, and strikes even if it is removed', () => {
    const played = acting('FIGHT', [
      alpha,
      at('amaroq', 7.4, 10, { facing: 90, defenses: 0 }),
      at('bokujin', 30, 30),
    ]).play(KRAIT);
    const action = react('amaroq', 'COUNTERATTACK', { weapon: 'amaroq-blade' });
    expect(strikesAfter(played, action)).toMatchObject([
      { needed: 5, armor: 4 },
      { dice: 6, needed: 5, armor: 4 },
    ]);
    played.play(action, { toHit: [10, ...ones(9), 10], combatDie: [1, 1], armor: ones(8) });
    expect([played.figure('amaroq').status, played.figure('alpha').defenses]).toEqual(['REMOVED', 2]);
  });
});

describe('zg.react.parry', () => {
  test('adds Melee to Armor, for that attack only', () => {
    const played = struck();
    expect(strikeAfter(played, react('amaroq', 'PARRY')).armor).toBe(8);
    played.play(react('amaroq', 'PARRY'), miss(5)).play(melee('alpha', 'claviger', 'amaroq'));
    expect(strikeAfter(played, DECLINE).armor).toBe(4);
  });
});

describe('zg.react.evade', () => {
  const slip = (x, y) => ({ type: 'evadeMove', figure: 'amaroq', to: { x, y } });

  test('+2 Target for the activation, and then half a move', () => {
    const played = struck()
      .play(react('amaroq', 'EVADE'), { toHit: [6, 6, 6, 6, 6] })
      .play(melee('alpha', 'claviger', 'amaroq'));
    expect(strikeAfter(played, DECLINE).needed).toBe(8);
    played.play(DECLINE, miss(3)).play(end('alpha'));
    expect(played.awaited).toEqual({ seat: 'pact', decision: 'EVADE_MOVE', figure: 'amaroq' });
    expect(ruleAgainst(played, slip(11, 10))).toBe('zg.move');
    expect(played.copy().play(DECLINE).awaited.decision).toBe('ACTIVATE');
    expect(played.play(slip(10.9, 10)).awaited).toMatchObject({ seat: 'pact', decision: 'ACTIVATE' });
  });

  test('not into a new contact', () => {
    const played = acting('FIGHT', [alpha, at('amaroq', 7.4, 10), at('trooper', 11, 10)]).play(KRAIT);
    expect(
      ruleAgainst(played.play(react('amaroq', 'EVADE'), miss(5)).play(end('alpha')), slip(9.2, 10)),
    ).toBe('zg.react.evade');
  });
});
