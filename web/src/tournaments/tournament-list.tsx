import type { VNode } from 'preact';
import { accountName, may, useAccount } from '../account/account';
import { hasCode, once, type Tournament, type TournamentRequest } from '../api';
import { useLatest } from '../hooks/use-answer';
import { POLL_MS, useTick } from '../hooks/use-tick';
import { useRulesets } from '../lobby/use-rulesets';
import { linkTo } from '../route';
import { ClockField, clockIn } from '../seating/arrangements';
import { CheckField, SelectField, type Choice } from '../ui/fields';
import { FormButton, type Fields } from '../ui/form';
import { usePager } from '../ui/pager';
import { Problem } from '../ui/problem';
import { Section, Sheet } from '../ui/sheet';
import { counted, inWords, listed, timeInWords } from '../words';

export function formatOf({ format, games }: Tournament): string {
  return `${inWords(format)}, ${games.length > 0 ? listed([...new Set(games.map(({ scenario }) => scenario))]) : 'on real tables'}`;
}

export function Progress({
  tournament: { status, rounds, plannedRounds },
}: {
  tournament: Tournament;
}): VNode {
  if (status === 'FINISHED') return <span class="pill">Finished</span>;
  return (
    <span class="pill live">
      {status === 'OPEN' ? 'Taking entries' : `Round ${rounds.length} of ${plannedRounds}`}
    </span>
  );
}

function requestOf(field: Fields): TournamentRequest {
  const scenario = field('scenario');
  return {
    name: field('name'),
    format: field('format') === 'SWISS' ? 'SWISS' : 'ROUND_ROBIN',
    rounds: Number(field('rounds')) || undefined,
    game: scenario ? { scenario, clock: clockIn(field) } : undefined,
    judges: field('judges').split(',').map(accountName).filter(Boolean),
    registration: field('open') ? 'OPEN' : 'INVITE',
    autoAdvance: field('autoAdvance') !== '',
    private: field('private') !== '',
  };
}

function NewTournament(): VNode {
  const { key, client, askToSignIn } = useAccount();
  const scenarios = useRulesets().rulesets.flatMap((ruleset) =>
    ruleset.scenarios.flatMap(({ id, name, seats }): Choice[] =>
      seats.length === 2 ? [[id, `${ruleset.name}: ${name}`]] : [],
    ),
  );
  const create = async (field: Fields): Promise<void> => {
    try {
      const { id } = await once(requestOf(field), (request, options) =>
        client.createTournament(request, options),
      );
      location.assign(linkTo({ tournament: id }));
    } catch (error) {
      if (hasCode(error, 'UNAUTHENTICATED'))
        askToSignIn('On this server, you need an account to run a tournament.');
      throw error;
    }
  };
  return (
    <FormButton
      class="primary"
      text="New tournament"
      title="New tournament"
      verb="Create it"
      onSubmit={create}
    >
      {key === null && (
        <p>You are not signed in, so anybody who can reach this server will be able to judge it.</p>
      )}
      <label>
        Name
        <input name="name" required autofocus maxLength={200} />
      </label>
      <div class="row">
        <SelectField
          label="Format"
          name="format"
          choices={['SWISS', 'ROUND_ROBIN'].map((format) => [format, inWords(format)])}
        />
        <label>
          Rounds
          <input name="rounds" type="number" min={1} placeholder="As needed" />
        </label>
      </div>
      <SelectField
        // Or it would stay on its last choice, which is its only one until the scenarios have come.
        key={scenarios.length}
        label="Game"
        name="scenario"
        choices={[...scenarios, ['', 'On real tables: only pair and rank']]}
      />
      <ClockField />
      <label>
        Other judges
        <input name="judges" placeholder="Accounts, with commas" />
      </label>
      <CheckField name="open" isOn>
        Any account may enter itself
      </CheckField>
      <CheckField name="autoAdvance">Each round starts when the one before is over</CheckField>
      <CheckField name="private">Private: only its judges and entrants can see it</CheckField>
    </FormButton>
  );
}

export function TournamentList(): VNode {
  const { me, key, client } = useAccount();
  const { cursor, buttons } = usePager(key ?? '', 'Newer', 'Older');
  const { last: page, error } = useLatest(`${key} ${cursor} ${useTick(POLL_MS)}`, (signal) =>
    client.tournaments({ cursor, limit: 12, signal }),
  );
  return (
    <Sheet title="Tournaments">
      <h1>Tournaments</h1>
      <p class="lede">Swiss or round robin, on these boards or on real tables.</p>
      <Section title="All tournaments" tools={(key === null || may(me, 'ORGANISE')) && <NewTournament />}>
        <Problem error={error} />
        {page?.items.length === 0 && <p class="empty">There are none yet.</p>}
        <ul class="rows games">
          {page?.items.map((tournament) => (
            <li key={tournament.id}>
              <a href={linkTo({ tournament: tournament.id })}>
                <span>
                  <strong>{tournament.name}</strong>
                  <small>{timeInWords(tournament.createdAt)}</small>
                </span>
                <span>{counted(tournament.entrants.length, 'entrant')}</span>
                <span>{formatOf(tournament)}</span>
                <Progress tournament={tournament} />
              </a>
            </li>
          ))}
        </ul>
        {buttons(page?.nextCursor)}
      </Section>
    </Sheet>
  );
}
