import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAccount } from '../account/account';
import { server, type Rating } from '../api';
import { useLatest } from '../hooks/use-answer';
import { POLL_MS, useTick } from '../hooks/use-tick';
import { DataTable } from '../ui/data-table';
import { Segments } from '../ui/fields';
import { usePager } from '../ui/pager';
import { Problem } from '../ui/problem';
import { Sheet } from '../ui/sheet';
import { inWords } from '../words';
import { useRulesets } from './use-rulesets';

interface Props {
  ratings: readonly Rating[];
  heading: string;
  nameOf: (rating: Rating) => string;
  own?: string;
}

export function RatingTable({ ratings, heading, nameOf, own }: Props): VNode {
  if (ratings.length === 0)
    return <p class="empty">No rated game has been played yet. Make a challenge, and tick “Rated”.</p>;
  return (
    <DataTable
      label="Ratings"
      headings={[heading, 'Rating', 'Games', 'Won', 'Drawn', 'Lost']}
      rows={ratings.map((each) => ({
        key: `${each.ruleset} ${each.player}`,
        isOwn: each.account === own,
        name: nameOf(each),
        cells: [
          <>
            <b>
              {Math.round(each.rating)}
              {each.provisional && '?'}
            </b>{' '}
            <small>±{Math.round(each.deviation)}</small>
          </>,
          each.games,
          each.wins,
          each.draws,
          each.losses,
        ],
      }))}
    />
  );
}

export function Ratings(): VNode {
  const { me } = useAccount();
  const { rulesets } = useRulesets();
  const [chosen, choose] = useState<string | null>(null);
  const ruleset = chosen ?? rulesets[0]?.id;
  const { cursor, buttons } = usePager(ruleset ?? '', 'Higher', 'Lower');
  const tick = useTick(POLL_MS);
  const { last: page, error } = useLatest(ruleset ? `${ruleset} ${cursor} ${tick}` : null, (signal) =>
    server.ratings({ ruleset, cursor, limit: 50, signal }),
  );
  return (
    <Sheet title="Ratings">
      <h1>Ratings</h1>
      <p class="lede">
        Glicko-2, from rated challenges. A question mark stands until a player has had enough games.
      </p>
      <div class="section">
        <Segments
          label="Game"
          choices={rulesets.map(({ id, name }) => [id, name])}
          value={ruleset ?? ''}
          onChange={choose}
        />
        <Problem error={error} />
        {page?.settled === false && (
          <p class="empty">A result has been corrected, and these are being worked out again.</p>
        )}
        {page && (
          <RatingTable
            ratings={page.items}
            heading="Player"
            nameOf={({ bot, player }) => (bot ? `${inWords(bot)} bot` : player)}
            own={me?.name}
          />
        )}
        {buttons(page?.nextCursor)}
      </div>
    </Sheet>
  );
}
