import { hundredths, rectangle, type Vector } from '../../../sdk';
import type { ScenarioDocument } from './schema';

type Piece = NonNullable<ScenarioDocument['table']['terrain']>[number];
type Soldier = ScenarioDocument['figures'][number];

const [WIDTH, DEPTH] = [42, 30];
const [WALL, EAVES] = [0.3, 3.2];
/** A standing figure fits between the two. */
const [SILL, LINTEL] = [0.7, 2.3];

/** The map is the same after half a turn, so that neither side is favoured. */
function opposite({ x, y }: Vector): Vector {
  return { x: hundredths(WIDTH - x), y: hundredths(DEPTH - y) };
}

// prettier-ignore
const HALF: readonly Piece[] = [
  { id: 'gable-1',  name: 'West wall',     kind: 'WALL',   footprint: rectangle(17, 11, WALL, 3),   height: EAVES },
  { id: 'door',     name: 'West door',     kind: 'DOOR',   footprint: rectangle(17, 14, WALL, 2),   height: EAVES },
  { id: 'gable-2',  name: 'West wall',     kind: 'WALL',   footprint: rectangle(17, 16, WALL, 3),   height: EAVES },
  { id: 'wall-1',   name: 'North wall',    kind: 'WALL',   footprint: rectangle(17, 11, 2, WALL),   height: EAVES },
  { id: 'sill',     name: 'North sill',    kind: 'WALL',   footprint: rectangle(19, 11, 1.6, WALL), height: SILL },
  { id: 'window',   name: 'North window',  kind: 'WINDOW', footprint: rectangle(19, 11, 1.6, WALL), height: 1.6, base: SILL, state: 'LOCKED' },
  { id: 'lintel',   name: 'North lintel',  kind: 'WALL',   footprint: rectangle(19, 11, 1.6, WALL), height: 0.9, base: LINTEL },
  { id: 'wall-2',   name: 'North wall',    kind: 'WALL',   footprint: rectangle(20.6, 11, 4.4, WALL), height: EAVES },
  { id: 'barn',     name: 'West barn',     kind: 'BUILDING', footprint: rectangle(6, 11, 3, 8),     height: 5 },
  { id: 'haystack', name: 'West haystack', kind: 'HAYSTACK', footprint: rectangle(12, 4, 3, 3),     height: 2 },
  { id: 'dyke',     name: 'West dyke',     kind: 'LOW_WALL', footprint: rectangle(13, 22, 0.5, 5),  height: SILL },
];

// prettier-ignore
function squad(side: string, place: (point: Vector) => Vector, facing: number): Soldier[] {
  const id = (name: string): string => `${side}-${name}`;
  const magazine = (name: string, fits: string) => ({ id: id(name), kind: 'MAGAZINE', fits }) as const;
  const backpack = [
    { id: id('grenade'), kind: 'CS_GRENADE' },
    magazine('magazine-1', 'rifle'),
    magazine('magazine-2', 'rifle'),
    { id: id('kit'), kind: 'FIRST_AID_KIT' },
  ] as const;
  const soldiers: (Pick<Soldier, 'weapon' | 'gear'> & { role: string; y: number })[] = [
    { role: 'marksman', y: 12, weapon: 'scoped-rifle', gear: [magazine('clip', 'scoped-rifle')] },
    { role: 'corporal', y: 14, weapon: 'rifle',        gear: [{ id: id('backpack'), kind: 'BACKPACK', contents: [...backpack] }] },
    { role: 'breacher', y: 16, weapon: 'smg',          gear: [{ id: id('crowbar'), kind: 'CROWBAR' }, magazine('stick', 'smg')] },
    { role: 'scout',    y: 18, weapon: 'rifle',        gear: [] },
  ];
  return soldiers.map(({ role, y, ...arms }) => {
    const name = `${side.charAt(0).toUpperCase()}${side.slice(1)} ${role}`;
    return { id: id(role), side, name, position: place({ x: 4.5, y }), facing, ...arms };
  });
}

/** All of it is ours: the sheet has no scenario. */
export const farmhouse: ScenarioDocument = {
  ruleset: 'range-cards',
  name: 'Farmhouse',
  table: {
    width: WIDTH,
    height: DEPTH,
    terrain: [
      ...HALF.map((piece) => ({ ...piece, id: `west-${piece.id}` })),
      ...HALF.map((piece) => ({
        ...piece,
        id: `east-${piece.id}`,
        name: piece.name?.replace('West', 'East').replace('North', 'South'),
        footprint: piece.footprint.map(opposite),
      })),
      {
        id: 'roof',
        kind: 'ROOF',
        name: 'Farmhouse',
        footprint: rectangle(17, 11, 8, 8),
        base: EAVES,
        height: 0.3,
      },
    ],
  },
  figures: [...squad('red', (point) => point, 90), ...squad('blue', opposite, 270)],
  gear: [
    { id: 'spare-magazine', kind: 'MAGAZINE', position: { x: 21, y: 14.5 } },
    { id: 'spare-kit', kind: 'FIRST_AID_KIT', position: { x: 21, y: 15.5 } },
  ],
};
