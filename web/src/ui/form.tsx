import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useCommand } from '../hooks/use-command';
import { Dialog } from './dialog';
import { Problem } from './problem';

/** Gives what a field of a form holds, trimmed. It is empty for a box that is not ticked. */
export type Fields = (name: string) => string;

interface FormProps {
  verb: string;
  onSubmit: (field: Fields) => Promise<unknown>;
  children?: ComponentChildren;
}

/** It stays as it is, and says why, if what it asks for fails. */
export function Form({ verb, onSubmit, children }: FormProps): VNode {
  const { run, isBusy, error } = useCommand();
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        run(() =>
          onSubmit((name) => {
            const value = data.get(name);
            return typeof value === 'string' ? value.trim() : '';
          }),
        );
      }}
    >
      {children}
      <Problem error={error} />
      <button class="primary" aria-disabled={isBusy}>
        {verb}
      </button>
    </form>
  );
}

interface ButtonProps {
  class?: string;
  /** For a screen reader, where the text alone would not tell this button from its neighbours. */
  label?: string;
  children: ComponentChildren;
}

export function CommandButton({
  run: work,
  label,
  children,
  ...rest
}: ButtonProps & { run: () => Promise<unknown> }): VNode {
  const { run, isBusy, error } = useCommand();
  return (
    <>
      <button type="button" {...rest} aria-label={label} aria-disabled={isBusy} onClick={() => run(work)}>
        {children}
      </button>
      <Problem error={error} />
    </>
  );
}

/** A button that opens a dialog. */
export function Opener({
  dialog,
  label,
  children,
  ...rest
}: ButtonProps & { dialog: (close: () => void) => VNode }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" {...rest} aria-label={label} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}

/** A button that opens a form, which closes once it has done its work. */
export function FormButton({
  text,
  title,
  verb,
  onSubmit,
  children,
  ...rest
}: Omit<ButtonProps, 'children'> & FormProps & { text: ComponentChildren; title: string }): VNode {
  const dialog = (close: () => void): VNode => (
    <Dialog title={title} onClose={close}>
      <Form verb={verb} onSubmit={(field) => onSubmit(field).then(close)}>
        {children}
      </Form>
    </Dialog>
  );
  return (
    <Opener {...rest} dialog={dialog}>
      {text}
    </Opener>
  );
}
