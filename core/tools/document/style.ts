export const STYLE = `
:root { color-scheme: light; }
* { box-sizing: border-box; }
body { max-width: 800px; margin: 0 auto; padding: 32px 24px; color: #1c2128; background: #fff;
  font: 14px/1.45 Inter, "Segoe UI", system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  overflow-wrap: break-word; }
h1 { margin: 0 0 4px; font-size: 1.9em; line-height: 1.2; }
h2 { margin: 1.5em 0 0.4em; padding-bottom: 3px; border-bottom: 2px solid #1c2128; font-size: 1.25em; }
h3 { margin: 1.1em 0 0.3em; font-size: 1.05em; }
p, ul { margin: 0.45em 0; }
p { white-space: pre-line; }
ul { padding-left: 1.3em; }
small, .aside, dt, thead th { color: #525b68; }
small { display: block; font-size: 0.88em; font-weight: 400; }
.good { color: #16693a; }
.bad { color: #b3261e; font-weight: 600; }
dl { display: grid; grid-template-columns: 1fr 1fr; gap: 8px; margin: 14px 0; }
dl > div { min-width: 0; padding: 8px 12px; border: 1px solid #c9cfd8; border-radius: 6px; }
dd { margin: 0; }
dd strong { font-size: 1.45em; }
nav { display: flex; flex-wrap: wrap; gap: 2px 14px; }
a { color: #1d56b3; }
table { width: 100%; margin: 0.5em 0; border-collapse: collapse; font-size: 0.95em; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 8px; border-bottom: 1px solid #dde1e7; text-align: left; vertical-align: top; }
th:first-child { padding-left: 0; }
tbody th { font-weight: 400; overflow-wrap: anywhere; min-width: 6em; }
td { max-width: 24em; }
thead th { border-color: #8a93a0; font-weight: 600; vertical-align: bottom; }
.figure { text-align: right; }
td.figure { white-space: nowrap; }
pre { font-size: 10px; line-height: 1.1; overflow-x: auto; }
figure { margin: 1em 0; }
figcaption { font-weight: 600; }
figure > svg { display: block; width: 100%; }
svg text { fill: #525b68; font-size: 11px; }
.grid { stroke: #e3e6eb; }
.axis { stroke: #8a93a0; }
.legend { display: flex; flex-wrap: wrap; gap: 0 16px; justify-content: center; font-size: 0.9em; }
.legend svg { margin-right: 5px; }
h2, h3, :is(h2, h3) + p { break-after: avoid; }
figure, tr, li, p, pre, dl, table.short { break-inside: avoid; }
@page { margin: 16mm; @bottom-right { content: counter(page) " / " counter(pages); color: #525b68; font: 9pt sans-serif; } }
@media print {
  body { max-width: none; padding: 0 1px; font-size: 9.5pt; }
  nav { display: none; }
}
`;
