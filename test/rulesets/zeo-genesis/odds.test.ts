import { chanceOf } from '../../../src/kernel/odds';
import { expectedOverAllDice, expectOddsToMatch } from '../../support/enumerate-dice';
import { outcomesFor } from './random-play';
import { acting, at, block, DECLINE, melee, move, offTable, react, shoot, site, spent } from './table';

/** Few dice, so that every way they can fall is quick to play out. */
function light(attacks, armor, more = {}) {
  return {
    weapons: ['claviger', 'az-lance', 'rip-pistol', 'sac-53', 'gpg-grenade', 'krait', 'amaroq-blade'].map(
      (id) => ({ id, attacks, pierce: 0 }),
    ),
    profiles: ['stormer-alpha', 'amaroq', 'bokujin', 'hyane', 'trooper'].map((id) => ({
      id,
      armor,
      melee: 0,
    })),
    ...more,
  };
}

/** Measures what happens as one figure sees it: by default, the one that is to act. */
function measureFor(played, self = played.awaited.figure) {
  return (state, events) => outcomesFor(self, state, events);
}

function expectExact(played, action) {
  expect(played.refusal(action)).toBeNull();
  expectOddsToMatch(played.odds(action), expectedOverAllDice(played, action, measureFor(played)));
}

const nameOf = ({ type, reaction = type, weapon }) => [reaction, weapon].join(' ').trim();

function expectExactForEachResponse(played, action, responses) {
  const { byResponse } = played.odds(action);
  expect([...new Set(byResponse.map(({ action }) => nameOf(action)))]).toEqual(responses);
  const declared = played.copy().play(action);
  for (const response of byResponse) {
    expect(declared.refusal(response.action)).toBeNull();
    expectOddsToMatch(response.odds, expectedOverAllDice(declared, response.action, measureFor(played)));
  }
}

/** Plays each response out through every roll. It is given once (a Bodyguard's, at every loss), and all else is declined. */
function expectExactAsOnlyResponse(played, action) {
  const { byResponse, ...headline } = played.odds(action);
  const { referee } = played;
  expect(referee.odds(played.state, action, undefined, { omitResponses: true })).toEqual(headline);
  for (const { action: response, odds } of byResponse) {
    const apply = (state, declaration, dice) => {
      const events = [...referee.apply(state, declaration, dice)];
      for (let given = false; state.stack.length > 0 && !state.result;) {
        const due = !referee.judge(state, response) && (!given || response.type === 'takeLoss');
        given ||= due;
        events.push(...referee.apply(state, due ? response : DECLINE, dice));
      }
      return events;
    };
    expectOddsToMatch(
      odds,
      expectedOverAllDice({ referee: { apply }, state: played.state }, action, measureFor(played)),
    );
  }
  return [
    ...new Set(
      byResponse.map(({ action }) => [action.figure, nameOf(action), action.spend].join(' ').trim()),
    ),
  ];
}

const alpha = (more = {}) => at('stormer-alpha', 5, 10, { defenses: 1, ...more });
const amaroq = (x, more = {}) => at('amaroq', x, 10, { defenses: 1, arsenal: ['rip-pistol'], ...more });
const SHOT = shoot('alpha', 'claviger', 'amaroq');

