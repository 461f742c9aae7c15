import { cellMap } from '../boards/cells';
import type { Random } from '../kernel/dice';
import type { Position } from '../kernel/schema';
import { hasBit } from '../kernel/sight';
import { figureOf, type Figure } from '../kernel/state';
import type { Viewer } from '../kernel/view';
import { sidesOf } from '../kit/figures';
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
  function hidingPlaces(state: OnMap): Position[] {
    const { width, height } = cellMap(state.setup.map);
    // The viewer is one of the sides that have nothing hidden.
    const hiding = new Set(state.figures.flatMap(({ side, status }) => (status === 'HIDDEN' ? side : [])));
    const seen = state.figures.flatMap((figure) => {
      const { side, position } = figure;
      return position && !hiding.has(side)
        ? [board.sight.cells(state, { figure, position, facing: null })]
        : [];
    });
    const free = Array.from({ length: width * height }, (_, index) => ({
      x: index % width,
      y: Math.floor(index / width),
    })).filter((cell) => board.isFree(state, cell));
    const unseen = free.filter(({ x, y }) => !seen.some((bits) => hasBit(bits, y * width + x)));
    return unseen.length >= state.figures.filter(({ status }) => status === 'HIDDEN').length ? unseen : free;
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
      const places = hidingPlaces(state);
      const figures = state.figures.map((figure) => {
        if (figure.status !== 'HIDDEN') return figure;
        const [position] = places.splice(random.below(places.length), 1);
        return { ...figure, status: 'ACTIVE', position, facing: 0 };
      });
      return { ...state, figures };
    },
  };
}
