import type { Task } from '../../platform/queue/task';
import { deleteFile } from './stored-files';

/** Removes a file once the transaction that stopped using it has committed. */
export const discardFile: Task<{ file_id: string }> = {
  name: 'discard-file',
  run: ({ file_id }, { services, organisationId }) =>
    deleteFile(services, { organisation_id: organisationId, id: file_id }),
};
