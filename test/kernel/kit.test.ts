import { keptBodies } from '../../src/kit/bodies';
import { keptLately } from '../../src/kernel/once-each';
import { distanceFields } from '../../src/kit/routes';

test('distance fields are kept up to a bound, and the oldest is forgotten first', () => {
  const made = [];
  const fieldTo = distanceFields({ width: 1024, height: 512 }, (goal) =>
    Int32Array.of(made.push(goal) && goal),
  );
  expect([1, 2, 1, 3, 2, 1].map((goal) => fieldTo(goal)[0])).toEqual([1, 2, 1, 3, 2, 1]);
  expect(made).toEqual([1, 2, 3, 1]);
});

test('values are kept lately up to a bound, and the oldest is forgotten first', () => {
  const made = [];
  const kept = keptLately(2);
  expect([...'abacba'].map((key) => kept(key, () => made.push(key) && key)).join('')).toBe('abacba');
  expect(made.join('')).toBe('abca');
});

test("a body is kept until its figure moves, and is not taken for that of another game's figure", () => {
  const bodyOf = keptBodies((_, { base }) => ({ base, height: 2 }));
  const position = { x: 1, y: 2 };
  const [scout, twin] = [1, 3].map((base) => ({ id: 'scout', position, base }));
  const body = bodyOf({}, scout);
  expect(body).toEqual({ id: 'scout', x: 1, y: 2, z: 0, radius: 0.5, height: 2 });
  expect(bodyOf({}, scout, { x: 5, y: 5, z: 1 })).toEqual({ ...body, x: 5, y: 5, z: 1 });
  expect(bodyOf({}, scout)).toBe(body);
  expect(bodyOf({}, twin, { x: 1, y: 2 })).toEqual({ ...body, radius: 1.5 });
  scout.position = { x: 4, y: 2 };
  expect(bodyOf({}, scout)).toEqual({ ...body, x: 4 });
  expect(bodyOf({}, twin)).toEqual({ ...body, radius: 1.5 });
});
