import {
  describeFault,
  faultOfStanding,
  hundredths,
  idSchema,
  namerOf,
  prismsOf,
  refuse,
  touches,
  withId,
  type Hint,
  type Prism,
} from '../../../sdk';
import { bodyOf, openPieces, sceneWith } from '../map';
import type { Figure, State } from '../state';
import { ACTION_COST, inWords, type OpeningState } from '../tables';
import { checkAfford, figureAction, type Play, type Refusal } from '../vocabulary';

/** What a door or a window must be before it can be made so. */
const BEFORE = {
  OPEN: ['CLOSED'],
  CLOSED: ['OPEN'],
  BROKEN: ['CLOSED', 'LOCKED'],
} as const satisfies Record<string, readonly OpeningState[]>;
type Change = keyof typeof BEFORE;

function prismOfPiece(state: State, piece: string): Prism {
  return withId(prismsOf(state.setup.table), piece);
}

export function piecesInContact(state: State, figure: Figure): string[] {
  const body = bodyOf(state, figure);
  return state.openings
    .map(({ piece }) => piece)
    .filter((piece) => touches(body, prismOfPiece(state, piece)));
}

export function checkChange(state: State, figure: Figure, piece: string, change: Change): Refusal | null {
  const opening = state.openings.find((each) => each.piece === piece);
  if (!opening) return refuse('rc.openings', () => `There is no door or window "${piece}".`);
  const prism = prismOfPiece(state, piece);
  if (!touches(bodyOf(state, figure), prism))
    return refuse('rc.openings', () => `${figure.name} is not in contact with "${prism.name}".`);
  if (!BEFORE[change].some((before) => before === opening.state))
    return refuse('rc.openings', () => `"${prism.name}" is ${inWords(opening.state)}.`);
  const others = openPieces(state).filter((id) => id !== piece);
  const after = sceneWith(state, change === 'CLOSED' ? others : [...others, piece]);
  for (const body of after.bodies) {
    const fault = faultOfStanding(after, body);
    if (!fault) continue;
    const name = namerOf(state);
    return refuse(
      'rc.openings',
      () => `${name(body.id)} could not stay where it is. ${describeFault(fault, name)}`,
    );
  }
  return null;
}

export function emitChange(play: Play, figure: Figure, piece: string, change: Change): void {
  play.emit({ type: 'openingChanged', figure: figure.id, piece, openingState: change, cost: ACTION_COST });
}

export function hintOfChange(state: State, verb: string, piece: string): Hint {
  const { name, centre } = prismOfPiece(state, piece);
  return {
    cost: ACTION_COST,
    text: `${verb} "${name}"`,
    position: { x: hundredths(centre.x), y: hundredths(centre.y) },
  };
}

const PIECE_FIELDS = { piece: idSchema.describe('A door or a window in contact.') };

function openingAction<const Type extends string>(type: Type, verb: string, change: Change) {
  return figureAction({
    type,
    description: `${verb}s a door or a window. 1 AP.`,
    fields: PIECE_FIELDS,
    able: (state, figure) => checkAfford(state, figure),
    check: (state, figure, { piece }) => checkChange(state, figure, piece, change),
    options: (state, figure) =>
      piecesInContact(state, figure).map((piece) => ({ type, figure: figure.id, piece })),
    resolve: (play, figure, { piece }) => emitChange(play, figure, piece, change),
    hint: (state, _, { piece }) => hintOfChange(state, verb, piece),
  });
}

export const open = openingAction('open', 'Open', 'OPEN');
export const close = openingAction('close', 'Close', 'CLOSED');
