import type { VNode } from 'preact';
import type { Action, Figure, Option } from '../api';
import { useScene } from '../game/context';
import { Sample } from '../picture/sample';
import { Icon } from '../ui/icon';
import { inWords } from '../words';
import { ActionForm } from './action-form';
import { actorsOf, bestFirst, isAttack, type Choices } from './choices';
import { startDraft, type Draft } from './draft';
import { OptionRow } from './option-row';

/** A type with more options than this is folded. */
const MOST_UNFOLDED = 3;
/** A fold starts open if it holds the best attack, or is all there is and no longer than this. */
const MOST_OPEN = 12;

interface Props {
  selected: Figure | null;
  choices: Choices;
  draft: Draft | null;
  isBusy: boolean;
  onAct: (action: Action) => void;
  onDraft: (draft: Draft | null) => void;
  onSelect: (id: string) => void;
  onConsider: (option: Option | null) => void;
}

function Actors({ selected, onSelect }: Pick<Props, 'selected' | 'onSelect'>): VNode {
  const { game, legal, picture } = useScene();
  const actors = actorsOf(game, legal);
  const stop = actors.find((figure) => figure === selected) ?? actors[0];
  // The row is one stop for Tab, and the arrow keys go along it.
  const press = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (!stop || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
    const index =
      (actors.indexOf(stop) + (event.key === 'ArrowLeft' ? actors.length - 1 : 1)) % actors.length;
    onSelect(actors[index]?.id ?? stop.id);
    event.currentTarget.querySelectorAll('button')[index]?.focus();
  };
  return (
    <div class="actors" role="toolbar" aria-label="Figures that can act" onKeyDown={press}>
      {actors.map((figure) => (
        <button
          key={figure.id}
          type="button"
          title={figure.name}
          tabIndex={figure === stop ? 0 : -1}
          aria-pressed={figure === selected}
          onClick={() => onSelect(figure.id)}
        >
          <Sample>{picture.tokens.get(figure.id)}</Sample>
          {figure === selected && figure.name}
        </button>
      ))}
    </div>
  );
}

/** Every option and form of the selected figure by type, the attacks first. */
export function Orders({
  selected,
  choices,
  draft,
  isBusy,
  onAct,
  onDraft,
  onSelect,
  onConsider,
}: Props): VNode {
  if (draft) return <ActionForm draft={draft} isBusy={isBusy} onChange={onDraft} onAct={onAct} />;
  // Such as ending the turn: it stays in view, however long the figure's list is.
  const ofSeat = choices.options.filter(({ action }) => !action.figure);
  const pinned = ofSeat.length <= MOST_UNFOLDED ? ofSeat : [];
  const options = bestFirst(choices.options.filter((option) => !pinned.includes(option)));
  const rowOf = (option: Option): VNode => (
    <OptionRow key={JSON.stringify(option.action)} {...{ option, isBusy, onAct, onConsider }} />
  );
  const types = new Set([
    ...options.map(({ action }) => action.type),
    ...choices.forms.map(({ type }) => type),
  ]);
  // Where one long type is all there is, as with a reaction, what has no dot on the board must not be folded away.
  const placeless = options.filter(({ hint }) => !hint?.position);
  const unfolded =
    types.size === 1 && options.length > MOST_OPEN && placeless.length <= MOST_OPEN ? placeless : [];
  // If even declining has odds, they are not those of an attack that the option would start.
  const isUnderWay = pinned.length > 0 && choices.options.every(({ odds }) => odds);
  return (
    <>
      {/* First for the keyboard, though it is shown last. */}
      {pinned.length > 0 && <div class="choices pinned">{pinned.map(rowOf)}</div>}
      <Actors selected={selected} onSelect={onSelect} />
      {isUnderWay && <p class="note">These are the odds of the attack under way.</p>}
      <div class="choices">
        {[...types].map((type) => {
          const own = options.filter((option) => option.action.type === type && !unfolded.includes(option));
          const forms = choices.forms.filter((form) => form.type === type);
          const rows = [
            ...own.map(rowOf),
            ...forms.map((form, index) => (
              <button key={index} type="button" class="form-opener" onClick={() => onDraft(startDraft(form))}>
                <Icon name="adjust" />
                {inWords(type)}: your own…
              </button>
            )),
          ];
          if (rows.length <= MOST_UNFOLDED) return [...unfolded.map(rowOf), ...rows];
          const isOpen =
            types.size === 1
              ? own.length <= MOST_OPEN
              : type === options[0]?.action.type && isAttack(options[0]);
          return [
            ...unfolded.map(rowOf),
            <details key={`${type} ${selected?.id ?? ''}`} open={isOpen}>
              <summary>
                {inWords(type)}
                {unfolded.length > 0 && ' at a place'} <small>{own.length}</small>
              </summary>
              {rows}
            </details>,
          ];
        })}
        {types.size === 0 && selected && <p class="empty">{selected.name} cannot act now.</p>}
      </div>
    </>
  );
}
