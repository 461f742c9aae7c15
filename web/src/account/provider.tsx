import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { hasCode, server, type Me } from '../api';
import { useAnswer } from '../hooks/use-answer';
import { useConnected, useNews } from '../live/news';
import { useStorage } from '../storage';
import { AccountContext, keepKey, keptKey } from './account';
import { SignIn } from './sign-in';

const MY_EVENTS = 'subscription ($after: String) { myEvents(after: $after) { cursor } }';

export function AccountProvider({ children }: { children: ComponentChildren }): VNode {
  useStorage();
  const key = keptKey();
  const client = useMemo(() => server.withToken(key), [key]);
  const [asked, setAsked] = useState<{ reason?: string } | null>(null);
  const [known, setKnown] = useState<{ key: string | null; me: Me; cursor: string } | null>(null);
  const me = known?.key === key ? known.me : null;
  const { count, refusals } = useNews(me ? [{ query: MY_EVENTS, variables: { after: known?.cursor } }] : []);
  // A revoked key shows as a refused subscription, or as a socket that will not open.
  const connected = useConnected();
  const { error } = useAnswer(key && `${key} ${String(connected)} ${refusals}`, async (signal) => {
    const [found, { cursor }] = await Promise.all([client.me({ signal }), client.myCursor({ signal })]);
    setKnown((before) => (before?.key === key ? before : { key, me: found, cursor }));
  });
  useEffect(() => {
    if (!hasCode(error, 'UNAUTHENTICATED')) return;
    keepKey(null);
    setAsked({ reason: 'Your key no longer works, so you have been signed out.' });
  }, [error]);
  const askToSignIn = (reason?: string): void => setAsked({ reason });
  return (
    <AccountContext.Provider value={{ key, me, client, news: count + Number(me !== null), askToSignIn }}>
      {children}
      {asked && <SignIn reason={asked.reason} onClose={() => setAsked(null)} />}
    </AccountContext.Provider>
  );
}
