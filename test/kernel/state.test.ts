import { findFigure } from '../../src/kernel/state';

test.each([5, 200])('a figure is found among %i, also after others have come and gone', (count) => {
  const figures = Array.from({ length: count }, (_, index) => ({ id: `f${index}` }));
  const expectAllFound = () => {
    for (const figure of figures) expect(findFigure({ figures }, figure.id)).toBe(figure);
  };
  expectAllFound();
  figures.splice(2, 1);
  figures.push({ id: 'newcomer' });
  figures[0] = { id: 'f0' };
  expectAllFound();
  expect(findFigure({ figures }, 'f2')).toBeUndefined();
});
