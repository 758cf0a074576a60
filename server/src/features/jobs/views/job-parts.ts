import { sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { ItemRow, MilestoneRow } from '../tables';

function byJob<Row extends { job_id: string }>(rows: Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.job_id);
    if (group) group.push(row);
    else groups.set(row.job_id, [row]);
  }
  return groups;
}

export async function readItems(tx: TenantTransaction, jobIds: string[]): Promise<Map<string, ItemRow[]>> {
  if (jobIds.length === 0) return new Map();
  return byJob(
    await tx.db
      .selectFrom('job_items')
      .selectAll()
      .where('job_id', '=', anyOf(jobIds))
      .orderBy('position')
      .execute(),
  );
}

export async function readMilestones(
  tx: TenantTransaction,
  jobIds: string[],
): Promise<Map<string, MilestoneRow[]>> {
  if (jobIds.length === 0) return new Map();
  return byJob(
    await tx.db
      .selectFrom('job_milestones')
      .selectAll()
      .where('job_id', '=', anyOf(jobIds))
      .orderBy('number')
      .execute(),
  );
}

interface ProofFile {
  kind: 'signature' | 'photo';
  file_id: string;
  /** False while the phone has yet to send it. */
  has_arrived: boolean;
}

function selectProofs(tx: TenantTransaction, jobIds: string[]) {
  const files = sql<ProofFile[]>`(
    select coalesce(jsonb_agg(
      jsonb_build_object('kind', kind, 'file_id', file_id, 'has_arrived', files.id is not null) order by position
    ), '[]')
    from proof_files left join files on files.id = proof_files.file_id and files.purpose = 'proof'
    where proof_files.proof_id = proofs.id
  )`;
  return tx.db
    .selectFrom('proofs')
    .selectAll()
    .select(files.as('files'))
    .where('job_id', '=', anyOf(jobIds))
    .orderBy('created_at')
    .orderBy('happened_at');
}

export type ProofWithFiles = Awaited<ReturnType<ReturnType<typeof selectProofs>['executeTakeFirstOrThrow']>>;

/** Each job's proofs, oldest first, flagged ones too. */
export async function readProofs(
  tx: TenantTransaction,
  jobIds: string[],
): Promise<Map<string, ProofWithFiles[]>> {
  return jobIds.length === 0 ? new Map() : byJob(await selectProofs(tx, jobIds).execute());
}

/** The proof that decided a job's outcome. */
export function decidingProof(proofs: ProofWithFiles[] = []): ProofWithFiles | undefined {
  return proofs.findLast((proof) => proof.flag === null);
}
