-- The truth. The key refuses a second writer of the same version, which is the optimistic lock.
create table if not exists account_event (
  account varchar(40) not null,
  version int not null,
  actor varchar(200) not null,
  payload varchar(2000) not null,
  primary key (account, version)
);

-- Projected from the events, a little later.
create table if not exists account_summary (
  id varchar(40) primary key,
  position bigint generated always as identity,
  owner varchar(120) not null,
  balance bigint not null,
  closed boolean not null,
  version int not null
);

create table if not exists statement_line (
  account varchar(40) not null,
  version int not null,
  text varchar(200) not null,
  change bigint not null,
  balance bigint not null,
  primary key (account, version)
);
