import { z } from 'zod';
import { describeRoll } from '../../src/kernel/events';
import { check } from '../../src/kernel/problems';
import { namerOf } from '../../src/kernel/state';

describe("a roll's text", () => {
  const ruleset = { rolls: { sum: 'to hit', pool: 'to hit' }, dicePools: ['pool'] };

  test.each([
    ['sum', [3, 4], 8, 'rolls 3 and 4 (7) to hit, needing 8.'],
    ['sum', [3, 4], 12, 'rolls 3 and 4 (7) to hit, needing 12.'],
    ['sum', [3, 4], 13, 'rolls 3 and 4 (7) to hit, where no roll is enough.'],
    ['sum', [3, 4], -7, 'rolls 3 and 4 (7) to hit, where any roll will do.'],
    ['sum', [1, 2, 3], 2, 'rolls 1, 2 and 3 (6) to hit, where any roll will do.'],
    ['pool', [3, 4], 2, 'rolls 3, 4 to hit, needing 2.'],
    ['pool', [3, 4], 7, 'rolls 3, 4 to hit, where no roll is enough.'],
  ])('of a %s of %j that needs %d', (purpose, faces, needed, text) => {
    expect(describeRoll({ purpose, sides: 6, faces, needed }, ruleset, String)).toBe(`The referee ${text}`);
  });
});

test('a namer gives the figure, unless it is asked for another kind of thing', () => {
  const state = { figures: [{ id: 'apc', name: 'Old Faithful' }] };
  const name = namerOf(state, { nameOf: (_, id) => ({ apc: 'APC cannon', smg: 'SMG' })[id] });
  expect([name('apc'), name('apc', 'weapon'), name('smg'), name('other')]).toEqual([
    'Old Faithful',
    'APC cannon',
    'SMG',
    'other',
  ]);
});

test.each([
  ['must not be empty', z.string().min(1), ''],
  ['must have at most 1 character', z.string().max(1), 'ab'],
  ['must have at least 2 items', z.array(z.number()).min(2), [1]],
  ['must have exactly 2 items', z.array(z.number()).length(2), []],
  ['must be at least 1', z.int().min(1), 0],
  ['must be more than 0', z.number().positive(), 0],
  ['must be less than 360', z.number().lt(360), 360],
])('a value out of bounds is told that it %s', (message, schema, value) => {
  expect(check(schema, value).problems).toEqual([{ path: [], message }]);
});
