import { CircleAlert, X } from 'lucide-react';
import { useEffect } from 'react';
import { t } from '../state/appearance.ts';
import { dismiss, useToasts, watchSequels } from '../state/toasts.ts';
import { Button, IconButton } from './buttons.tsx';
import { messages } from './messages.ts';

export function Toasts() {
  useEffect(watchSequels, []);
  return (
    <div className="toasts" role="status">
      {useToasts((state) => state.toasts).map(({ id, text, isError, action }) => (
        <div key={id} className={`toast ${isError ? 'error' : ''}`} role={isError ? 'alert' : undefined}>
          {isError && <CircleAlert size={16} aria-hidden />}
          <span>{t(text)}</span>
          {action && (
            <Button
              onClick={() => {
                dismiss(id);
                action.run();
              }}
            >
              {t(action.label)}
            </Button>
          )}
          {isError && <IconButton icon={X} label={messages.close} onClick={() => dismiss(id)} />}
        </div>
      ))}
    </div>
  );
}
