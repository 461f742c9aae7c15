import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseAction } from '../../src/bots';
import { Random } from '../../src/kernel/dice';
import { toldTo } from '../../src/kernel/hiding';
import * as sdk from '../../src/sdk';
import { rulesetIn } from '../plugins/support';
import { ROOT } from '../support/doc-examples';
import { started } from './tag';
import { tutorialSources } from './tutorial';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

const { plain, foggy } = tutorialSources();
const template = read('templates/game/index.ts');

describe.each([
  ['the template', template, 'red'],
  ['the tutorial', plain, 'west'],
  ['the tutorial with fog', foggy, 'west'],
])('%s', (_, source, first) => {
  test('begins with the first side, in turn 1', () => {
    const { referee, state } = started(rulesetIn(source));
    expect([referee.awaited(state).seat, state.turn]).toEqual([first, 1]);
  });

  test('is won by the default heuristic against random play', () => {
    const ruleset = rulesetIn(source);
    const winners = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { referee, state } = started(ruleset);
      const dice = new Random(seed);
      while (!state.result) {
        const { seat } = referee.awaited(state);
        const kind = seat === first ? 'RANDOM' : 'HEURISTIC';
        const action = chooseAction(referee, kind, referee.view(state, seat), `${seed} ${state.turn}`);
        expect(referee.judge(state, action)).toBeNull();
        referee.apply(state, action, dice);
      }
      return state.result.winner;
    });
    expect(winners.filter((winner) => winner !== null && winner !== first).length).toBeGreaterThanOrEqual(5);
  });
});

test('in fog, a rival behind a tree is hidden, is not told of a walk, and is guessed to be out of sight', () => {
  const { referee, state } = started(rulesetIn(foggy));
  const [walked] = referee.apply(state, { type: 'walk', figure: 'ana', to: { x: 0, y: 3 } }, new Random(0));
  expect([toldTo(walked, ['west'])?.to, toldTo(walked, ['east'])]).toEqual([{ x: 0, y: 3 }, null]);
  const view = referee.view(state, 'east');
  expect(view.figures[0]).toMatchObject({ status: 'HIDDEN', position: null });
  for (let seed = 0; seed < 20; seed++) {
    const guessed = referee.imagine(view, new Random(seed));
    expect(guessed.figures[0].status).toBe('ACTIVE');
    expect(referee.view(guessed, 'east')).toEqual(view);
  }
});

test('the message that the tutorial quotes is the real one', () => {
  const [, quoted] = /```text\n(.*?)\n```/s.exec(read('docs/tutorial.md'));
  expect(() => rulesetIn(plain.replace('check: (state', 'chek: (state'))).toThrow(new Error(quoted));
});

test("the reference's kit is all exported", () => {
  const [, kit] = /## The kit\n(.*?)\n## /s.exec(read('docs/sdk.md'));
  const names = [...kit.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(names.filter((name) => !(name in sdk))).toEqual(['setup']);
});
