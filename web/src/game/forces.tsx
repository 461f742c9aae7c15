import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Figure } from '../api';
import { Sample, SideMark } from '../picture/sample';
import { inWords, playerOf } from '../words';
import { Clock } from './clock';
import { useScene } from './context';

interface Props {
  selected: Figure | null;
  isPast: boolean;
  onSelect: (id: string) => void;
}

const WHEREABOUTS = { ACTIVE: '', RESERVE: 'In reserve · ', HIDDEN: 'Unseen · ' } as const;

function FigureRow({ figure, selected, onSelect }: Omit<Props, 'isPast'> & { figure: Figure }): VNode {
  const { picture } = useScene();
  const { id, name, status, summary } = figure;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the whole page on a phone.
    const list = row.current?.parentElement;
    if (figure !== selected || !row.current || !list) return;
    const { offsetTop, offsetHeight } = row.current;
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    );
  }, [figure === selected]);
  return (
    <li ref={row}>
      <button
        type="button"
        class={status.toLowerCase()}
        aria-pressed={figure === selected}
        onClick={() => onSelect(id)}
      >
        <Sample>{picture.tokens.get(id)}</Sample>
        <span>
          <strong>{name}</strong>
          <small>{status === 'REMOVED' ? 'Removed' : WHEREABOUTS[status] + summary}</small>
        </span>
      </button>
    </li>
  );
}

/** Each side: who plays it, its clock and its figures. */
export function Forces({ selected, isPast, onSelect }: Props): VNode {
  const { game, picture } = useScene();
  const { figures } = game.state;
  const sides = new Set([
    ...game.seats.map(({ seat }) => seat),
    ...figures.map(({ seat, side }) => seat ?? side),
  ]);
  return (
    <div class="forces">
      {[...sides].map((side) => {
        const seat = game.seats.find((each) => each.seat === side);
        const who = [seat ? playerOf(seat) : 'The referee', game.yourSeats.includes(side) && 'You'];
        const isAwaited = game.awaiting.some((each) => each.seat === side);
        return (
          <section
            key={side}
            class={isAwaited ? 'force panel awaited' : 'force panel'}
            aria-label={inWords(side)}
          >
            <header>
              <SideMark
                picture={picture}
                side={figures.find((figure) => figure.seat === side)?.side ?? side}
              />
              <div>
                <h2>{inWords(side)}</h2>
                <small>
                  {[...who, isAwaited && 'to move', game.state.out?.includes(side) && 'out']
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </div>
              <Clock seat={side} isStopped={isPast} />
            </header>
            <ul>
              {figures
                .filter((figure) => (figure.seat ?? figure.side) === side)
                .map((figure) => (
                  <FigureRow key={figure.id} {...{ figure, selected, onSelect }} />
                ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
