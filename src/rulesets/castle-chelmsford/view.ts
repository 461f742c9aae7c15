import {
  copyOf,
  at,
  counted,
  FIGURE_FIELDS,
  named,
  positionSchema,
  squareBoard,
  squareBoardSchema,
  STATE_FIELDS,
  z,
  type Frozen,
  type Marker,
} from '../../sdk';
import { isGun, lootOf, profileOf, spareRounds } from './equipment/gear';
import { itemSchema } from './events/items';
import { LEGEND } from './map';
import { itemName } from './names';
import { escapees, escapesNeeded, lootScored } from './sequence';
import { layOut } from './scenarios/set-up';
import { seatOf, woundsLeft, type Figure, type State } from './state';
import { ITEM_USES, SIDES } from './tables';

const figureSchema = named(
  'CastleChelmsfordFigure',
  'A prisoner or a guard.',
  z.object({
    ...FIGURE_FIELDS,
    side: z.enum(SIDES).describe('Its side, which is also its seat unless each prisoner has one.'),
    actionPoints: z.int().describe('What it gets in each turn.'),
    actionPointsLeft: z.number().describe("What it has left. 0 in the other side's part of the turn."),
    defense: z.int().describe('What a wounding roll must beat.'),
    health: z.int().describe('The wounds that remove it.'),
    wounds: z.int().describe('The wounds that it has.'),
    twoGun: z.boolean().describe('Whether it can fire two weapons in one action.'),
    escaped: z.boolean().describe('Whether it left by an exit. Its status is then REMOVED.'),
    inHands: z.array(itemSchema).describe('What it holds.'),
    inStorage: z.array(itemSchema).describe('What else it carries.'),
  }),
  'Figure',
);

const profileSchema = named(
  'CastleChelmsfordProfile',
  'A kind of weapon or item. A number that does not apply to it is 0.',
  z.object({
    id: z.string().describe('What items name as their `profile`.'),
    name: z.string().optional().describe('What texts call it, where the scenario says.'),
    use: named('CastleChelmsfordUse', 'What an item is for.', z.enum(['WEAPON', ...ITEM_USES])),
    hands: z.int().describe('The hands that it takes.'),
    rounds: z.int().describe('What it holds when full. A weapon with 0 is a melee weapon.'),
    power: z.int().describe('What it adds to a wounding roll.'),
    bonusDice: z.int().describe('What it adds to the melee dice.'),
    value: z.int().describe('What it scores as loot.'),
  }),
);

const floorItemSchema = named(
  'CastleChelmsfordFloorItem',
  'An item that lies on a square.',
  z.object({ position: positionSchema, item: itemSchema }),
);

const contactSchema = named(
  'CastleChelmsfordContact',
  'The figure that the last action brought up to enemies, and that may now charge.',
  z.object({
    figure: z.string().describe('The figure that moved.'),
    enemies: z.array(z.string()).describe('The enemies that it may charge.'),
  }),
);

const outflankedSchema = named(
  'CastleChelmsfordOutflanked',
  'A blow from the side or rear, whose defender may now turn.',
  z.object({
    attacker: z.string().describe('The figure that struck.'),
    defender: z.string().describe('The figure that may turn.'),
  }),
);

export const viewSchema = named(
  'CastleChelmsfordState',
  'A game of Castle Chelmsford. Nothing in it is secret.',
  z.object({
    ...STATE_FIELDS,
    board: squareBoardSchema,
    figures: z.array(figureSchema).describe('Prisoners and guards, inside or not.'),
    turn: z.int().describe('The number of this turn.'),
    turns: z.int().describe('The number of the last one.'),
    sideToAct: z.enum(SIDES).describe('The side whose part of the turn it is.'),
    seatEach: z.boolean().default(false).describe('Whether each prisoner has a seat.'),
    prisonerToAct: z
      .string()
      .optional()
      .describe("With `seatEach`, whose part of the prisoners' turn it is."),
    floorItems: z.array(floorItemSchema).describe('What lies about.'),
    chargeContact: contactSchema.nullable(),
    outflanked: outflankedSchema.nullable(),
    gearProfiles: z.array(profileSchema).describe('The kinds of weapon and item.'),
    lootTable: z.array(z.string()).describe('The profile that a chest yields on each of 1 to 6.'),
    lootTarget: z.int().describe('The loot that the prisoners must bring out.'),
    escapeShare: z.number().default(0.5).describe('The share of the prisoners who must get out.'),
    lootScored: z.int().describe('The loot that they have brought out.'),
  }),
  'State',
);
export type View = Frozen<z.infer<typeof viewSchema>>;

