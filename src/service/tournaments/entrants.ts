import { randomUUID } from 'node:crypto';
import { known } from '../../kernel/schema';
import { badField, Failure, failureOf, type FailureCode } from '../../match/failure';
import { playerKey } from '../../match/players';
import { accountOf, lacking, requireAccount, requireScope } from '../accounts/credentials';
import type { Call } from '../call';
import { readTicket } from '../games/queries';
import { task } from '../workers/tasks';
import {
  actsAsJudge,
  editTournament,
  judgesTable,
  ownEntrantAt,
  requireEntrant,
  requireTournamentJudge,
  requireUnfinished,
  type Addressed,
  type TournamentParts,
} from './access';
import { decideTable } from './deciding';
import type { Edit } from './edit';
import type { Entry } from './entrant-list';
import { forfeitGames, standBy } from './hosting';
import { TOURNAMENT_LIMITS } from './limits';
import { entrantNamed, entrantOf, type Entrant, type Tournament } from './state';

type Uses = TournamentParts | 'commands' | 'keys' | 'settings' | 'workers';

/** With no player, account or bot, the caller enters itself, or accepts the entry that a judge made for it. */
export async function enter(call: Call<Uses>, request: Addressed & Entry): Promise<Entrant> {
  const { player, account, bot, level } = request;
  const isSelf = !player && !bot && !level && (!account || account === accountOf(call.credential));
  const { tournament, ids } = await editTournament(call, 'enterTournament', request, (edit) => {
    if (isSelf) return enterSelf(call, edit);
    requireTournamentJudge(call, edit.before);
    return addEntrants(call, edit, [{ player, account, bot, level }], () => []);
  });
  return entrantOf(tournament, known(ids[0], 'entrant'));
}

async function enterSelf(call: Call<Uses>, edit: Edit): Promise<void> {
  const { before } = edit;
  const isJudge = actsAsJudge(call, before);
  const account = isJudge ? requireAccount(call.credential) : requireAccount(call.credential, 'PLAY');
  const invited = before.entrants.find((entrant) => entrant.account === account);
  if (invited && !invited.agreed) {
    edit.record(
      { type: 'entrantChanged', entrant: invited.id, set: { agreed: true } },
      `${invited.name} accepts.`,
    );
    edit.ids = [invited.id];
  } else if (invited || isJudge || before.settings.registration === 'OPEN') {
    await addEntrants(call, edit, [{ account }], () => []);
  } else throw new Failure('FORBIDDEN', 'Entry is by invitation: only a judge can enter you.');
}

/** All or nothing. */
export async function enterMany(
  call: Call<Uses>,
  request: Addressed & { readonly items?: readonly Entry[]; readonly csv?: string },
): Promise<{ items: Entrant[]; ignoredColumns: readonly string[] }> {
  const { items, csv } = request;
  let ignoredColumns: readonly string[] = [];
  const { tournament, ids } = await editTournament(call, 'enterMany', request, async (edit) => {
    requireTournamentJudge(call, edit.before);
    if (items && csv === undefined) return addEntrants(call, edit, items, (index) => ['items', index]);
    if (items) throw new Failure('BAD_REQUEST', 'Send either `items` or a CSV file, and not both.');
    if (csv === undefined)
      throw new Failure('BAD_REQUEST', 'The list is empty. Send `items`, or a CSV file.');
    const list = await call.service.workers.run(task('readEntrantList', csv), readTicket(call));
    ({ ignoredColumns } = list);
    return addEntrants(call, edit, list.entries, (index) => [`row ${list.rows[index]}`]);
  });
  return { items: ids.map((id) => entrantOf(tournament, id)), ignoredColumns };
}

async function addEntrants(
  call: Call<Uses>,
  edit: Edit,
  entries: readonly Entry[],
  pathOf: (index: number) => PropertyKey[],
): Promise<void> {
  const { entrants, settings } = edit.before;
  requireUnfinished(edit.before);
  const most = TOURNAMENT_LIMITS.entrants[settings.format];
  const count = entrants.length + entries.length;
  if (count > most)
    throw new Failure(
      'TOO_LARGE',
      `A ${settings.format} may have ${most} entrants, and this would make ${count}.`,
    );
  const unknown = await call.service.keys.firstUnknown(entries.flatMap(({ account }) => account ?? []));
  const names = new Map(entrants.map(({ name }) => [playerKey(name), name]));
  const accounts = new Set(entrants.map(({ account }) => account));
  const botsNumbered = new Map<string, number>();
  const botName = (bot: string): string => {
    const number = (botsNumbered.get(bot) ?? 0) + 1;
    botsNumbered.set(bot, number);
    return number === 1 ? bot : `${bot} ${number}`;
  };
  const added = entries.map(({ player, account = null, bot = null, level }, index): Entrant => {
    const refusal = (code: FailureCode, message: string): Failure =>
      failureOf(code, [{ path: pathOf(index), message }]);
    if (account && bot) throw refusal('BAD_REQUEST', 'an entrant cannot have both an account and a bot');
    if (level && bot !== 'SEARCH') throw refusal('BAD_REQUEST', 'a level is only for the bot SEARCH');
    if (account && account === unknown) throw refusal('BAD_REQUEST', `there is no account "${account}"`);
    if (account && accounts.has(account))
      throw refusal('NAME_TAKEN', `the account "${account}" is entered already`);
    let name = player ?? account;
    if (name === null && bot)
      do name = botName(bot);
      while (names.has(playerKey(name)));
    if (name === null) throw refusal('BAD_REQUEST', 'an entrant needs a player, an account or a bot');
    const twin = names.get(playerKey(name));
    if (twin !== undefined) throw refusal('NAME_TAKEN', `"${name}" is a duplicate of "${twin}"`);
    names.set(playerKey(name), name);
    accounts.add(account);
    const agreed = account !== null && account === accountOf(call.credential);
    return { id: randomUUID(), name, account, bot, level, agreed, withdrawn: false, sitsOut: [] };
  });
  edit.record({ type: 'entered', entrants: added }, `Entered: ${added.map(({ name }) => name).join(', ')}.`);
  edit.ids = added.map(({ id }) => id);
}

