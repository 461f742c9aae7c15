import { inWords } from '../../src/kernel/words';

describe('inWords', () => {
  it.each([
    ['HIGH_KICK', 'high kick'],
    ['leftArm', 'left arm'],
    ['guard-1', 'guard 1'],
    ['', ''],
    ['__proto__', '  proto  '],
    ['A_B'.repeat(40), 'a b'.repeat(40)],
  ])('spells "%s" alike the first time, again, and once it has been forgotten', (keyword, words) => {
    expect([inWords(keyword), inWords(keyword)]).toEqual([words, words]);
    for (let other = 0; other < 2000; other++) inWords(`OTHER_${other}`);
    expect(inWords(keyword)).toBe(words);
  });
});
