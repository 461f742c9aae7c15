import {
  chanceOf,
  enemiesOf,
  facingOf,
  figureAt,
  figureOf,
  isInFront,
  known,
  placeOf,
  samePlace,
  squareDistance,
  turned,
  type Odds,
  type Position,
} from '../../../sdk';
import type { Action } from '../actions';
import { isClearFrom } from '../map';
import { afterTurning, diagonalOf, forwardOf } from '../movement';
import { oddsOfShot } from '../combat/shooting';
import { type Figure, type State } from '../state';
import { COST, OFFENSES } from '../tables';
import { damageOfShot } from './firepower';
import {
  activationsUntil,
  doorsToOpen,
  entryPose,
  stepsFrom,
  stepsToGoal,
  turnOfArrival,
  type Pose,
} from './routes';

/** What things are worth, in points of damage dealt. */
const WORTH = {
  removal: 6,
  friendHit: -5,
  step: 1,
  /** For an agent that would lose a turn, or the game, by dawdling. */
  urgentStep: 3.5,
  /** The share of a shot that can be had next time, and of one that an enemy could take. */
  threat: 0.2,
  exposure: 0.1,
  facingEnemy: 0.1,
  blow: 1.3,
  /** Keeps a figure from turning to no purpose. */
  fidgeting: -0.01,
} as const;

const ENEMIES_WATCHED = 4;
/** Once one of a side holds the goal, the rest need come no nearer than this. */
const ESCORT_STEPS = 2;

/** The clear lines from a square that a figure stands on, or might. */
interface Lines {
  readonly square: Position;
  readonly targets: readonly Position[];
  /** The damage to expect if every enemy that faces it fires. */
  readonly danger: number;
}

/** What a figure makes of its position, worked out once for all its actions. */
class Outlook {
  private readonly enemies: readonly Figure[];
  private readonly lines: Lines[] = [];
  private readonly stepWorth: number;
  private readonly nearEnough: number;
  private readonly worthNow: number;

  constructor(
    private readonly state: State,
    readonly figure: Figure,
  ) {
    const { position, facing } = figure;
    const from = position ?? known(entryPose(state, figure), 'entry square').position;
    this.enemies = enemiesOf(state, figure)
      .sort((a, b) => squareDistance(from, placeOf(a)) - squareDistance(from, placeOf(b)))
      .slice(0, ENEMIES_WATCHED);
    const held = state.setup.goals.some(({ x, y }) => {
      const holder = figureAt(state, x, y);
      return holder !== figure && holder?.side === figure.side;
    });
    this.nearEnough = held ? ESCORT_STEPS : 0;
    const steps = stepsToGoal(state, figure);
    this.stepWorth =
      figure.side === 'agents' && !held && isPressed(state, figure, steps) ? WORTH.urgentStep : WORTH.step;
    this.worthNow =
      position && facing !== null ? this.worthOf({ position, facing }) : -this.stepWorth * (steps + 1);
  }

  /** What the figure gains by a move, with the snap shot that it could take at the end. */
  gainOfMove(pose: Pose): number {
    const snapShot = this.figure.hasFired ? 0 : this.bestShot(pose, 'snapFire');
    return this.worthOf(pose) - this.worthNow + snapShot;
  }

  /** What it gains by a turn, with the shot or the second turn that its other half point would buy. */
  gainOfTurn(degrees: number): number {
    const { figure } = this;
    const position = placeOf(figure);
    const pose = { position, facing: turned(facingOf(figure), degrees) };
    const spare = figure.actionPointsLeft > COST.turn;
    const shot = figure.hasFired ? 0 : this.bestShot(pose, spare ? 'fire' : 'snapFire');
    const aboutTurn = spare ? this.worthOf({ position, facing: turned(pose.facing, degrees) }) : -Infinity;
    const shotAsItIs =
      figure.hasFired || !spare ? 0 : this.bestShot({ position, facing: facingOf(figure) }, 'fire');
    return (
      Math.max(this.worthOf(pose) + (shot > shotAsItIs ? shot : 0), aboutTurn) -
      this.worthNow +
      WORTH.fidgeting
    );
  }

