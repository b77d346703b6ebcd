/** Lines and bars over labelled columns, lettered large enough for the back of a hall. */

export interface Series {
  name: string;
  /** `null` where there is nothing to show. */
  values: (number | null)[];
  /** Picks the colour and the marker. */
  style: number;
  bars?: boolean;
  /** A bar in outline, for what was only said. */
  hollow?: boolean;
  dashed?: boolean;
}

interface ChartProps {
  columns: string[];
  xTitle: string;
  yTitle: string;
  series: Series[];
  top?: number;
  /** What to write in a column that has no bars. */
  blank?: string;
  /** Further values to mark in each column. */
  dots?: number[][];
}

const [WIDTH, HEIGHT, LEFT, BOTTOM, HEAD] = [1000, 430, 80, 366, 16];
const COLOURS = ["#1d5c8f", "#b4570b", "#1f7a4d", "#8a3a9c", "#2b2a33", "#a52a17"];
const MARKERS = [
  "M0-9a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",
  "M0-11 11 8h-22z",
  "M-8-8H8V8H-8z",
  "M0-11 11 0 0 11-11 0z",
];
const MOST_LABELS = 20;

const colourOf = ({ style }: Series) => COLOURS[style % COLOURS.length];
const markerOf = ({ style }: Series) => MARKERS[style % MARKERS.length];
const paintOf = (bar: Series) =>
  bar.hollow
    ? { fill: colourOf(bar), "fill-opacity": 0.14, stroke: colourOf(bar), "stroke-width": 2.5 }
    : { fill: colourOf(bar) };
const rounded = (value: number) => Math.round(value * 10) / 10;

function tickStep(top: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(top / 5));
  return magnitude * ([1, 2, 5].find((factor) => top / (factor * magnitude) <= 6) ?? 10);
}

function Key({ series }: { series: Series }) {
  return (
    <li>
      <svg viewBox="-26 -12 52 24" aria-hidden="true" fill={colourOf(series)}>
        {series.bars ? (
          <path d="M-20-11h40v22h-40z" {...paintOf(series)} />
        ) : (
          <>
            <path
              d="M-26 0h52"
              stroke={colourOf(series)}
              stroke-width="4"
              stroke-dasharray={series.dashed ? "7 5" : undefined}
            />
            <path d={markerOf(series)} />
          </>
        )}
      </svg>
      {series.name}
    </li>
  );
}

export function Chart({ columns, xTitle, yTitle, series, dots = [], ...rest }: ChartProps) {
  const highest =
    rest.top ?? Math.max(3, ...series.flatMap((each) => each.values.map(Number)), ...dots.flat());
  const step = tickStep(highest);
  const ticks = Array.from({ length: Math.ceil(highest / step) + 1 }, (_, tick) => rounded(tick * step));
  const slot = (WIDTH - LEFT) / columns.length;
  const x = (column: number) => LEFT + slot * (column + 0.5);
  const y = (value: number) => BOTTOM - ((BOTTOM - HEAD) * value) / (ticks.at(-1) ?? 1);
  const barsAt = (column: number) => series.filter((each) => each.bars && each.values[column] != null);
  const spoken = series.map(
    ({ name, values }) =>
      `${name}: ${values
        .filter((value) => value !== null)
        .map(rounded)
        .join(", ")}`,
  );
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${yTitle} by ${xTitle}. ${spoken.join(". ")}`}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <path class="grid" d={`M${LEFT} ${y(tick)}H${WIDTH}`} />
            <text x={LEFT - 10} y={y(tick) + 7} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        <text transform={`translate(20 ${BOTTOM / 2}) rotate(-90)`} text-anchor="middle">
          {yTitle}
        </text>
        <text x={(LEFT + WIDTH) / 2} y={HEIGHT - 6} text-anchor="middle">
          {xTitle}
        </text>
        {columns.map((label, column) => {
          const bars = barsAt(column);
          const width = Math.min(110, (slot * 0.76) / bars.length);
          return (
            <g key={label} transform={`translate(${x(column)})`}>
              {column % Math.ceil(columns.length / MOST_LABELS) === 0 && (
                <text y={BOTTOM + 28} text-anchor="middle">
                  {label}
                </text>
              )}
              {!bars.length && rest.blank && columns.length <= MOST_LABELS && (
                <text transform={`translate(8 ${BOTTOM - 12}) rotate(-90)`}>{rest.blank}</text>
              )}
              {bars.map((bar, index) => {
                const top = y(bar.values[column] ?? 0) - 1;
                return (
                  <rect
                    key={bar.name}
                    x={(index - bars.length / 2) * width}
                    y={top}
                    width={Math.max(1, width - (bar.hollow ? 4 : 2))}
                    height={BOTTOM - top}
                    {...paintOf(bar)}
                  />
                );
              })}
              {dots[column]?.map((value, index, all) => (
                <circle
                  key={index}
                  class="dot"
                  cx={(index - (all.length - 1) / 2) * Math.min(14, slot / 9)}
                  cy={y(value)}
                  r={Math.min(7, slot / 6)}
                />
              ))}
            </g>
          );
        })}
        {series
          .filter((each) => !each.bars)
          .map((line) => {
            const points = line.values.flatMap((value, column) =>
              value === null ? [] : `${x(column)} ${y(value)}`,
            );
            return (
              <g key={line.name} fill={colourOf(line)}>
                <polyline
                  points={points.join(" ")}
                  fill="none"
                  stroke={colourOf(line)}
                  stroke-width="4"
                  stroke-dasharray={line.dashed ? "10 8" : undefined}
                />
                {points.map((point) => (
                  <path key={point} d={markerOf(line)} transform={`translate(${point})`} />
                ))}
              </g>
            );
          })}
      </svg>
      <ul>
        {series.map((each) => (
          <Key key={each.name} series={each} />
        ))}
      </ul>
    </figure>
  );
}
