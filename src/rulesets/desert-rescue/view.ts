import {
  counted,
  facingOf,
  FIGURE_FIELDS,
  hexBoard,
  hexBoardSchema,
  hexsideName,
  named,
  placeOf,
  positionSchema,
  STATE_FIELDS,
  total,
  z,
  type Frozen,
  type Marker,
} from '../../sdk';
import {
  extraWarriors,
  isAboard,
  isCarrier,
  warriorsOnBoard,
  weaponOf,
  woundsLeftOn,
  type Figure,
  type State,
} from './state';
import { PARTS, partSchema, roleSchema, SEAT, SIDES } from './tables';
import { LEGEND } from './terrain';
import { FORMAT_1, nameInFormat1 } from './upgrades';

/** How far a cone of cover fire is drawn. Its true range is not known until it is rolled. */
const CONE_RADIUS = 4;

const figureSchema = named(
  'DesertRescueFigure',
  'A Marine, the Royal, the APC or a Fuzzy warrior. One inside the APC is in RESERVE.',
  z.object({
    ...FIGURE_FIELDS,
    side: z.enum(SIDES).describe('The seat, or the Fuzzies, whom the referee plays.'),
    troopRole: roleSchema,
    points: z.int().describe('Its Points in a turn.'),
    pointsLeft: z.number().describe('Those left in this turn.'),
    endurance: z.int().describe('The wounds that remove it. 0 for the APC, whose parts are under `apc`.'),
    wounds: z.int().describe('The wounds taken.'),
    armedWith: z.string().nullable().describe("The id of one of the state's `weaponTable`."),
    flameTokens: z.int().describe('The tokens left for a flame weapon.'),
    aboard: z.boolean().describe('Whether it is inside the APC.'),
    coverAim: z
      .int()
      .nullable()
      .describe('The Aim Points of its cover fire, towards its facing. Null without any.'),
    hasAttacked: z.boolean().describe('Whether it has attacked in this turn.'),
    hasCarried: z.boolean().describe('Whether it has carried the Royal in this turn.'),
    hasDriven: z.boolean().describe('Whether it has driven in this turn.'),
    hasRidden: z.boolean().default(false).describe('Whether it has got into or out of the APC in this turn.'),
  }),
  'Figure',
);

const apcSchema = z.object({
  tokens: z.int().describe("The cannon's shots left."),
  cannonWounds: z.int().describe('The wounds on the cannon.'),
  rifleWounds: z.int().describe('The wounds on the rifle.'),
  rangingWounds: z.int().describe('Both weapons have a bonus of 10 less these.'),
  cannonHasFired: z.boolean().describe("Whether the Fuzzies know the cannon's field."),
  hexesDriven: z.int().describe('In this turn, of 10.'),
  gunner: z.string().nullable().describe('The Marine who has made its attack in this turn.'),
});

const apcEnduranceSchema = named(
  'DesertRescueApcEndurance',
  'The wounds that wreck each part of the APC.',
  z.object({
    cannon: z.int().describe('Of the cannon.'),
    rifle: z.int().describe('Of the rifle.'),
    ranging: z.int().describe('Of the ranging equipment.'),
  }),
);

const carriersSchema = z.object({
  leader: z.string().describe('The Marine whose hex he shares.'),
  partner: z.string().describe('The Marine who follows.'),
});

const profileSchema = named(
  'DesertRescueProfile',
  'The numbers of one kind of figure.',
  z.object({
    points: z.int().describe('For each turn.'),
    endurance: z.int().describe('The wounds that remove it.'),
    needed: z.int().describe('Its target number, hand to hand.'),
    dice: z.int().describe('Its damage dice, hand to hand.'),
    divisor: z.int().describe('Divides that damage, rounding up.'),
  }),
);

const profilesSchema = z.object({
  marine: profileSchema,
  specialOps: profileSchema,
  royal: profileSchema,
  warrior: profileSchema,
});