function summaryOf(state: State, figure: Figure): string {
  if (figure.status === 'REMOVED' && !figure.escaped) return 'fallen';
  const loot = lootOf(state, figure);
  const withLoot = loot > 0 ? `, loot worth ${loot}` : '';
  if (figure.escaped) return `escaped${withLoot}`;
  const held = figure.hands.map((item) => {
    const profile = profileOf(state, item);
    const name = itemName(state, item.id);
    return isGun(profile) ? `${name} (${item.rounds}/${profile.rounds})` : name;
  });
  return (
    `${held.join(' and ') || 'empty-handed'}, ${counted(spareRounds(state, figure), 'spare round')}, ` +
    `${figure.actionPointsLeft}/${figure.actionPoints} AP, ${figure.wounds}/${figure.health} wounds${withLoot}`
  );
}

/** One for each square, however much lies on it. */
function markersOf(state: State): Marker[] {
  const heaps = new Map<string, Marker>();
  for (const { position, item } of state.floor) {
    const name = itemName(state, item.id);
    const heap = heaps.get(at(position));
    heaps.set(at(position), { kind: 'ITEM', label: heap ? `${heap.label}, ${name}` : name, position });
  }
  return [...heaps.values()];
}

export function view(state: State): View {
  const { setup, turn, sideToAct, prisonerToAct } = state;
  const scored = lootScored(state);
  const progress = `${escapees(state).length} of ${escapesNeeded(state)} out, with ${scored} of ${setup.lootTarget} loot`;
  return {
    ruleset: 'castle-chelmsford',
    summary: `Turn ${turn} of ${setup.turns}, ${sideToAct}: ${progress}`,
    board: squareBoard([...state.rows], LEGEND, markersOf(state)),
    figures: state.figures.map((figure) => ({
      id: figure.id,
      side: figure.side,
      ...(setup.seatEach && { seat: seatOf(state, figure) }),
      name: figure.name,
      status: figure.status,
      position: figure.position,
      facing: figure.facing,
      size: 1,
      vitality: woundsLeft(figure) / figure.health,
      summary: summaryOf(state, figure),
      actionPoints: figure.actionPoints,
      actionPointsLeft: figure.actionPointsLeft,
      defense: figure.defense,
      health: figure.health,
      wounds: figure.wounds,
      twoGun: figure.twoGun,
      escaped: figure.escaped,
      inHands: copyOf(figure.hands),
      inStorage: copyOf(figure.storage),
    })),
    turn,
    turns: setup.turns,
    sideToAct,
    seatEach: setup.seatEach ?? false,
    ...(prisonerToAct !== undefined && { prisonerToAct }),
    floorItems: copyOf(state.floor),
    chargeContact: copyOf(state.contact),
    outflanked: copyOf(state.outflanked),
    gearProfiles: setup.profiles,
    lootTable: setup.lootTable,
    lootTarget: setup.lootTarget,
    escapeShare: setup.escapeShare,
    lootScored: scored,
  };
}

export function restore(seen: View): State {
  const { board, gearProfiles, lootTable, lootTarget, escapeShare, turns, seatEach, prisonerToAct } = seen;
  return {
    setup: {
      ...layOut(board.rows),
      profiles: gearProfiles,
      lootTable,
      lootTarget,
      escapeShare,
      turns,
      ...(seatEach && { seatEach }),
    },
    result: null,
    turn: seen.turn,
    sideToAct: seen.sideToAct,
    ...(prisonerToAct !== undefined && { prisonerToAct }),
    rows: [...board.rows],
    figures: seen.figures.map(({ seat, size, vitality, summary, inHands, inStorage, ...figure }) => ({
      ...figure,
      hands: copyOf(inHands),
      storage: copyOf(inStorage),
    })),
    floor: copyOf(seen.floorItems),
    contact: copyOf(seen.chargeContact),
    outflanked: copyOf(seen.outflanked),
  };
}
