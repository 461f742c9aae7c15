import { keptIn } from '../../../sdk';
import { endOf, trace, type End } from '../sight';
import { isOfPair, warriorsOnBoard, type Figure, type State } from '../state';
import { groundOf, type Ground } from '../terrain';
import type { Play } from '../vocabulary';

/** Sight is symmetric, and the line to a figure in hiding ends soonest when it is traced from that figure. */
export function sees(ground: Ground, viewer: End, figure: Figure): boolean {
  return figure.position !== null && trace(ground, endOf(figure), viewer).visible;
}

export function warriorsSeenBy(state: State, viewer: Figure): readonly Figure[] {
  const ground = groundOf(state);
  const isSeen = (warrior: Figure): boolean => sees(ground, endOf(viewer), warrior);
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
    const ground = groundOf(state);
    const finder = warriorsOnBoard(state).find((warrior) => sees(ground, endOf(warrior), hider));
    if (finder) {
      play.emit({ type: 'pairDiscovered', figure: hider.id, seenBy: finder.id });
      return;
    }
  }
}
