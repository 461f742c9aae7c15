import { may } from '../account/account';
import type { Entrant, Me, Tournament } from '../api';

// Which controls to show. The server decides who may use them.

/** One without an owner was made on an open server, and is judged by whoever comes without a key. */
export function judges(me: Me | null, key: string | null, { owner, judges: others }: Tournament): boolean {
  if (key === null) return owner === null;
  if (me === null) return false;
  return others.includes(me.name)
    ? may(me, 'PLAY') || may(me, 'ORGANISE')
    : me.name === owner && may(me, 'ORGANISE');
}

export function ownEntrant(me: Me | null, { entrants }: Tournament): Entrant | undefined {
  return entrants.find(({ account }) => account === me?.name);
}
