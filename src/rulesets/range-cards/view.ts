import {
  copyOf,
  namedFigure,
  namedObject,
  namedState,
  pick,
  sidesOf,
  tableBoard,
  tableBoardSchema,
  tableOf,
  z,
  type Frozen,
  type Marker,
} from '../../sdk';
import { openPieces } from './map';
import { nameOfItem, nameOfWeapon } from './names';
import { gearOf, isInGas, movementCapOf, OWN_FIELDS, PLAY_FIELDS, type Figure, type State } from './state';
import { inWords, OPTION_FIELDS, WEAPON_FIELDS } from './tables';

const figureSchema = namedFigure('RangeCardsFigure', 'A soldier.', {
  ...OWN_FIELDS,
  movementCap: z.int().describe('The most action points that may go on moving in this round.'),
  inGas: z.boolean().describe('Whether it is in a cloud.'),
});

export const viewSchema = namedState('RangeCardsState', 'A game of Range Cards.', {
  board: tableBoardSchema,
  figures: z.array(figureSchema).describe('Every figure.'),
  ...PLAY_FIELDS,
  movementShare: z.number().default(0.5).describe("How much of a round's action points may go on moving."),
  weaponCards: z
    .array(namedObject('RangeCardsWeapon', 'A weapon profile.', WEAPON_FIELDS))
    .describe('The weapon profiles.'),
  houseNumbers: namedObject(
    'RangeCardsHouseNumbers',
    "The scenario's numbers for what the sheet leaves out.",
    OPTION_FIELDS,
  ),
});
export type View = Frozen<z.infer<typeof viewSchema>>;

function viewFigure(state: State, figure: Figure): View['figures'][number] {
  const { stance, health, fullHealth, weapon, fireMode, roundsLoaded } = figure;
  const gear = gearOf(state, figure).map(({ kind }) => `, ${inWords(kind)}`);
  // V8 keeps a cloned figure of so many fields as a dictionary, which `Object.assign` is slow to read.
  return Object.assign(pick(figure, figure), {
    size: state.setup.options.baseSize,
    vitality: health / fullHealth,
    summary: `${inWords(stance)}, ${health}/${fullHealth} health, ${nameOfWeapon(state, weapon)} (${inWords(fireMode)}, ${roundsLoaded} loaded)${gear.join('')}`,
    movementCap: movementCapOf(state, figure),
    inGas: isInGas(state, figure),
  });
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
    ...copyOf(pick(state, PLAY_FIELDS)),
    movementShare: setup.movementShare,
    weaponCards: setup.weapons,
    houseNumbers: setup.options,
  };
}

export function restore(seen: View): State {
  return {
    setup: {
      table: tableOf(seen.board),
      seats: sidesOf(seen),
      weapons: seen.weaponCards,
      options: seen.houseNumbers,
      movementShare: seen.movementShare,
    },
    result: null,
    ...copyOf(pick(seen, PLAY_FIELDS)),
    figures: seen.figures.map(({ size, vitality, summary, movementCap, inGas, ...figure }) => figure),
  };
}
