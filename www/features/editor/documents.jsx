// The panel that names, lists and deletes the player's documents.

import { MAX_NAME } from '../../lib/share/index.js';
import { Button, Fold, Labelled, Select, SureButton, TextField, useServices } from '../../lib/ui/index.js';
import { openLatest } from './opening.js';

/** @import { Draft } from './draft.js' */
/** @import { Edit } from './editor.jsx' */

/** @param {{ draft: Draft, edit: Edit }} props */
export function DocumentsPanel({ draft, edit }) {
  const services = useServices();
  const { t, tables } = services;
  const names = [...new Set([draft.name, ...Object.keys(tables.table('documents'))])];
  names.sort(new Intl.Collator(t.language, { numeric: true }).compare);
  const remove = () => {
    draft.remove();
    openLatest(services, draft);
  };
  return (
    <Fold name="documents" title={t('editor.documents')} note={draft.name} isPanel>
      <div class="described documents">
        <Labelled label={t('editor.name')}>
          <TextField
            name="document"
            maxLength={MAX_NAME}
            enterKeyHint="done"
            value={draft.name}
            entered={(text) => edit(() => text.trim() && draft.rename(text.trim()))}
          />
        </Labelled>
        <Labelled label={t('editor.document')}>
          <Select
            name="documents"
            values={names}
            chosen={draft.name}
            label={(name) => name}
            choose={(name) => edit(() => draft.open(name))}
          />
        </Labelled>
      </div>
      <div class="row">
        <Button onClick={() => edit(() => draft.begin(t('editor.untitled')))}>{t('editor.new')}</Button>
        {/* The key makes sure that a question about one document can't delete another. */}
        <SureButton key={draft.name} label={t('editor.delete')} act={() => edit(remove)} />
      </div>
    </Fold>
  );
}
