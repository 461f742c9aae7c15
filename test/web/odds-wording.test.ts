import { neededInWords } from '../../web/src/orders/wording';
import { inWords } from '../../web/src/words';

test.each([
  [8, 0.42, 'The dice must show 8'],
  [6, undefined, 'The dice must show 6'],
  [-7, 1, 'The dice must show anything'],
  [2, 1, 'The dice must show anything'],
  [0, 0.5, 'The dice must show anything'],
  [14, 0, 'The dice cannot score a hit'],
])('odds that need %d, with a chance of %s to hit, read "%s"', (needed, hit, words) => {
  expect(neededInWords(needed, hit).join(' ')).toBe(words);
});

test("an action's type keeps its initials", () => {
  expect(inWords('fireApc')).toBe('Fire APC');
});
