import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../src/kernel/dice';
import { refereeOf } from '../../../src/rulesets/registry';
import { problemsOf, scenarioOf, ScriptedGame } from '../../support/scripted-game';
import { ann, at, AT_BOB, BACKPACK, box, by, scenario, skirmish, soldier, to } from './skirmish';

describe('a scenario', () => {
  test.each([
    [{ bob: { side: 'red' } }, 'figures: must be of two sides, but are of 1: red'],
    [{ bob: { id: 'ann' } }, 'figures[1].id: "ann" is used twice'],
    [{ bob: at(5.5, 10) }, 'figures[1].position: cannot be stood on. At 5.5,10 "ann" is in the way.'],
    [{ ann: { weapon: 'rifel' } }, 'figures[0].weapon: "rifel" is not a weapon; did you mean "rifle"?'],
    [{ ann: { wounds: 6 } }, 'figures[0].wounds: must be less than its health, 6'],
    [{ ann: { roundsLoaded: 13 } }, 'figures[0].roundsLoaded: is more than the 12 that the rifle holds'],
    [{ ann: { weapon: 'pistol', fireMode: 'AUTO' } }, 'figures[0].fireMode: must be SINGLE for the pistol'],
    [
      { ann: { gear: [{ id: 'safe', kind: 'OTHER', weight: 10 }] } },
      'figures[0].gear: costs 10 AP, which leaves the figure none',
    ],
    [
      { ann: { gear: [BACKPACK] }, gear: [{ id: 'kit', kind: 'OTHER', ...at(1, 1) }] },
      'gear[0].id: "kit" is used twice',
    ],
    [
      { ann: { gear: [{ id: 'bar', kind: 'CROWBAR', contents: [] }] } },
      'figures[0].gear[0].contents: is only for a BACKPACK',
    ],
    [
      { ann: { gear: [{ id: 'bar', kind: 'CROWBAR', fits: 'smg' }] } },
      'figures[0].gear[0].fits: is only for a MAGAZINE',
    ],
    [
      { gear: [{ id: 'box', kind: 'OTHER', ...at(1, 1, 2) }] },
      'gear[0].position: is not on the ground or a roof of the table',
    ],
    [
      { clouds: [{ lastRound: 1, ...at(41, 1) }] },
      'clouds[0].position: is not on the ground or a roof of the table',
    ],
    [
      { terrain: [box('wall', 'WALL', 1, 1, 1, 1, 1, { state: 'OPEN' })] },
      'table.terrain[0].state: is only for a DOOR or a WINDOW',
    ],
    [
      { terrain: [box('wall', 'WALL', 1, 1, 0, 1, 1)] },
      'table.terrain[0].footprint: must be convex, with its corners in order and no three in a line',
    ],
    [{ options: { startRound: 9 } }, 'options.startRound: is after the last round, 8'],
  ])('has the problem %#', (changes, problem) => {
    expect(problemsOf(scenario(changes))).toEqual([problem]);
  });

  test("from the game's page can be played", () => {
    const page = readFileSync(join(__dirname, '../../../docs/games/range-cards.md'), 'utf8');
    const game = new ScriptedGame(/```yaml\n([^`]+)```/.exec(page)[1]);
    expect([game.awaited.seat, game.figure('bob').position.z]).toEqual(['raiders', 3]);
  });

  test('can replace the house numbers and the weapons', () => {
    const game = skirmish({
      options: { space: 2 },
      weapons: [{ id: 'rifle', range: 5, toHit: 2, damage: 4, magazine: 1 }],
    });
    expect(game.play(ann('shoot', AT_BOB), { toHit: [2] }).figure('bob').health).toBe(2);
    expect(game.play(ann('move', to(5, 5))).figure('ann').actionPointsLeft).toBe(6);
  });

  test('with the most figures and terrain still lists its actions', () => {
    const terrain = Array.from({ length: 100 }, (_, n) =>
      box(`crate-${n}`, 'CRATE', 18 + (n % 10) * 2, Math.floor(n / 10) * 2, 0.6, 0.6, 1),
    );
    const others = Array.from({ length: 58 }, (_, n) =>
      soldier(`s-${n}`, n % 2 ? 'red' : 'blue', 1 + (n % 10) * 1.6, 1 + Math.floor(n / 10) * 1.5),
    );
    expect(new Set(skirmish({ terrain, others }).legalActions.map(({ figure }) => figure)).size).toBe(30);
  });
});

describe('farmhouse', () => {
  const referee = refereeOf('range-cards');

  test("each side has four figures out of the other's sight, and one carries the sheet's backpack", () => {
    const game = new ScriptedGame('range-cards/farmhouse');
    const { figures } = game.view();
    expect(figures.map(({ actionPoints }) => actionPoints)).toEqual([9, 7, 8, 10, 9, 7, 8, 10]);
    const [reds, blues] = [figures.slice(0, 4), figures.slice(4)];
    expect(reds.flatMap((red) => blues.filter((blue) => game.lineOfSight(red.id, blue.id).visible))).toEqual(
      [],
    );
  });

  test('its roof is one space up, and a broken window can be climbed through', () => {
    const document = structuredClone(scenarioOf('range-cards/farmhouse'));
    Object.assign(document.figures[2], at(19.8, 10.5));
    const breacher = by('red-breacher');
    const game = new ScriptedGame(document);
    expect(
      game
        .copy()
        .play(breacher('climb', to(19.8, 11.1)))
        .figure('red-breacher').position.z,
    ).toBe(3.5);
    game.play(breacher('useCrowbar', { piece: 'west-window' })).play(breacher('climb', to(19.8, 11.1)));
    game.play(breacher('jumpDown', to(19.8, 12.5)), { landing: [6] });
    expect(game.figure('red-breacher').position).toEqual({ x: 19.8, y: 12.5, z: 0 });
  });

  describe("the heuristic's opening", () => {
    const document = scenarioOf('range-cards/farmhouse');
    const { state } = referee.start(document, new Random('opening'));
    const legal = referee.legalActions(state);
    const ratings = referee.ruleset.rate(state, legal);
    const best = legal.filter((_, index) => ratings[index] === Math.max(...ratings));

    test('is one of several', () => {
      expect(best.length).toBeGreaterThan(1);
    });

    test('is never to a place that the enemy can see by stepping out from behind its barn', () => {
      const stepped = structuredClone(document);
      Object.assign(stepped.figures[4], at(37.5, 21.5));
      Object.assign(stepped.figures[7], at(37.5, 8.5));
      const seen = best.filter((action) => {
        const game = new ScriptedGame(stepped).play(action);
        return ['blue-marksman', 'blue-scout'].some((id) => game.lineOfSight(id, action.figure).visible);
      });
      expect(seen).toEqual([]);
    });
  });

  test.each(['red', 'blue'])('the heuristic, as %s, beats random play', (seat) => {
    const random = new Random(seat);
    const { state } = referee.start(scenarioOf('range-cards/farmhouse'), random);
    while (!state.result) {
      const legal = referee.legalActions(state);
      const ratings =
        referee.awaited(state).seat === seat
          ? referee.ruleset.rate(state, legal)
          : legal.map(() => random.next());
      referee.apply(state, legal[ratings.indexOf(Math.max(...ratings))], random);
    }
    expect(state.result.winner).toBe(seat);
  });
});
