// The buttons that get one thing out of the page: by the device's own sheet, by the clipboard, or as a download.

import { useState } from 'preact/hooks';
import { canSend, copy, saveFile, send } from '../../lib/share/index.js';
import { Button, useServices } from '../../lib/ui/index.js';

/**
 * @param {object} props
 * @param {ShareData} props.like What is sent, or something of its kind.
 * @param {() => ShareData} props.data
 * @param {[label: string, act: () => unknown][]} props.others The first takes the place of a sheet that won't open.
 */
function Ways({ like, data, others }) {
  const { t } = useServices();
  const [isRefused, setRefused] = useState(false);
  const bySheet = async () => {
    if (await send(data())) return;
    setRefused(true);
    others[0][1]();
  };
  /** @type {typeof others} */
  const ways = !isRefused && canSend(like) ? [['share.send', bySheet], ...others] : others;
  return (
    <div class="row ways">
      {ways.map(([label, act], at) => (
        <Button primary={!at} onClick={act}>
          {t(label)}
        </Button>
      ))}
    </div>
  );
}

/** @param {{ text: () => string, label: string, isLink?: boolean }} props `label` is that of the button that copies. */
export function SendText({ text, label, isLink }) {
  const services = useServices();
  return (
    <Ways
      like={isLink ? { url: services.linkBase() } : { text: label }}
      data={() => (isLink ? { url: text() } : { text: text() })}
      others={[[label, () => copy(services, text())]]}
    />
  );
}

/** @param {{ file: File, label: string }} props `label` is that of the button that saves. */
export function SendFile({ file, label }) {
  const data = { files: [file] };
  return <Ways like={data} data={() => data} others={[[label, () => saveFile(file.name, file)]]} />;
}
