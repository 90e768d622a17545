/** `fourfall/react`: types alone, which give the two elements their props in React's TSX. */

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { FourfallDiagram } from './diagram.js';
import type { FourfallEventMap, FourfallGame } from './fourfall.js';

type Properties = Pick<
  FourfallGame,
  'mode' | 'seed' | 'level' | 'lines' | 'queue' | 'board' | 'hold' | 'goal' | 'replay' | 'theme' | 'server' | 'contest'
>;

/** React listens for whatever follows `on`, as it is written. */
type Listeners = { [Type in keyof FourfallEventMap as `on${Type}`]: (event: FourfallEventMap[Type]) => void };

export interface FourfallProps
  extends DetailedHTMLProps<HTMLAttributes<FourfallGame>, FourfallGame>,
    Partial<Properties>,
    Partial<Listeners> {
  rules?: FourfallGame['rules'] | string;
  'storage-key'?: string;
  'share-url'?: string;
}

export interface DiagramProps
  extends DetailedHTMLProps<HTMLAttributes<FourfallDiagram>, FourfallDiagram>,
    Partial<Pick<FourfallDiagram, 'fumen' | 'board' | 'hold' | 'queue' | 'goal' | 'caption' | 'page'>>,
    Partial<Pick<FourfallGame, 'theme'> & Listeners> {
  'onfourfall-page'?: (event: GlobalEventHandlersEventMap['fourfall-page']) => void;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'fourfall-game': FourfallProps;
      'fourfall-diagram': DiagramProps;
    }
  }
}
