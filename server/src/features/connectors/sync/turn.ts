import type { Adapter, Session } from '../../../integrations/connectors/adapter';
import type { Organisation } from '../../../platform/actor';
import type { TaskContext } from '../../../platform/queue/task';
import type { Connection } from '../tables';

/** What one step of a worker's turn at a connection has to hand. */
export interface Turn extends Pick<TaskContext, 'services' | 'inTenant'> {
  organisation: Organisation;
  connection: Connection;
  adapter: Adapter;
  session: Session;
}