export interface EntrantRequest extends Addressed, Partial<Pick<Entrant, 'name' | 'sitsOut' | 'withdrawn'>> {
  readonly entrant: string;
}

/** An entrant may withdraw, and sit rounds out. The rest is for a judge. */
export async function changeEntrant(call: Call<Uses>, request: EntrantRequest): Promise<Entrant> {
  const jobs: (() => Promise<unknown>)[] = [];
  const { tournament, ids } = await editTournament(call, 'changeEntrant', request, (edit) => {
    const { before } = edit;
    const entrant = requireEntrant(before, request.entrant);
    const isOwn = entrant.account !== null && entrant.account === accountOf(call.credential);
    if (request.name !== undefined || request.withdrawn === false) requireTournamentJudge(call, before);
    else if (!actsAsJudge(call, before)) {
      if (!isOwn)
        throw lacking(call.credential, "a key that judges the tournament, or one of the entrant's account");
      requireScope(call.credential, 'PLAY');
    }
    edit.ids = [entrant.id];
    const { name = entrant.name, withdrawn = entrant.withdrawn } = request;
    const sitsOut = sittingOut(before, entrant, request.sitsOut);
    const twin = entrantNamed(before, name);
    if (twin && twin.id !== entrant.id)
      throw new Failure('NAME_TAKEN', `"${name}" is a duplicate of "${twin.name}".`);
    const said = [
      name !== entrant.name && `is renamed ${name}`,
      String(sitsOut) !== String(entrant.sitsOut) &&
        `sits out ${sitsOut.length > 0 ? `round ${sitsOut.join(', ')}` : 'no round'}`,
      withdrawn !== entrant.withdrawn && (withdrawn ? 'withdraws' : 'is back in'),
    ].filter(Boolean);
    if (said.length === 0) return;
    if (withdrawn && !entrant.withdrawn) requireUnfinished(before);
    const change = {
      type: 'entrantChanged',
      entrant: entrant.id,
      set: { name, sitsOut, withdrawn },
    } as const;
    edit.record(change, `${entrant.name} ${said.join(', and ')}.`);
    if (withdrawn && !entrant.withdrawn && forfeitTable(call, edit, entrant))
      jobs.push(standBy(call.service, edit, 'FOLLOW_UP'));
  });
  const done = jobs.at(-1);
  if (done) await forfeitGames(call.service, tournament).then(done);
  return entrantOf(tournament, known(ids[0], 'entrant'));
}

/** The rounds that are paired stay as they were. */
function sittingOut({ rounds }: Tournament, { sitsOut }: Entrant, wanted = sitsOut): number[] {
  const late = wanted.findIndex((round) => round <= rounds.length && !sitsOut.includes(round));
  if (late >= 0) throw badField('is a round that is paired already', 'sitsOut', late);
  return [...new Set([...sitsOut.filter((round) => round <= rounds.length), ...wanted])].sort(
    (a, b) => a - b,
  );
}

/** Whoever withdraws in mid-game loses it. True if that is a hosted game, which has yet to be told. */
function forfeitTable(call: Call<never>, edit: Edit, leaver: Entrant): boolean {
  const { rounds } = edit.before;
  const tables = rounds.at(-1)?.tables ?? [];
  const index = tables.findIndex(({ entrants }) => entrants.includes(leaver.id));
  const table = tables[index];
  // A game that somebody has reported was played, and waits for the other report or for a judge.
  if (!table || table.result || table.reports.length > 0) return false;
  const isOpponent = (ownEntrantAt(call, edit.before, table) ?? leaver) !== leaver;
  if (isOpponent && (table.gameId !== null || !judgesTable(call, edit.before, table)))
    throw new Failure('FORBIDDEN', 'A judge cannot withdraw its own opponent while their game is running.');
  if (table.gameId !== null) return true;
  const winner = table.entrants.find((id) => id !== leaver.id) ?? null;
  const result = { outcome: 'WIN', winner, reason: 'WITHDRAWAL', scores: null } as const;
  decideTable(edit, { round: rounds.length, table: index + 1 }, result);
  return false;
}
