-- A photograph that has been destroyed, as it was known in one version of its entry.
CREATE TABLE tombstones (
    photo INTEGER NOT NULL,
    picture TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (photo, picture, at)
);

-- Evenings follow the journal's order, so nothing reads it by date.
DROP INDEX journal_by_date;
