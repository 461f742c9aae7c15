import {
  FIGURE_FIELDS,
  figureOf,
  named,
  positionSchema,
  squareBoard,
  squareBoardSchema,
  STATE_FIELDS,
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
import { capacityOf, isArmless, isImmobile, type Figure, type State } from './state';
import { modSchema, moveSchema, SIDES, weaponName } from './tables';

const damageSchema = named(
  'DarkHorizonDamage',
  'Points for each hit location, and Overall.',
  z.object({
    head: z.int().describe('The head.'),
    leftArm: z.int().describe('The left arm.'),
    rightArm: z.int().describe('The right arm.'),
    torso: z.int().describe('The torso.'),
    leftLeg: z.int().describe('The left leg.'),
    rightLeg: z.int().describe('The right leg.'),
    overall: z.int().describe('Overall.'),
  }),
);

const figureSchema = named(
  'DarkHorizonFigure',
  'An agent or a guard.',
  z.object({
    ...FIGURE_FIELDS,
    side: z.enum(SIDES).describe('Its seat.'),
    actionPoints: z.int().describe('Its action points in a turn.'),
    weapon: z.string().describe("The id of one of the state's `weapons`."),
    mods: z.array(modSchema).describe('Its cybermods.'),
    damage: damageSchema.describe('The damage marked.'),
    capacity: damageSchema.describe('The damage that it can take.'),
    ready: z
      .boolean()
      .describe(
        'Whether it still has its activation in this impulse, or is in it. Of a hidden figure, whether it may.',
      ),
    actionPointsLeft: z.number().describe('In this impulse. 0 unless it is ready or active.'),
    hasFired: z.boolean().describe('Whether it has shot in this impulse.'),
    engagedWith: z.array(z.string()).describe('The enemies that it is engaged with.'),
  }),
  'Figure',
);

const doorSchema = z.object({
  position: positionSchema,
  open: z.boolean().describe('Whether it is open.'),
  moving: z.boolean().describe('Whether it will open or close when the impulse ends.'),
});

const weaponSchema = z.object({
  id: z.string().describe('Its id.'),
  toHit: z.int().describe('The to-hit factor.'),
  hits: z.string().describe('Hits for each shot: a number, or dice.'),
  damage: z.int().describe('For each hit.'),
  range: z.int().describe('In squares.'),
});

const pairSchema = z.object({
  mover: z.string().describe('The figure that moved.'),
  enemy: z.string().describe('The enemy that it came up to.'),
});

const combatSchema = z.object({
  attacker: z.string().describe('The attacker.'),
  defender: z.string().describe('The defender.'),
  move: moveSchema.nullable().describe("The attacker's move. Null to all but its own seat."),
});

const impulseRowSchema = z.object({
  actionPoints: z.int().describe('A number of action points.'),
  impulses: z.array(z.int()).describe('The impulses in which it acts.'),
});

export const viewSchema = named(
  'DarkHorizonState',
  'A game of Dark Horizon.',
  z.object({
    ...STATE_FIELDS,
    board: squareBoardSchema,
    figures: z.array(figureSchema).describe('Every figure.'),
    turn: z.int().describe('The turn, from 1.'),
    turns: z.int().describe('The last turn.'),
    impulse: z.int().describe('The impulse, from 1 to 15.'),
    turnkeeper: z.enum(SIDES).describe('The side that goes first in each impulse of this turn.'),
    lastToGo: z.enum(SIDES).nullable().describe('The side that had the last go in this impulse.'),
    activeFigure: z.string().nullable().describe('The figure in the middle of its activation.'),
    doors: z.array(named('DarkHorizonDoor', 'A door.', doorSchema)).describe('Every door.'),
    newlyAdjacent: z
      .array(named('DarkHorizonPair', 'Two enemies that a move brought together.', pairSchema))
      .describe('The pairs that met in this impulse.'),
    combat: named(
      'DarkHorizonCombat',
      "A close combat that waits for the defender's answer.",
      combatSchema,
    ).nullable(),
    weapons: z
      .array(named('DarkHorizonWeapon', 'A weapon profile.', weaponSchema))
      .describe('The weapon profiles.'),
    impulseTable: z
      .array(named('DarkHorizonImpulseRow', 'When some figures act.', impulseRowSchema))
      .describe('Who acts in which impulse.'),
    impulsePoints: z
      .int()
      .default(1)
      .describe('The action points that a figure gets in each of its impulses.'),
    cornersPart: z
      .boolean()
      .default(true)
      .describe('Whether two solid squares that meet at a corner part the figures on either side of it.'),
    eyeOnSnapFire: z.boolean().describe('Whether a targeting eye helps snap shots.'),
    armlessKicks: z.boolean().describe('Whether a figure without arms may kick.'),
    fog: z.boolean().optional().describe('True in a game with fog.'),
    sighted: z
      .array(z.string())
      .optional()
      .describe("In fog, the enemies in sight. Once all is revealed, each side's."),
  }),
  'State',
);
export type View = Frozen<z.infer<typeof viewSchema>>;

function viewFigure(state: State, figure: Figure): View['figures'][number] {
  const { id, side, name, status, position, facing, actionPoints, weapon, mods, damage } = figure;
  const capacity = capacityOf(state, figure);
  const wounds = `${isImmobile(state, figure) ? ', immobile' : ''}${isArmless(state, figure) ? ', no arms' : ''}`;
  return {
    id,
    side,
    name,
    status,
    position,
    facing,
    size: 1,
    vitality: status === 'REMOVED' ? 0 : 1 - damage.overall / capacity.overall,
    summary: `${weaponName(weapon)}, ${actionPoints} AP, ${damage.overall}/${capacity.overall} damage${wounds}`,
    actionPoints,
    weapon,
    mods,
    damage: { ...damage },
    capacity,
    ready: figure.ready,
    actionPointsLeft: figure.actionPointsLeft,
    hasFired: figure.hasFired,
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
    turns: setup.turns,
    impulse,
    turnkeeper: state.turnkeeper,
    lastToGo: state.lastToGo,
    activeFigure: state.activeFigure,
    doors: state.doors.map(({ position, open, moving }) => ({ position, open, moving })),
    newlyAdjacent: state.newlyAdjacent.map(({ mover, enemy }) => ({ mover, enemy })),
    combat: combat && {
      attacker: combat.attacker,
      defender: combat.defender,
      move: figureOf(state, combat.attacker).side === viewer ? combat.move : null,
    },
    weapons: setup.weapons,
    impulseTable: setup.impulses,
    impulsePoints: setup.impulsePoints,
    cornersPart: setup.cornersPart,
    eyeOnSnapFire: setup.eyeOnSnapFire,
    armlessKicks: setup.armlessKicks,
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
      impulsePoints: seen.impulsePoints,
      capacities: Object.fromEntries(seen.figures.map(({ id, capacity }) => [id, capacity])),
      cornersPart: seen.cornersPart,
      turns: seen.turns,
      firstTurnkeeper: null,
      eyeOnSnapFire: seen.eyeOnSnapFire,
      armlessKicks: seen.armlessKicks,
      ...(seen.fog && { fog: true }),
    },
    result: null,
    turn: seen.turn,
    impulse: seen.impulse,
    turnkeeper: seen.turnkeeper,
    lastToGo: seen.lastToGo,
    activeFigure: seen.activeFigure,
    doors: seen.doors.map((door) => ({ ...door })),
    figures: seen.figures.map(({ size, vitality, summary, capacity, engagedWith, ...figure }) => ({
      ...figure,
      damage: { ...figure.damage },
    })),
    newlyAdjacent: [...seen.newlyAdjacent],
    combat: null,
    ...(seen.fog && { sighted: [...(seen.sighted ?? [])] }),
  };
  if (!combat) return state;
  const move = combat.move ?? guess.pick(possibleMoves(state, figureOf(state, combat.attacker)));
  return { ...state, combat: { ...combat, move } };
}
