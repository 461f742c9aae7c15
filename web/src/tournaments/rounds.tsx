import type { VNode } from 'preact';
import { once, type TournamentRound } from '../api';
import { useAnswer } from '../hooks/use-answer';
import { useScoped } from '../hooks/use-scoped';
import { linkTo } from '../route';
import { Dialog } from '../ui/dialog';
import { CopyField, Facts, Segments } from '../ui/fields';
import { CommandButton, Form, FormButton, Opener } from '../ui/form';
import { Problem } from '../ui/problem';
import { Section } from '../ui/sheet';
import { counted, listed, timeInWords } from '../words';
import { nameOfEntrant, type EventProps } from './event';
import { TableCard } from './table-card';

/** Each live board is read again at every move of its game. */
const MOST_BOARDS = 12;

function Pairings({ tournament, client, refresh, onClose }: EventProps & { onClose: () => void }): VNode {
  const { id, version, rounds } = tournament;
  const { value: round, error } = useAnswer(String(version), (signal) =>
    client.startRound(id, { preview: true }, { signal }),
  );
  // The same seed and results give the same pairings, so the round that starts is the one that is shown.
  const start = async (): Promise<void> => {
    await once({ id, round: rounds.length + 1 }, (_, options) => client.startRound(id, {}, options));
    refresh();
    onClose();
  };
  return (
    <Dialog title={`Round ${rounds.length + 1}`} onClose={onClose}>
      <Problem error={error} />
      {round && (
        <Form verb="Start the round" onSubmit={start}>
          <Facts
            facts={[
              ...round.tables.map(
                ({ number, seats }) =>
                  [`Table ${number}`, seats.map(({ name }) => name).join(' v ')] as const,
              ),
              ...round.byes.map((entrant) => ['Bye', nameOfEntrant(tournament, entrant)] as const),
            ]}
          />
          {round.rematches > 0 && <p>It needs {counted(round.rematches, 'rematch', 'rematches')}.</p>}
        </Form>
      )}
    </Dialog>
  );
}

export function StartRound(event: EventProps): VNode {
  return (
    <Opener class="primary" dialog={(close) => <Pairings {...event} onClose={close} />}>
      Pair round {event.tournament.rounds.length + 1}
    </Opener>
  );
}

type RoundProps = EventProps & { round: TournamentRound };

function SeatLinks({ tournament, client, round, onClose }: RoundProps & { onClose: () => void }): VNode {
  const { value, error } = useAnswer(round.id, (signal) =>
    client.roundTokens(tournament.id, round.number, { signal }),
  );
  return (
    <Dialog title="Links for the players" onClose={onClose}>
      <p>Send each of those who have no account their own link.</p>
      <Problem error={error} />
      {value?.tables.flatMap(({ gameId, seats }) =>
        seats.map(
          ({ entrant, name, token }) =>
            token && (
              <CopyField
                key={entrant}
                label={`Send this to ${name}`}
                text={linkTo({ game: gameId, token })}
              />
            ),
        ),
      )}
    </Dialog>
  );
}

function RoundControls(props: RoundProps): VNode {
  const { tournament, client, refresh, round } = props;
  const { id, games, entrants } = tournament;
  const { number, paused } = round;
  return (
    <div class="tools">
      {games.length > 0 && entrants.some(({ account, bot }) => !account && !bot) && (
        <Opener dialog={(close) => <SeatLinks {...props} onClose={close} />}>Links for the players</Opener>
      )}
      {games.length > 0 && (
        <CommandButton
          run={() => (paused ? client.resumeRound(id, number) : client.pauseRound(id, number)).then(refresh)}
        >
          {paused ? 'Resume the round' : 'Pause the round'}
        </CommandButton>
      )}
      <FormButton
        text="Undo the round"
        title={`Undo round ${number}?`}
        verb="Undo it"
        onSubmit={() => client.undoRound(id, number).then(refresh)}
      >
        <p>Its pairings are dropped. This works only until somebody has moved or reported.</p>
      </FormButton>
    </div>
  );
}

export function Rounds(event: EventProps): VNode | null {
  const { tournament, isJudge, own } = event;
  const { rounds } = tournament;
  const [chosen, choose] = useScoped<string>(String(rounds.length));
  const round = rounds.find(({ id }) => id === chosen) ?? rounds.at(-1);
  if (!round) return null;
  const isOwn = ({ seats }: TournamentRound['tables'][number]): number =>
    Number(seats.some(({ entrant }) => entrant === own?.id));
  const notes = [
    round.paused &&
      (round.startsAt && Date.parse(round.startsAt) > Date.now()
        ? `It starts ${timeInWords(round.startsAt)}.`
        : 'The round is paused.'),
    round.byes.length > 0 &&
      `Bye: ${listed(round.byes.map((entrant) => nameOfEntrant(tournament, entrant)))}.`,
  ].filter(Boolean);
  return (
    <Section
      title="Tables"
      tools={
        <Segments
          label="Round"
          choices={rounds.map(({ id, number }) => [id, `Round ${number}`])}
          value={round.id}
          onChange={choose}
        />
      }
    >
      {isJudge && !round.finished && <RoundControls {...event} round={round} />}
      {notes.length > 0 && <p class="empty">{notes.join(' ')}</p>}
      <ul class="cards tables">
        {round.tables
          .toSorted((a, b) => isOwn(b) - isOwn(a))
          .map((table, index) => (
            <TableCard
              key={table.id}
              {...event}
              round={round.number}
              table={table}
              hasBoard={index < MOST_BOARDS}
            />
          ))}
      </ul>
    </Section>
  );
}
