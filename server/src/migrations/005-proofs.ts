import { appendOnlyTable } from './tenant-table';

export const proofs = `
  ${appendOnlyTable(
    'proofs',
    `id uuid not null,
    job_id uuid not null,
    -- The phone's action, which its driver names to undo it.
    action_id uuid,
    outcome text not null,
    reason text,
    note text,
    received_by text,
    lat double precision,
    lng double precision,
    accuracy_meters integer,
    is_last_known_place boolean not null,
    -- From the job's address as it was then.
    distance_meters integer,
    address text,
    items jsonb not null,
    payment_amount numeric,
    payment_method text,
    serial_number text,
    temperature numeric,
    hold_time integer,
    goods_service_rating integer,
    driver_rating integer,
    customer_feedback text,
    is_pin_confirmed boolean not null,
    flag text,
    warnings text[] not null,
    actor_kind text not null,
    actor_id uuid,
    actor_name text not null,
    happened_at timestamptz not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
  create index on proofs (organisation_id, job_id);
  -- Reopening a job flags its proof; what the proof says never changes.
  grant update (flag) on proofs to kerbside_tenant;

  ${appendOnlyTable(
    'proof_files',
    `proof_id uuid not null,
    kind text not null,
    position integer not null,
    -- Not a key: a phone uploads its files apart, so one may arrive after its proof.
    file_id uuid not null,
    primary key (organisation_id, proof_id, kind, position),
    foreign key (organisation_id, proof_id) references proofs on delete cascade`,
  )}
  create index on proof_files (organisation_id, file_id);
`;
