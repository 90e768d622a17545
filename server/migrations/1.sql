-- Version 1. The same SQL makes SQLite's tables and PostgreSQL's. Dates are in ms since 1970.
-- A released migration is never edited, since each database keeps its checksum.

create table settings (
    name text primary key,
    value text not null
);

create table players (
    id text primary key,
    name text not null,
    made bigint not null,
    -- Null once they have posted, played a match or made a contest.
    expires bigint,
    banned bigint not null default 0,
    rating double precision not null,
    deviation double precision not null,
    volatility double precision not null,
    rated bigint not null,
    played bigint not null default 0,
    won bigint not null default 0
);
create index players_by_expiry on players (expires) where expires is not null;

-- The SHA-256 of each key and code.
create table secrets (
    hash text primary key,
    player text not null references players on delete cascade,
    kind text not null,
    made bigint not null,
    expires bigint
);
create index secrets_by_player on secrets (player);
create index secrets_by_expiry on secrets (expires) where expires is not null;

create table avoided (
    player text not null references players on delete cascade,
    other text not null references players on delete cascade,
    primary key (player, other)
);
create index avoided_by_other on avoided (other);

create table contests (
    id text primary key,
    owner text not null references players on delete cascade,
    -- A ContestPlan, as JSON.
    plan text not null,
    runs bigint not null default 0,
    expires bigint not null
);
create index contests_by_owner on contests (owner);
create index contests_by_expiry on contests (expires);

-- The runs that players have claimed. A run that has only been dealt is stored nowhere.
create table runs (
    id text primary key,
    board text not null,
    contest text references contests on delete cascade,
    part bigint not null,
    player text not null references players on delete cascade,
    -- The SHA-256 of its replay. It is null while a try has begun and has no result.
    digest text,
    history text,
    score bigint not null,
    millis bigint not null,
    posted bigint not null,
    removed bigint not null default 0,
    -- Since when it has been no entry. A contest's run has none, since it goes on counting as a try.
    idle_since bigint
);
create index runs_by_player on runs (player, board);
create index runs_by_contest on runs (contest) where contest is not null;
create index runs_by_history on runs (history) where history is not null;
create index runs_by_idleness on runs (idle_since) where idle_since is not null;

-- Only a run that is an entry keeps its replay.
create table replays (
    run text primary key references runs on delete cascade,
    size bigint not null,
    bytes bytea not null
);
create index replays_by_size on replays (size);

-- Each player's best in each listing.
create table entries (
    listing text not null,
    player text not null,
    sort_order bigint not null,
    posted bigint not null,
    run text not null references runs on delete cascade,
    expires bigint,
    primary key (listing, player)
);
create index entries_in_order on entries (listing, sort_order, posted, player);
create index entries_by_run on entries (run);
create index entries_by_expiry on entries (expires) where expires is not null;

-- How many of a listing's entries have an order in each range. `store/tallies.rs` explains the nodes.
create table tallies (
    listing text not null,
    node bigint not null,
    entries bigint not null,
    primary key (listing, node)
);

create table reports (
    run text not null references replays on delete cascade,
    reason text not null,
    times bigint not null,
    primary key (run, reason)
);

-- A match has a row for each of its players.
create table matches (
    id text not null,
    player text not null references players on delete cascade,
    rival text references players on delete set null,
    ended bigint not null,
    -- 1 for a win, 0 for a draw and -1 for a loss.
    outcome bigint not null,
    wins bigint not null,
    rival_wins bigint not null,
    was_left bigint not null,
    rating bigint not null,
    change bigint not null,
    primary key (id, player)
);
create index matches_by_player on matches (player, ended);
create index matches_by_rival on matches (rival);
create index matches_by_age on matches (ended);

-- Short links. They are no player's. One that has been removed keeps only its id.
create table links (
    id text primary key,
    -- When it was made. While links expire, it is when it was last asked for.
    shared bigint not null,
    size bigint not null,
    removed bigint not null,
    -- The piece at which it opens.
    piece bigint,
    -- The page that it opens, or nothing for the server's own.
    page text not null,
    -- A Preview, as JSON.
    preview text not null,
    replay bytea not null
);
create index links_by_age on links (shared, size);
