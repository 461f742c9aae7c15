import type { VNode } from 'preact';

/** A state's summary. Its first clause is the heading, and any others are set apart beneath it. */
export function Summary({ text }: { text: string }): VNode {
  const [first, ...others] = text.split('; ');
  return (
    <>
      <h2>{first}</h2>
      {others.length > 0 && (
        <ul class="clauses">
          {others.map((clause, index) => (
            <li key={index}>{clause}</li>
          ))}
        </ul>
      )}
    </>
  );
}
