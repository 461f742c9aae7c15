import {
  figureOf,
  hidingPlaces,
  squareDistance,
  type Audience,
  type DiceRolled,
  type Hiding,
  type Position,
  type Random,
  type Viewer,
} from '../../sdk';
import type { Event } from './events';
import { enemiesSeenBy, isSighted } from './fog';
import { isSolid, sight } from './map';
import { actsIn, awaited } from './sequence';
import { impulsesOf, type Figure, type State } from './state';
import { SIDES } from './tables';
import type { DarkHorizon } from './vocabulary';

/** Of an unseen figure nobody knows its place, whether it has entered, or whether it has had its go. */
function unseen(state: State, figure: Figure): Figure {
  const ready = actsIn(state, figure, state.impulse);
  return {
    ...figure,
    status: figure.status === 'REMOVED' ? 'REMOVED' : 'HIDDEN',
    position: null,
    facing: null,
    ready,
    actionPointsLeft: ready ? state.setup.impulsePoints : 0,
    hasFired: false,
  };
}

function conceal(state: State, viewer: Viewer): State {
  const { activeFigure, combat } = state;
  const isOwn = (id: string): boolean => figureOf(state, id).side === viewer;
  const isKnown = (id: string): boolean => isOwn(id) || (viewer !== null && isSighted(state, id));
  const going = activeFigure === null ? awaited(state).seat : figureOf(state, activeFigure).side;
  return {
    ...state,
    figures: state.figures.map((figure) => (isKnown(figure.id) ? figure : unseen(state, figure))),
    // A side is not told which of its own figures are seen.
    sighted: state.sighted?.filter((id) => isKnown(id) && !isOwn(id)),
    activeFigure: activeFigure !== null && (combat || isKnown(activeFigure)) ? activeFigure : null,
    // This says whose go it is, and no longer whether an unseen activation has ended.
    lastToGo: SIDES.find((side) => side !== going) ?? null,
    newlyAdjacent: state.newlyAdjacent.filter(({ mover, enemy }) => isKnown(mover) && isKnown(enemy)),
  };
}

function audience(state: State, event: Event | DiceRolled): Audience<Event | DiceRolled> {
  const witnessesOf = (ids: readonly string[]): { seats: string[] } => {
    const figures = ids.map((id) => figureOf(state, id));
    const seats = SIDES.filter((side) => {
      const enemies = figures.filter((figure) => figure.side !== side);
      const seen = enemies.length > 0 ? enemiesSeenBy(state, side) : [];
      return enemies.every((enemy) => seen.includes(enemy));
    });
    return { seats };
  };
  switch (event.type) {
    case 'figureMoved':
    case 'figureTurned':
    case 'figureThwarted':
    case 'turnedToFace':
    case 'activationLost':
    case 'activationEnded':
      return witnessesOf([event.figure]);
    case 'becameAdjacent':
      return witnessesOf([event.figure, event.enemy]);
    case 'doorOperated':
      return { ...witnessesOf([event.figure]), publicForm: { type: 'doorHeard', door: event.door } };
    case 'figureSighted':
    case 'figureLost':
      return { seats: [event.by] };
    case 'attackFailed': {
      const isStray = figureOf(state, event.figure).side === figureOf(state, event.target).side;
      return isStray ? witnessesOf([event.target]) : 'EVERYBODY';
    }
    case 'diceRolled': {
      // What a shot needs gives its range away.
      const { purpose, roller = '', against = '' } = event;
      return purpose === 'toHit' || purpose === 'strayToHit' ? witnessesOf([roller, against]) : 'EVERYBODY';
    }
    case 'turnBegan':
    case 'impulseBegan':
    case 'doorHeard':
    case 'doorSettled':
    case 'shotFired':
    case 'damageMarked':
    case 'figureRemoved':
    case 'combatDeclared':
    case 'combatRevealed':
      return 'EVERYBODY';
  }
}

function activationsBefore(state: State, figure: Figure): number {
  const impulses = impulsesOf(state, figure);
  return (state.turn - 1) * impulses.length + impulses.filter((impulse) => impulse < state.impulse).length;
}

/** Puts each hidden figure out of sight: next to whom it fights, or else no further from its entry than it can have come. */
function guess(state: State, random: Random): State {
  const isOpen = ({ x, y }: Position): boolean => !isSolid(state, x, y);
  const { free, unwatched } = hidingPlaces(sight, state, isOpen, ({ id }) => !isSighted(state, id));
  const { combat } = state;
  const taken = new Set<Position>();
  const figures = [...state.figures];
  figures.forEach((figure, index) => {
    if (figure.status !== 'HIDDEN') return;
    const fighters = combat ? [combat.attacker, combat.defender] : [];
    const fights = fighters.includes(figure.id);
    const foe = figures.find(({ id, position }) => fights && position && fighters.includes(id));
    const entry = fights ? null : state.setup.entries[figure.side];
    const centre = foe?.position ?? entry;
    const range = foe ? 1 : activationsBefore(state, figure) - 1;
    const among = (squares: readonly Position[]): Position[] =>
      squares.filter((square) => !taken.has(square));
    let squares = among(unwatched).filter((square) => !centre || squareDistance(centre, square) <= range);
    if (squares.length === 0 && entry) {
      figures[index] = { ...figure, status: 'RESERVE' };
      return;
    }
    if (squares.length === 0) squares = among(free);
    const position = random.pick(squares);
    taken.add(position);
    figures[index] = { ...figure, status: 'ACTIVE', position, facing: 90 * random.below(4) };
  });
  const guessed = { ...state, figures };
  const seen = SIDES.flatMap((side) => enemiesSeenBy(guessed, side).map(({ id }) => id));
  return { ...guessed, sighted: [...new Set([...(state.sighted ?? []), ...seen])] };
}

export const hiding: Hiding<DarkHorizon> = { applies: ({ fog }) => fog === true, conceal, audience, guess };
