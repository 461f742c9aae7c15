import {
  copyOf,
  counted,
  facingOf,
  hexBoard,
  hexBoardSchema,
  hexsideName,
  named,
  namedFigure,
  namedObject,
  namedState,
  pick,
  placeOf,
  positionSchema,
  sumOf,
  z,
  type Frozen,
  type Marker,
} from '../../sdk';
import {
  extraWarriors,
  isAboard,
  isCarrier,
  OWN_FIELDS,
  PLAY_FIELDS,
  SETUP_FIELDS,
  warriorsOnBoard,
  weaponOf,
  woundsLeftOn,
  type Figure,
  type State,
} from './state';
import { PARTS, partSchema, profileSchema, roleSchema, SEAT, weaponSchema } from './tables';
import { LEGEND } from './terrain';
import { FORMAT_1, nameInFormat1 } from './upgrades';

/** How far a cone of cover fire is drawn. Its true range is not known until it is rolled. */
const CONE_RADIUS = 4;

const figureSchema = namedFigure(
  'DesertRescueFigure',
  'A Marine, the Royal, the APC or a Fuzzy warrior. One inside the APC is in RESERVE.',
  {
    ...OWN_FIELDS,
    troopRole: roleSchema,
    armedWith: z.string().nullable().describe("The id of one of the state's `weaponTable`."),
    flameTokens: z.int().describe('The tokens left for a flame weapon.'),
    aboard: z.boolean().describe('Whether it is inside the APC.'),
  },
);

const apcEnduranceSchema = namedObject(
  'DesertRescueApcEndurance',
  'The wounds that wreck each part of the APC.',
  {
    cannon: z.int().describe('Of the cannon.'),
    rifle: z.int().describe('Of the rifle.'),
    ranging: z.int().describe('Of the ranging equipment.'),
  },
);

const profilesSchema = namedObject('DesertRescueProfiles', 'The numbers of each kind of figure.', {
  marine: profileSchema,
  specialOps: profileSchema,
  royal: profileSchema,
  warrior: profileSchema,
});

export const viewSchema = namedState('DesertRescueState', 'A game of the desert rescue.', {
  board: hexBoardSchema,
  figures: z.array(figureSchema).describe('Every figure. Warriors are in the order in which they act.'),
  ...PLAY_FIELDS,
  ...SETUP_FIELDS,
  apcEndurance: apcEnduranceSchema.default(FORMAT_1.apcEndurance),
  entryHexes: z.array(positionSchema).describe('Where reinforcements arrive, for each face of the die.'),
  warriorsArrive: z.boolean().describe('Whether there are reinforcements.'),
  extraWarriors: z.int().describe("Added to this turn's roll for reinforcements."),
  turnsPerExtraWarrior: z
    .int()
    .min(1)
    .default(FORMAT_1.turnsPerExtraWarrior)
    .describe('The turns after which that goes up by one.'),
  troopProfiles: profilesSchema,
  weaponTable: z
    .array(named('DesertRescueWeapon', 'A weapon profile.', weaponSchema))
    .describe('The weapon profiles.'),
});
export type View = Frozen<z.infer<typeof viewSchema>>;

function conditionOfApc(state: State): { vitality: number; summary: string } {
  const parts = partSchema.options.map((part) => ({
    name: PARTS[part].name,
    left: woundsLeftOn(state, part),
    endurance: state.setup.apcEndurance[PARTS[part].key],
  }));
  const words = parts.map(({ name, left, endurance }) => `${name} ${left}/${endurance}`);
  return {
    vitality: sumOf(parts, ({ left }) => left) / sumOf(parts, ({ endurance }) => endurance),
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
  const { role: troopRole, weapon: armedWith, tokens: flameTokens, ...own } = figure;
  return Object.assign(own, { size: 1 }, conditionOf(state, figure), {
    troopRole,
    armedWith,
    flameTokens,
    aboard: isAboard(figure),
  });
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
  return {
    ruleset: 'desert-rescue',
    summary: `Turn ${turn} of ${setup.turns}, ${counted(warriorsOnBoard(state).length, 'warrior')}, Royal ${royal}`,
    board: hexBoard(setup.board.rows, setup.board.levels, LEGEND, markersOf(state)),
    figures: state.figures.map((figure) => viewFigure(state, figure)),
    ...copyOf(pick(state, PLAY_FIELDS)),
    ...pick(setup, SETUP_FIELDS),
    apcEndurance: setup.apcEndurance,
    entryHexes: setup.board.entries,
    warriorsArrive: setup.reinforcements,
    extraWarriors: extraWarriors(state),
    turnsPerExtraWarrior: setup.turnsPerExtraWarrior,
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
      ...pick(seen, SETUP_FIELDS),
      reinforcements: seen.warriorsArrive,
      apcEndurance: seen.apcEndurance,
      turnsPerExtraWarrior: seen.turnsPerExtraWarrior,
    },
    result: null,
    ...copyOf(pick(seen, PLAY_FIELDS)),
    figures: seen.figures.map(
      ({ size, vitality, summary, aboard, troopRole, armedWith, flameTokens, ...figure }) => ({
        ...figure,
        role: troopRole,
        weapon: armedWith,
        tokens: flameTokens,
      }),
    ),
  };
}
