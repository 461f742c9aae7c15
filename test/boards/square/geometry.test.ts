import { FACINGS, facingsAlong, rowsAhead } from '../../../src/boards/square/geometry';

test('the facings along a line are those that have its end ahead, lowest first', () => {
  const from = { x: 2, y: 2 };
  for (let square = 0; square < 25; square++) {
    const to = { x: square % 5, y: Math.floor(square / 5) };
    expect(facingsAlong(from, to)).toEqual(FACINGS.filter((facing) => rowsAhead(from, facing, to) > 0));
  }
});
