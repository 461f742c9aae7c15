import type { VNode } from 'preact';
import { DataTable } from '../ui/data-table';
import { CommandButton } from '../ui/form';
import { Section } from '../ui/sheet';
import { inWords, rounded } from '../words';
import type { EventProps } from './event';

/** Not a plain link, which could not send the key that a private tournament needs. */
function save(name: string, csv: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function Standings({ tournament: { id, standings, tieBreaks }, client, own }: EventProps): VNode {
  const tools = (
    <div class="tools">
      <CommandButton run={async () => save('standings.csv', await client.tournamentStandingsCsv(id))}>
        Standings as CSV
      </CommandButton>
      <CommandButton run={async () => save('games.csv', await client.tournamentGamesCsv(id))}>
        Games as CSV
      </CommandButton>
    </div>
  );
  return (
    <Section title="Standings" tools={tools}>
      <DataTable
        label="The table of standings"
        headings={['Entrant', 'Points', 'Won', 'Drawn', 'Lost', 'Byes', ...tieBreaks.map(inWords)]}
        rows={standings.map((each) => ({
          key: each.entrant,
          isOwn: each.entrant === own?.id,
          name: (
            <>
              <small class="rank">{each.rank}</small> {each.name} {each.withdrawn && <small>withdrew</small>}
            </>
          ),
          cells: [
            <b>{each.points}</b>,
            each.wins,
            each.draws,
            each.losses,
            each.byes,
            ...each.tieBreaks.map(({ value }) => rounded(value)),
          ],
        }))}
      />
    </Section>
  );
}
