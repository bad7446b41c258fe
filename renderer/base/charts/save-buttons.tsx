import { FileSpreadsheet, ImageDown } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { IconButton } from '../controls/buttons.tsx';
import { useIsBusy } from './busy.tsx';
import { messages } from './messages.ts';

type Format = 'png' | 'csv';

/** A chart that is out of date is saved once it has caught up. */
export function SaveButtons({ onSave }: { onSave(format: Format): void }) {
  const [wanted, setWanted] = useState<Format>();
  const isBusy = useIsBusy();
  const save = useEffectEvent(onSave);
  useEffect(() => {
    if (!wanted || isBusy) return;
    setWanted(undefined);
    save(wanted);
  }, [wanted, isBusy]);
  return (
    <span className="chart-saves">
      <IconButton icon={ImageDown} label={messages.savePng} onClick={() => setWanted('png')} />
      <IconButton icon={FileSpreadsheet} label={messages.saveCsv} onClick={() => setWanted('csv')} />
    </span>
  );
}
