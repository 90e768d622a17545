// What is shown round a puzzle: its task, a demonstration and a verdict.

export { demonstrate } from './demonstration.jsx';
export { Guide } from './guide.js';
export { keyCaps, TaskPanel } from './task-panel.js';
export { VerdictCard } from './verdict.jsx';
