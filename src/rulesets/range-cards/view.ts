import {
  FIGURE_FIELDS,
  named,
  positionSchema,
  STATE_FIELDS,
  tableBoard,
  tableBoardSchema,
  tableOf,
  z,
  type Frozen,
  type Marker,
} from '../../sdk';
import { openPieces } from './map';
import { nameOfItem, nameOfWeapon } from './names';
import { gearOf, isInGas, movementCapOf, type Figure, type Item, type State } from './state';
import {
  fireModeSchema,
  gearKindSchema,
  inWords,
  openingStateSchema,
  OPTION_FIELDS,
  stanceSchema,
  WEAPON_FIELDS,
} from './tables';

const figureSchema = named(
  'RangeCardsFigure',
  'A soldier.',
  z.object({
    ...FIGURE_FIELDS,
    stance: stanceSchema,
    health: z.int().describe('What it has left.'),
    fullHealth: z.int().describe('What it has when unhurt.'),
    weapon: z.string().describe("The id of one of the state's `weaponCards`."),
    fireMode: fireModeSchema,
    roundsLoaded: z.int().describe('The rounds in its weapon.'),
    aimingAt: z.string().nullable().describe('The enemy that it has aimed at.'),
    ready: z.boolean().describe('Whether it still has its activation in this round, or is in it.'),
    actionPoints: z.int().describe("This round's action points."),
    actionPointsLeft: z.number().describe('Gas takes its share only when the activation starts.'),
    movementCap: z.int().describe('The most action points that may go on moving in this round.'),
    movementSpent: z.int().describe('The action points that have gone on moving in this round.'),
    inGas: z.boolean().describe('Whether it is in a cloud.'),
    hasDroppedGear: z.boolean().describe('Whether it has dropped gear in this round.'),
    hasTurnedFree: z.boolean().describe('Whether it has turned for free since it last paid for an action.'),
    hasSwitchedMode: z
      .boolean()
      .describe('Whether it has switched fire modes since it last paid for an action.'),
  }),
  'Figure',
);

const itemSchema = named(
  'RangeCardsItem',
  'An item of gear.',
  z.object({
    id: z.string().describe('Its id.'),
    name: z.string().nullable().default(null).describe('Its name, if its scenario gives one.'),
    kind: gearKindSchema,
    weight: z.number().describe('In AP, without any contents.'),
    fits: z.string().nullable().describe('The weapon that a magazine is for. Null if any.'),
    carrier: z.string().nullable().describe('The figure that carries it.'),
    position: positionSchema.nullable().describe('Where it lies, if nobody carries it.'),
    inside: z.string().nullable().describe('The backpack that it is in.'),
  }),
);
const openingSchema = z.object({
  piece: z.string().describe('The id of its terrain.'),
  state: openingStateSchema,
});
const cloudSchema = z.object({
  position: positionSchema,
  lastRound: z.int().describe('It clears when this round ends.'),
});

export const viewSchema = named(
  'RangeCardsState',
  'A game of Range Cards.',
  z.object({
    ...STATE_FIELDS,
    board: tableBoardSchema,
    figures: z.array(figureSchema).describe('Every figure.'),
    round: z.int().describe('The round, from 1.'),
    sideToAct: z.string().describe('The side that activates next, if it has a figure ready.'),
    activeFigure: z.string().nullable().describe('The figure in the middle of its activation.'),
    gear: z.array(itemSchema).describe('Every item that is not used up.'),
    usedGear: z.array(itemSchema).default([]).describe('The items that are used up.'),
    movementShare: z.number().default(0.5).describe("How much of a round's action points may go on moving."),
    openings: z
      .array(named('RangeCardsOpening', 'A door or a window.', openingSchema))
      .describe('Every door and window.'),
    gasClouds: z.array(named('RangeCardsCloud', 'A cloud of CS gas.', cloudSchema)).describe('Every cloud.'),
    weaponCards: z
      .array(named('RangeCardsWeapon', 'A weapon profile.', z.object(WEAPON_FIELDS)))
      .describe('The weapon profiles.'),
    houseNumbers: named(
      'RangeCardsHouseNumbers',
      "The scenario's numbers for what the sheet leaves out.",
      z.object(OPTION_FIELDS),
    ),
  }),
  'State',
);
export type View = Frozen<z.infer<typeof viewSchema>>;

