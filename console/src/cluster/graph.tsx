import { type ReactNode, useState } from 'react';
import type { ClusterViewFragment } from '../generated/operations';
import { count } from '../ui/format';
import { Panel } from '../ui/page';
import './graph.css';
import { layOut, type Placed } from './layout';
import { COLUMNS, treeOf, twinsOf } from './tree';

// Across, in hundredths of the panel's width; down, in pixels.
const LEFTS = [0, 21, 39, 66, 87];
const WIDTHS = [17, 14, 23, 17, 13];
const ROW = 34;
const HEAD = 54;

const leftOf = ({ column }: Placed): number => LEFTS[column] ?? 0;
const widthOf = ({ column }: Placed): number => WIDTHS[column] ?? 0;
const middleOf = ({ row }: Placed): number => HEAD + row * ROW;

function pathOf(from: Placed, to: Placed): string {
  const [y1, y2] = [middleOf(from), middleOf(to)];
  if (from.column === to.column) return `M${leftOf(from) + widthOf(from) / 2} ${y1}V${y2}`;
  // The bend is made in the first gap, so that an edge that skips columns runs level past their boxes.
  const [x1, x2] = [leftOf(from) + widthOf(from), LEFTS[from.column + 1] ?? 0];
  const bend = (x1 + x2) / 2;
  return `M${x1} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2} ${y2}H${leftOf(to)}`;
}

export function Graph({ cluster }: { cluster: ClusterViewFragment }): ReactNode {
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set());
  const { boxes, edges, rows } = layOut(treeOf(cluster, opened), twinsOf(cluster));
  if (edges.length === 0) return null;
  const height = HEAD + rows * ROW;

  const aside = (
    <>
      {Object.entries({ machines: cluster.machines, claims: cluster.ipAddressClaims }).map(
        ([noun, list]) =>
          list &&
          list.totalCount > list.nodes.length && (
            <span key={noun} className="tag warn">
              The first {count(list.nodes.length)} of {count(list.totalCount)} {noun}
            </span>
          ),
      )}
      {opened.size > 0 && (
        <button className="button small" onClick={() => setOpened(new Set())}>
          Group machines
        </button>
      )}
    </>
  );
  return (
    <Panel title="Graph" aside={aside}>
      <div className="scroller">
        <div className="graph" style={{ height }}>
          <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" aria-hidden>
            {edges.map(([from, to]) => (
              <path
                key={`${from.box.key} ${to.box.key}`}
                d={pathOf(from, to)}
                className={from.column === to.column ? 'twin' : (from.box.pool ? from : to).box.tone}
              />
            ))}
          </svg>
          {COLUMNS.map(
            (title, column) =>
              boxes.some((box) => box.column === column) && (
                <span key={title} className="column" style={{ left: `${LEFTS[column] ?? 0}%` }}>
                  {title}
                </span>
              ),
          )}
          {boxes.map((placed) => (
            <GraphBox
              key={placed.box.key}
              placed={placed}
              open={() => setOpened(new Set([...opened, placed.box.key]))}
            />
          ))}
        </div>
      </div>
    </Panel>
  );
}

function GraphBox({ placed, open }: { placed: Placed; open: () => void }): ReactNode {
  const { title, detail, note, tone, href, group, column } = placed.box;
  const shape = column === 'Machines' || column === 'Addresses' ? 'flat' : 'tall';
  const shared = {
    className: `box ${shape} ${tone}`,
    style: { left: `${leftOf(placed)}%`, width: `${widthOf(placed)}%`, top: middleOf(placed) },
    title: note ?? title,
    children: (
      <>
        <strong>
          <bdi>{title}</bdi>
        </strong>{' '}
        <span>{detail}</span>
      </>
    ),
  };
  return group ? <button {...shared} aria-expanded={false} onClick={open} /> : <a {...shared} href={href} />;
}
