import './tuning.css';
import { Plus } from 'lucide-react';
import { useEffect } from 'react';
import { parseAddress } from '#core/engine/project/address.ts';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { PageFrame } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useSelection } from '#renderer/base/state/location.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { DrawView } from './draw-view.tsx';
import { useKeptState } from './kept-state.ts';
import { pickAndAddKnob } from './knob-dialog.tsx';
import { messages } from './messages.ts';
import { SensitivityView } from './sensitivity-view.tsx';
import { TuneView } from './tune-view.tsx';

const VIEWS = { tune: TuneView, sensitivity: SensitivityView, draw: DrawView };
const TABS = (['tune', 'sensitivity', 'draw', 'knobs'] as const).map((value) => ({ value, label: messages[value] }));

type Tab = (typeof TABS)[number]['value'];

export function TuningPage() {
  const [tab, setTab] = useKeptState<Tab>('tab', 'tune');
  const selection = useSelection();
  useEffect(() => {
    if (parseAddress(selection ?? '').table === 'knobs') setTab('knobs');
  }, [selection, setTab]);
  const View = tab === 'knobs' ? undefined : VIEWS[tab];
  const addButton = (
    <Button icon={Plus} onClick={pickAndAddKnob}>
      {t(messages.addKnob)}
    </Button>
  );
  return (
    <PageFrame title={messages.tuning} description={messages.tuningAbout} actions={addButton} isFlush>
      <Segmented<Tab> look="tabs" label={messages.tuning} options={TABS} value={tab} onChange={setTab} />
      {View ? (
        <div className="page-body">
          <View />
        </div>
      ) : (
        <Grid table="knobs" />
      )}
    </PageFrame>
  );
}
