import type { Client, Entrant, Tournament } from '../api';

/** A tournament, as its reader stands to it. */
export interface EventProps {
  readonly tournament: Tournament;
  readonly client: Client;
  readonly isJudge: boolean;
  readonly own: Entrant | undefined;
  /** Reads it again after a change of ours. A finished one sends no news. */
  readonly refresh: () => void;
}

export function nameOfEntrant({ entrants }: Tournament, id: string | null): string {
  return entrants.find((entrant) => entrant.id === id)?.name ?? '';
}
