import type { VNode } from 'preact';

export function Problem({ text }: { text: string | null }): VNode | null {
  return text === null ? null : (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
