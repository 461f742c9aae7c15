import {
  at,
  copyOf,
  counted,
  namedFigure,
  namedObject,
  namedState,
  pick,
  positionSchema,
  squareBoard,
  squareBoardSchema,
  z,
  type Frozen,
  type Marker,
} from '../../sdk';
import { isGun, lootOf, profileOf, spareRounds } from './equipment/gear';
import { LEGEND } from './map';
import { kindName } from './names';
import { escapees, escapesNeeded, lootScored } from './sequence';
import { layOut } from './scenarios/set-up';
import {
  itemSchema,
  OWN_FIELDS,
  PLAY_FIELDS,
  profileSchema,
  seatOf,
  SETUP_FIELDS,
  woundsLeft,
  type Figure,
  type State,
} from './state';

const figureSchema = namedFigure('CastleChelmsfordFigure', 'A prisoner or a guard.', {
  ...OWN_FIELDS,
  inHands: z.array(itemSchema).describe('What it holds.'),
  inStorage: z.array(itemSchema).describe('What else it carries.'),
});

const floorItemSchema = namedObject('CastleChelmsfordFloorItem', 'An item that lies on a square.', {
  position: positionSchema,
  item: itemSchema,
});

const contactSchema = namedObject(
  'CastleChelmsfordContact',
  'The figure that the last action brought up to enemies, and that may now charge.',
  {
    figure: z.string().describe('The figure that moved.'),
    enemies: z.array(z.string()).describe('The enemies that it may charge.'),
  },
);

export const viewSchema = namedState(
  'CastleChelmsfordState',
  'A game of Castle Chelmsford. Nothing in it is secret.',
  {
    board: squareBoardSchema,
    figures: z.array(figureSchema).describe('Prisoners and guards, inside or not.'),
    ...PLAY_FIELDS,
    ...SETUP_FIELDS,
    seatEach: z.boolean().default(false).describe('Whether each prisoner has a seat.'),
    floorItems: z.array(floorItemSchema).describe('What lies about.'),
    chargeContact: contactSchema.nullable(),
    gearProfiles: z.array(profileSchema).describe('The kinds of weapon and item.'),
    lootScored: z.int().describe('The loot that they have brought out.'),
  },
);
export type View = Frozen<z.infer<typeof viewSchema>>;

function summaryOf(state: State, figure: Figure): string {
  if (figure.status === 'REMOVED' && !figure.escaped) return 'fallen';
  const loot = lootOf(state, figure);
  const withLoot = loot > 0 ? `, loot worth ${loot}` : '';
  if (figure.escaped) return `escaped${withLoot}`;
  const held = figure.hands.map((item) => {
    const profile = profileOf(state, item);
    return kindName(profile) + (isGun(profile) ? ` (${item.rounds}/${profile.rounds})` : '');
  });
  return (
    `${held.join(' and ') || 'empty-handed'}, ${counted(spareRounds(state, figure), 'spare round')}, ` +
    `${figure.actionPointsLeft}/${figure.actionPoints} AP, ${figure.wounds}/${figure.health} wounds${withLoot}`
  );
}

function viewFigure(state: State, figure: Figure): View['figures'][number] {
  const { hands, storage, ...own } = figure;
  return Object.assign(own, state.setup.seatEach && { seat: seatOf(state, figure) }, {
    size: 1,
    vitality: woundsLeft(figure) / figure.health,
    summary: summaryOf(state, figure),
    inHands: copyOf(hands),
    inStorage: copyOf(storage),
  });
}

/** One for each square, however much lies on it. */
function markersOf(state: State): Marker[] {
  const heaps = new Map<string, Marker>();
  for (const { position, item } of state.floor) {
    const profile = profileOf(state, item);
    const heap = heaps.get(at(position));
    const label = heap ? `${heap.label}, ${kindName(profile)}` : kindName(profile);
    heaps.set(at(position), { kind: 'ITEM', ...(!heap && { variety: profile.use }), label, position });
  }
  return [...heaps.values()];
}

export function view(state: State): View {
  const { setup, turn, sideToAct } = state;
  const scored = lootScored(state);
  const progress = `${escapees(state).length} of ${escapesNeeded(state)} out, with ${scored} of ${setup.lootTarget} loot`;
  return {
    ruleset: 'castle-chelmsford',
    summary: `Turn ${turn} of ${setup.turns}, ${sideToAct}: ${progress}`,
    board: squareBoard([...state.rows], LEGEND, markersOf(state)),
    figures: state.figures.map((figure) => viewFigure(state, figure)),
    ...copyOf(pick(state, PLAY_FIELDS)),
    ...pick(setup, SETUP_FIELDS),
    seatEach: setup.seatEach ?? false,
    floorItems: copyOf(state.floor),
    chargeContact: copyOf(state.contact),
    gearProfiles: setup.profiles,
    lootScored: scored,
  };
}

export function restore(seen: View): State {
  const { board, gearProfiles, seatEach } = seen;
  return {
    setup: {
      ...layOut(board.rows),
      profiles: gearProfiles,
      ...pick(seen, SETUP_FIELDS),
      ...(seatEach && { seatEach }),
    },
    result: null,
    ...copyOf(pick(seen, PLAY_FIELDS)),
    rows: [...board.rows],
    figures: seen.figures.map(({ seat, size, vitality, summary, inHands, inStorage, ...figure }) => ({
      ...figure,
      hands: copyOf(inHands),
      storage: copyOf(inStorage),
    })),
    floor: copyOf(seen.floorItems),
    contact: copyOf(seen.chargeContact),
  };
}
