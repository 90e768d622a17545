// The buttons that get one thing out of the page: by the device's own sheet, by the clipboard, or as a download.

import { useState } from 'preact/hooks';
import { canSend, copy, copyPicture, saveFile, send } from '../../lib/share/index.js';
import { Button, useServices } from '../../lib/ui/index.js';

/** @typedef {[label: string, act: () => unknown]} Way */

/**
 * @param {object} props
 * @param {ShareData} props.like What is sent, or something of its kind.
 * @param {() => ShareData} props.data
 * @param {Way[]} props.others The first takes the place of a sheet that won't open.
 */
function Ways({ like, data, others }) {
  const { t, warn } = useServices();
  const [isRefused, setRefused] = useState(false);
  const bySheet = async () => {
    if (await send(data())) return;
    setRefused(true);
    await others[0][1]();
  };
  /** @type {Way[]} */
  const ways = !isRefused && canSend(like) ? [['share.send', bySheet], ...others] : others;
  return (
    <div class="row ways">
      {ways.map(([label, act], at) => (
        <Button primary={!at} onClick={() => (async () => act())().catch(warn)}>
          {t(label)}
        </Button>
      ))}
    </div>
  );
}

/** @param {{ label: string }} props Keeps the place of the buttons, until there is something to send. */
export function Waiting({ label }) {
  const { t } = useServices();
  return (
    <div class="row ways">
      <Button disabled>{t(label)}</Button>
    </div>
  );
}

/** @param {{ text: () => string, label: string, isLink?: boolean }} props `label` is that of the button that copies. */
export function SendText({ text, label, isLink }) {
  const services = useServices();
  return (
    <Ways
      like={{ text: label }}
      data={() => (isLink ? { url: text() } : { text: text() })}
      others={[[label, () => copy(services, text())]]}
    />
  );
}

/** @param {{ file: File, label: string }} props `label` is that of the button that saves. */
export function SendFile({ file, label }) {
  const services = useServices();
  const data = { files: [file] };
  /** @type {Way[]} */
  const others = [[label, () => saveFile(file.name, file)]];
  // A PNG is the only picture that browsers put on the clipboard.
  if (file.type === 'image/png' && globalThis.ClipboardItem)
    others.push(['share.copy', () => copyPicture(services, file)]);
  return <Ways like={data} data={() => data} others={others} />;
}
