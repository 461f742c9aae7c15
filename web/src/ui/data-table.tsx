import type { ComponentChildren, VNode } from 'preact';

interface Row {
  readonly key: string;
  readonly isOwn: boolean;
  readonly name: ComponentChildren;
  readonly cells: readonly ComponentChildren[];
}

/** Names with their numbers. On a phone it scrolls sideways. */
export function DataTable({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: readonly string[];
  rows: readonly Row[];
}): VNode {
  return (
    <div class="data panel" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, isOwn, name, cells }) => (
            <tr key={key} class={isOwn ? 'own' : undefined}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
