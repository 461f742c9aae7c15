import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SideMark } from '../picture/sample';
import { inWords } from '../words';
import { useScene } from './context';
import { Dice } from './dice';

/** How many entries are listed on each side of the one shown. The timeline reaches the rest. */
const WINDOW = 150;

interface Props {
  version: number;
  onChoose: (version: number) => void;
}

export function Log({ version, onChoose }: Props): VNode {
  const { entries } = useScene();
  const list = useRef<HTMLOListElement>(null);
  const listed = entries.slice(Math.max(0, version - WINDOW), version + WINDOW);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the whole page on a phone.
    const box = list.current;
    if (!box) return undefined;
    const reveal = (): void => {
      const entry = box.querySelector<HTMLElement>('[aria-current="true"]');
      if (entry) box.scrollTop = entry.offsetTop + entry.offsetHeight - box.clientHeight * 0.7;
    };
    const observer = new ResizeObserver(reveal);
    observer.observe(box);
    return () => observer.disconnect();
  }, [version]);
  return (
    <section class="log panel" role="log" aria-label="Log">
      <h2>Log</h2>
      <ol ref={list} tabIndex={0} aria-label="Entries">
        {listed.map((entry) => (
          <li
            key={entry.version}
            class={entry.version > version ? 'later' : undefined}
            aria-current={entry.version === version}
            onClick={() => onChoose(entry.version)}
          >
            <span class="number">{entry.version}</span>
            <span title={entry.seat === null ? undefined : inWords(entry.seat)}>
              <SideMark side={entry.seat ?? ''} />
            </span>
            <div>
              {entry.events.length === 0 && (
                <p class="unseen">{inWords(entry.seat ?? 'Somebody')} made a move, unseen.</p>
              )}
              {entry.events.map((event, index) => (
                <p key={index}>
                  <Dice event={event} />
                  {event.text}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
