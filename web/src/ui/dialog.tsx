import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icon';

interface Props {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, isWide = false, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const box = dialog.current;
    box?.showModal();
    // Only a dialog that is closed gives the focus back to its opener.
    return () => box?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={isWide ? 'wide' : undefined}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <h2>{title}</h2>
      <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      {children}
    </dialog>
  );
}
