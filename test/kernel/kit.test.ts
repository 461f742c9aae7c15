import { distanceFields } from '../../src/kit/routes';

test('distance fields are kept up to a bound, and the oldest is forgotten first', () => {
  const made = [];
  const fieldTo = distanceFields({ width: 1024, height: 512 }, (goal) =>
    Int32Array.of(made.push(goal) && goal),
  );
  expect([1, 2, 1, 3, 2, 1].map((goal) => fieldTo(goal)[0])).toEqual([1, 2, 1, 3, 2, 1]);
  expect(made).toEqual([1, 2, 3, 1]);
});
