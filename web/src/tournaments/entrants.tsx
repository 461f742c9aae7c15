import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { accountName } from '../account/account';
import { once, type Entrant, type Entry } from '../api';
import { BOTS, botNamed } from '../seating/arrangements';
import { CheckField, SelectField } from '../ui/fields';
import { FormButton, type Fields } from '../ui/form';
import { Section } from '../ui/sheet';
import { textIn } from '../ui/text-file';
import { inWords, listed } from '../words';
import type { EventProps } from './event';

function entriesIn(field: Fields): Entry[] {
  const [kind, names] = [
    field('kind'),
    field('names')
      .split('\n')
      .map((name) => name.trim())
      .filter(Boolean),
  ];
  const bot = botNamed(kind);
  if (bot && names.length === 0) return [{ bot }];
  if (names.length === 0) throw new Error('Write at least one name, or choose a file.');
  return names.map((name) => (kind === 'ACCOUNT' ? { account: accountName(name) } : { player: name, bot }));
}

function AddEntrants({ tournament: { id }, client, refresh }: EventProps): VNode {
  const sheet = useRef<HTMLInputElement>(null);
  const add = async (field: Fields): Promise<void> => {
    const file = sheet.current?.files?.[0];
    const list = file ? await textIn(file) : entriesIn(field);
    await once({ id, list }, (_, options) => client.addEntrants(id, list, options));
    refresh();
  };
  return (
    <FormButton text="Add entrants" title="Add entrants" verb="Add them" onSubmit={add}>
      <SelectField
        label="They are"
        name="kind"
        choices={[['PLAYER', 'People without accounts'], ['ACCOUNT', 'Accounts'], ...BOTS]}
      />
      <label>
        Their names, one on each line
        <textarea name="names" rows={5} autofocus />
      </label>
      <label>
        Or a CSV file, with a column “name”, “account” or “bot”
        <input ref={sheet} type="file" />
      </label>
    </FormButton>
  );
}

function ChangeEntrant({
  tournament: { id, rounds },
  client,
  refresh,
  entrant,
}: EventProps & { entrant: Entrant }): VNode {
  const next = rounds.length + 1;
  const later = entrant.sitsOut.filter((round) => round > next);
  const change = (field: Fields): Promise<void> =>
    client
      .changeEntrant(id, entrant.id, {
        name: field('name'),
        sitsOut: field('sitsOut') ? [next, ...later] : later,
        withdrawn: field('withdrawn') !== '',
      })
      .then(refresh);
  return (
    <FormButton
      text="Change"
      label={`Change ${entrant.name}`}
      title={entrant.name}
      verb="Save"
      onSubmit={change}
    >
      <label>
        Name
        <input name="name" required maxLength={200} defaultValue={entrant.name} />
      </label>
      <CheckField name="sitsOut" isOn={entrant.sitsOut.includes(next)}>
        Sits out round {next}
      </CheckField>
      <CheckField name="withdrawn" isOn={entrant.withdrawn}>
        Withdrawn: it is not paired again, and loses a game that it is playing
      </CheckField>
    </FormButton>
  );
}

export function Entrants(event: EventProps): VNode {
  const { tournament, isJudge } = event;
  return (
    <Section title="Entrants" tools={isJudge && <AddEntrants {...event} />}>
      {tournament.entrants.length === 0 && <p class="empty">Nobody has entered yet.</p>}
      <ul class="rows">
        {tournament.entrants.map((entrant) => {
          const { id, name, account, bot, withdrawn, sitsOut } = entrant;
          const notes = [
            account ? `Account ${account}` : bot && `${inWords(bot)} bot`,
            withdrawn && 'withdrawn',
            sitsOut.length > 0 && `sits out round ${listed(sitsOut.map(String))}`,
          ];
          return (
            <li key={id} class="line">
              <strong>{name}</strong>
              <small>{notes.filter(Boolean).join(' · ')}</small>
              {isJudge && <ChangeEntrant {...event} entrant={entrant} />}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
