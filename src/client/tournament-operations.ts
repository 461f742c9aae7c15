import { AccountOperations } from './account-operations';
import type { List, Page } from './answers';
import { follow, type StreamOptions } from './follow';
import type { CallOptions, Paging, WriteOptions } from './requests';
import type * as T from './tournament-types';
import { v1 } from './transport';

function pathOfRound(id: string, round: number): string {
  return v1`/tournaments/${id}/rounds/${String(round)}`;
}

/** The operations on tournaments. */
export class TournamentOperations extends AccountOperations {
  createTournament(request: T.TournamentRequest, options?: WriteOptions): Promise<T.Tournament> {
    return this.post(v1`/tournaments`, 'KEYED', request, options);
  }

  tournaments(query?: T.TournamentQuery): Promise<Page<T.Tournament>> {
    return this.get(v1`/tournaments`, query);
  }

  tournament(id: string, options?: CallOptions): Promise<T.Tournament> {
    return this.get(v1`/tournaments/${id}`, options);
  }

  /** The tournament as it is, and again whenever it has changed, until it is over or the signal fires. */
  tournamentUpdates(id: string, options: StreamOptions = {}): AsyncGenerator<T.Tournament, void, undefined> {
    return follow(this.transport, v1`/tournaments/${id}/stream`, options);
  }

  changeTournament(
    id: string,
    body: Partial<Pick<T.TournamentRequest, 'name' | 'rounds' | 'autoAdvance'>>,
    options?: CallOptions,
  ): Promise<T.Tournament> {
    const path = v1`/tournaments/${id}`;
    return this.transport.json({ method: 'PATCH', path, repeat: 'HARMLESS', body, options });
  }

  finishTournament(id: string, options?: CallOptions): Promise<T.Tournament> {
    return this.post(v1`/tournaments/${id}/finish`, 'HARMLESS', {}, options);
  }

  /** Without an entry, the caller enters itself. */
  enterTournament(id: string, entry: T.Entry = {}, options?: WriteOptions): Promise<T.Entrant> {
    return this.post(v1`/tournaments/${id}/entrants`, 'KEYED', entry, options);
  }

  /** A list, or the text of a CSV file. */
  addEntrants(
    id: string,
    list: readonly T.Entry[] | string,
    options?: WriteOptions,
  ): Promise<T.AddedEntrants> {
    const body = typeof list === 'string' ? { csv: list } : { items: list };
    return this.post(v1`/tournaments/${id}/entrants/batch`, 'KEYED', body, options);
  }

  changeEntrant(
    id: string,
    entrant: string,
    body: Partial<Pick<T.Entrant, 'name' | 'sitsOut' | 'withdrawn'>>,
    options?: CallOptions,
  ): Promise<T.Entrant> {
    const path = v1`/tournaments/${id}/entrants/${entrant}`;
    // Once it is renamed, a repeat would not find an entrant that is given by its old name.
    const repeat = body.name === undefined ? 'HARMLESS' : 'TWICE';
    return this.transport.json({ method: 'PATCH', path, repeat, body, options });
  }

  withdrawEntrant(id: string, entrant: string, options?: CallOptions): Promise<T.Entrant> {
    return this.post(v1`/tournaments/${id}/entrants/${entrant}/withdraw`, 'HARMLESS', {}, options);
  }

  startRound(id: string, request: T.RoundRequest = {}, options?: WriteOptions): Promise<T.TournamentRound> {
    return this.post(v1`/tournaments/${id}/rounds`, 'KEYED', request, options);
  }

  tournamentRound(id: string, round: number, options?: CallOptions): Promise<T.TournamentRound> {
    return this.get(pathOfRound(id, round), options);
  }

  roundTokens(id: string, round: number, options?: CallOptions): Promise<T.TournamentRound> {
    return this.post(`${pathOfRound(id, round)}/tokens`, 'HARMLESS', {}, options);
  }

  pauseRound(id: string, round: number, options?: WriteOptions): Promise<T.TournamentRound> {
    return this.post(`${pathOfRound(id, round)}/pause`, 'KEYED', {}, options);
  }

  resumeRound(id: string, round: number, options?: WriteOptions): Promise<T.TournamentRound> {
    return this.post(`${pathOfRound(id, round)}/resume`, 'KEYED', {}, options);
  }

  undoRound(id: string, round: number, options?: WriteOptions): Promise<T.Tournament> {
    return this.delete(pathOfRound(id, round), 'KEYED', options);
  }

  reportResult(
    id: string,
    round: number,
    table: number,
    report: T.ResultReport,
    options?: WriteOptions,
  ): Promise<T.TournamentTable> {
    return this.post(`${pathOfRound(id, round)}/tables/${table}/result`, 'KEYED', report, options);
  }

  tournamentStandings(id: string, options?: CallOptions): Promise<List<T.TournamentStanding>> {
    return this.get(v1`/tournaments/${id}/standings`, options);
  }

  tournamentStandingsCsv(id: string, options?: CallOptions): Promise<string> {
    return this.getCsv(v1`/tournaments/${id}/standings.csv`, options);
  }

  tournamentGamesCsv(id: string, options?: CallOptions): Promise<string> {
    return this.getCsv(v1`/tournaments/${id}/games.csv`, options);
  }

  tournamentChanges(id: string, query?: Paging): Promise<Page<T.TournamentChange>> {
    return this.get(v1`/tournaments/${id}/changes`, query);
  }

  /** `fetch` drops the byte-order mark, without which Excel would garble accents. */
  private async getCsv(path: string, options?: CallOptions): Promise<string> {
    return `\uFEFF${await this.getText(path, options)}`;
  }
}
