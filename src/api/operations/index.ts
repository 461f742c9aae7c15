import type { Operation } from '../operation';
import { ACCOUNTS } from './accounts';
import { CATALOGUE } from './catalogue';
import { CHALLENGES } from './challenges';
import { CREATING } from './creating';
import { LISTS } from './lists';
import { OFFERS } from './offers';
import { OWNING } from './owning';
import { PLAYING } from './playing';
import { PROOF } from './proof';
import { RATINGS } from './ratings';
import { READING } from './reading';
import { SAVED_SCENARIOS } from './saved-scenarios';
import { STREAM_CURSORS } from './streams';
import { RECORDS } from './records';
import { TOURNAMENT_ROUNDS } from './tournament-rounds';
import { TOURNAMENTS } from './tournaments';
import { WEBHOOKS } from './webhooks';

/** Under the headings of the API reference. */
export const SECTIONS: Readonly<Record<string, readonly Operation[]>> = {
  Rulesets: CATALOGUE,
  'Creating games': CREATING,
  'Reading a game': READING,
  Playing: PLAYING,
  Offers: OFFERS,
  "The owner's": OWNING,
  Lists: LISTS,
  Accounts: ACCOUNTS,
  'Challenges and ratings': [...CHALLENGES, ...RATINGS],
  'Saved scenarios': SAVED_SCENARIOS,
  Tournaments: [...TOURNAMENTS, ...TOURNAMENT_ROUNDS],
  Proof: PROOF,
  Streams: STREAM_CURSORS,
  Records: RECORDS,
  Webhooks: WEBHOOKS,
};

export const OPERATIONS: readonly Operation[] = Object.values(SECTIONS).flat();
