import { keptIn } from '../../../sdk';
import { endOf, levelOf, trace, type End } from '../sight';
import { isOfPair, warriorsOnBoard, type Figure, type State } from '../state';
import { groundOf, type Ground } from '../terrain';
import type { Play } from '../vocabulary';

/** Sight is symmetric, and a blocked line ends soonest when it is traced from its lower end. */
export function sees(ground: Ground, viewer: End, figure: Figure): boolean {
  if (figure.position === null) return false;
  const seen = endOf(figure);
  const looksUp = levelOf(ground, viewer) < levelOf(ground, seen);
  return (looksUp ? trace(ground, viewer, seen) : trace(ground, seen, viewer)).visible;
}

export function warriorsSeenBy(state: State, viewer: Figure): readonly Figure[] {
  const ground = groundOf(state);
  const isSeen = (warrior: Figure): boolean => sees(ground, endOf(warrior), viewer);
  return keptIn(ground.sightings, viewer, () => warriorsOnBoard(state).filter(isSeen));
}

/** Those whom the Fuzzies ignore for now. */
export function hiddenFigures(state: State): Figure[] {
  return state.pairHidden ? state.figures.filter(isOfPair) : [];
}

export function discoverByAttack(play: Play, attacker: Figure): void {
  if (play.state.pairHidden && isOfPair(attacker))
    play.emit({ type: 'pairDiscovered', figure: attacker.id, seenBy: null });
}

export function discoverBySight(play: Play): void {
  const { state } = play;
  for (const hider of hiddenFigures(state)) {
    const [finder] = warriorsSeenBy(state, hider);
    if (finder) {
      play.emit({ type: 'pairDiscovered', figure: hider.id, seenBy: finder.id });
      return;
    }
  }
}