describe('the odds are those of playing out every roll of', () => {
  test('a shot, against armor', () => {
    expectExact(acting('AIMED_FIRE', [alpha(), amaroq(15, { tokens: 0 })], light(2, 1)), SHOT);
    expectExact(acting('RUN_AND_GUN', [alpha(), amaroq(15, { tokens: 0, defenses: 0 })], light(1, 2)), SHOT);
  });

  test('a blast that also covers a friend', () => {
    const played = acting(
      'RUN_AND_GUN',
      [at('trooper', 5, 10), spent('bokujin', 10, 10), spent('hyane', 10, 12)],
      light(1, 0),
    );
    expectExact(played, shoot('trooper', 'gpg-grenade', 'bokujin'));
  });

  test("a Support Killer's shot", () => {
    expectExact(
      acting('RUN_AND_GUN', [at('hyane', 5, 10), spent('bokujin', 10, 10)], light(2, 0)),
      shoot('hyane', 'sac-53', 'bokujin'),
    );
  });

  test('a shot at a structure', () => {
    const played = acting('RUN_AND_GUN', [alpha(), amaroq(30), offTable('energy-outlet')], {
      objectives: [site('a', 10, 15, { structure: 'energy-outlet' })],
    });
    expectExact(played, shoot('alpha', 'claviger', 'energy-outlet'));
  });

  test('a shot, under each reaction', () => {
    const played = acting('RUN_AND_GUN', [alpha(), amaroq(15)], light(1, 0));
    expectExactForEachResponse(played, SHOT, ['decline', 'DODGE', 'COUNTERFIRE rip-pistol', 'HUNKER_DOWN']);
  });

  test('a blow, under each reaction', () => {
    const more = light(1, 0);
    more.profiles[1].melee = 1;
    const played = acting('FIGHT', [alpha(), amaroq(7.4, { facing: 90 })], more);
    expectExactForEachResponse(played, melee('alpha', 'krait', 'amaroq'), [
      'decline',
      'COUNTERATTACK rip-pistol',
      'PARRY',
      'EVADE',
    ]);
  });

  test('a move into contact, under each reaction', () => {
    const played = acting('CHARGE', [alpha(), amaroq(13)], light(2, 1));
    expectExactForEachResponse(played, move('alpha', 10.6, 10), [
      'decline',
      'DODGE',
      'COUNTERFIRE rip-pistol',
      'BRACE',
    ]);
  });

  test('a blast, under the reactions of each figure in it', () => {
    const unarmed = { arsenal: [] };
    const played = acting(
      'RUN_AND_GUN',
      [at('trooper', 5, 10), at('bokujin', 10, 10, unarmed), amaroq(12.5, unarmed)],
      {
        ...light(1, 0),
        profiles: ['bokujin', 'amaroq'].map((id) => ({ id, armor: 0, speed: 2, target: 10 })),
      },
    );
    const answers = played.odds(shoot('trooper', 'gpg-grenade', 'bokujin')).byResponse;
    const declared = played
      .copy()
      .play(shoot('trooper', 'gpg-grenade', 'bokujin'))
      .play(DECLINE);
    const later = answers.filter(({ action }) => action.figure === 'amaroq');
    expect([...new Set(later.map(({ action }) => action.reaction))]).toEqual(['DODGE', 'HUNKER_DOWN']);
    for (const { action, odds } of later) {
      const unharmed = ['SELF_HIT', 'FRIEND_HIT'].map((name) => 1 - chanceOf(declared.odds(action), name));
      expect(1 - unharmed[0] * unharmed[1]).toBeCloseTo(chanceOf(odds, 'HIT'), 9);
    }
    expectExact(declared, later[0].action);
  });

  test('a shot, under reactions that a Hacker may cancel', () => {
    const played = acting(
      'RUN_AND_GUN',
      [at('bokujin', 15, 10), at('trooper', 5, 10, { arsenal: [] })],
      light(1, 0, { options: { useImpetus: true }, guardcorps: { impetus: 1 } }),
    );
    expect(expectExactAsOnlyResponse(played, shoot('bokujin', 'rip-pistol', 'trooper'))).toEqual([
      'decline',
      'trooper DODGE TOKEN',
      'trooper DODGE IMPETUS',
      'trooper HUNKER_DOWN TOKEN',
      'trooper HUNKER_DOWN IMPETUS',
    ]);
  });

  test.each([0, 1])('a shot whose losses a Bodyguard with %i Defenses takes', (defenses) => {
    const played = acting(
      'RUN_AND_GUN',
      [amaroq(15), alpha({ tokens: 0 }), spent('hyane', 5, 11.7, { defenses })],
      light(2, 1),
    );
    expect(expectExactAsOnlyResponse(played, shoot('amaroq', 'rip-pistol', 'alpha'))).toEqual([
      'decline',
      'hyane takeLoss',
    ]);
  });

  test('a blast that covers a Bodyguard and its friend, and may push them apart', () => {
    const pact = { side: 'pact', defenses: 1 };
    const played = acting(
      'RUN_AND_GUN',
      [at('trooper', 5, 10), spent('hyane', 10, 10, pact), spent('bokujin', 10, 11.1, { defenses: 0 })],
      light(1, 0),
    );
    expect(expectExactAsOnlyResponse(played, shoot('trooper', 'gpg-grenade', 'hyane'))).toEqual([
      'decline',
      'hyane takeLoss',
    ]);
  });

  test('a Dodge off a roof, where the fall may give an Overload first', () => {
    const played = acting(
      'AIMED_FIRE',
      [alpha(), at('bokujin', 15, 10)],
      light(1, 1, { terrain: [block(14, 8, 2, 4, 3)] }),
    );
    played.play(shoot('alpha', 'claviger', 'bokujin'));
    const dodge = react('bokujin', 'DODGE', { to: { x: 13.3, y: 10 } });
    expect(played.odds(dodge).needed).toBeNull();
    expectExact(played, dodge);
  });

  test('a Zeo Hunter, which makes the better choice', () => {
    const played = acting(
      'RUN_AND_GUN',
      [at('skerpskutter', 15, 10), alpha({ tokens: 0, defenses: 3 })],
      light(2, 1),
    );
    const action = shoot('skerpskutter', 'az-lance', 'alpha');
    const measure = measureFor(played);
    const best = new Map();
    const afterChoosing = (state, events) => {
      const frame = state.stack.at(-1);
      if (!frame) return measure(state, events);
      const key = `${frame.hits} ${frame.combatFace}`;
      if (!best.has(key)) {
        const choices = played.referee.legalActions(state).map((choice) => {
          const enumerated = expectedOverAllDice({ ...played, state }, choice, measure);
          expectOddsToMatch(played.referee.odds(state, choice), enumerated);
          return enumerated;
        });
        best.set(
          key,
          choices.reduce((most, next) =>
            next['expectedDamage'] > most['expectedDamage'] + 1e-9 ? next : most,
          ),
        );
      }
      return best.get(key);
    };
    expectOddsToMatch(played.odds(action), expectedOverAllDice(played, action, afterChoosing));
  });
});

