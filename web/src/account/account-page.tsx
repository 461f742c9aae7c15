import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Me } from '../api';
import { useAnswer } from '../hooks/use-answer';
import { RatingTable } from '../lobby/ratings';
import { useRulesets } from '../lobby/use-rulesets';
import { Dialog } from '../ui/dialog';
import { CopyField } from '../ui/fields';
import { CommandButton, FormButton, Opener } from '../ui/form';
import { Problem } from '../ui/problem';
import { Section, Sheet } from '../ui/sheet';
import { inWords, timeInWords } from '../words';
import { keepKey, useAccount } from './account';

function signOut(): Promise<void> {
  keepKey(null);
  location.assign('#');
  return Promise.resolve();
}

function Keys(): VNode {
  const { client } = useAccount();
  const [changes, setChanges] = useState(0);
  const [made, setMade] = useState<string | null>(null);
  const { last: keys, error } = useAnswer(String(changes), (signal) => client.keys({ signal }));
  const make = async (): Promise<void> => {
    setMade((await client.createKey()).key);
    setChanges(changes + 1);
  };
  const tools = (
    <div class="tools">
      <CommandButton run={make}>Make another key</CommandButton>
      {keys && keys.items.length > 1 && (
        <FormButton
          text="Revoke all others"
          title="Revoke all other keys?"
          verb="Revoke them"
          onSubmit={() => client.revokeOtherKeys().then(() => setChanges(changes + 1))}
        >
          <p>
            Only the key that this browser uses will work. If that one has leaked, sign in with a new one
            first.
          </p>
        </FormButton>
      )}
    </div>
  );
  return (
    <Section title="Keys" tools={tools}>
      <Problem error={error} />
      {made && <CopyField label="The new key, which is shown only now" text={made} />}
      <ul class="rows">
        {keys?.items.map(({ id, scopes, createdAt }) => (
          <li key={id} class="line">
            <span>
              <strong>{id}</strong>
              <small>Made {timeInWords(createdAt)}</small>
            </span>
            <span>{scopes.map(inWords).join(', ')}</span>
            <FormButton
              text="Revoke"
              label={`Revoke ${id}`}
              title="Revoke this key?"
              verb="Revoke it"
              onSubmit={() => client.revokeKey(id).then(() => setChanges(changes + 1))}
            >
              <p>
                {keys.items.length === 1
                  ? 'It is your only key. Without it, you can never sign in to this account again.'
                  : 'Whatever uses it is signed out at once, this browser included.'}
              </p>
            </FormButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Own({ me, apiKey }: { me: Me; apiKey: string }): VNode {
  const { client } = useAccount();
  const { nameOf } = useRulesets();
  const { value: ratings } = useAnswer(me.name, (signal) => client.ratings({ player: me.name, signal }));
  const keyField = <CopyField label="Your key" text={apiKey} />;
  return (
    <>
      <h1>{me.name}</h1>
      <div class="tools">
        <Opener
          dialog={(close) => (
            <Dialog title="Your key" onClose={close}>
              <p>It signs you in on another device. Whoever has it can play as you.</p>
              {keyField}
            </Dialog>
          )}
        >
          Show my key
        </Opener>
        <FormButton text="Sign out" title="Sign out?" verb="Sign out of this browser" onSubmit={signOut}>
          <p>You need your key to sign in again, so save it first.</p>
          {keyField}
        </FormButton>
        <FormButton
          text="Close the account"
          title="Close the account?"
          verb="Close it for good"
          onSubmit={() => client.closeAccount().then(signOut)}
        >
          <p>Its keys stop working, and its name is never given out again. Its games and ratings stay.</p>
        </FormButton>
      </div>
      <Section title="Your ratings">
        {ratings && (
          <RatingTable ratings={ratings.items} heading="Game" nameOf={({ ruleset }) => nameOf(ruleset)} />
        )}
      </Section>
      <Keys />
    </>
  );
}

export function AccountPage(): VNode {
  const { me, key } = useAccount();
  return (
    <Sheet title="Your account">
      {me && key ? <Own me={me} apiKey={key} /> : <h1>{key ? 'Your account' : 'You are not signed in'}</h1>}
      {key === null && <p class="lede">Sign in, and your ratings and your keys will be here.</p>}
    </Sheet>
  );
}
