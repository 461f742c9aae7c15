import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Figure, Option, Position } from '../api';
import { useScene } from '../game/context';
import { bestFirst, targetOf, type Choices, type Place } from '../orders/choices';
import { pointsOf, type Draft } from '../orders/draft';
import { distance, figureAt, nearest } from '../picture/geometry';
import { readPicture } from '../picture/read-picture';
import { Sample } from '../picture/sample';
import { Icon, IconButton } from '../ui/icon';
import { useAnswer } from '../use-answer';
import { Canvas } from './canvas';
import { Cursor, ReachArea, Rings, Route, Spots, spotsOf } from './marks';
import { Blockers, SightLine, SightReport, useSight } from './sight';
import { Summary } from './summary';
import { TargetsAndNames } from './targets';

const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
/** On a table, a click within this many of the picture's pixels of a figure or a listed spot is on it. */
const SNAP = { figure: 13, spot: 7 };
/** In CSS pixels. On a phone a board starts zoomed in, until its cells can be tapped or its names read. */
const PHONE = { width: 700, cell: 30, board: 850 };

function firstZoom(columns: number): number {
  const wanted = Math.min(PHONE.cell * columns, PHONE.board);
  if (innerWidth > PHONE.width) return 0;
  return Math.max(
    0,
    ZOOMS.findIndex((zoom) => zoom * innerWidth >= wanted),
  );
}

interface Props {
  selected: Figure | null;
  /** Where the latest move was made. */
  action: Position | null;
  choices: Choices;
  considered: Option | null;
  place: Place | null;
  draft: Draft | null;
  onPick: (position: Position) => void;
  children: ComponentChildren;
}

/** The board, with all that is drawn over it and its tools. */
export function Stage({
  selected,
  action,
  choices,
  considered,
  place,
  draft,
  onPick,
  children,
}: Props): VNode {
  const { game, legal, picture, reader } = useScene();
  const { id, version, state } = game;
  const [chosenZoom, setZoom] = useState<number | null>(null);
  const [showsSight, setShowsSight] = useState(false);
  const [pointer, setPointer] = useState<Position | null>(null);

  const figure = selected?.id ?? '';
  const question = selected?.position ? `${version} ${figure}` : null;
  const { value: reach } = useAnswer(question, (signal) => reader.reach(id, { version, figure, signal }));
  const { last: lit } = useAnswer(showsSight ? question : null, async (signal) =>
    readPicture(await reader.boardSvg(id, { version, visibleFrom: figure, signal })),
  );

  const spots = spotsOf(state, choices);
  const centre = selected?.position ?? spots[0] ?? null;
  // With nothing to look at yet, as when an edge is chosen, the whole board is shown.
  const zoom = chosenZoom ?? ((centre ?? action) ? firstZoom(state.board.width) : 0);
  const standing = state.figures.flatMap((each) => each.position ?? []);
  const snap = (position: Position): Position => {
    if (state.board.kind !== 'TABLE') return position;
    const near = (places: Position[], pixels: number): Position | null =>
      nearest(places, (each) => distance(each, position), pixels * picture.pixel);
    return near(standing, SNAP.figure) ?? near(spots, SNAP.spot) ?? position;
  };
  const target = considered && targetOf(state, considered);
  const position = target?.position ?? considered?.hint?.position ?? place?.position ?? pointer;
  const pointed = position && { position, figure: target ?? figureAt(state, position) };
  const sight = useSight(selected, pointed?.figure || showsSight ? pointed : null);
  const [best] = bestFirst(choices.options);
  const ground = lit ?? picture;
  const advice = (): string => {
    if (showsSight && !selected?.position) return 'Choose a figure on the board to see what it sees.';
    if (!legal) return 'Choose a figure, then another for the line of sight.';
    if (draft?.pointField) return 'Click the board to fill in the form.';
    if (reach && reach.areas.length > 0 && spots.length > 0)
      return 'Click a figure, or anywhere in the tinted reach.';
    return spots.length > 0
      ? 'Click a figure, or a dot for what can be done there.'
      : 'Click a figure, or give an order.';
  };

  return (
    <section class="stage" aria-label="Board">
      <header>
        <Summary text={state.summary} />
        <button
          type="button"
          aria-label="Sight"
          aria-pressed={showsSight}
          title="Shade what the selected figure cannot see"
          onClick={() => setShowsSight(!showsSight)}
        >
          <Icon name="eye" />
          <span>Sight</span>
        </button>
        <IconButton icon="minus" label="Zoom out" idle={zoom === 0} onClick={() => setZoom(zoom - 1)} />
        <IconButton
          icon="plus"
          label="Zoom in"
          idle={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        />
      </header>
      <Canvas
        zoom={ZOOMS[zoom] ?? 1}
        centre={centre}
        aim={(best?.odds && targetOf(state, best)?.position) ?? null}
        followed={legal ? null : action}
        pointer={pointer}
        snap={snap}
        onPoint={setPointer}
        onPick={onPick}
      >
        {ground.terrain}
        <g class="marks">
          {reach && <ReachArea reach={reach} />}
          <Spots spots={spots} />
          <Rings selected={selected} />
          {sight && <SightLine {...sight} />}
        </g>
        <g class="pieces">{picture.figures}</g>
        <TargetsAndNames choices={choices} />
        <g class="marks">
          {sight && <Blockers {...sight} />}
          {draft && <Route from={selected?.position ?? null} points={pointsOf(draft)} />}
          {pointed && <Cursor place={pointed} />}
        </g>
      </Canvas>
      {children}
      <footer>
        <SightReport pointed={pointed} sight={sight} reach={reach} advice={advice()} />
        <ul class="key" aria-label="Key">
          {[...ground.key].map(([label, sample]) => (
            <li key={label}>
              <Sample>{sample}</Sample>
              {label}
            </li>
          ))}
        </ul>
      </footer>
    </section>
  );
}
