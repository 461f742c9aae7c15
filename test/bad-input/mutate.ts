import { klona } from 'klona/json';
import { Random } from '../../src/kernel/dice';

/** `FUZZ_SEED=7 FUZZ_SCALE=20 npm test -- test/bad-input` tries other cases, and more of them. */
export const SEED = Number(process.env.FUZZ_SEED ?? 1);
export const cases = (usual) => Math.ceil(usual * Number(process.env.FUZZ_SCALE ?? 1));
export const newRandom = () => new Random(SEED);

export const ODD_TEXTS = [
  ...[
    '',
    ' ',
    'nobody',
    '__proto__',
    'constructor',
    'toString',
    '0',
    '-1',
    '1e999',
    'NaN',
    '1,1',
    '0.5,0.5,300',
  ],
  ...['\0', '\ud800', '💥', 'a\r\nb', "'; --", '<svg>', '%', '%00', '*', '$1', '{}', 'x'.repeat(300)],
];
const ODD_NUMBERS = [0, 1, -1, 2, 0.5, 0.004, 90, 99, 255, 256, 360, 1000, 2 ** 31, 2 ** 53, 1e308, -1e308];
const ODD_VALUES = [
  null,
  true,
  [],
  {},
  [[]],
  [null],
  { x: 0, y: 0 },
  { type: 'pass' },
  ...ODD_TEXTS,
  ...ODD_NUMBERS,
];

function slotsOf(holder) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [{ holder, key }, ...slotsOf(holder[key])]);
}

/** Mostly of the same type, and often from elsewhere in `donor`, so that many changes get past the schema. */
function changed(value, key, random, donor) {
  const kin = donor.filter((slot) => slot.key === key).map((slot) => slot.holder[key]);
  if (random.next() < 0.2) return klona(random.pick(ODD_VALUES));
  if (kin.length > 1 && random.next() < 0.4) return klona(random.pick(kin));
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number')
    return random.pick([value + 1, value - 1, value * 2, 0, random.pick(ODD_NUMBERS)]);
  if (Array.isArray(value))
    return klona(random.pick([[], value.slice(1), [...value, ...value], value.toReversed()]));
  if (typeof value === 'object' && value !== null) return random.pick([null, { ...value, unknown: 1 }]);
  const texts = donor.map((slot) => slot.holder[slot.key]).filter((each) => typeof each === 'string');
  const text = random.pick([...texts, 'nobody']);
  if (value === null || random.next() < 0.6) return text;
  const at = random.below(value.length + 1);
  return random.pick([random.pick(ODD_TEXTS), value.slice(0, at) + text.charAt(0) + value.slice(at + 1)]);
}

/** A copy with one to three changes. Each field name is as likely as another, however often it occurs. */
export function mutate(original, random, donor = original) {
  const copy = klona(original);
  const given = slotsOf(donor);
  const nameOf = ({ holder, key }) => (Array.isArray(holder) ? '[]' : key);
  for (let changes = random.pick([1, 1, 1, 2, 3]); changes > 0; changes--) {
    const slots = slotsOf(copy);
    if (slots.length === 0) break;
    const name = random.pick([...new Set(slots.map(nameOf))]);
    const { holder, key } = random.pick(slots.filter((slot) => nameOf(slot) === name));
    if (random.next() < 0.9) holder[key] = changed(holder[key], key, random, given);
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else Reflect.deleteProperty(holder, key);
  }
  return copy;
}

/** Drops, repeats, swaps or replaces a few of a text's words and signs. */
export function mutateText(text, random, words = ODD_TEXTS) {
  const tokens = text.match(/\w+|\s+|[^]/g);
  for (let changes = 1 + random.below(2); changes > 0; changes--) {
    const at = random.below(tokens.length);
    tokens[at] = random.pick(['', `${tokens[at]} ${tokens[at]}`, random.pick(tokens), random.pick(words)]);
  }
  return tokens.join('');
}