  gainOfDoor(square: Position): number {
    const { state, figure } = this;
    const [next] = doorsToOpen(state, { position: placeOf(figure), facing: facingOf(figure) });
    return next && samePlace(next.position, square) ? this.stepWorth : -WORTH.step;
  }

  private worthOf(pose: Pose): number {
    const { state, enemies } = this;
    let worth =
      WORTH.threat * this.bestShot(pose, 'fire') - WORTH.exposure * this.linesFrom(pose.position).danger;
    const [nearest] = enemies;
    if (nearest && isInFront(pose.position, pose.facing, placeOf(nearest))) worth += WORTH.facingEnemy;
    return worth - this.stepWorth * Math.max(this.nearEnough, stepsFrom(state, pose));
  }

  private bestShot({ position, facing }: Pose, type: 'fire' | 'snapFire'): number {
    let best = 0;
    for (const target of this.linesFrom(position).targets) {
      if (!isInFront(position, facing, target)) continue;
      best = Math.max(best, damageOfShot(this.state, this.figure, squareDistance(position, target), type));
    }
    return best;
  }

  private linesFrom(square: Position): Lines {
    for (const lines of this.lines) if (samePlace(lines.square, square)) return lines;
    const { state, figure } = this;
    const targets: Position[] = [];
    let danger = 0;
    for (const enemy of this.enemies) {
      const place = placeOf(enemy);
      if (!isClearFrom(state, figure, square, place)) continue;
      targets.push(place);
      if (isInFront(place, enemy.facing, square))
        danger += damageOfShot(state, enemy, squareDistance(place, square), 'fire');
    }
    const lines = { square, targets, danger };
    this.lines.push(lines);
    return lines;
  }
}

/** Whether it has hardly an activation to spare, if it is to stand on a C at the first turn's end that it can. */
function isPressed(state: State, figure: Figure, steps: number): boolean {
  const turn = turnOfArrival(state, figure, steps);
  return steps === 0 || (turn <= state.setup.turns && activationsUntil(state, figure, turn) - steps <= 2);
}

function worthOfShot(odds: Odds): number {
  return (
    odds.expectedDamage +
    WORTH.removal * chanceOf(odds, 'TARGET_REMOVED') +
    WORTH.friendHit * chanceOf(odds, 'FRIEND_HIT')
  );
}

function rateOne(state: State, figure: Figure, action: Action, outlook: () => Outlook): number {
  switch (action.type) {
    case 'enter': {
      const { position, facing } = known(entryPose(state, figure), 'entry square');
      // A slower figure in front would hold up a quicker one. The gain of the step may outweigh that.
      const haste = figure.actionPoints / 10;
      return haste + outlook().gainOfMove({ position, facing: afterTurning(facing, action.turn) });
    }
    case 'moveForward':
      return outlook().gainOfMove({
        position: forwardOf(figure),
        facing: afterTurning(facingOf(figure), action.turn),
      });
    case 'moveDiagonal':
      return outlook().gainOfMove({
        position: diagonalOf(figure, action.direction),
        facing: facingOf(figure),
      });
    case 'turn':
      return outlook().gainOfTurn(action.direction === 'LEFT' ? -90 : 90);
    case 'operateDoor':
      return outlook().gainOfDoor(action.door);
    case 'fire':
    case 'snapFire':
      return worthOfShot(oddsOfShot(state, figure, figureOf(state, action.target), action.type));
    // Every offense is as good as another, and so is every defense: choosing at random keeps the enemy guessing.
    case 'closeCombat':
      return OFFENSES[action.move] ? WORTH.blow : WORTH.fidgeting;
    case 'respond':
      return OFFENSES[action.move] ? WORTH.blow : action.move === 'TURN_TO_FACE' ? WORTH.blow / 2 : 0;
    case 'pass':
      return 0;
  }
}

/** What each action gains over passing, in points of damage. */
export function rate(state: State, actions: readonly Action[]): number[] {
  let latest: Outlook | undefined;
  return actions.map((action) => {
    const figure = figureOf(state, action.figure);
    return rateOne(state, figure, action, () =>
      latest?.figure === figure ? latest : (latest = new Outlook(state, figure)),
    );
  });
}
