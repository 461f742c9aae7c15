import type { VNode } from 'preact';

const PATHS = {
  first: 'M5 4v12M15 4l-6 6 6 6',
  back: 'M13 4l-6 6 6 6',
  forward: 'M7 4l6 6-6 6',
  last: 'M15 4v12M5 4l6 6-6 6',
  eye: 'M1.5 10Q5 4 10 4t8.5 6Q15 16 10 16t-8.5-6zM10 7.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5',
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  close: 'M5 5l10 10M15 5L5 15',
  fork: 'M6 3v14M6 13q0-3 4-3t4-4V3',
  link: 'M8 12l4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1',
  flag: 'M5 17V3M5 4h10l-2.5 3.5L15 11H5',
  info: 'M10 2.5a7.5 7.5 0 1 0 0 15a7.5 7.5 0 1 0 0-15M10 9.5V14M10 6.5v.1',
  adjust: 'M3 6h14M3 14h14M7 3.5v5M13 11.5v5',
  person: 'M10 3a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 1 0 0-6.4M3.5 17q.5-5 6.5-5t6.5 5',
  file: 'M5 2.5h6.5L15 6v11.5H5zM11 2.5V6.5h4',
  gavel: 'M9 2.5l6 6-3.5 3.5-6-6zM8.5 9L3 14.5M10 17.5h7',
  hand: 'M3 7h11l-3-3M17 13H6l3 3',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  /** It keeps the focus all the same, which a disabled button would lose. */
  idle?: boolean;
  expanded?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, idle = false, expanded, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={idle}
      aria-expanded={expanded}
      onClick={idle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
