import { z } from 'zod';
import { fieldsOf, unwrap } from '../../src/kernel/problems';
import { DUEL } from '../games/support';

// The inputs of any operation, made from its declaration. A field gets values by its name, or else by its type.

/** By a field's name, the values worth trying. Those that the field's schema refuses are skipped. */
function valuesFor(
  operation,
  { game, player, tag, ids, record, places, figures, probes, versions, hookUrl },
) {
  const spots = [...figures, ...places];
  const collection = Object.keys(ids).findLast((path) => operation.rest?.path.startsWith(path));
  return {
    id: [ids[collection]],
    gameId: [game.id],
    continues: [game.id],
    tournamentId: [ids['/v1/tournaments']],
    ids: [[game.id]],
    games: [[`${game.id}:-1`], [{ gameId: game.id, after: -1 }]],
    version: versions,
    after: [-1, versions.at(-1)],
    with: ['game'],
    from: spots,
    to: spots,
    visibleFrom: spots,
    figure: figures,
    // A legal action may run into what is hidden, and so tell the twins apart. Those of the games themselves are compared.
    action: operation.graphql === 'mutation' ? probes.refused : probes.tried,
    seat: ['agents', 'corpguard'],
    tag: [tag],
    owner: [player],
    record: [record],
    ruleset: ['dark-horizon'],
    name: [`made-by-${player}`],
    scenario: [DUEL],
    url: [`${hookUrl}/unused`],
  };
}

const onRealTables = (more) => async (world) => [{ tournamentId: await world.tournamentOf(), ...more }];

const FAST_PLAY = { ruleset: 'dark-horizon', name: 'fast-play' };

/** For operations whose fields depend on each other, or that use up what they act on. */
const WHOLE_INPUTS = {
  scenario: () => [FAST_PLAY],
  scenarioSvg: () => [FAST_PLAY],
  simulate: ({ game, versions, probes }) =>
    [
      ...versions.map((version) => ({ version })),
      ...probes.tried.slice(-3).map((action) => ({ steps: [{ action }] })),
    ].map((more) => ({ input: { gameId: game.id, seed: 'a guess', ...more } })),
  darkHorizonFire: ({ game, probes }) =>
    probes.refused.filter(({ type }) => type === 'fire').map((input) => ({ gameId: game.id, input })),
  createChallenge: ({ scenario, host }) => [{ input: { scenario, opponent: host, private: true } }],
  // A spectator's twins differ in both sides' places, so it must not come to hold a seat in them.
  acceptChallenge: async ({ post, scenario, seat, player, hostKey }) => {
    const terms = { scenario: seat ? scenario : DUEL, seat: seat === 'agents' ? 'corpguard' : 'agents' };
    return [{ id: (await post('/v1/challenges', { ...terms, opponent: player }, hostKey)).id }];
  },
  cancelChallenge: async ({ post, scenario, host }) => [
    { id: (await post('/v1/challenges', { scenario, opponent: host })).id },
  ],
  tournaments: ({ player }) => [{ owner: player }],
  createTournament: ({ scenario }) => [{ input: { name: 'More', seed: 'lots', game: { scenario } } }],
  startRound: async ({ tournamentOf, scenario }) => [
    { tournamentId: await tournamentOf({ scenario }, { started: false }) },
  ],
  enterTournament: onRealTables({ player: 'Cy' }),
  addEntrants: onRealTables({ items: [{ player: 'Cy' }] }),
  changeEntrant: onRealTables({ entrant: 'Ann', name: 'Anna' }),
  withdrawEntrant: onRealTables({ entrant: 'Ann' }),
  reportResult: onRealTables({ round: 1, table: 1, outcome: 'DRAW' }),
  undoRound: onRealTables({ round: 1 }),
  finishTournament: async ({ tournamentOf, post }) => {
    const tournamentId = await tournamentOf();
    await post(`/v1/tournaments/${tournamentId}/rounds/1/tables/1/result`, { outcome: 'DRAW' });
    return [{ tournamentId }];
  },
};

const accepts = (schema, value) => schema.safeParse(value).success;

function valuesOf(name, schema, byName) {
  const known = (byName[name] ?? [true]).filter((value) => value !== undefined && accepts(schema, value));
  if (accepts(schema, undefined)) return [...known, undefined];
  if (known.length > 0) return known;
  const inner = unwrap(schema);
  if (inner instanceof z.ZodObject) return objectsOf(fieldsOf(inner), byName);
  if (inner instanceof z.ZodArray) return valuesOf(name, inner.element, byName).map((item) => [item]);
  if (inner instanceof z.ZodEnum) return inner.options;
  return [[true, 1, 'some words'].find((value) => accepts(schema, value))];
}

/** Just enough objects for each value of each field to come up, in a different company each time round. */
function objectsOf(fields, byName) {
  const lists = Object.entries(fields).map(([name, schema]) => [name, valuesOf(name, schema, byName)]);
  const count = Math.max(1, ...lists.map(([, values]) => values.length));
  return Array.from({ length: count }, (_, round) => {
    const pick = (values, place) => values[(round + (values.length > 3 ? place : 0)) % values.length];
    const entries = lists.map(([name, values], place) => [name, pick(values, place)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  });
}

export async function inputsOf(operation, world) {
  return WHOLE_INPUTS[operation.name]?.(world) ?? objectsOf(operation.input, valuesFor(operation, world));
}
