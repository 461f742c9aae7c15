import {
  bodyAt,
  oncePerList,
  placeOf,
  sceneOf,
  tableSight,
  type Body,
  type Scene,
  type Sight,
  type Veil,
} from '../../sdk';
import { isShut, type Figure, type State } from './state';
import { cardsIn, heightOf, type Stance } from './tables';

export const FRONT_ARC = 180;
/** How tall a bare point is taken to be, both by a throw and by a question about sight. */
export const POINT_HEIGHT = 1;

/** The kind of blocker that gas is reported as. */
export const CLOUD = 'CLOUD';

export function bodyOf({ setup: { options } }: State, figure: Figure, stance: Stance = figure.stance): Body {
  return bodyAt(figure.id, placeOf(figure), options.baseSize, heightOf(options, stance));
}

export function openPieces(state: Pick<State, 'openings'>): string[] {
  return state.openings.filter((opening) => !isShut(opening)).map(({ piece }) => piece);
}

/** The table and its figures, if just these pieces were open. */
export function sceneWith(state: State, open: readonly string[]): Scene {
  const bodies = state.figures.filter(({ position }) => position).map((figure) => bodyOf(state, figure));
  return sceneOf(state.setup.table, bodies, open);
}

export const sceneNow = oncePerList((state: State): Scene => sceneWith(state, openPieces(state)));

export function veilsOf({ gasClouds, setup }: State): Veil[] {
  return gasClouds.map(({ position: { x, y, z = 0 } }) => {
    return { kind: CLOUD, centre: { x, y, z }, radius: setup.options.gasRadius, figure: null };
  });
}

export const sight: Sight<State> = tableSight({
  arcRule: 'rc.hit',
  blockedRule: 'rc.sight',
  arc: () => FRONT_ARC,
  postHeight: POINT_HEIGHT,
  scene: sceneNow,
  veils: veilsOf,
  range: (state, inches) => cardsIn(state.setup.options, inches),
});