const weaponSchema = z.object({
  id: z.string().describe('Its id.'),
  name: z.string().optional().describe('Its name, for people.'),
  bonus: z.int().describe('Taken off the target number.'),
  dice: z.int().describe('Damage dice for each hit.'),
  rolls: z.int().describe('Rolls to hit in one attack.'),
  aim: z.int().describe('What each Aim Point is worth.'),
  range: z.int().nullable().describe('Its limit in hexes, if it has one.'),
  flame: z.boolean().describe('Whether it burns along its line, for a token a hex.'),
});

export const viewSchema = named(
  'DesertRescueState',
  'A game of the desert rescue.',
  z.object({
    ...STATE_FIELDS,
    board: hexBoardSchema,
    figures: z.array(figureSchema).describe('Every figure. Warriors are in the order in which they act.'),
    turn: z.int().describe('The turn, from 1.'),
    turns: z.int().describe('The last turn.'),
    apc: named('DesertRescueApc', "The APC's weapons, and what it has done in this turn.", apcSchema),
    apcEndurance: apcEnduranceSchema.default(FORMAT_1.apcEndurance),
    carriers: named('DesertRescueCarriers', 'The Marines who carry the Royal.', carriersSchema).nullable(),
    royalLifted: z.boolean().describe('Whether the Royal has been lifted in this turn.'),
    royalWalked: z.boolean().default(false).describe('Whether the Royal has walked in this turn.'),
    pairHidden: z
      .boolean()
      .describe('Whether the Fuzzies still ignore the Special Ops Marine and the Royal.'),
    entryHexes: z.array(positionSchema).describe('Where reinforcements arrive, for each face of the die.'),
    warriorsArrive: z.boolean().describe('Whether there are reinforcements.'),
    extraWarriors: z.int().describe("Added to this turn's roll for reinforcements."),
    turnsPerExtraWarrior: z
      .int()
      .min(1)
      .default(FORMAT_1.turnsPerExtraWarrior)
      .describe('The turns after which that goes up by one.'),
    mostWarriors: z.int().describe('None arrives while so many are on the board.'),
    warriorWeapon: z.string().describe('The weapon of those that arrive.'),
    handlingCost: z
      .number()
      .describe('The Points to embark, to disembark, to lift the Royal or to set him down.'),
    troopProfiles: named('DesertRescueProfiles', 'The numbers of each kind of figure.', profilesSchema),
    weaponTable: z
      .array(named('DesertRescueWeapon', 'A weapon profile.', weaponSchema))
      .describe('The weapon profiles.'),
  }),
  'State',
);
export type View = Frozen<z.infer<typeof viewSchema>>;

function conditionOfApc(state: State): { vitality: number; summary: string } {
  const parts = partSchema.options.map((part) => ({
    name: PARTS[part].name,
    left: woundsLeftOn(state, part),
    endurance: state.setup.apcEndurance[PARTS[part].key],
  }));
  const words = parts.map(({ name, left, endurance }) => `${name} ${left}/${endurance}`);
  return {
    vitality: total(parts.map(({ left }) => left)) / total(parts.map(({ endurance }) => endurance)),
    summary: [
      ...words,
      counted(state.apc.tokens, 'shell'),
      `${state.figures.filter(isAboard).length} inside`,
    ].join(', '),
  };
}

function conditionOf(state: State, figure: Figure): { vitality: number; summary: string } {
  if (figure.role === 'APC') return conditionOfApc(state);
  const { weapon, tokens, pointsLeft, points, wounds, endurance } = figure;
  const words = [
    weapon === null ? 'unarmed' : weaponOf(state, figure).name,
    weapon !== null && weaponOf(state, figure).flame && counted(tokens, 'token'),
    `${pointsLeft}/${points} Points`,
    `${wounds}/${endurance} wounds`,
    isAboard(figure) && 'in the APC',
    isCarrier(state, figure) && 'carrying the Royal',
    figure.role === 'ROYAL' && state.carriers !== null && 'carried',
    figure.coverAim !== null && `covering the ${hexsideName(facingOf(figure))}`,
  ];
  return { vitality: 1 - wounds / endurance, summary: words.filter(Boolean).join(', ') };
}

