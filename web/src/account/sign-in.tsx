import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasCode, once, server, type CreatedAccount } from '../api';
import { Dialog } from '../ui/dialog';
import { CopyField } from '../ui/fields';
import { Form } from '../ui/form';
import { accountName, keepKey } from './account';

const HOW_TO_GET_A_KEY = 'Whoever runs this server can make you one, with “turnkeeper keys create NAME”.';

async function signUp(typed: string): Promise<CreatedAccount> {
  const name = accountName(typed);
  if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(name))
    throw new Error('A name has only the letters a to z, digits and hyphens.');
  try {
    return await once({ name }, (request, options) => server.createAccount(request, options));
  } catch (cause) {
    if (!hasCode(cause, 'UNAUTHENTICATED', 'FORBIDDEN')) throw cause;
    throw new Error(`Signing up is closed here, so you need a key. ${HOW_TO_GET_A_KEY}`, { cause });
  }
}

async function signIn(key: string): Promise<void> {
  const unknown = `That is not a working key. A key begins with “tk_key_”. ${HOW_TO_GET_A_KEY}`;
  if (!/^tk_key_[!-~]+$/.test(key)) throw new Error(unknown);
  await server
    .withToken(key)
    .me()
    .catch((cause: unknown) => {
      throw hasCode(cause, 'UNAUTHENTICATED') ? new Error(unknown, { cause }) : cause;
    });
  keepKey(key);
}

export function SignIn({ reason, onClose }: { reason: string | undefined; onClose: () => void }): VNode {
  const [created, setCreated] = useState<CreatedAccount | null>(null);
  if (created) {
    return (
      <Dialog key="created" title={`Welcome, ${created.account.name}`} onClose={onClose}>
        <p>
          This key is your password. Save it: it signs you in on another device, and a lost one cannot be got
          back.
        </p>
        <CopyField label="Your key" text={created.key} />
        <button type="button" class="primary" onClick={onClose}>
          I have saved it
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Sign in" onClose={onClose}>
      <p>
        {reason ??
          'An account keeps your games on every device, and lets you challenge others and earn a rating.'}
      </p>
      <Form
        verb="Sign up"
        onSubmit={async (field) => {
          const made = await signUp(field('name'));
          keepKey(made.key);
          setCreated(made);
        }}
      >
        <label>
          New here? Choose a name
          <input
            name="name"
            required
            autofocus
            maxLength={64}
            autocomplete="username"
            autocapitalize="none"
          />
        </label>
      </Form>
      <hr />
      <Form verb="Sign in with the key" onSubmit={(field) => signIn(field('key')).then(onClose)}>
        <label>
          Or paste your key
          <input name="key" type="password" required autocomplete="current-password" />
        </label>
        <small>Have none? {HOW_TO_GET_A_KEY}</small>
      </Form>
    </Dialog>
  );
}
