import { setImmediate as breathe } from 'node:timers/promises';
import { Random } from '../../kernel/dice';
import { decide, type Command } from '../../match/commands';
import { sha256 } from '../../match/digest';
import { Failure } from '../../match/failure';
import { gameFinished } from '../../match/judging';
import { TournamentJobs } from '../../storage/entities';
import type { Pair } from '../../tournament/contenders';
import type { Call, Parts } from '../call';
import { arranged, draftScenario, type Arrangements, type Draft, type DraftParts } from '../games/drafts';
import { insertDrafts, publishInserted, type Inserted, type StoreParts } from '../games/store-games';
import { isOvertaken } from '../log/command-handler';
import type { CachedGame } from '../log/game-cache';
import { appendOf } from '../log/projections';
import type { Edit } from './edit';
import { TOURNAMENT_LIMITS } from './limits';
import { bySlice, inSlices } from './slices';
import { entrantOf, type HostedGame, type Round, type Tournament } from './state';
import { Overtaken } from './store';

// The games of a tournament that is played on this server.

export type HostingParts = DraftParts | StoreParts | 'tournaments';

/** A request does its own job. The job falls due only in case the request fails, or its instance dies. */
const STAND_BY_MS = 5000;

export function draftTable(
  call: Call<DraftParts>,
  { scenario, clock, diceMode }: Omit<HostedGame, 'seats'>,
  diceSeed: string,
  arrangements: Arrangements,
): Draft {
  const seed = diceMode === 'SEEDED' ? sha256(diceSeed) : undefined;
  return draftScenario(call, scenario, { ...arrangements, clock: clock ?? undefined, diceMode, seed });
}

/** Has the edit create the next round's games. Gives their ids. */
export async function hostGames(
  call: Call<HostingParts>,
  edit: Edit,
  game: HostedGame,
  pairs: readonly Pair[],
  startPaused: boolean,
): Promise<string[]> {
  const { id: tournamentId, settings, rounds } = edit.before;
  const { owner, judges } = settings;
  const mib = TOURNAMENT_LIMITS.scenarioMibInRound;
  if (pairs.length * JSON.stringify(game.scenario).length > mib * 2 ** 20)
    throw new Failure('TOO_LARGE', `A round's games may hold ${mib} MiB in copies of their scenario.`);
  const round = `round-${rounds.length + 1}`;
  const drafts: Draft[] = [];
  for (const [index, pair] of pairs.entries()) {
    const entrants = pair.map((id) => entrantOf(edit.before, id));
    const draft = draftTable(call, game, `${settings.seed}/${round}/${index + 1}`, {
      seats: entrants.map(({ name, account, bot, level }, side) => ({
        seat: game.seats[side] ?? '',
        player: name,
        account,
        bot,
        level,
      })),
      tags: [tournamentId, round],
      private: settings.private,
      startPaused,
    });
    const agreed = entrants.flatMap((entrant) => (entrant.agreed && entrant.account) || []);
    drafts.push(arranged(draft, { owner, tournamentId, judges, agreed }));
    await breathe();
  }
  let inserted: Inserted[] = [];
  edit.writes.push(async (manager) => {
    inserted = (await bySlice(drafts, (slice) => insertDrafts(call.service, manager, slice))).flat();
  });
  edit.afterCommit.push(() => inSlices(inserted, (each) => publishInserted(call.service, each)));
  return drafts.map(({ registration }) => registration.id);
}

export function gamesOf({ games }: Parts<'games'>, { tables }: Round): Promise<CachedGame[]> {
  return inSlices(
    tables.flatMap(({ gameId }) => gameId ?? []),
    (id) => games.current(id),
  );
}

/** Has the edit abort games at the versions given, so that a move which gets in first overtakes it. */
export async function abortGames(
  { commands, games, logWriter }: Parts<'commands' | 'games' | 'logWriter'>,
  edit: Edit,
  doomed: readonly CachedGame[],
): Promise<void> {
  const command = { type: 'adjudicate', outcome: 'ABORT', note: 'The round is undone.' } as const;
  const aborted = await inSlices(doomed, (game) => {
    const step = decide(game.match, command, Date.now(), new Random(0));
    const append = appendOf(game.registration, game.match, step);
    return { game: { ...game, match: step.match, last: step.entry }, append };
  });
  const appends = aborted.map(({ append }) => append);
  edit.writes.push((manager) =>
    bySlice(appends, async (slice) => {
      if ((await logWriter.appendNow(slice, manager)).size < slice.length) throw new Overtaken();
    }),
  );
  edit.afterCommit.push(() =>
    inSlices(aborted, ({ game, append }) => commands.publish(games.keep(game), append)),
  );
}

export function isWaiting({ paused, startsAt }: Round): boolean {
  return paused || (startsAt !== null && Date.parse(startsAt) > Date.now());
}

/** Gives each game its command, unless the game is over, or `commandFor` finds that it needs none. */
async function commandGames(
  { commands }: Parts<'commands'>,
  orders: readonly { gameId: string; commandFor: (game: CachedGame) => Command | null }[],
): Promise<void> {
  const carryOut = ({ gameId, commandFor }: (typeof orders)[number]): Promise<unknown> =>
    commands
      .execute(gameId, (game) => {
        const command = commandFor(game);
        if (!command) throw gameFinished();
        return { command };
      })
      .catch((error: unknown) => {
        if (!isOvertaken(error)) throw error;
      });
  await inSlices(orders, carryOut);
}

/** Pauses or resumes the last round's games, as the round says. It looks again at the end, in case a judge was quicker. */
export async function alignPauses(parts: Parts<'commands' | 'tournaments'>, id: string): Promise<void> {
  for (let aligned: boolean | undefined; ;) {
    const round = (await parts.tournaments.current(id)).rounds.at(-1);
    const paused = round && isWaiting(round);
    if (!round || paused === aligned) return;
    const commandFor = ({ match }: CachedGame): Command | null =>
      match.paused === paused ? null : { type: paused ? 'pause' : 'resume' };
    const running = round.tables.flatMap(({ gameId, result }) =>
      gameId && !result ? { gameId, commandFor } : [],
    );
    await commandGames(parts, running);
    aligned = paused;
  }
}

/** Whoever has withdrawn resigns its running game. */
export function forfeitGames(parts: Parts<'commands'>, tournament: Tournament): Promise<void> {
  const { tables = [], seats = [] } = tournament.rounds.at(-1) ?? {};
  const orders = tables.flatMap(({ gameId, entrants, result }) => {
    const seat = seats[entrants.findIndex((id) => entrantOf(tournament, id).withdrawn)];
    return gameId && seat && !result ? { gameId, commandFor: (): Command => ({ type: 'resign', seat }) } : [];
  });
  return commandGames(parts, orders);
}

/** Commits a job with the edit, for work that its request goes on to do. Gives what to call once that is done. */
export function standBy(
  { database }: Parts<'database'>,
  edit: Edit,
  kind: 'PAUSE' | 'FOLLOW_UP',
): () => Promise<unknown> {
  const id = edit.schedule(kind, new Date(Date.now() + STAND_BY_MS));
  return () => database.run((manager) => manager.delete(TournamentJobs, { id }));
}
