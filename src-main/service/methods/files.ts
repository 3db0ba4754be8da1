import { saveText } from '@shared/api/files';
import { implement } from '../implementation';

export const methods = [
  implement(saveText, ({ name, text }, { host }) => host.saveFile({ name, content: () => [text] })),
];
