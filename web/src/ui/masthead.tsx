import type { ComponentChildren, VNode } from 'preact';

export function Masthead({ children }: { children?: ComponentChildren }): VNode {
  return (
    <header class="masthead">
      <a class="wordmark" href="#" aria-label="Turnkeeper: all games">
        <img src="/assets/icon.svg" alt="" width="26" height="26" />
        <span>Turnkeeper</span>
      </a>
      {children}
    </header>
  );
}
