import type { ComponentChildren, VNode } from 'preact';
import { useAccount } from '../account/account';
import { Notices } from '../account/notices';
import { Icon } from './icon';

interface Props {
  /** The game that is on the screen, which needs no notice. */
  gameId?: string;
  children?: ComponentChildren;
}

export function Masthead({ gameId, children }: Props): VNode {
  const { me, key, askToSignIn } = useAccount();
  return (
    <header class="masthead">
      <a class="wordmark" href="#" aria-label="Turnkeeper: all games">
        <img src="/assets/icon.svg" alt="" width="26" height="26" />
        <span>Turnkeeper</span>
      </a>
      {children ?? (
        <nav aria-label="Site">
          <a href="#tournaments">Tournaments</a>
          <a href="#ratings">Ratings</a>
          {me && (
            <a class="button" href="#account" aria-label={`Your account: ${me.name}`}>
              <Icon name="person" />
              <span>{me.name}</span>
            </a>
          )}
          {key === null && (
            <button type="button" onClick={() => askToSignIn()}>
              Sign in
            </button>
          )}
        </nav>
      )}
      <Notices gameId={gameId} />
    </header>
  );
}
