import { type ReactNode, useState } from 'react';
import type { Kind, Offer, Row } from '../../src/reader/kinds.ts';
import type { Programme } from '../../src/values/programme.ts';
import { Button } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { Figure, Figures } from '../components/figures.tsx';
import { columnsOf, formatCell, LEAST_CELL_WIDTH } from '../components/row-columns.tsx';
import { formatMoney, formatNumber } from '../../src/text/format-number.ts';
import { formatDayAndMonth, formatTime } from '../../src/text/format-time.ts';
import { formatPrice, STOCK_LABELS } from '../products/wording.ts';

interface FoundRecordsProps {
  kind: Kind;
  records: (Offer | Programme | Row)[];
}

const FIRST_RECORDS = 5;

const OFFER_COLUMNS: Column<Offer>[] = [
  { header: 'Item', cell: ({ name, seller }) => <bdi>{[name, seller].filter(Boolean).join(' · ')}</bdi> },
  {
    header: 'Price',
    width: 120,
    align: 'end',
    cell: (offer) => <span className="numeric">{formatPrice(offer)}</span>,
  },
];

const PROGRAMME_COLUMNS: Column<Programme>[] = [
  {
    header: 'Your time',
    width: 128,
    cell: ({ start }) => `${formatDayAndMonth(start)}, ${formatTime(start)}`,
  },
  { header: 'Programme', cell: ({ title }) => <bdi>{title}</bdi> },
  { header: 'Channel', cell: ({ channel }) => <bdi>{channel}</bdi> },
];

function OneOffer({ offer }: { offer: Offer }): ReactNode {
  const { name, amount, currency, availability, listPrice } = offer;
  const notes = [
    availability ? STOCK_LABELS[availability] : 'Stock not stated',
    amount !== null && (currency ?? 'currency not stated'),
    listPrice && `was ${formatMoney(listPrice, currency)}`,
  ];
  return (
    <div className="panel-body stack">
      <bdi>{name ?? 'No name was found.'}</bdi>
      <Figures>
        <Figure label="Price" note={notes.filter(Boolean).join(' · ')}>
          {formatPrice(offer)}
        </Figure>
      </Figures>
    </div>
  );
}

function OneValue({ row }: { row: Row }): ReactNode {
  return (
    <div className="panel-body">
      <Figures>
        {Object.entries(row).map(([label, value]) => (
          <Figure key={label} label={label}>
            {formatCell(value)}
          </Figure>
        ))}
      </Figures>
    </div>
  );
}

function FirstRecords<Found>({
  columns,
  records,
}: {
  columns: Column<Found>[];
  records: Found[];
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = showsAll ? records : records.slice(0, FIRST_RECORDS);
  return (
    <>
      <DataTable
        label="Found"
        columns={columns}
        leastColumnWidth={LEAST_CELL_WIDTH}
        rows={rows}
        rowKey={(_, index) => index}
      />
      {records.length > FIRST_RECORDS && (
        <div className="panel-footer">
          <Button variant="quiet" onPress={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show ${formatNumber(records.length - FIRST_RECORDS)} more`}
          </Button>
        </div>
      )}
    </>
  );
}

/** The records of a reading, for a flush panel. */
export function FoundRecords({ kind, records }: FoundRecordsProps): ReactNode {
  if (records.length === 0) return null;
  switch (kind) {
    case 'price':
      return <OneOffer offer={records[0] as Offer} />;
    case 'value':
      return <OneValue row={records[0] as Row} />;
    case 'list':
      return <FirstRecords columns={OFFER_COLUMNS} records={records as Offer[]} />;
    case 'guide':
      return <FirstRecords columns={PROGRAMME_COLUMNS} records={records as Programme[]} />;
    case 'table':
      return <FirstRecords columns={columnsOf(records as Row[])} records={records as Row[]} />;
  }
}
