const fighter = (id, side, x, y, facing) => ({
  id,
  side,
  actionPoints: 13,
  weapon: 'smg',
  position: { x, y },
  facing,
});

export const scenarios = [
  {
    ruleset: 'dark-horizon',
    name: 'Close quarters',
    map: ['..d.', '...D', '.#.C'],
    figures: [
      fighter('rif', 'agents', 0, 1, 90),
      fighter('lin', 'agents', 1, 0, 90),
      fighter('guard-1', 'corpguard', 1, 1, 270),
      fighter('guard-2', 'corpguard', 2, 1, 0),
    ],
    options: { turns: 2 },
  },
];
