import type { Random } from '../kernel/dice';
import type { Position } from '../kernel/schema';
import { figureOf, type Figure } from '../kernel/state';
import type { Viewer } from '../kernel/view';
import { sidesOf } from '../kit/figures';
import { hidingPlaces } from '../kit/hiding-places';
import type { CellBoard, OnMap } from './boards';

/** Most of a `hiding` in which each seat is a side, and sees only the enemies that one of its figures sees. */
export interface Fog {
  /** The state with every unseen enemy on the board made `HIDDEN`. Its other fields still show. */
  readonly conceal: <S extends OnMap>(state: S, viewer: Viewer) => S;
  /** The state with each `HIDDEN` figure put somewhere that it could be. */
  readonly guess: <S extends OnMap>(concealed: S, random: Random) => S;
}

function isSeenBy(board: CellBoard, state: OnMap, side: Viewer, figure: Figure): boolean {
  return (
    figure.side === side || state.figures.some((own) => own.side === side && board.sees(state, own, figure))
  );
}

/** A figure's own seat, and those that see it: the audience of an event that says where it is. */
export function seatsSeeing(board: CellBoard, state: OnMap, figure: string): string[] {
  return sidesOf(state).filter((side) => isSeenBy(board, state, side, figureOf(state, figure)));
}

export function fogOn(board: CellBoard): Fog {
  /** The free cells that are out of sight, or any free cell where there is none. */
  function placesIn(state: OnMap): Position[] {
    // The viewer is one of the sides that have nothing hidden.
    const hidden = state.figures.filter(({ status }) => status === 'HIDDEN');
    const watches = ({ side }: Figure): boolean => hidden.every((figure) => figure.side !== side);
    const { free, unwatched } = hidingPlaces(
      board.sight,
      state,
      (cell) => board.isFree(state, cell),
      watches,
    );
    return unwatched.length >= hidden.length ? unwatched : free;
  }

  return {
    conceal: (state, viewer) => ({
      ...state,
      figures: state.figures.map((figure) =>
        figure.position && !isSeenBy(board, state, viewer, figure)
          ? { ...figure, status: 'HIDDEN', position: null, facing: null }
          : figure,
      ),
    }),
    guess(state, random) {
      const places = placesIn(state);
      const figures = state.figures.map((figure) => {
        if (figure.status !== 'HIDDEN') return figure;
        const [position] = places.splice(random.below(places.length), 1);
        return { ...figure, status: 'ACTIVE', position, facing: 0 };
      });
      return { ...state, figures };
    },
  };
}
