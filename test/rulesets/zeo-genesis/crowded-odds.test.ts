import { Random } from '../../../src/kernel/dice';
import { publishLegalActions } from '../../../src/match/publish';
import { refereeOf } from '../../../src/rulesets/registry';
import { oddsOfPaying, weigh } from '../../../src/rulesets/zeo-genesis/combat/forecast';
import { futuresOf } from '../../../src/rulesets/zeo-genesis/combat/futures';
import { chancesOf } from '../../../src/rulesets/zeo-genesis/combat/strike-chances';
import { chanceOfGoingAhead } from '../../../src/rulesets/zeo-genesis/turn/spending';
import { COSTLIEST, times } from '../../bad-input/largest';
import { scenarioOf } from '../../support/scripted-game';

const referee = refereeOf('zeo-genesis');

/** The listed attacks of a figure, with their odds, once it has activated in a mode. */
function attacksIn(document, figure, mode) {
  const random = new Random('crowded');
  const { state } = referee.start(scenarioOf(document), random);
  referee.apply(state, { type: 'activate', figure, mode, spend: 'TOKEN' }, random);
  const before = structuredClone(state);
  const { options } = publishLegalActions({ referee, state, version: 1 }, { odds: true });
  expect(JSON.stringify(state)).toBe(JSON.stringify(before));
  return { state, attacks: options.filter(({ action }) => ['shoot', 'melee'].includes(action.type)) };
}

/** The attacker's odds under each reaction that is legal once it has really attacked, with nothing shared. */
function plainResponses(before, attack) {
  const state = structuredClone(before);
  referee.apply(state, attack, new Random('attack'));
  const oddsAfter = (reaction) => weigh(attack.figure, futuresOf(state, reaction));
  const responses = [];
  while (referee.awaited(state)?.decision === 'REACT') {
    for (const action of referee.legalActions(state).filter(({ type }) => type === 'react')) {
      const figure = state.figures.find(({ id }) => id === action.figure);
      const goesAhead = chanceOfGoingAhead(state, figure, action.spend);
      responses.push({ action, odds: oddsOfPaying(goesAhead, oddsAfter(action), () => oddsAfter(null)) });
    }
    referee.apply(state, { type: 'decline' }, new Random('attack'));
  }
  return responses;
}

const SKILLS = ['BODYGUARD', 'WARPER', 'ZEO_HUNTER', 'HACKER', 'AMMO_HAULER'];
const ROOF = [20, 20, 24, 24].map((x, corner) => ({ x: x + 8, y: corner % 3 ? 26 : 22 }));

/** Friends and enemies round a figure with a shield. Some touch it or each other, and two can fall from a roof. */
function crowd(random) {
  const arsenal = ['hivestream-chaff', 'wide', 'sar-79', 'e-shield'];
  const model = (id, side, x, y, z = 0) => ({
    id,
    side,
    profile: 'skerpskutter',
    position: { x, y, z },
    facing: random.pick([0, 90, 180, 270]),
    arsenal,
    skills: SKILLS.filter(() => random.below(5) === 0),
  });
  const cells = times(25, (n) => [22 + 1.22 * ((n % 5) - 2), 24 + 1.22 * (Math.floor(n / 5) - 2)]);
  const taken = cells.filter((_, n) => n !== 12 && (n === 13 || random.below(4) === 0));
  return {
    ruleset: 'zeo-genesis',
    table: { width: 48, height: 48, terrain: [{ id: 'house', footprint: ROOF, height: 3 }] },
    forces: ['red', 'blue'].map((seat) => ({ seat, impetus: 2 })),
    weapons: [{ id: 'wide', like: 'gulo', blast: 3 }],
    figures: [
      model('active', 'red', 22, 24),
      ...taken.map(([x, y], n) => model(`m${n}`, n % 4 === 3 ? 'red' : 'blue', x, y)),
      ...times(2, (n) => model(`roof${n}`, 'blue', 28.7, 23 + 1.3 * n, 3)),
    ],
    options: { firstPlayer: 'red' },
  };
}

test.each(times(12, (n) => n))("crowd %i: a list's responses are those of each attack played out", (n) => {
  const document = crowd(new Random(`crowd ${n}`));
  const [active] = document.figures;
  // A figure in base contact cannot shoot, so half of the time it stands apart.
  if (n % 2) active.position = { x: 22, y: 18, z: 0 };
  const { state, attacks } = attacksIn(document, 'active', n % 2 ? 'AIMED_FIRE' : 'CHARGE');
  expect(attacks.length).toBeGreaterThan(0);
  for (const { action, odds } of attacks) {
    const listed = (odds.byResponse ?? []).filter((response) => response.action.type === 'react');
    const asked = new Set(listed.map((response) => response.action.figure));
    const plain = plainResponses(state, action).filter((response) => asked.has(response.action.figure));
    const texts = (responses) => responses.map((response) => JSON.stringify(response));
    const distinct = (responses) =>
      new Set(
        texts(
          responses.map(({ action: { figure, reaction, weapon, spend }, odds }) => [
            figure,
            reaction,
            weapon,
            spend,
            odds,
          ]),
        ),
      );
    expect(texts(plain)).toEqual(expect.arrayContaining(texts(listed)));
    expect(distinct(listed)).toEqual(distinct(plain));
  }
});

test('the last shot of the costliest list has every response that its preview does', () => {
  const { state, attacks } = attacksIn(COSTLIEST['zeo-genesis with wide blasts'], 'centre', 'AIMED_FIRE');
  const { action, odds } = attacks.at(-1);
  expect(odds.byResponse.length).toBeGreaterThan(20);
  expect(odds).toEqual(referee.odds(state, action));
});

test("a strike's chances do not depend on which strikes were weighed before it", () => {
  const random = new Random('chances');
  const { state: start } = referee.start(scenarioOf('zeo-genesis/secure-victory'), random);
  const skills = [[], ['ZEO_HUNTER'], ['SUPPORT_KILLER']];
  const state = { ...start, figures: start.figures.map((each, n) => ({ ...each, skills: skills[n % 3] })) };
  const strikes = times(400, () => ({
    figure: random.pick(state.figures).id,
    target: random.pick(state.figures).id,
    ...Object.fromEntries(['dice', 'needed', 'armor', 'damage'].map((field) => [field, 3 + random.below(2)])),
  }));
  const weigh = (some) => some.map((strike) => chancesOf(state, strike));
  const forget = () =>
    weigh(times(5000, (n) => ({ ...strikes[0], figure: state.figures[0].id, damage: 100 + n })));
  forget();
  const forwards = weigh(strikes);
  forget();
  expect(weigh(strikes.toReversed()).toReversed()).toEqual(forwards);
});
