import { Clapperboard, Plus, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows } from '#core/engine/edits/rows.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { EVENT_DETAILS } from '#core/game/market/events.ts';
import { scenarioEvents, scenarios } from '#core/game/market/scenario-tables.ts';
import { Button, IconButton, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { EmptyState, FailureNotice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { listRowOptions } from '#renderer/base/controls/picker.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select, useLocation, useWatched } from '#renderer/base/state/location.ts';
import { getProject, useResolver } from '#renderer/base/state/project.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { LedgerTable } from './ledger-table.tsx';
import { scenarioJob } from './market.job.ts';
import { messages } from './messages.ts';
import { ScenarioCharts } from './scenario-charts.tsx';
import { ScenarioMap } from './scenario-map.tsx';

const VIEWS = (['ledger', 'events', 'details'] as const).map((value) => ({ value, label: messages[value] }));
const EVENT_COLUMNS = ['seconds', 'action', ...EVENT_DETAILS];

type View = (typeof VIEWS)[number]['value'];

function addScenario(): void {
  const key = createKeyMaker(getProject(), scenarios.name)(keyFromName(messages.newScenario.en));
  edit(messages.addScenario, (project) =>
    insertRows(project, scenarios.name, [{ key, name: t(messages.newScenario) }]),
  );
  select(addressOf(scenarios.name, key));
}

/** The selected scenario, or the selected event's, or else the one that was last shown. */
function useScenarioKey(): string | undefined {
  const resolver = useResolver();
  const { table, key = '' } = parseAddress(useWatched() ?? '');
  const [last, setLast] = useState<string>();
  const keys = resolver.keys(scenarios.name);
  const selected =
    table === scenarioEvents.name
      ? resolver.value(scenarioEvents, key, 'scenario')
      : table === scenarios.name
        ? key
        : undefined;
  const shown = [selected, last, keys[0]].find((each) => keys.includes(each ?? ''));
  if (shown !== last) setLast(shown);
  return shown;
}

function Scenario({ scenario }: { scenario: string }) {
  const resolver = useResolver();
  const { value: result, failure, isPending } = useJob(scenarioJob, scenario);
  const [view, setView] = useState<View>(resolver.keys(scenarioEvents.name, scenario).length > 0 ? 'ledger' : 'events');
  const [player, setPlayer] = useState('');
  const [chosenSeconds, setSeconds] = useState(0);
  const seconds = Math.min(chosenSeconds, result?.durationSeconds ?? 0);

  // A problem or an undo that leads to a cell must find it on screen.
  const reveals = useLocation((location) => location.reveals);
  useEffect(() => {
    const { table, column } = parseAddress(useLocation.getState().selection ?? '');
    if (table === scenarioEvents.name) setView('events');
    else if (table === scenarios.name && column !== undefined) setView('details');
  }, [reveals]);

  return (
    <div className="scenario" data-view={view} aria-busy={isPending}>
      {result && (
        <div className="scenario-side">
          <ScenarioMap result={result} seconds={seconds} onSeek={setSeconds} />
        </div>
      )}
      <div className="scenario-main">
        {result && <ScenarioCharts result={result} seconds={seconds} onSeek={setSeconds} />}
        <div className="scenario-tabs">
          <Segmented<View> look="tabs" label={messages.scenario} options={VIEWS} value={view} onChange={setView} />
          {view === 'ledger' && (
            <Select
              label={messages.player}
              options={[{ value: '', label: messages.allPlayers }, ...listRowOptions(resolver, 'players')]}
              value={player}
              onChange={setPlayer}
            />
          )}
        </div>
        {view === 'ledger' && result && (
          <LedgerTable
            entries={result.ledger.filter((entry) => player === '' || entry.player === player)}
            seconds={seconds}
            onSeek={setSeconds}
          />
        )}
        {view === 'events' && <Grid table={scenarioEvents.name} parent={scenario} columns={EVENT_COLUMNS} />}
        {view === 'details' && (
          <div className="stack scenario-details">
            {Object.keys(scenarios.columns).map((column) => (
              <CellField key={column} address={addressOf(scenarios.name, scenario, column)} />
            ))}
          </div>
        )}
        {failure && <FailureNotice failure={failure} />}
        <UnfinishedNotice also={result?.leftOut} />
      </div>
    </div>
  );
}

export function ScenariosPage() {
  const resolver = useResolver();
  const key = useScenarioKey();
  const actions = (
    <>
      {key !== undefined && (
        <Select
          label={messages.scenario}
          options={listRowOptions(resolver, scenarios.name)}
          value={key}
          onChange={(picked) => select(addressOf(scenarios.name, picked))}
        />
      )}
      <Button icon={Plus} onClick={addScenario}>
        {t(messages.addScenario)}
      </Button>
      {key !== undefined && (
        <IconButton icon={Trash2} label={messages.deleteScenario} onClick={() => deleteRows(scenarios.name, [key])} />
      )}
    </>
  );
  return (
    <PageFrame
      title={messages.scenarios}
      description={resolver.value(scenarios, key ?? '', 'description') ?? scenarios.description}
      actions={actions}
      isFlush
    >
      {key === undefined ? (
        <EmptyState icon={Clapperboard} title={messages.noScenarios} hint={messages.noScenariosHint} />
      ) : (
        <Scenario key={key} scenario={key} />
      )}
    </PageFrame>
  );
}
