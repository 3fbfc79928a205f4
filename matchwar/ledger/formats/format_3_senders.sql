-- The device that sent an operation, by the operation's id.
CREATE TABLE senders (
    id INTEGER PRIMARY KEY,
    sender TEXT NOT NULL
);
