import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Figure } from '../api';
import { Sample, SideMark } from '../picture/sample';
import { inWords, playerOf } from '../words';
import { Clock } from './clock';
import { Condition } from './condition';
import { useScene } from './context';

interface Props {
  selected: Figure | null;
  onSelect: (id: string) => void;
}

function FigureRow({ figure, selected, onSelect }: Props & { figure: Figure }): VNode {
  const { picture } = useScene();
  const { id, name, status, vitality } = figure;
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
        class={status === 'REMOVED' && vitality <= 0 ? 'fallen' : undefined}
        aria-pressed={figure === selected}
        onClick={() => onSelect(id)}
      >
        <Sample>{picture.tokens.get(id)}</Sample>
        <span>
          <strong>{name}</strong>
          <Condition figure={figure} isWhole={figure === selected} />
        </span>
      </button>
    </li>
  );
}

/** Each side: who plays it, its clock and its figures. */
export function Forces({ selected, onSelect }: Props): VNode {
  const { game, present } = useScene();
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
        const team = game.teams.find(({ seats }) => seats.length > 1 && seats.includes(side))?.team;
        const isAwaited = present.awaiting.some((each) => each.seat === side);
        return (
          <section
            key={side}
            class={isAwaited ? 'force panel awaited' : 'force panel'}
            aria-label={inWords(side)}
          >
            <header>
              <SideMark side={side} />
              <div>
                <h2>{inWords(side)}</h2>
                <small>
                  {[
                    ...who,
                    team && `of the ${inWords(team)}`,
                    isAwaited && 'to move',
                    game.state.out?.includes(side) && 'out',
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </div>
              <Clock seat={side} />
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
