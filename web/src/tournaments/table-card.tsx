import type { VNode } from 'preact';
import type { ResultReport, TableResult, Tournament, TournamentTable } from '../api';
import { loadFrame } from '../game/load';
import { useLatest } from '../hooks/use-answer';
import { useGameNews } from '../live/news';
import { Thumbnail } from '../picture/thumbnail';
import { linkTo } from '../route';
import { CheckField, SelectField, type Choice } from '../ui/fields';
import { FormButton, type Fields } from '../ui/form';
import { inWords, rounded } from '../words';
import { nameOfEntrant, type EventProps } from './event';

type Props = EventProps & { round: number; table: TournamentTable };

const OTHER_OUTCOMES: readonly Choice<ResultReport['outcome']>[] = [
  ['DRAW', 'A draw'],
  ['LOSS', 'Both lose'],
  ['ABORT', 'No result'],
];

function resultInWords(tournament: Tournament, { outcome, winner, scores }: TableResult): string {
  const verdict =
    OTHER_OUTCOMES.find(([each]) => each === outcome)?.[1] ?? `${nameOfEntrant(tournament, winner)} won`;
  return scores.length > 0 && tournament.games.length === 0
    ? `${verdict}, ${scores.map(({ value }) => rounded(value)).join('–')}`
    : verdict;
}

function Report({ tournament, client, refresh, isJudge, round, table }: Props): VNode {
  const report = (field: Fields): Promise<void> => {
    const outcome = OTHER_OUTCOMES.find(([each]) => each === field('result'))?.[0] ?? 'WIN';
    const scores = table.seats.flatMap(({ entrant }) =>
      field(entrant) ? { entrant, value: Number(field(entrant)) } : [],
    );
    if (scores.length === 1) throw new Error('Give both scores, or neither.');
    return client
      .reportResult(tournament.id, round, table.number, {
        outcome,
        winner: outcome === 'WIN' ? field('result') : undefined,
        scores: scores.length > 0 ? scores : undefined,
        noShow: field('noShow') ? true : undefined,
        note: field('note') || undefined,
      })
      .then(refresh);
  };
  const text = table.result ? 'Correct' : isJudge && (table.gameId ?? table.disputed) ? 'Rule' : 'Report';
  return (
    <FormButton
      text={text}
      label={`${text}: table ${table.number}`}
      title={`The result of table ${table.number}`}
      verb="Record the result"
      onSubmit={report}
    >
      {!isJudge && <p>It stands once your opponent reports the same.</p>}
      <SelectField
        label="Result"
        name="result"
        choices={[
          ...table.seats.map(({ entrant, name }): Choice => [entrant, `${name} won`]),
          ...OTHER_OUTCOMES,
        ]}
      />
      <div class="row">
        {table.seats.map(({ entrant, name }) => (
          <label key={entrant}>
            Score of {name}
            <input name={entrant} type="number" step="any" placeholder="Optional" />
          </label>
        ))}
      </div>
      <label>
        Note
        <input name="note" maxLength={200} placeholder="Optional" />
      </label>
      {isJudge && <CheckField name="noShow">Whoever lost did not turn up</CheckField>}
    </FormButton>
  );
}

function LiveBoard({ client, gameId }: Pick<Props, 'client'> & { gameId: string }): VNode {
  const { version } = useGameNews(gameId, null);
  const { last: frame } = useLatest(String(version), (signal) =>
    loadFrame(client, gameId, { version, signal }),
  );
  return (
    <>
      <div class="thumbnail whole">
        <Thumbnail picture={frame?.picture ?? null} isWhole />
      </div>
      <small class="caption">{frame?.game.state.summary}</small>
    </>
  );
}

export function TableCard(props: Props & { hasBoard: boolean }): VNode {
  const { tournament, client, isJudge, own, table, hasBoard } = props;
  const { number, seats, gameId, result, disputed, reports } = table;
  const isOwn = seats.some(({ entrant }) => entrant === own?.id);
  const verb = result ? 'Replay' : isOwn ? 'Play' : 'Watch';
  return (
    <li class={isOwn ? 'card own' : 'card'}>
      {gameId && hasBoard && <LiveBoard client={client} gameId={gameId} />}
      <h3>
        <small>Table {number}</small>
        {seats.map(({ seat, entrant, name }) => (
          <span key={entrant} class={entrant === result?.winner ? 'winner' : undefined}>
            {name} {gameId && <small>{inWords(seat)}</small>}
          </span>
        ))}
      </h3>
      <p class={disputed ? 'refused' : undefined}>
        {result ? resultInWords(tournament, result) : disputed ? 'Disputed: a judge must rule.' : 'In play'}
        {!result &&
          reports.map((each) => (
            <small key={each.entrant}>
              {nameOfEntrant(tournament, each.entrant)} says: {resultInWords(tournament, each.result)}
            </small>
          ))}
      </p>
      <div class="tools">
        {gameId && (
          <a
            class={verb === 'Play' ? 'button primary' : 'button'}
            href={linkTo({ game: gameId })}
            aria-label={`${verb}: table ${number}`}
          >
            {verb}
          </a>
        )}
        {(isJudge || (isOwn && !gameId && !result)) && <Report {...props} />}
      </div>
    </li>
  );
}
