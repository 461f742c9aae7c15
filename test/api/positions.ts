// Small Dark Horizon positions, in which the agents move first.

const figure = (id, side, x, y, facing) => ({
  id,
  name: id[0].toUpperCase() + id.slice(1),
  side,
  actionPoints: 13,
  weapon: 'smg',
  position: { x, y },
  facing,
});

const position = (name, map, figures) => ({
  ruleset: 'dark-horizon',
  name,
  map,
  figures,
  options: { turnkeeper: 'agents' },
});

export const CORRIDOR = position(
  'Corridor',
  ['.....#..', '........', '.......C'],
  [figure('rif', 'agents', 0, 0, 90), figure('guard', 'corpguard', 4, 0, 270)],
);

export const BRAWL = position(
  'Brawl',
  ['....', '...C'],
  [figure('rif', 'agents', 0, 0, 90), figure('guard', 'corpguard', 1, 0, 270)],
);

export const FORWARD = { type: 'moveForward', figure: 'rif' };
export const PASS = { type: 'pass', figure: 'rif' };
export const FIRE = { type: 'fire', figure: 'rif', target: 'guard' };
export const strike = (move) => ({ type: 'closeCombat', figure: 'rif', target: 'guard', move });
export const BLOCK = { type: 'respond', figure: 'guard', move: 'BLOCK' };

export const passing = (options) => options.find(({ action }) => action.type === 'pass') ?? options[0];
