// The screen that each phase puts over the stage.

import { BareResultCard, FaultCard, Loading, PauseCard, PreparingCard, ReadyCard } from './cards.jsx';
import { DoorScreen } from './door.jsx';
import { Menu } from './menu.jsx';

/** @import { VNode } from 'preact' */
/** @import { Door, Ending } from '../../lib/contract/index.js' */
/** @import { Features } from '../features.js' */
/** @import { Flow } from '../flow.js' */
/** @import { Phase } from '../machine.js' */
/** @import { OwnPage } from '../own-page.js' */

/** @type {(phase: Phase, parts: { features: Features, flow: Flow, ownPage: OwnPage }) => VNode | undefined} */
export function screenOf(phase, { features, flow, ownPage }) {
  switch (phase.kind) {
    case 'loading':
      return <Loading />;
    case 'menu':
      return <Menu ownPage={ownPage} features={features} />;
    case 'ready':
      return <ReadyCard subject={{ ...phase.preview, ...phase.choice }} isAsked={Boolean(phase.asked)} />;
    case 'preparing':
      return <PreparingCard />;
    case 'paused':
      return (
        <PauseCard
          play={phase.play}
          commands={features.commands(phase.play)}
          resume={() => flow.resume()}
          finish={() => flow.finish()}
        />
      );
    case 'screen':
      return phase.screen;
    case 'fault':
      return <FaultCard fault={phase.fault} goOn={phase.goOn} />;
    default:
      return undefined;
  }
}

/** @param {Ending} ending */
export const bareResult = (ending) => <BareResultCard ending={ending} />;

/** @type {(door: Door, features: Features) => VNode} */
export const doorScreen = (door, features) => <DoorScreen door={door} features={features} />;
