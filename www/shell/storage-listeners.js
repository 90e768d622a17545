// What the element does when its storage has news.

/** @import { Services } from '../lib/contract/index.js' */
/** @import { StorageListeners } from './element-storage.js' */
/** @import { HostCalls } from './host-calls.js' */
/** @import { View } from './view.js' */

/** @type {(parts: { calls: HostCalls, services: Services, view: View }) => StorageListeners} */
export const storageListeners = ({ calls, services, view }) => ({
  // Storage can be found wanting before the language is known.
  failed: () =>
    queueMicrotask(() =>
      calls.loaded.then(
        () => services.notify(services.t('fault.storage')),
        () => {},
      ),
    ),
  restyled() {
    calls.startCompanions();
    view.appearance.update();
    view.rerender();
  },
  edited: () => view.rerender(),
  changed: () => view.refresh(),
  moving(stop) {
    const progress = view.notices.busy(stop, false);
    return (share) => progress(share, services.t('moving'));
  },
  stuck: services.warn,
});