describe('odds', () => {
  test('name the number needed and each modifier', () => {
    const played = acting('AIMED_FIRE', [alpha(), amaroq(15)]).play(SHOT);
    expect(played.odds(DECLINE)).toMatchObject({ needed: 4, modifiers: [{ rule: 'zg.mod.aim', value: 1 }] });
  });

  test('are not given for a move that nobody can react to', () => {
    expect(acting('CHARGE', [alpha(), amaroq(13, { tokens: 0 })]).odds(move('alpha', 10.6, 10))).toBeNull();
  });

  test("of a reaction are the reacting figure's, so that SELF is always the figure that acts", () => {
    const played = acting('RUN_AND_GUN', [alpha(), amaroq(15)], light(1, 0));
    const counterfire = react('amaroq', 'COUNTERFIRE', { weapon: 'rip-pistol' });
    const foreseen = played.odds(SHOT).byResponse.find(({ action }) => action.weapon === 'rip-pistol').odds;
    const own = played.play(SHOT).odds(counterfire);
    expect([chanceOf(own, 'SELF_REMOVED'), chanceOf(own, 'TARGET_REMOVED')]).toEqual([
      chanceOf(foreseen, 'TARGET_REMOVED'),
      chanceOf(foreseen, 'SELF_REMOVED'),
    ]);
    expectExact(played, DECLINE);
  });

  test('say which later choices they take for granted', () => {
    const played = acting('RUN_AND_GUN', [at('skerpskutter', 15, 10), alpha(), spent('hyane', 5, 11.7)]);
    expect(played.odds(shoot('skerpskutter', 'az-lance', 'alpha')).assumes).toBe(
      'The other side declines to react. skerpskutter picks the reroll that takes more Defenses on average. No Bodyguard takes a loss.',
    );
  });
});