function viewFigure(state: State, figure: Figure): View['figures'][number] {
  const { vitality, summary } = conditionOf(state, figure);
  return {
    id: figure.id,
    side: figure.side,
    name: figure.name,
    status: figure.status,
    position: figure.position,
    facing: figure.facing,
    size: 1,
    vitality,
    summary,
    troopRole: figure.role,
    points: figure.points,
    pointsLeft: figure.pointsLeft,
    endurance: figure.endurance,
    wounds: figure.wounds,
    armedWith: figure.weapon,
    flameTokens: figure.tokens,
    aboard: isAboard(figure),
    coverAim: figure.coverAim,
    hasAttacked: figure.hasAttacked,
    hasCarried: figure.hasCarried,
    hasDriven: figure.hasDriven,
    hasRidden: figure.hasRidden,
  };
}

function markersOf({ setup, figures }: State): Marker[] {
  const entries = setup.board.entries.map((position, index) => ({
    kind: 'ENTRY',
    label: `Entry ${index + 1}`,
    position,
    side: 'fuzzies',
  }));
  const cones = figures
    .filter(({ coverAim }) => coverAim !== null)
    .map((marine) => ({
      kind: 'CONE',
      label: `Cover fire of ${marine.name}`,
      position: placeOf(marine),
      radius: CONE_RADIUS,
      facing: facingOf(marine),
      side: SEAT,
    }));
  return [...entries, ...cones];
}

export function view(state: State): View {
  const { setup, turn, carriers, pairHidden } = state;
  const royal = carriers ? 'carried' : pairHidden ? 'hidden' : 'discovered';
  const { tokens, cannonWounds, rifleWounds, rangingWounds, cannonHasFired, hexesDriven, gunner } = state.apc;
  return {
    ruleset: 'desert-rescue',
    summary: `Turn ${turn} of ${setup.turns}, ${counted(warriorsOnBoard(state).length, 'warrior')}, Royal ${royal}`,
    board: hexBoard(setup.board.rows, setup.board.levels, LEGEND, markersOf(state)),
    figures: state.figures.map((figure) => viewFigure(state, figure)),
    turn,
    turns: setup.turns,
    apc: { tokens, cannonWounds, rifleWounds, rangingWounds, cannonHasFired, hexesDriven, gunner },
    apcEndurance: setup.apcEndurance,
    carriers: carriers && { leader: carriers.leader, partner: carriers.partner },
    royalLifted: state.royalLifted,
    royalWalked: state.royalWalked,
    pairHidden,
    entryHexes: setup.board.entries,
    warriorsArrive: setup.reinforcements,
    extraWarriors: extraWarriors(state),
    turnsPerExtraWarrior: setup.turnsPerExtraWarrior,
    mostWarriors: setup.mostWarriors,
    warriorWeapon: setup.warriorWeapon,
    handlingCost: setup.handlingCost,
    troopProfiles: setup.profiles,
    weaponTable: setup.weapons,
  };
}

export function restore(seen: View): State {
  return {
    setup: {
      board: { levels: seen.board.levels, rows: seen.board.rows, entries: seen.entryHexes },
      profiles: seen.troopProfiles,
      weapons: seen.weaponTable.map((weapon) => ({
        ...weapon,
        name: weapon.name ?? nameInFormat1(weapon.id),
      })),
      warriorWeapon: seen.warriorWeapon,
      turns: seen.turns,
      reinforcements: seen.warriorsArrive,
      mostWarriors: seen.mostWarriors,
      handlingCost: seen.handlingCost,
      apcEndurance: seen.apcEndurance,
      turnsPerExtraWarrior: seen.turnsPerExtraWarrior,
    },
    result: null,
    turn: seen.turn,
    figures: seen.figures.map(
      ({ size, vitality, summary, aboard, troopRole, armedWith, flameTokens, ...figure }) => ({
        ...figure,
        role: troopRole,
        weapon: armedWith,
        tokens: flameTokens,
      }),
    ),
    apc: { ...seen.apc },
    carriers: seen.carriers && { ...seen.carriers },
    royalLifted: seen.royalLifted,
    royalWalked: seen.royalWalked,
    pairHidden: seen.pairHidden,
  };
}