function viewFigure(state: State, figure: Figure): View['figures'][number] {
  const {
    id,
    side,
    name,
    status,
    position,
    facing,
    stance,
    health,
    fullHealth,
    weapon,
    fireMode,
    roundsLoaded,
  } = figure;
  const gear = gearOf(state, figure).map(({ kind }) => `, ${inWords(kind)}`);
  return {
    id,
    side,
    name,
    status,
    position,
    facing,
    size: state.setup.options.baseSize,
    vitality: health / fullHealth,
    summary: `${inWords(stance)}, ${health}/${fullHealth} health, ${nameOfWeapon(state, weapon)} (${inWords(fireMode)}, ${roundsLoaded} loaded)${gear.join('')}`,
    stance,
    health,
    fullHealth,
    weapon,
    fireMode,
    roundsLoaded,
    aimingAt: figure.aimingAt,
    ready: figure.ready,
    actionPoints: figure.actionPoints,
    actionPointsLeft: figure.actionPointsLeft,
    movementCap: movementCapOf(state, figure),
    movementSpent: figure.movementSpent,
    inGas: isInGas(state, figure),
    hasDroppedGear: figure.hasDroppedGear,
    hasTurnedFree: figure.hasTurnedFree,
    hasSwitchedMode: figure.hasSwitchedMode,
  };
}

function viewItem({ id, name, kind, weight, fits, carrier, position, inside }: Item): View['gear'][number] {
  return { id, name, kind, weight, fits, carrier, position, inside };
}

function markersOf(state: State): Marker[] {
  const { gear, gasClouds, setup } = state;
  const radius = setup.options.gasRadius;
  return [
    ...gasClouds.map(({ position, lastRound }) => ({
      kind: 'CLOUD',
      label: `CS gas, to the end of round ${lastRound}`,
      position,
      radius,
    })),
    ...gear.flatMap((item) =>
      item.position && item.inside === null
        ? { kind: 'ITEM', label: nameOfItem(state, item), position: item.position }
        : [],
    ),
  ];
}

export function view(state: State): View {
  const { setup, round } = state;
  return {
    ruleset: 'range-cards',
    summary: `Round ${round} of ${setup.options.rounds}`,
    board: tableBoard(setup.table, markersOf(state), openPieces(state)),
    figures: state.figures.map((figure) => viewFigure(state, figure)),
    round,
    sideToAct: state.sideToAct,
    activeFigure: state.activeFigure,
    gear: state.gear.map(viewItem),
    usedGear: state.usedGear.map(viewItem),
    movementShare: setup.movementShare,
    openings: state.openings.map(({ piece, state }) => ({ piece, state })),
    gasClouds: state.gasClouds.map(({ position, lastRound }) => ({ position, lastRound })),
    weaponCards: setup.weapons,
    houseNumbers: setup.options,
  };
}

export function restore(seen: View): State {
  return {
    setup: {
      table: tableOf(seen.board),
      seats: [...new Set(seen.figures.map(({ side }) => side))],
      weapons: seen.weaponCards,
      options: seen.houseNumbers,
      movementShare: seen.movementShare,
    },
    result: null,
    round: seen.round,
    sideToAct: seen.sideToAct,
    activeFigure: seen.activeFigure,
    figures: seen.figures.map(({ size, vitality, summary, movementCap, inGas, ...figure }) => figure),
    gear: seen.gear.map((item) => ({ ...item })),
    usedGear: seen.usedGear.map((item) => ({ ...item })),
    openings: seen.openings.map((opening) => ({ ...opening })),
    gasClouds: seen.gasClouds.map((cloud) => ({ ...cloud })),
  };
}
