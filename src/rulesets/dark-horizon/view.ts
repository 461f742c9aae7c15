import {
  copyOf,
  figureOf,
  named,
  namedFigure,
  namedObject,
  namedState,
  pick,
  squareBoard,
  squareBoardSchema,
  withSymbols,
  z,
  type Frozen,
  type Random,
  type Viewer,
} from '../../sdk';
import { engagedWith } from './adjacency';
import { possibleMoves } from './combat/close-combat';
import { LEGEND } from './map';
import { layOut } from './scenarios/set-up';
import {
  capacityOf,
  damageSchema,
  isArmless,
  isImmobile,
  OWN_FIELDS,
  PLAY_FIELDS,
  SETUP_FIELDS,
  type Figure,
  type State,
} from './state';
import { impulseRowSchema, moveSchema, profileSchema, weaponName } from './tables';

const figureSchema = namedFigure('DarkHorizonFigure', 'An agent or a guard.', {
  ...OWN_FIELDS,
  capacity: damageSchema.describe('The damage that it can take.'),
  engagedWith: z.array(z.string()).describe('The enemies that it is engaged with.'),
});

const combatSchema = namedObject(
  'DarkHorizonCombat',
  "A close combat that waits for the defender's answer.",
  {
    attacker: z.string().describe('The attacker.'),
    defender: z.string().describe('The defender.'),
    move: moveSchema.nullable().describe("The attacker's move. Null to all but its own seat."),
  },
);

export const viewSchema = namedState('DarkHorizonState', 'A game of Dark Horizon.', {
  board: squareBoardSchema,
  figures: z.array(figureSchema).describe('Every figure.'),
  ...PLAY_FIELDS,
  ...SETUP_FIELDS,
  combat: combatSchema.nullable(),
  weapons: z
    .array(named('DarkHorizonWeapon', 'A weapon profile.', profileSchema))
    .describe('The weapon profiles.'),
  impulseTable: z
    .array(named('DarkHorizonImpulseRow', 'When some figures act.', impulseRowSchema))
    .describe('Who acts in which impulse.'),
  fog: z.boolean().optional().describe('True in a game with fog.'),
  sighted: z
    .array(z.string())
    .optional()
    .describe("In fog, the enemies in sight. Once all is revealed, each side's."),
});
export type View = Frozen<z.infer<typeof viewSchema>>;

// Each field is written out, since adding to a spread is slow in V8, and training takes a view at every step.

function viewFigure(state: State, figure: Figure): View['figures'][number] {
  const { status, actionPoints, weapon, damage } = figure;
  const capacity = capacityOf(state, figure);
  const wounds = `${isImmobile(state, figure) ? ', immobile' : ''}${isArmless(state, figure) ? ', no arms' : ''}`;
  return {
    id: figure.id,
    side: figure.side,
    name: figure.name,
    status,
    position: figure.position,
    facing: figure.facing,
    actionPoints,
    weapon,
    mods: figure.mods,
    damage: { ...damage },
    ready: figure.ready,
    actionPointsLeft: figure.actionPointsLeft,
    hasFired: figure.hasFired,
    size: 1,
    vitality: status === 'REMOVED' ? 0 : 1 - damage.overall / capacity.overall,
    summary: `${weaponName(weapon)}, ${actionPoints} AP, ${damage.overall}/${capacity.overall} damage${wounds}`,
    capacity,
    engagedWith: engagedWith(state, figure).map((enemy) => enemy.id),
  };
}

export function view(state: State, viewer: Viewer): View {
  const { setup, turn, impulse, combat } = state;
  const rows = withSymbols(
    setup.map,
    state.doors.map(({ position, open }) => [position, open ? 'd' : 'D']),
  );
  return {
    ruleset: 'dark-horizon',
    summary: `Turn ${turn} of ${setup.turns}, impulse ${impulse}`,
    board: squareBoard(rows, LEGEND),
    figures: state.figures.map((figure) => viewFigure(state, figure)),
    turn,
    impulse,
    turnkeeper: state.turnkeeper,
    lastToGo: state.lastToGo,
    activeFigure: state.activeFigure,
    doors: state.doors.map((door) => ({ ...door })),
    newlyAdjacent: state.newlyAdjacent.map((pair) => ({ ...pair })),
    turns: setup.turns,
    impulsePoints: setup.impulsePoints,
    cornersPart: setup.cornersPart,
    eyeOnSnapFire: setup.eyeOnSnapFire,
    armlessKicks: setup.armlessKicks,
    combat: combat && {
      attacker: combat.attacker,
      defender: combat.defender,
      move: figureOf(state, combat.attacker).side === viewer ? combat.move : null,
    },
    weapons: setup.weapons,
    impulseTable: setup.impulses,
    ...(setup.fog && { fog: true, sighted: [...(state.sighted ?? [])] }),
  };
}

export function restore(seen: View, guess: Random): State {
  const { combat } = seen;
  const state: State = {
    setup: {
      ...layOut(seen.board.rows),
      weapons: seen.weapons,
      impulses: seen.impulseTable,
      ...pick(seen, SETUP_FIELDS),
      capacities: Object.fromEntries(seen.figures.map(({ id, capacity }) => [id, capacity])),
      firstTurnkeeper: null,
      ...(seen.fog && { fog: true }),
    },
    result: null,
    ...copyOf(pick(seen, PLAY_FIELDS)),
    figures: seen.figures.map(({ size, vitality, summary, capacity, engagedWith, ...figure }) => ({
      ...figure,
      damage: { ...figure.damage },
    })),
    combat: null,
    ...(seen.fog && { sighted: [...(seen.sighted ?? [])] }),
  };
  if (!combat) return state;
  const move = combat.move ?? guess.pick(possibleMoves(state, figureOf(state, combat.attacker)));
  return { ...state, combat: { ...combat, move } };
}
