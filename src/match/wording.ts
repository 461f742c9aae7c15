import { describeResult } from '../kernel/events';
import type { Referee } from '../kernel/referee';
import type { Ruleset } from '../kernel/ruleset';
import { seatsIn } from '../kernel/seats';
import type { PublishedResult, Result, State } from '../kernel/state';
import type { FigureView, StateView, Viewer } from '../kernel/view';
import { listed } from '../kernel/words';
import { isBuiltIn } from '../rulesets/registry';

// Words for people are added as a game is published. No log holds them, and no playout pays for them.

/** A viewer's view, with each figure's `details`. */
export function detailedView(referee: Referee, state: State, viewer: Viewer): StateView {
  const view = referee.view(state, viewer);
  const known = referee.knownTo(state, viewer);
  // A plug-in's view may hold figures that it keeps, or shows to others too. A built-in game makes them anew.
  const areOurs = isBuiltIn(referee.ruleset.id);
  const figures = view.figures.map((shown, index) => {
    const same = known.figures[index];
    const figure = same?.id === shown.id ? same : known.figures.find(({ id }) => id === shown.id);
    const own: { -readonly [K in keyof FigureView]: FigureView[K] } = areOurs ? shown : shallowCopyOf(shown);
    own.details = figure ? referee.ruleset.details(known, figure, viewer) : [];
    return own;
  });
  return { ...view, figures };
}

/** In V8 a spread would give each figure a shape of its own, and `Object.assign` makes a large one a slow hash table. */
function shallowCopyOf({ ...copy }: FigureView): FigureView {
  return copy;
}

export function publishResult(ruleset: Ruleset, state: State): PublishedResult | null {
  return state.result && withWords(ruleset, state, state.result);
}

/** `state` is that of the finished game, whose result an adjudication may since have replaced. */
export function withWords(ruleset: Ruleset, state: State, result: Result): PublishedResult {
  const scores = result.scores.map((score) => {
    const isAwarded = result.reason === 'ADJUDICATION' && score.value !== ruleset.score(state, score.seat);
    return { ...score, label: isAwarded ? 'Awarded by adjudication' : ruleset.scoreLabel(state, score.seat) };
  });
  return { ...result, scores, text: whyItEnded(ruleset, state, result) };
}

function whyItEnded(ruleset: Ruleset, state: State, result: Result): string {
  const losers = seatsIn(ruleset, state).filter((seat) => !result.winners.includes(seat));
  const they = `The ${listed(losers)} ${losers.length > 1 ? 'seats' : 'seat'}`;
  switch (result.reason) {
    case 'RESIGNATION':
      return `${they} resigned.`;
    case 'TIMEOUT':
      return `${they} ran out of time.`;
    case 'NO_SHOW':
      return `${they} did not turn up.`;
    case 'AGREEMENT':
      return `The players agreed to ${result.outcome === 'DRAW' ? 'a draw' : 'abort the game'}.`;
    case 'ADJUDICATION':
      return `The game was ${result.outcome === 'ABORT' ? 'aborted' : 'decided'} by adjudication.`;
    default:
      return ruleset.resultText?.(state, result) ?? describeResult(result);
  }
}
