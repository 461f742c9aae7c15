const HALL = ['#########', '#.......#', 'B...#..CA', '#.......#', '#########'];

/** A game of Dark Horizon in which Rif, at 2,1 and facing east, acts first. Guard 2 is behind the pillar. */
export function hall({ guardAt = { x: 6, y: 1 }, rif = 'Rif', name = 'Hall' } = {}) {
  const guard = { side: 'corpguard', actionPoints: 8, weapon: 'smg', facing: 'west' };
  return {
    ruleset: 'dark-horizon',
    name,
    map: HALL,
    figures: [
      {
        id: 'rif',
        side: 'agents',
        name: rif,
        actionPoints: 13,
        weapon: 'shotgun',
        position: { x: 2, y: 1 },
        facing: 'east',
      },
      { ...guard, id: 'guard-1', name: 'Guard 1', position: guardAt },
      { ...guard, id: 'guard-2', name: 'Guard 2', position: { x: 6, y: 3 } },
    ],
    options: { turns: 2, turnkeeper: 'agents' },
  };
}

/** Two models of Zeo Genesis in the open, each in the other's sight. */
export const STAND_OFF = {
  ruleset: 'zeo-genesis',
  name: 'Stand-off',
  table: { width: 24, height: 24, terrain: [] },
  forces: [
    { seat: 'north', edge: 'NORTH' },
    { seat: 'south', edge: 'SOUTH' },
  ],
  figures: [
    { id: 'north', side: 'north', profile: 'stormer-alpha', position: { x: 12, y: 6 }, facing: 'south' },
    { id: 'south', side: 'south', profile: 'stormer-alpha', position: { x: 12, y: 18 }, facing: 'north' },
  ],
};

export const SEEDED = { diceMode: 'SEEDED', seed: 'page' };

/** A game with its options, as the page asks for them. */
export async function look(server, id) {
  const game = (await server.get(`/v1/games/${id}`).expect(200)).body;
  const legal = await server.get(
    `/v1/games/${id}/legal-actions?odds=true&hints=true&version=${game.version}`,
  );
  return { ...game, ...legal.body };
}

export async function lastEntry(server, id) {
  return (await server.get(`/v1/games/${id}/log`).expect(200)).body.items.at(-1);
}
