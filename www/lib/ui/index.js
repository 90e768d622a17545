// The components and hooks that screens are made from.

export {
  ActionButtons,
  BackButton,
  Button,
  FileButton,
  HomeButton,
  Icon,
  IconButton,
  RefusableButton,
  SureButton,
} from './buttons.jsx';
export { ScreenContext, useScreenState, useServices } from './context.js';
export { Labelled, Segments, Select, StyleChoice, Switch, TextField } from './fields.jsx';
export { FigureTable, LineChart, Tiles } from './figures.jsx';
export { Fold } from './fold.jsx';
export { Card, Embedded, Frame, Page, Problem, ResultCard, Section } from './frames.jsx';
export {
  classes,
  toNode,
  useEvents,
  useFilled,
  useLife,
  useLoaded,
  useRerender,
  useSignal,
  useStored,
  useStyles,
} from './hooks.js';
export { Medal, MedalRow, NextMedal } from './medals.jsx';
export { PasteBox, usePastedText } from './paste-box.jsx';
export { Blocks, BoardPicture, KeyCaps, Legend, legendNode, PlacementPicture, Thumbnail } from './pictures.jsx';
export { SkySwatch } from './sky-swatch.jsx';
export { Streak } from './streak.jsx';
export { Tabs } from './tabs.jsx';

/** @typedef {import('./buttons.jsx').ButtonProps} ButtonProps */
/** @typedef {import('./context.js').ScreenState} ScreenState */
/**
 * @template T
 * @typedef {import('./fields.jsx').SelectProps<T>} SelectProps
 */
