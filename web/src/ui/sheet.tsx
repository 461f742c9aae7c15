import type { ComponentChildren, VNode } from 'preact';
import { useTitle } from '../route';
import { Masthead } from './masthead';
import { Problem } from './problem';

/** Any screen but a game's. */
export function Sheet({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="sheet">{children}</main>
    </>
  );
}

/** In place of a screen whose subject has not come, or cannot. */
export function Opening({ what, error, advice }: { what: string; error: unknown; advice?: string }): VNode {
  return (
    <Sheet>
      <div class="notice">
        <h1>{error ? `This ${what} cannot be opened` : `Opening the ${what}…`}</h1>
        <Problem error={error} />
        {advice && <p>{advice}</p>}
        {Boolean(error) && <a href="#">See all games</a>}
      </div>
    </Sheet>
  );
}

export function Section({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
