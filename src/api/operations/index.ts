import type { Operation } from '../operation';
import { ACCOUNTS } from './accounts';
import { CATALOGUE } from './catalogue';
import { CREATING } from './creating';
import { LISTS } from './lists';
import { OWNING } from './owning';
import { PLAYING } from './playing';
import { PROOF } from './proof';
import { READING } from './reading';
import { STREAM_CURSORS } from './streams';
import { RECORDS } from './records';
import { WEBHOOKS } from './webhooks';

/** Under the headings of the API reference. */
export const SECTIONS: Readonly<Record<string, readonly Operation[]>> = {
  Rulesets: CATALOGUE,
  'Creating games': CREATING,
  'Reading a game': READING,
  Playing: PLAYING,
  "The owner's": OWNING,
  Lists: LISTS,
  Accounts: ACCOUNTS,
  Proof: PROOF,
  Streams: STREAM_CURSORS,
  Records: RECORDS,
  Webhooks: WEBHOOKS,
};

export const OPERATIONS: readonly Operation[] = Object.values(SECTIONS).flat();
