// The frames that screens are made in: a page that fills the element, and a card that lies over the stage.

import { BackButton } from './buttons.jsx';
import { useScreenState, useServices } from './context.js';
import { classes, useFilled } from './hooks.js';

/** @import { ComponentChildren, ComponentProps } from 'preact' */
/** @import { ScreenBehaviour } from '../contract/index.js' */

/** @typedef {ScreenBehaviour & Omit<ComponentProps<'div'>, 'class' | 'title'> & { class?: string }} FrameProps */

/** @param {FrameProps} props A screen's outermost element. It tells the shell how the screen answers keys and pads. */
export function Frame({ back, takesBrowserBack, commands, padButton, inGame, resting, ...props }) {
  useScreenState().behave({ back, takesBrowserBack, commands, padButton, inGame, resting });
  return <div part="screen" {...props} />;
}

/**
 * @param {FrameProps & { title: string, beside?: ComponentChildren, leave?: ComponentChildren, hasOwnFocus?: boolean }} props
 *   `beside` goes after the title, and `leave` takes the place of the Back button. The title has the focus at first,
 *   unless the page `hasOwnFocus`.
 */
export function Page({ title, beside, leave, hasOwnFocus, class: more, children, ...props }) {
  const { go } = useServices();
  const { back = go.back } = props;
  return (
    <Frame class={classes('page', more)} {...props} back={back}>
      <div class="sheet">
        <div class="top page-head">
          {leave ?? <BackButton onClick={back} />}
          <h2 tabIndex={-1} data-focus={hasOwnFocus ? undefined : ''}>
            {title}
          </h2>
          {beside}
        </div>
        {children}
      </div>
    </Frame>
  );
}

/** @param {{ title?: string, class?: string, children?: ComponentChildren }} props */
export const Section = ({ title, class: more, children }) => (
  <div class={classes('section', more)} part="panel">
    {title && <h3>{title}</h3>}
    {children}
  </div>
);

/** @typedef {FrameProps & { title: string, above?: ComponentChildren, behind?: ComponentChildren }} CardProps */

/** @param {CardProps} props The card itself takes the focus, so that a stray Space presses nothing. */
export const Card = ({ title, above, behind, class: more, children, ...props }) => (
  <Frame class={classes('veil', more)} {...props}>
    <div class="card" role="dialog" aria-label={title} tabIndex={-1} data-focus="" part="panel dialog">
      {above}
      <h2>{title}</h2>
      {children}
    </div>
    {behind}
  </Frame>
);

/** @param {CardProps} props A card with the keys that work on any result, and the slot for the host's own content. */
export function ResultCard({ children, ...props }) {
  const { go } = useServices();
  return (
    <Card back={go.home} commands={{ restart: go.restart }} inGame resting {...props}>
      {children}
      <slot name="result" />
    </Card>
  );
}

/** @param {{ children?: ComponentChildren }} props Says what is wrong, to screen readers too. */
export const Problem = ({ children }) => (
  <p class="problem" role="alert">
    {children}
  </p>
);

/** @param {{ nodes: Node[], class?: string }} props Shows nodes that the core has made. */
export function Embedded({ nodes, class: look = 'embedded' }) {
  return <div class={look} ref={useFilled((holder) => holder.replaceChildren(...nodes), nodes)} />;
}
