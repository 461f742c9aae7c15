import { cloneState, type State } from '../kernel/state';
import type { Happening, MatchEvent, Resolution } from './entry';
import { badField, Failure } from './failure';
import type { Match } from './match';
import { stateFormatOf } from './opening';

/** Each rewind stores a whole state. */
export const MOST_REWINDS = 200;

/** As much of an earlier version as a rewind to it needs. A match holds no past, so whoever has the log supplies this. */
export interface Earlier {
  readonly version: number;
  readonly state: State;
  readonly hasSecret: boolean;
}

export function asEarlier({ referee, version, state, secretSince, leftOpen, decisionSince }: Match): Earlier {
  // Where seats decide at once and unseen, one has then chosen while another has yet to.
  const isPartlyChosen = referee.isHiding(state) && leftOpen.some(({ since }) => since < decisionSince);
  return { version, state, hasSecret: secretSince !== null || isPartlyChosen };
}

export function requireRestorable(match: Match, earlier: Earlier | undefined): asserts earlier is Earlier {
  if (!earlier)
    throw badField(`must be a version before ${match.version}, where the game is now`, 'toVersion');
  if (earlier.hasSecret) {
    throw new Failure(
      'SECRET_PENDING',
      `A choice was still secret at version ${earlier.version}. Use a version before or after it.`,
    );
  }
  if (match.line.rewinds >= MOST_REWINDS)
    throw new Failure('QUOTA_EXCEEDED', `A game can go back ${MOST_REWINDS} times. Fork it instead.`);
}

/** The entry holds the restored state, so that folding a log never has to look back. */
export function rewind(
  match: Match,
  earlier: Earlier | undefined,
  note: string,
  cause: Pick<Happening, 'by' | 'seat' | 'events'>,
): Resolution {
  requireRestorable(match, earlier);
  const state = cloneState({ ...earlier.state, setup: match.state.setup });
  const rewound: MatchEvent = { type: 'gameRewound', toVersion: earlier.version, note };
  const opening = { format: stateFormatOf(match.referee.ruleset), state };
  return { happening: { ...cause, action: null, events: [...cause.events, rewound], opening }, state };
}
