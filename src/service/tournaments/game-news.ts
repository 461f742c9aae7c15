import { In, IsNull, Not } from 'typeorm';
import { known } from '../../kernel/schema';
import type { Result } from '../../kernel/state';
import type { Command } from '../../match/commands';
import type { Database } from '../../storage/database';
import { TournamentJobs } from '../../storage/entities';
import type { Pair } from '../../tournament/contenders';
import type { TableResult } from '../../tournament/standings';
import type { GameCache } from '../log/game-cache';
import { decideTable } from './deciding';
import { BY_THE_SERVER, type Edit } from './edit';
import { rulingOf, type Ruling } from './rulings';
import { inSlices } from './slices';
import { entrantOf, type Tournament } from './state';

/** Moves its games' results, corrections and judges' commands into the tournament's log. False if there are none. */
export async function takeInNews(
  { database, games }: { database: Database; games: GameCache },
  edit: Edit,
): Promise<boolean> {
  const where = { tournamentId: edit.before.id, gameId: Not(IsNull()) };
  const news = await database.run((manager) =>
    manager.find(TournamentJobs, { where, order: { gameVersion: 'ASC' } }),
  );
  if (news.length === 0) return false;
  edit.writes.push((manager) => manager.delete(TournamentJobs, { id: In(news.map(({ id }) => id)) }));

  const places = new Map(
    edit.before.rounds.flatMap(({ tables, seats }, round) =>
      tables.map(({ gameId, entrants }, table) => [
        gameId,
        { address: { round: round + 1, table: table + 1 }, entrants, seats },
      ]),
    ),
  );
  // An adjudication is both a ruling and a result, and makes one change.
  const entries = new Map<string, { gameId: string; version: number; ruling?: Ruling; isResult?: true }>();
  for (const { gameId, gameVersion: version, ruling } of news) {
    // The games of a round that was undone have no place.
    if (gameId === null || version === null || !places.has(gameId)) continue;
    const key = `${gameId}@${version}`;
    const part = ruling === null ? { isResult: true as const } : { ruling: rulingOf(ruling) };
    entries.set(key, { gameId, version, ...entries.get(key), ...part });
  }
  const read = await inSlices([...entries.values()], async (entry) => {
    const { gameId, version, isResult } = entry;
    const match = isResult && (await games.matchAt(await games.atLeast(gameId, version), version));
    return { ...entry, result: match?.state.result };
  });
  await inSlices(read, ({ gameId, ruling, result }) => {
    const place = known(places.get(gameId), 'such table');
    const { address } = place;
    if (result !== undefined) {
      const note = ruling?.command.type === 'adjudicate' ? ruling.command.note : undefined;
      const decided = result && tableResultOf(edit.tournament, place, result, ruling);
      decideTable(edit, address, decided, { note, signature: ruling ?? BY_THE_SERVER });
    } else if (ruling) {
      const text = `Round ${address.round}, table ${address.table}: ${wordsFor(ruling.command)}.`;
      edit.record({ type: 'gameRuled', ...address }, text, ruling);
    }
  });
  return true;
}

function tableResultOf(
  tournament: Tournament,
  { entrants, seats }: { entrants: Pair; seats: Pair },
  { outcome, winners, reason, scores }: Result,
  ruling: Ruling | undefined,
): TableResult {
  const won = entrants.filter((_, index) => winners.includes(seats[index] ?? ''));
  const isNoShow = ruling?.noShow === true || reason === 'NO_SHOW';
  const isScoredByJudge = ruling?.command.type === 'adjudicate' && ruling.command.scores !== undefined;
  // Where a game counts what is left on the board, whoever stayed away would have a full score.
  const scoreOf = (seat: string): number =>
    isNoShow && !isScoredByJudge && !winners.includes(seat)
      ? 0
      : (scores.find((score) => score.seat === seat)?.value ?? 0);
  const hasLeft = (id: string): boolean => !won.includes(id) && entrantOf(tournament, id).withdrawn;
  const isForfeit = reason === 'RESIGNATION' && entrants.some(hasLeft);
  return {
    // Two who win together have done equally well.
    outcome: won.length === 2 ? 'DRAW' : outcome,
    winner: (won.length === 1 ? won[0] : null) ?? null,
    reason: isNoShow ? 'NO_SHOW' : isForfeit ? 'WITHDRAWAL' : reason,
    scores: [scoreOf(seats[0]), scoreOf(seats[1])],
  };
}

function wordsFor(command: Command): string {
  if (command.type === 'pause') return 'the game is paused';
  if (command.type === 'resume') return 'the game goes on';
  if (command.type === 'rewind') return `the game goes back to version ${command.toVersion}`;
  if (command.type === 'addTime') return `the ${command.seat} seat gets ${command.ms / 1000} s more`;
  if (command.type === 'replaceSeatToken') return `the ${command.seat} seat has a new token`;
  return `the game is given the command ${JSON.stringify(command)}`;
}
