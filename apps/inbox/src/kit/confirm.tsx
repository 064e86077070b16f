import type { ReactNode } from 'react';
import { useWrite } from '../api/queries';
import { request } from '../api/request';
import { DialogButton, FormDialog } from './dialog';
import { Name } from './text';

interface ConfirmProps {
  action: string;
  name: string;
  topic: string;
  path: string;
  method?: string;
  body?: object;
  danger?: boolean;
  /** The consequences, shown in the dialog. */
  children: ReactNode;
}

/** A button that asks first, and then posts to `path`. */
export function Confirm(props: ConfirmProps): ReactNode {
  return (
    <DialogButton label={props.action} look="quiet">
      {(close) => <Question {...props} onClose={close} />}
    </DialogButton>
  );
}

function Question({
  name,
  topic,
  path,
  method = 'POST',
  body,
  children,
  ...dialog
}: ConfirmProps & { onClose: () => void }): ReactNode {
  const write = useWrite(topic, () => request(method, path, body));
  return (
    <FormDialog
      {...dialog}
      title={
        <>
          {dialog.action} <Name>{name}</Name>?
        </>
      }
      state={write}
      onSubmit={() => write.mutate(undefined, { onSuccess: dialog.onClose })}
    >
      <p>{children}</p>
    </FormDialog>
  );
}
