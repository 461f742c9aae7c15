import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Action, Option } from '../api';
import { IconButton } from '../ui/icon';
import { inWords } from '../words';
import { OddsInBrief, OddsInFull } from './odds';
import { costInWords } from './wording';

interface Props {
  option: Option;
  isBusy: boolean;
  onAct: (action: Action) => void;
  /** While it is pointed at or has the focus. */
  onConsider?: (option: Option | null) => void;
  children?: ComponentChildren;
}

export function OptionRow({ option, isBusy, onAct, onConsider, children }: Props): VNode {
  const { action, hint, odds } = option;
  const [isExplained, setExplained] = useState(false);
  const [enter, leave] = [() => onConsider?.(option), () => onConsider?.(null)];
  return (
    <div class={odds ? 'option attack' : 'option'}>
      <button
        type="button"
        data-action={action.type}
        aria-disabled={isBusy}
        onClick={() => onAct(action)}
        onPointerEnter={enter}
        onPointerLeave={leave}
        onFocus={enter}
        onBlur={leave}
      >
        <span>{hint?.text ?? inWords(action.type)}</span>
        {Boolean(hint?.cost) && <small class="cost">{costInWords(hint)}</small>}
        {odds && <OddsInBrief odds={odds} />}
      </button>
      {odds && (
        <IconButton
          icon="info"
          label="Explain the odds"
          expanded={isExplained}
          onClick={() => setExplained(!isExplained)}
        />
      )}
      {children}
      {odds && isExplained && <OddsInFull odds={odds} />}
    </div>
  );
}
