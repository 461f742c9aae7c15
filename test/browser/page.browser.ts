// One file, so that every part shares one server and one browser. Run a part with `-t`, as in `-t '^phone'`.
import './site';

const PARTS = [
  'lobby',
  'returning',
  'accounts',
  'playing',
  'slips',
  'explaining',
  'walking',
  'watching',
  'connection',
  'seats',
  'rulings',
  'tournaments',
  'keyboard',
  'phone',
  'firefox',
  'keys',
];

for (const part of PARTS) describe(part, () => void require(`./${part}`));
