import { randomUUID } from 'node:crypto';
import { newSeed } from '../../match/committed-dice';
import { badField, Failure, within } from '../../match/failure';
import type { Setup, TimeControl } from '../../match/setup';
import { TournamentLog, Tournaments } from '../../storage/entities';
import { withoutBlocking } from '../../storage/without-blocking';
import { accountOf, requireAccount, requireScope } from '../accounts/credentials';
import type { Call } from '../call';
import { requireScenario, type DraftParts, type ScenarioSource } from '../games/drafts';
import { claimKey, claimOf, createdBefore } from '../idempotency';
import { editTournament, requireTournamentJudge, type Addressed, type TournamentParts } from './access';
import { draftTable } from './hosting';
import { TOURNAMENT_LIMITS } from './limits';
import { hasRunItsCourse } from './schedule';
import { isComplete, newTournament, type HostedGame, type Settings, type Tournament } from './state';
import { summaryOf } from './store';

type Uses = TournamentParts | DraftParts | 'keys';

export interface GameRequest extends ScenarioSource {
  readonly clock?: TimeControl;
  readonly diceMode?: Setup['diceMode'];
}

export interface TournamentRequest extends Omit<Settings, 'owner' | 'rounds' | 'games' | 'seed'> {
  readonly rounds?: number;
  readonly game?: readonly GameRequest[];
  readonly seed?: string;
}

const USUAL_GRACE_MS = 300_000;
const LEAST_GRACE_MS = 60_000;

export async function createTournament(
  call: Call<Uses>,
  request: TournamentRequest,
  key?: string,
): Promise<Tournament> {
  const { service, credential } = call;
  // Only an account can tell itself from the strangers to a private one.
  if (!call.open || request.private) requireAccount(credential);
  requireScope(credential, 'ORGANISE');
  const claim = claimOf(call, key, ['tournament', request]);
  const [earlier] = (await service.database.run((manager) => createdBefore(manager, claim))) ?? [];
  if (earlier !== undefined) return service.tournaments.current(earlier);

  const settings = await settingsOf(call, request);
  const { owner, judges, name } = settings;
  const [id, at] = [randomUUID(), new Date()];
  const tournament = newTournament(id, at.toISOString(), settings);
  const rival = await withoutBlocking(service.database, async (manager) => {
    const [made] = (await claimKey(manager, claim, [id])) ?? [];
    if (made !== undefined) return made;
    const fixed = { id, owner, judges: [...judges], private: settings.private };
    await manager.insert(Tournaments, { ...fixed, ...summaryOf(tournament) });
    const change = JSON.stringify({ type: 'created', settings });
    const text = `${name} is created.`;
    await manager.insert(TournamentLog, { tournamentId: id, version: 0, at, author: owner, text, change });
    return null;
  });
  return rival === null ? tournament : service.tournaments.current(rival);
}

async function settingsOf(call: Call<Uses>, request: TournamentRequest): Promise<Settings> {
  const { game = [], rounds = game.length > 1 ? game.length : null, seed = newSeed(), ...given } = request;
  requireRounds(given.format, game.length, rounds);
  const { win, draw, loss } = given.points;
  if (win < draw || draw < loss) throw badField('must not rise from a win to a draw to a loss', 'points');
  if (new Set(given.tieBreaks).size < given.tieBreaks.length) throw badField('has one twice', 'tieBreaks');
  const owner = accountOf(call.credential);
  const unknown = await call.service.keys.firstUnknown(given.judges);
  if (unknown) throw badField(`there is no account "${unknown}"`, 'judges', given.judges.indexOf(unknown));
  const games: HostedGame[] = [];
  for (const [index, each] of game.entries()) {
    const field = game.length > 1 ? `game[${index}]` : 'game';
    games.push(
      await hostedGameOf(call, each).catch((error: unknown) => Promise.reject(within(field, error))),
    );
  }
  const judges = [...new Set(given.judges)].filter((judge) => judge !== owner).sort();
  return { ...given, owner, judges, rounds, games, seed };
}

function requireRounds(format: Settings['format'], games: number, rounds: number | null): void {
  const most = TOURNAMENT_LIMITS.rounds[format];
  if (rounds !== null && rounds > most) throw badField(`may be ${most} at most in a ${format}`, 'rounds');
  if (games > 1 && rounds !== games) throw badField(`must be ${games}, as game lists one for each`, 'rounds');
}

/** It sets a game up once now, so that no round can be refused for its scenario or its clock. */
async function hostedGameOf(call: Call<Uses>, request: GameRequest): Promise<HostedGame> {
  const { clock, diceMode = 'SERVER' } = request;
  const graceMs = Math.max(LEAST_GRACE_MS, clock?.graceMs ?? USUAL_GRACE_MS);
  const scenario = await requireScenario(call, request);
  const game = { scenario, clock: clock ? { ...clock, graceMs } : null, diceMode };
  const { seats } = draftTable(call, game, 'trial', {}).match.setup;
  const [first, second, third] = seats;
  if (!first || !second || third) throw badField(`must have two seats, and has ${seats.length}`, 'scenario');
  return { ...game, seats: [first.seat, second.seat] };
}

export function changeTournament(
  call: Call<TournamentParts>,
  request: Addressed & { readonly name?: string; readonly rounds?: number; readonly autoAdvance?: boolean },
): Promise<{ tournament: Tournament }> {
  return editTournament(call, 'changeTournament', request, (edit) => {
    const { before } = edit;
    requireTournamentJudge(call, before);
    const { settings } = before;
    const { name = settings.name, rounds = settings.rounds, autoAdvance = settings.autoAdvance } = request;
    requireRounds(settings.format, settings.games.length, rounds);
    if (rounds !== null && rounds < before.rounds.length)
      throw badField(`must be at least the ${before.rounds.length} that have been paired`, 'rounds');
    const said = [
      name !== settings.name && `It is renamed ${name}.`,
      rounds !== settings.rounds && `It is to have ${rounds} rounds.`,
      autoAdvance !== settings.autoAdvance && `autoAdvance is turned ${autoAdvance ? 'on' : 'off'}.`,
    ].filter(Boolean);
    if (said.length === 0) return;
    edit.record({ type: 'settingsChanged', set: { name, rounds, autoAdvance } }, said.join(' '));
    if (before.finished && rounds !== settings.rounds && !hasRunItsCourse(edit.tournament))
      edit.record({ type: 'reopened' }, 'The tournament goes on.');
  });
}

export function finishTournament(
  call: Call<TournamentParts>,
  request: Addressed,
): Promise<{ tournament: Tournament }> {
  return editTournament(call, 'finishTournament', request, (edit) => {
    const { finished, rounds } = edit.before;
    requireTournamentJudge(call, edit.before);
    if (!isComplete(rounds.at(-1)))
      throw new Failure('ROUND_UNFINISHED', `Round ${rounds.length} needs all its results first.`);
    if (!finished) edit.record({ type: 'finished' }, 'The tournament is ended.');
  });
}
