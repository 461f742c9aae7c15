import { facingOf, findFigure, hasBit, placeOf, refuse, type FigureActionRule } from '../../sdk';
import { sight } from './map';
import { opponentOf, type Figure, type State } from './state';
import { SIDES, type Side } from './tables';
import type { DarkHorizon, Play, Refusal } from './vocabulary';

/** The enemies that one of a side's figures sees. */
export function enemiesSeenBy(state: State, side: Side): Figure[] {
  const onBoard = state.figures.filter(({ position }) => position);
  const fields = onBoard
    .filter((figure) => figure.side === side)
    .map((figure) => sight.cells(state, { position: placeOf(figure), facing: figure.facing, figure }));
  return onBoard.filter((enemy) => {
    const { x, y } = placeOf(enemy);
    return enemy.side !== side && fields.some((field) => hasBit(field, y * state.setup.map.width + x));
  });
}

export function isSighted({ sighted }: State, id: string): boolean {
  return sighted?.includes(id) ?? false;
}

/** Tells each side which enemies have come into its sight, and which have left it. */
export function lookRound(play: Play): void {
  const { state } = play;
  if (!state.setup.fog) return;
  const seen = new Set(SIDES.flatMap((side) => enemiesSeenBy(state, side)));
  for (const figure of state.figures) {
    const { id, side } = figure;
    if (seen.has(figure) === isSighted(state, id)) continue;
    const by = opponentOf(side);
    play.emit(
      seen.has(figure)
        ? { type: 'figureSighted', figure: id, by, position: placeOf(figure), facing: facingOf(figure) }
        : { type: 'figureLost', figure: id, by },
    );
  }
}

export function checkSeen(state: State, id: string): Refusal | null {
  const figure = state.setup.fog ? findFigure(state, id) : undefined;
  return figure?.status === 'HIDDEN' ? refuse('dh.fog.sight', () => `${figure.name} is not in sight.`) : null;
}

/** In fog an action is legal by what its side knows, so a hidden figure may yet be in its way. */
export function unlessThwarted<A extends { readonly type: string }>(
  rule: FigureActionRule<DarkHorizon, A>,
  cost: number,
): FigureActionRule<DarkHorizon, A> {
  const shot = rule.type === 'fire' || rule.type === 'snapFire';
  return {
    ...rule,
    resolve(play, figure, action) {
      const { state } = play;
      if (state.setup.fog && (rule.able?.(state, figure) ?? rule.check?.(state, figure, action)))
        play.emit({ type: 'figureThwarted', figure: figure.id, shot, cost });
      else rule.resolve(play, figure, action);
    },
  };
}
